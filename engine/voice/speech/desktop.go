//go:build !js

package speech

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"parlour/engine/formats/recording/mp3"
	"parlour/engine/formats/wav"
)

// programTimeout is how long a program may take to list its voices or to make a word.
const programTimeout = 20 * time.Second

// Desktop is the voices of an operating system, which is named as in runtime.GOOS.
// Its programs are started with the attributes, and get each text on standard input.
func Desktop(system string, attributes *syscall.SysProcAttr) System {
	p := programs{attributes}
	synthesizers := []func(context.Context) []Voice{p.espeak("espeak-ng"), p.espeak("espeak"), p.dispatcher}
	advice := "speech.get-linux"
	switch system {
	case "darwin":
		synthesizers, advice = []func(context.Context) []Voice{p.say}, "speech.get-macos"
	case "windows":
		synthesizers, advice = []func(context.Context) []Voice{p.powerShell}, "speech.get-windows"
	}
	return System{Advice: advice, DecodeMP3: mp3.Decode, Voices: func(ctx context.Context) []Voice {
		for _, list := range synthesizers {
			if voices := list(ctx); len(voices) > 0 {
				return voices
			}
		}
		return nil
	}}
}

// programs runs the synthesisers.
type programs struct{ attributes *syscall.SysProcAttr }

func (p programs) command(ctx context.Context, name string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, name, args...)
	command.SysProcAttr = p.attributes
	command.WaitDelay = time.Second // A child of its own may keep the pipes open.
	return command
}

// run returns a program's output. Its error has the first line that the program complained with.
func (p programs) run(ctx context.Context, input, name string, args ...string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, programTimeout)
	defer cancel()
	command := p.command(ctx, name, args...)
	command.Stdin = strings.NewReader(input)
	output, err := command.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		complaint, _, _ := bytes.Cut(bytes.TrimSpace(failure.Stderr), []byte("\n"))
		return nil, fmt.Errorf("%s: %s", name, cmp.Or(Plain(string(complaint)), failure.Error()))
	}
	return output, err
}

// list is what a program prints of its voices. One that is missing or fails has none.
func (p programs) list(ctx context.Context, name string, args ...string) string {
	output, _ := p.run(ctx, "", name, args...)
	return strings.ReplaceAll(string(output), "\r", "")
}

// toPCM decodes the WAV file that a synthesiser has made, unless it has failed.
func toPCM(file []byte, err error) ([]byte, error) {
	const longestSeconds = 60
	if err != nil {
		return nil, err
	}
	sound, err := wav.Decode(file, longestSeconds)
	return sound.PCM, err
}

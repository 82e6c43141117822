//go:build !js

package platform

import (
	"context"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"

	"github.com/ebitengine/oto/v3"

	"parlour/engine/formats/wav"
)

// The program talks to its own next process through the environment.
const (
	probeVariable    = "PARLOUR_SOUND_PROBE"
	handoverVariable = "PARLOUR_HANDOVER"
)

// Start is the first thing that the program does. It returns the command line.
func Start() (args []string) {
	if os.Getenv(probeVariable) != "" {
		os.Exit(openSoundDevice())
	}
	attachConsole()
	return os.Args[1:]
}

// SharedList is the word list in the link that opened the program. Only a browser has one.
func SharedList() (fragment string) { return "" }

// Reloaded reports whether a page was loaded again after it had been played in.
func Reloaded() bool { return false }

// HasSoundDevice asks a child process. A process can try the device only once,
// a failure would end the game, and the drivers print noise.
func HasSoundDevice() bool {
	program, err := os.Executable()
	if err != nil {
		return false
	}
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	probe := exec.CommandContext(ctx, program)
	// With no display named, Ebitengine does not spend time on connecting to it.
	probe.Env = append(os.Environ(), probeVariable+"=1", "DISPLAY=")
	return probe.Run() == nil
}

func openSoundDevice() (status int) {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: wav.Rate, ChannelCount: 2, Format: oto.FormatFloat32LE})
	if err != nil {
		return 1
	}
	if <-ready; device.Err() != nil {
		return 1
	}
	return 0
}

// Restart replaces this process with a new one, which gets a note from Handover.
// It keeps its process ID where the system allows it, so that systemd notices nothing.
func Restart(note []byte) error {
	if signalled.Load() { // At a shutdown, the sound server and we are told to end at the same time.
		return nil
	}
	program, err := os.Executable()
	if err != nil {
		return err
	}
	environment := append(os.Environ(), handoverVariable+"="+string(note))
	if runtime.GOOS != "windows" {
		return syscall.Exec(program, os.Args, environment)
	}
	next := exec.Command(program, os.Args[1:]...)
	next.Env, next.Stdout, next.Stderr = environment, os.Stdout, os.Stderr
	return next.Start()
}

// Handover is the note from the process that this one has replaced, or nothing.
func Handover() []byte {
	defer os.Unsetenv(handoverVariable)
	return []byte(os.Getenv(handoverVariable))
}

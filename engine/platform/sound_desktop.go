//go:build !js

package platform

import (
	"encoding/binary"
	"io"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"time"

	"parlour/engine/sound"
	"parlour/engine/voice/speech"
)

// soundTimeout is how long the sound process may take to open the device, or
// to take a clip. A driver that loses its device while opening it waits for good.
const soundTimeout = 10 * time.Second

// soundRestVariable, in the environment, replaces sound.RestAfter, so that a test need not wait for it.
const soundRestVariable = "PARLOUR_SOUND_REST"

// SoundOutput plays through a child process. An audio.Context opens the device
// only once, never closes it, and ends the game in its process if the device fails.
func SoundOutput() sound.Output { return sound.NewOnDemand(startSoundProcess, soundRest()) }

func soundRest() time.Duration {
	rest, err := time.ParseDuration(os.Getenv(soundRestVariable))
	if err != nil || rest <= 0 {
		return sound.RestAfter
	}
	return rest
}

var systemSpeech = sync.OnceValue(func() speech.System { return speech.Desktop(runtime.GOOS, childProcess()) })

// soundProcess is the game's end of a process that runs serveSound.
type soundProcess struct {
	process *os.Process
	input   io.Writer
	ended   chan struct{}
}

// startSoundProcess returns when the process has the device open.
func startSoundProcess() (sound.Device, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	command := soundCommand(program)
	input, err := command.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		return nil, err
	}
	p := &soundProcess{process: command.Process, input: input, ended: make(chan struct{})}
	go func() {
		_ = command.Wait() // Every end means the same: no sound from this process.
		close(p.ended)
	}()
	watchdog := time.AfterFunc(soundTimeout, p.Close)
	defer watchdog.Stop()
	if _, err := output.Read(make([]byte, 1)); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func soundCommand(program string) *exec.Cmd {
	command := exec.Command(program)
	// With no display named, Ebitengine does not spend time on connecting to it.
	// A second thread would take memory, and wake for nothing at each buffer.
	command.Env = append(os.Environ(), soundVariable+"=1", "DISPLAY=", "GOMAXPROCS=1")
	command.SysProcAttr = childProcess()
	return command
}

func (p *soundProcess) Play(clip sound.Clip) error {
	watchdog := time.AfterFunc(soundTimeout, p.Close)
	defer watchdog.Stop()
	header := clipHeader{Channel: clip.Channel, Gain: clip.Gain, Follows: clip.Follows, Bytes: uint32(len(clip.PCM))}
	if err := binary.Write(p.input, binary.LittleEndian, header); err != nil || len(clip.PCM) == 0 {
		return err
	}
	_, err := p.input.Write(clip.PCM)
	return err
}

func (p *soundProcess) Lost() <-chan struct{} { return p.ended }

// Close kills the process, which has nothing to save and may hang in a driver.
func (p *soundProcess) Close() {
	_ = p.process.Kill() // It may have ended already.
	<-p.ended
}

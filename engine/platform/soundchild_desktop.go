//go:build !js

package platform

import (
	"bytes"
	"encoding/binary"
	"io"
	"os"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"parlour/engine/formats/wav"
	"parlour/engine/sound"
)

// soundVariable, in the environment, makes the program the game's sound process.
const soundVariable = "PARLOUR_SOUND_PROCESS"

// clipHeader comes before each clip's PCM on the sound process's standard input.
type clipHeader struct {
	Channel sound.Channel
	Gain    float64
	Bytes   uint32
}

// serveSound is all that the sound process does. It writes one byte when the
// device is open, and then plays the clips on its standard input. It returns
// when the device fails or the input closes, as it does however the game ends.
func serveSound() (status int) {
	runtime.GOMAXPROCS(1) // A second thread would wake for nothing at each buffer.
	endBusyPointer()
	if lacksSoundDevice() {
		return 1
	}
	device, opened, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: wav.Rate, ChannelCount: 2, Format: oto.FormatSignedInt16LE, ApplicationName: "Parlour",
	})
	if err != nil {
		return 1
	}
	clips := make(chan sound.Clip)
	go readClips(os.Stdin, clips)

	var players [sound.Channels]*oto.Player
	checks := time.Tick(time.Second / 4) // Oto tells of a failure only when it is asked.
	for device.Err() == nil {
		select {
		case <-checks:
		case <-opened:
			if opened = nil; device.Err() == nil {
				_, _ = os.Stdout.WriteString("\n") // If the game has gone, the input has closed too.
			}
		case clip, more := <-clips:
			if !more {
				return 0
			}
			if before := players[clip.Channel]; before != nil {
				before.PauseAndStopReading()
			}
			player := device.NewPlayer(bytes.NewReader(clip.PCM))
			player.SetVolume(clip.Gain)
			player.Play()
			players[clip.Channel] = player
		}
	}
	return 1
}

// readClips closes clips at the end of the input, or at anything that is no clip.
func readClips(input io.Reader, clips chan<- sound.Clip) {
	defer close(clips)
	for {
		var header clipHeader
		if binary.Read(input, binary.LittleEndian, &header) != nil || header.Channel >= sound.Channels {
			return
		}
		pcm := make([]byte, header.Bytes)
		if _, err := io.ReadFull(input, pcm); err != nil {
			return
		}
		clips <- sound.Clip{Channel: header.Channel, PCM: pcm, Gain: header.Gain}
	}
}

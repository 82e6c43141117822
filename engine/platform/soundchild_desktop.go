//go:build !js

package platform

import (
	"encoding/binary"
	"io"
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2/audio"

	"parlour/engine/sound"
)

// soundVariable, in the environment, makes the program the game's sound process.
const soundVariable = "PARLOUR_SOUND_PROCESS"

// An audio.Context tells that it is ready, or has failed, only when it is asked.
const (
	checkWhileOpening = 5 * time.Millisecond
	checkWhileOpen    = time.Second / 4
)

// clipHeader comes before each clip's PCM on the sound process's standard input.
type clipHeader struct {
	Channel sound.Channel
	Gain    float64
	Follows bool
	Bytes   uint32
}

// serveSound is all that the sound process does. It writes one byte when the
// device is open, and then plays the clips on its standard input. It returns
// when the device fails or the input closes, which happens whenever the game ends.
func serveSound() (status int) {
	endBusyPointer()
	if lacksSoundDevice() {
		return 1
	}
	clips := make(chan sound.Clip)
	go readClips(os.Stdin, clips)

	device := audio.NewContext(sound.Rate)
	var players [sound.Channels]*audio.Player
	var queues [sound.Channels]*sound.Queue
	checks := time.NewTicker(checkWhileOpening)
	defer checks.Stop()
	announced := false
	for {
		ready := device.IsReady() // A device that failed to open is ready too, so the error is read afterwards.
		if err := runUpdateHooks(false); err != nil {
			return 1
		}
		if ready && !announced {
			announced = true
			checks.Reset(checkWhileOpen)
			_, _ = os.Stdout.WriteString("\n")                // If the game has gone, the input has closed too.
			time.AfterFunc(time.Second/2, releaseStartMemory) // A sound may be waiting, and comes first.
		}
		select {
		case <-checks.C:
		case clip, more := <-clips:
			if !more {
				return 0
			}
			if queue := queues[clip.Channel]; clip.Follows && queue != nil {
				isQueued := queue.Add(clip.PCM)
				if isQueued {
					players[clip.Channel].SetVolume(clip.Gain)
					continue
				}
			}
			if before := players[clip.Channel]; before != nil {
				before.PauseAndStopReading()
			}
			queue := &sound.Queue{}
			queue.Add(clip.PCM)
			player, err := device.NewPlayer(queue)
			if err != nil {
				return 1
			}
			player.SetVolume(clip.Gain)
			player.Play()
			players[clip.Channel], queues[clip.Channel] = player, queue
		}
	}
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
		clips <- sound.Clip{Channel: header.Channel, PCM: pcm, Gain: header.Gain, Follows: header.Follows}
	}
}

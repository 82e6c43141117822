// Package mp3 is the desktop's decoder. A browser has its own, and does not download this one.
package mp3

import (
	"bytes"
	"fmt"
	"io"

	"github.com/hajimehoshi/ebiten/v2/audio"
	decoder "github.com/hajimehoshi/ebiten/v2/audio/mp3"

	"parlour/engine/formats/wav"
)

// Decode is a recording.MP3Decoder. If the recording is damaged, it returns the sound before the damage.
func Decode(frames [][]byte) (pcm []byte, err error) {
	var samples bytes.Buffer
	rate, err := decodeTo(&samples, frames)
	if samples.Len() == 0 {
		return nil, err
	}
	// The resampler needs the length, which a damaged recording shows only once it is decoded.
	source := bytes.NewReader(samples.Bytes())
	var resampled bytes.Buffer
	_, err = resampled.ReadFrom(audio.ResampleReader(source, source.Size(), rate, wav.Rate))
	return resampled.Bytes(), err
}

func decodeTo(samples *bytes.Buffer, frames [][]byte) (rate int, err error) {
	defer func() { // The library does not validate frames, so a damaged one can make it panic.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	file := bytes.Join(frames, nil)
	if is22kHz(frames[0]) {
		file = withoutPadding(frames)
	}
	// Given a reader that can seek, the decoder would first scan it all, and refuse it for any damage.
	stream, err := decoder.DecodeWithoutResampling(bytes.NewBuffer(file))
	if err != nil {
		return 0, err
	}
	rate = stream.SampleRate() // Set the result now, so that it survives a panic in io.Copy.
	_, err = io.Copy(samples, stream)
	return rate, err
}

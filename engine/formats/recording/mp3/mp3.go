// Package mp3 is the desktop's decoder. A browser has its own, and does not download this one.
package mp3

import (
	"bytes"
	"fmt"
	"io"

	decoder "github.com/hajimehoshi/go-mp3"

	"parlour/engine/formats/wav"
)

// Decode is a recording.MP3Decoder. Of a damaged recording it gives what comes before the damage.
func Decode(frames [][]byte) (pcm []byte, err error) {
	var samples bytes.Buffer
	rate, err := decodeTo(&samples, frames)
	if samples.Len() == 0 {
		return nil, err
	}
	return wav.Resample(samples.Bytes(), rate), nil
}

func decodeTo(samples *bytes.Buffer, frames [][]byte) (rate int, err error) {
	defer func() { // The library trusts the numbers in a frame.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	file := bytes.Join(frames, nil)
	if is22kHz(frames[0]) {
		file = withoutPadding(frames)
	}
	stream, err := decoder.NewDecoder(bytes.NewBuffer(file))
	if err == nil {
		rate = stream.SampleRate()
		_, err = io.Copy(samples, stream)
	}
	return rate, err
}

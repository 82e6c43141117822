// Package wav turns any uncompressed WAV file into the one format that the
// speaker takes.
package wav

import (
	"bytes"
	"io"
	"io/fs"

	"parlour/engine/locale"
	"parlour/engine/problem"
)

const (
	// Rate is the number of frames in a second of a Sound.
	Rate = 48000
	// MaxBytes is the size of the largest file that is read.
	MaxBytes = 32 << 20
	// MaxSeconds is how much of a file is played.
	MaxSeconds = 10
)

// Sound is ready to be played.
type Sound struct {
	PCM     []byte  // 16-bit little-endian stereo at Rate; of a long file, only the start
	Seconds float64 // the length of the whole file
}

// Read decodes the first MaxSeconds of a WAV file. Its error is a problem.Problem.
func Read(fsys fs.FS, name string) (Sound, error) {
	data, err := Load(fsys, name, MaxBytes)
	if err != nil {
		return Sound{}, problem.Problem{File: name, Cause: err}
	}
	sound, err := Decode(data, MaxSeconds)
	if err != nil {
		return Sound{}, problem.Problem{File: name, Cause: err}
	}
	return sound, nil
}

// Load reads a sound file of any kind, unless it is too large.
func Load(fsys fs.FS, name string, maxBytes int) ([]byte, error) {
	tooBig := locale.NewMessage("wav.too-big", maxBytes>>20)
	if fsys == nil {
		return nil, fs.ErrNotExist
	}
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, locale.NewMessage("cause.is-folder")
	case info.Size() > int64(maxBytes):
		return nil, tooBig
	}
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// The stated size may be untrue, as it is for a pipe.
	data := bytes.NewBuffer(make([]byte, 0, max(0, info.Size())+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(file, int64(maxBytes)+1))
	if data.Len() > maxBytes {
		return nil, tooBig
	}
	return data.Bytes(), err
}

// Length returns the duration of a WAV file in seconds. It validates the file without decoding it.
func Length(data []byte) (seconds float64, err error) {
	sound, err := Decode(data, 0)
	return sound.Seconds, err
}

// Decode decodes the first seconds of a WAV file.
func Decode(data []byte, seconds int) (Sound, error) { return DecodeFrom(data, 0, seconds) }

// DecodeFrom decodes some seconds of a WAV file, from a second on.
func DecodeFrom(data []byte, from, seconds int) (Sound, error) {
	format, samples, err := parse(data)
	if err != nil {
		return Sound{}, err
	}
	frames := len(samples) / format.frameSize()
	if frames == 0 {
		return Sound{}, locale.NewMessage("wav.empty")
	}
	skipped := int(min(int64(frames), int64(from)*int64(format.rate)))
	played := int(min(int64(frames-skipped), int64(seconds)*int64(format.rate)))
	return Sound{
		PCM:     resample(format.stereo(samples[skipped*format.frameSize():], played), format.rate),
		Seconds: float64(frames) / float64(format.rate),
	}, nil
}

// Package wav turns any uncompressed WAV file into the one format that the
// speaker takes.
package wav

import (
	"io"
	"io/fs"

	"parlour/engine/formats/problem"
	"parlour/engine/locale"
)

const (
	// Rate is the number of frames in a second of a Sound.
	Rate = 48000
	// MaxBytes is the size of the largest file that is read.
	MaxBytes = 32 << 20

	maxSeconds = 10
)

// Sound is ready to be played.
type Sound struct {
	PCM     []byte  // 16-bit little-endian stereo at Rate; at most the first 10 s
	Seconds float64 // the length of the whole file
}

// Read decodes a WAV file. Its error is a problem.Problem.
func Read(fsys fs.FS, name string) (Sound, error) {
	data, err := load(fsys, name)
	if err != nil {
		return Sound{}, problem.Problem{File: name, Cause: err}
	}
	sound, err := decode(data)
	if err != nil {
		return Sound{}, problem.Problem{File: name, Cause: err}
	}
	return sound, nil
}

func load(fsys fs.FS, name string) ([]byte, error) {
	tooBig := locale.NewMessage("wav.too-big", MaxBytes>>20)
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, locale.NewMessage("cause.is-folder")
	case info.Size() > MaxBytes:
		return nil, tooBig
	}
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// The stated size may be untrue, as it is for a pipe.
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if len(data) > MaxBytes {
		return nil, tooBig
	}
	return data, err
}

func decode(data []byte) (Sound, error) {
	format, samples, err := parse(data)
	if err != nil {
		return Sound{}, err
	}
	frames := len(samples) / format.frameSize()
	if frames == 0 {
		return Sound{}, locale.NewMessage("wav.empty")
	}
	played := int(min(int64(frames), maxSeconds*int64(format.rate)))
	return Sound{
		PCM:     resample(format.stereo(samples, played), format.rate),
		Seconds: float64(frames) / float64(format.rate),
	}, nil
}

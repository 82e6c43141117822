// Package recording reads a card's own recording, which is a WAV or an MP3 file.
package recording

import (
	"errors"
	"io/fs"

	"parlour/engine/formats/wav"
	"parlour/engine/listing"
	"parlour/engine/locale"
	"parlour/engine/problem"
)

// MaxBytes is the size of the largest recording.
const MaxBytes = 8 << 20

// Recording is a file that can be played.
type Recording struct {
	Data      []byte  // the file as it is
	Extension string  // "wav" or "mp3", by its content
	Seconds   float64 // the length of the whole file
}

// MP3Decoder turns whole frames of one kind into PCM, as in a wav.Sound. A browser has its own.
type MP3Decoder func(frames [][]byte) (pcm []byte, err error)

// HasKnownExtension reports whether a file is named like a recording.
func HasKnownExtension(name string) bool {
	extension := listing.Extension(name)
	return extension == "wav" || extension == "mp3"
}

// Read reads and checks a file, without decoding it. Its error is a problem.Problem.
func Read(fsys fs.FS, name string) (read Recording, err error) {
	data, err := wav.Load(fsys, name, MaxBytes)
	if err == nil {
		read, err = parse(data)
	}
	if err != nil {
		return Recording{}, problem.Problem{File: name, Cause: err}
	}
	return read, nil
}

func parse(data []byte) (Recording, error) {
	seconds, err := wav.Length(data)
	if err == nil {
		return Recording{data, "wav", seconds}, nil
	}
	cause, _ := errors.AsType[locale.Message](err)
	switch {
	case cause.Key == "wav.other-kind" && cause.Args[0] != "MP3":
		return Recording{}, locale.NewMessage("recording.other-kind", cause.Args[0])
	case cause.Key != "wav.other-kind" && cause.Key != "wav.not-wav":
		return Recording{}, err
	}
	_, seconds, err = mp3Frames(data, 0)
	return Recording{data, "mp3", seconds}, err
}

// PCM decodes the first wav.MaxSeconds. It may block.
func (r Recording) PCM(decodeMP3 MP3Decoder) ([]byte, error) {
	if r.Extension == "wav" {
		sound, err := wav.Decode(r.Data, wav.MaxSeconds)
		return sound.PCM, err
	}
	frames, _, err := mp3Frames(r.Data, wav.MaxSeconds)
	if err != nil {
		return nil, err
	}
	pcm, err := decodeMP3(frames)
	if err != nil || len(pcm) == 0 {
		return nil, locale.NewMessage("recording.damaged")
	}
	return pcm, nil
}

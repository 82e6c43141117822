// Package recording reads a card's own recording. Every Parlour plays WAV and MP3 files, and a browser turns
// whatever else it can decode into WAV.
package recording

import (
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"

	"parlour/engine/formats/wav"
	"parlour/engine/listing"
	"parlour/engine/locale"
	"parlour/engine/problem"
)

const (
	// MaxMinutes is the length of the longest recording that is taken in.
	MaxMinutes = 10
	// MaxBytes is the size of the largest recording. It has room for MaxMinutes of a CD.
	MaxBytes = 128 << 20

	// maxSeconds allows for the silence that an encoder adds.
	maxSeconds = 60*MaxMinutes + 1
)

// Accept is what a file picker is asked for. It names each ending, since iOS takes "audio/*" for video, and
// then lets no sound file be chosen.
const Accept = ".wav,.mp3,.m4a,.m4b,.aac,.ogg,.oga,.opus,.flac,.webm,.weba,.aif,.aiff,.caf,.amr,.wma"

// Recording is a file that can be played.
type Recording struct {
	Data      []byte  // a WAV or an MP3 file as it is, or what a browser has made of another
	Extension string  // "wav" or "mp3", by its content
	Seconds   float64 // the length of Data
}

// HasKnownExtension reports whether a file is named like a recording, even one that cannot be decoded here.
func HasKnownExtension(name string) bool {
	return slices.Contains(strings.Split(Accept, ","), "."+listing.Extension(name))
}

// PlaysEverywhere reports whether a file is named like a recording that needs no browser.
func PlaysEverywhere(name string) bool {
	extension := listing.Extension(name)
	return extension == "wav" || extension == "mp3"
}

// Read reads and checks a file. It may block. Its error is a problem.Problem.
func Read(fsys fs.FS, name string) (read Recording, err error) {
	data, err := wav.Load(fsys, name, MaxBytes)
	if err == nil {
		read, err = parseOrConvert(data, name)
	}
	if err != nil {
		return Recording{}, problem.Problem{File: name, Cause: err}
	}
	return read, nil
}

// ReadNew is Read for a file that no library has yet, and so refuses one that is too long.
func ReadNew(fsys fs.FS, name string) (Recording, error) {
	read, err := Read(fsys, name)
	if read.Seconds > maxSeconds {
		return Recording{}, problem.Problem{File: name, Cause: tooLong()}
	}
	return read, err
}

// ReadStart is Read for one who only plays the start. Of a large file it reads no more than that needs.
func ReadStart(fsys fs.FS, name string) (Recording, error) {
	const enough = 4 << 20
	head := headOf(fsys, name, enough)
	start, err := parse(head)
	if err == nil && (len(head) < enough || start.Seconds > wav.MaxSeconds) {
		return start, nil
	}
	return Read(fsys, name)
}

// headOf returns the first bytes of a regular file, or nil.
func headOf(fsys fs.FS, name string, size int64) []byte {
	if fsys == nil {
		return nil
	}
	if info, err := fs.Stat(fsys, name); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := fsys.Open(name)
	if err != nil {
		return nil
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, size))
	if err != nil {
		return nil
	}
	return head
}

func tooLong() error { return locale.NewMessage("recording.too-long", MaxMinutes) }

func parse(data []byte) (Recording, error) {
	seconds, err := wav.Length(data)
	if err == nil {
		return Recording{data, "wav", seconds}, nil
	}
	cause, _ := errors.AsType[locale.Message](err)
	switch {
	case cause.Key == "wav.other-kind" && cause.Args[0] != "MP3":
		return Recording{}, locale.NewMessage(otherKindKey, cause.Args[0])
	case cause.Key != "wav.other-kind" && cause.Key != "wav.not-wav":
		return Recording{}, err
	}
	_, seconds, err = mp3Frames(data, 0)
	return Recording{data, "mp3", seconds}, err
}

package recording

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"

	"parlour/engine/listing"
	"parlour/engine/locale"
)

// parseOrConvert takes a WAV or an MP3 file as it is, and has the browser turn any other into WAV.
func parseOrConvert(data []byte, name string) (Recording, error) {
	read, err := parse(data)
	if err == nil || len(data) == 0 {
		return read, err
	}
	if statedSeconds(data) > maxSeconds { // Decoding hours of sound would take all of a phone's memory.
		return Recording{}, tooLong()
	}
	converted, seconds := convert(data)
	cause, _ := errors.AsType[locale.Message](err)
	switch {
	case seconds > maxSeconds:
		return Recording{}, tooLong()
	case seconds > 0:
		return parse(converted)
	case cause.Key == "recording.damaged" && HasKnownExtension(name) && !PlaysEverywhere(name):
		return Recording{}, locale.NewMessage(otherKindKey, strings.ToUpper(listing.Extension(name)))
	}
	return Recording{}, err
}

// statedSeconds is the length in the header of an M4A file, or 0.
func statedSeconds(data []byte) float64 {
	const headerStart = "\x00\x00\x00\x6cmvhd\x00" // its size, its name and version 0
	const rateAt, lengthAt = 11, 15
	_, header, _ := bytes.Cut(data, []byte(headerStart))
	if len(header) < lengthAt+4 {
		return 0
	}
	rate, length := binary.BigEndian.Uint32(header[rateAt:]), binary.BigEndian.Uint32(header[lengthAt:])
	if rate == 0 || length == 1<<32-1 { // A recorder that streams does not know the length.
		return 0
	}
	return float64(length) / float64(rate)
}

package recording

import (
	"bytes"
	"encoding/binary"
	"math"

	"parlour/engine/formats/wav"
	"parlour/engine/locale"
)

// PartSeconds is the length of the parts in which a whole recording is decoded.
const PartSeconds = wav.MaxSeconds

const bytesPerMoment = 4 // of PCM: a left and a right sample

// MP3Decoder turns whole frames of one kind into PCM, as in a wav.Sound. A browser has its own.
type MP3Decoder func(frames [][]byte) (pcm []byte, err error)

// PCM decodes the start, which fades out if the recording goes on. It may block.
func (r Recording) PCM(decodeMP3 MP3Decoder) ([]byte, error) {
	pcm, err := r.Part(0, decodeMP3)
	if r.Parts() > 1 {
		fadeOut(pcm)
	}
	return pcm, err
}

// Parts is how many parts the recording has.
func (r Recording) Parts() int { return int(math.Ceil(r.Seconds / PartSeconds)) }

// Part decodes one part, which joins the one before with no seam. It may block.
func (r Recording) Part(index int, decodeMP3 MP3Decoder) ([]byte, error) {
	if r.Extension == "wav" {
		sound, err := wav.DecodeFrom(r.Data, index*PartSeconds, PartSeconds)
		return sound.PCM, err
	}
	frames, _, err := mp3Frames(r.Data, float64((index+1)*PartSeconds+1))
	if err != nil {
		return nil, err
	}
	// A frame leans on those before it, and a resampler on what follows, so some more are decoded and cut off.
	const lead = 16
	kind := frameAt(frames[0])
	frameAtPart := func(part int) int { return min(len(frames), part*PartSeconds*kind.rate/kind.samples) }
	bytesIn := func(count int) int { return bytesPerMoment * int(int64(count*kind.samples)*wav.Rate/int64(kind.rate)) }
	first, end := frameAtPart(index), frameAtPart(index+1)
	if index == r.Parts()-1 {
		end = len(frames)
	}
	after := min(1, len(frames)-end)
	decoded := frames[:end+after]
	if index > 0 {
		decoded = standingAlone(decoded[max(0, first-lead):])
	}
	pcm, err := decodeMP3(decoded)
	if err != nil || len(pcm) <= bytesIn(after) {
		return nil, locale.NewMessage("recording.damaged")
	}
	pcm = pcm[:len(pcm)-bytesIn(after)]
	if index > 0 {
		pcm = pcm[max(0, len(pcm)-bytesIn(end-first)):]
	}
	return pcm, nil
}

// standingAlone returns frames from the middle of a file as the start of one. A frame's sound may begin in the
// frames before it, so those that reach back too far are made silent.
func standingAlone(frames [][]byte) [][]byte {
	alone := append([][]byte{}, frames...)
	kind := frameAt(frames[0])
	// The side information begins with how far back the sound begins, in nine bits or in eight.
	sideSize, shift := 32, 7
	switch isMPEG1 := kind.samples == 1152; {
	case isMPEG1 && kind.isMono:
		sideSize = 17
	case kind.isMono:
		sideSize, shift = 9, 8
	case !isMPEG1:
		sideSize, shift = 17, 8
	}
	available := 0
	for i, data := range frames {
		side := 6 - 2*int(data[1]&1) // A checksum may follow the header.
		if len(data) < side+sideSize {
			continue
		}
		if int(binary.BigEndian.Uint16(data[side:])>>shift) > available {
			alone[i] = bytes.Clone(data)
			clear(alone[i][side : side+sideSize])
			binary.BigEndian.PutUint16(alone[i][side:], uint16(available<<shift))
		}
		available += len(data) - side - sideSize
	}
	return alone
}

// fadeOut lets the last two seconds die away.
func fadeOut(pcm []byte) {
	tail := pcm[max(0, len(pcm)-2*wav.Rate*bytesPerMoment):]
	for at := 0; at+1 < len(tail); at += 2 {
		left := 1 - float64(at)/float64(len(tail))
		level := float64(int16(binary.LittleEndian.Uint16(tail[at:])))
		binary.LittleEndian.PutUint16(tail[at:], uint16(int16(level*left*left)))
	}
}

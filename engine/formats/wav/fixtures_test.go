package wav

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"testing"
	"testing/fstest"

	"parlour/engine/locale"
)

// recording is how a test file is stored.
type recording struct {
	encoding, channels, rate, bits int
	bigEndian, extensible          bool
}

var plain = recording{encoding: integer, channels: 1, rate: 8000, bits: 16}

func (r recording) order() binary.AppendByteOrder {
	if r.bigEndian {
		return binary.BigEndian
	}
	return binary.LittleEndian
}

func (r recording) width() int { return (r.bits + 7) / 8 }

func (r recording) chunk(name string, body []byte) []byte {
	return append(r.statedChunk(name, len(body), body), make([]byte, len(body)%2)...)
}

// statedChunk claims any length, and is never padded.
func (r recording) statedChunk(name string, length int, body []byte) []byte {
	return append(r.order().AppendUint32([]byte(name), uint32(length)), body...)
}

func (r recording) description() []byte {
	o, encoding := r.order(), r.encoding
	if r.extensible {
		encoding = extensible
	}
	body := o.AppendUint16(o.AppendUint16(nil, uint16(encoding)), uint16(r.channels))
	body = o.AppendUint32(o.AppendUint32(body, uint32(r.rate)), uint32(r.rate*r.channels*r.width()))
	body = o.AppendUint16(o.AppendUint16(body, uint16(r.channels*r.width())), uint16(r.bits))
	if r.extensible {
		body = o.AppendUint32(o.AppendUint16(o.AppendUint16(body, 22), uint16(r.bits)), 3)
		body = append(o.AppendUint32(body, uint32(r.encoding)), make([]byte, 12)...)
	}
	return body
}

func (r recording) format() []byte { return r.chunk("fmt ", r.description()) }

func (r recording) join(chunks ...[]byte) []byte {
	magic := "RIFF"
	if r.bigEndian {
		magic = "RIFX"
	}
	return r.chunk(magic, append([]byte("WAVE"), slices.Concat(chunks...)...))
}

func (r recording) file(samples []byte) []byte { return r.join(r.format(), r.chunk("data", samples)) }

func (r recording) appendSample(samples []byte, level float64) []byte {
	switch {
	case r.encoding == floating && r.bits == 32:
		return r.order().AppendUint32(samples, math.Float32bits(float32(level)))
	case r.encoding == floating:
		return r.order().AppendUint64(samples, math.Float64bits(level))
	case r.width() == 1:
		return append(samples, byte(math.Round(128+128*level)))
	}
	sample := binary.BigEndian.AppendUint64(nil, uint64(int64(level*(1<<63))))[:r.width()]
	if !r.bigEndian {
		slices.Reverse(sample)
	}
	return append(samples, sample...)
}

// tone is a sine at half the full level in every channel.
func (r recording) tone(hertz, seconds float64) (samples []byte) {
	for i := range int(seconds * float64(r.rate)) {
		for range r.channels {
			samples = r.appendSample(samples, sine(hertz, i, r.rate))
		}
	}
	return samples
}

func sine(hertz float64, frame, rate int) float64 {
	return math.Sin(2*math.Pi*hertz*float64(frame)/float64(rate)) / 2
}

func read(data []byte) (Sound, error) { return Read(fstest.MapFS{"yes.wav": {Data: data}}, "yes.wav") }

func mustRead(t *testing.T, data []byte) Sound {
	t.Helper()
	sound, err := read(data)
	if err != nil {
		t.Fatal(err)
	}
	return sound
}

func frameCount(s Sound) int { return len(s.PCM) / 4 }

func sampleAt(s Sound, frame, side int) int {
	return int(int16(binary.LittleEndian.Uint16(s.PCM[4*frame+2*side:])))
}

func messageKey(err error) string {
	var message locale.Message
	errors.As(err, &message)
	return message.Key
}

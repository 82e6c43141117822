package wav

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var recordings = []recording{
	{encoding: integer, channels: 1, rate: 8000, bits: 8},
	{encoding: integer, channels: 1, rate: 11025, bits: 12},
	{encoding: integer, channels: 2, rate: 48000, bits: 16},
	{encoding: integer, channels: 2, rate: 44100, bits: 16, bigEndian: true},
	{encoding: integer, channels: 1, rate: 1234, bits: 20},
	{encoding: integer, channels: 3, rate: 96000, bits: 24, bigEndian: true},
	{encoding: integer, channels: 6, rate: 192000, bits: 24, extensible: true},
	{encoding: integer, channels: 1, rate: 22050, bits: 32, bigEndian: true, extensible: true},
	{encoding: integer, channels: 1, rate: 8000, bits: 45},
	{encoding: integer, channels: 1, rate: 8000, bits: 64},
	{encoding: floating, channels: 2, rate: 44100, bits: 32},
	{encoding: floating, channels: 1, rate: 44100, bits: 32, bigEndian: true},
	{encoding: floating, channels: 2, rate: 48000, bits: 64, extensible: true},
}

func TestEveryFormatKeepsPitchLevelAndLength(t *testing.T) {
	for _, r := range recordings {
		t.Run(fmt.Sprint(r), func(t *testing.T) {
			sound := mustRead(t, r.file(r.tone(220, 1)))
			if sound.Seconds != 1 || frameCount(sound) != Rate {
				t.Fatalf("%v s in %d frames, want one second", sound.Seconds, frameCount(sound))
			}
			for frame := Rate / 10; frame < Rate*9/10; frame++ {
				for side := range 2 {
					got, want := float64(sampleAt(sound, frame, side))/(1<<15), sine(220, frame, Rate)
					if math.Abs(got-want) > 0.01 {
						t.Fatalf("frame %d is %.3f, want %.3f", frame, got, want)
					}
				}
			}
		})
	}
}

func TestTelephoneEncodings(t *testing.T) {
	for encoding, levels := range map[int]map[byte]int{
		aLaw:  {0xD5: 8, 0x55: -8, 0xAA: 32256, 0x2A: -32256, 0x80: 5504},
		muLaw: {0xFF: 0, 0x80: 32124, 0x00: -32124, 0xEF: 132},
	} {
		r := recording{encoding: encoding, channels: 1, rate: Rate, bits: 8}
		for code, want := range levels {
			if got := sampleAt(mustRead(t, r.file([]byte{code})), 0, 0); got != want {
				t.Errorf("encoding %d: %#x is %d, want %d", encoding, code, got, want)
			}
		}
	}
}

func TestEveryChannelIsHeard(t *testing.T) {
	r := recording{encoding: integer, channels: 4, rate: Rate, bits: 16}
	for channel, want := range [][2]bool{{true, false}, {false, true}, {true, true}, {true, true}} {
		samples := make([]byte, 8)
		samples[2*channel+1] = 0x40
		sound := mustRead(t, r.file(samples))
		if got := [2]bool{sampleAt(sound, 0, 0) > 0, sampleAt(sound, 0, 1) > 0}; got != want {
			t.Errorf("channel %d is heard on %v, want %v", channel, got, want)
		}
	}
}

func TestTonesTooHighToPlayAreSilent(t *testing.T) {
	r := recording{encoding: integer, channels: 1, rate: 96000, bits: 16}
	sound := mustRead(t, r.file(r.tone(40000, 0.1)))
	for frame := 100; frame < frameCount(sound)-100; frame++ {
		if level := sampleAt(sound, frame, 0); max(level, -level) > 100 {
			t.Fatalf("frame %d is %d", frame, level)
		}
	}
}

func TestWildFloatsAreClipped(t *testing.T) {
	r := recording{encoding: floating, channels: 1, rate: Rate, bits: 32}
	for level, want := range map[float64]int{7: math.MaxInt16, math.Inf(-1): math.MinInt16, math.NaN(): 0} {
		if got := sampleAt(mustRead(t, r.file(r.appendSample(nil, level))), 0, 0); got != want {
			t.Errorf("%v gives %d, want %d", level, got, want)
		}
	}
}

// untidyFiles all hold just these samples.
func untidyFiles(samples []byte) map[string][]byte {
	r := plain
	format, data := r.format(), r.chunk("data", samples)
	notes := r.chunk("LIST", []byte("INFOICMT\x0a\x00\x00\x00some data\x00"))
	stated := func(length int) []byte { return r.statedChunk("data", length, samples) }
	sizes := binary.LittleEndian.AppendUint64(make([]byte, 8), uint64(len(samples)))
	return map[string][]byte{
		"extra chunks": r.join(
			r.chunk("JUNK", make([]byte, 28)),
			format,
			r.chunk("fact", make([]byte, 4)),
			notes,
			data,
			r.chunk("smpl", make([]byte, 60)),
		),
		"unknown last chunk": r.join(format, data, r.chunk("acid", make([]byte, 24))),
		"last chunk cut off": r.join(format, data, r.statedChunk("_PMX", 4000, []byte("<?xpacket begin"))),
		"18-byte format":     r.join(r.chunk("fmt ", append(r.description(), 0, 0)), data),
		"format last":        r.join(data, format),
		"odd chunk":          r.join(format, r.chunk("note", []byte("abc")), data),
		"unpadded odd chunk": r.join(format, r.statedChunk("note", 3, []byte("abc")), data),
		"wrong chunk length": r.join(format, r.statedChunk("LIST", 999999, []byte("INFO")), data),
		"wrong notes length": r.join(format, slices.Concat([]byte("LIST\x02\x00\x00\x00"), notes[8:]), data),
		"no file length":     slices.Concat([]byte("RIFF\x00\x00\x00\x00WAVE"), format, data),
		"length 0":           r.join(format, stated(0)),
		"length too short":   r.join(format, stated(20)),
		"length too long":    r.join(format, stated(len(samples)+1000)),
		"streamed":           r.join(format, stated(-1)),
		"streamed and noted": r.join(format, stated(-1), notes),
		"tag after":          append(r.file(samples), "TAGA title for a music player"...),
		"tag before": slices.Concat(
			[]byte("ID3\x03\x00\x00\x00\x00\x01\x00"),
			make([]byte, 128),
			r.file(samples),
		),
		"zeros after": append(r.file(samples), make([]byte, 500)...),
		"RF64": slices.Concat(
			[]byte("RF64\xff\xff\xff\xffWAVE"),
			r.chunk("ds64", append(sizes, make([]byte, 12)...)),
			format,
			stated(-1),
			notes,
		),
	}
}

func TestChunksAndWrongLengthsChangeNothing(t *testing.T) {
	samples := plain.tone(440, 0.1)
	want := mustRead(t, plain.file(samples))
	for name, file := range untidyFiles(samples) {
		t.Run(name, func(t *testing.T) {
			if got := mustRead(t, file); got.Seconds != want.Seconds || !bytes.Equal(got.PCM, want.PCM) {
				t.Errorf("%v s, want the same sound of %v s", got.Seconds, want.Seconds)
			}
		})
	}
}

func TestOnlyTheFirstTenSecondsArePlayed(t *testing.T) {
	sound := mustRead(t, plain.file(plain.tone(440, 12)))
	if sound.Seconds != 12 || frameCount(sound) != 10*Rate {
		t.Errorf("%v s in %d frames", sound.Seconds, frameCount(sound))
	}
}

func TestRefusalsNameTheFileAndTheCause(t *testing.T) {
	samples := make([]byte, 64)
	for _, c := range []struct {
		key  string
		data []byte
	}{
		{"wav.empty", nil},
		{"wav.empty", plain.file(nil)},
		{"wav.not-wav", []byte("just some text")},
		{"wav.other-kind", []byte("ID3\x03\x00\x00\x00\x00\x00\x00\xff\xfb")},
		{"wav.other-kind", []byte("OggS\x00\x02")},
		{"wav.damaged", plain.join(plain.format())},
		{"wav.damaged", plain.file(samples)[:30]},
		{"wav.damaged", recording{encoding: integer, rate: 8000, bits: 16}.file(samples)},
		{"wav.damaged", recording{encoding: integer, channels: 1, bits: 16}.file(samples)},
		{"wav.damaged", recording{encoding: floating, channels: 1, rate: 8000, bits: 16}.file(samples)},
		{"wav.compressed", recording{encoding: 0x11, channels: 1, rate: 8000, bits: 4}.file(samples)},
	} {
		if _, err := read(c.data); messageKey(err) != c.key || !strings.Contains(err.Error(), "yes.wav") {
			t.Errorf("%q gives %v, want %s", c.data, err, c.key)
		}
	}
}

// unopenable has files whose size can be seen, but that cannot be read.
type unopenable struct{ fstest.MapFS }

func (unopenable) Open(string) (fs.File, error) { return nil, fs.ErrPermission }

func TestTooBigIsRefusedBeforeReading(t *testing.T) {
	fsys := unopenable{fstest.MapFS{"yes.wav": {Data: make([]byte, MaxBytes+1)}}}
	if _, err := Read(fsys, "yes.wav"); messageKey(err) != "wav.too-big" {
		t.Errorf("got %v", err)
	}
}

func FuzzWAV(f *testing.F) {
	for _, r := range recordings {
		f.Add(r.file(r.tone(220, 0.001)))
	}
	for _, encoding := range []int{aLaw, muLaw} {
		f.Add(recording{encoding: encoding, channels: 2, rate: 8000, bits: 8}.file([]byte("abcdefgh")))
	}
	for _, file := range untidyFiles(plain.tone(440, 0.003)) {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		sound, err := read(data)
		if err != nil {
			if messageKey(err) == "" {
				t.Fatalf("%v cannot be translated", err)
			}
			return
		}
		want := min(sound.Seconds, MaxSeconds) * Rate
		if len(sound.PCM) == 0 || len(sound.PCM)%4 != 0 || math.Abs(float64(frameCount(sound))-want) > 1.01 {
			t.Fatalf("%d bytes for %v s", len(sound.PCM), sound.Seconds)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	for _, rate := range []int{8000, 44100, 48000, 192000} {
		r := recording{encoding: integer, channels: 2, rate: rate, bits: 16}
		file := r.file(r.tone(440, MaxSeconds))
		b.Run(fmt.Sprintf("10s-%dHz", rate), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := read(file); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

package recording

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"parlour/engine/formats/recording/mp3"
	"parlour/engine/formats/recording/recordingtest"
	"parlour/engine/formats/wav"
)

func read(data []byte) (Recording, error) {
	return Read(fstest.MapFS{"fox.mp3": {Data: data}}, "fox.mp3")
}

// purity is the share of the power, from 0.2 s to 0.9 s, that a pitch has.
func purity(pcm []byte, hertz int) float64 {
	const first, last = wav.Rate * 2 / 10, wav.Rate * 9 / 10
	var along, across, power float64
	for i := first; i < min(last, len(pcm)/4); i++ {
		level := float64(int16(binary.LittleEndian.Uint16(pcm[4*i:])))
		sin, cos := math.Sincos(2 * math.Pi * float64(hertz*i) / wav.Rate)
		along = along + level*sin
		across = across + level*cos
		power = power + level*level
	}
	return 2 * (along*along + across*across) / (last - first) / (power + 1)
}

func TestEveryKindIsPlayedAtItsPitch(t *testing.T) {
	padded := recordingtest.MP3("padded")
	coverArt := slices.Concat([]byte("ID3\x03\x00\x00\x00\x00\x10\x00"), recordingtest.MP3("16khz")[:2048])
	for kind, c := range map[string]struct {
		data      []byte
		extension string
	}{
		"a WAV file under another name":  {recordingtest.WAV(recordingtest.MP3Hertz, 1), "wav"},
		"tags and a varying bitrate":     {recordingtest.MP3("tagged"), "mp3"},
		"padded frames at 22.05 kHz":     {padded, "mp3"},
		"checksums":                      {recordingtest.MP3("checksums"), "mp3"},
		"16 kHz":                         {recordingtest.MP3("16khz"), "mp3"},
		"a tag that looks like frames":   {slices.Concat(coverArt, padded), "mp3"},
		"rubbish before, and a cut file": {slices.Concat([]byte("\x00\xff\xfb\x90junk"), padded[:len(padded)-50]), "mp3"},
	} {
		got, err := read(c.data)
		if err != nil || got.Extension != c.extension || math.Abs(got.Seconds-1.05) > 0.06 ||
			!bytes.Equal(got.Data, c.data) {
			t.Errorf("%s: %s of %v s, %v", kind, got.Extension, got.Seconds, err)
			continue
		}
		if pcm, err := got.PCM(mp3.Decode); err != nil || purity(pcm, recordingtest.MP3Hertz) < 0.995 {
			t.Errorf("%s: %.3f of the power is at the pitch, %v", kind, purity(pcm, recordingtest.MP3Hertz), err)
		}
	}
}

func TestOnlyTheStartOfALongOneIsDecoded(t *testing.T) {
	for _, data := range [][]byte{recordingtest.WAV(400, 30), bytes.Repeat(recordingtest.MP3("16khz"), 30)} {
		got, _ := read(data)
		pcm, err := got.PCM(mp3.Decode)
		seconds := float64(len(pcm)) / 4 / wav.Rate
		if err != nil || got.Seconds < 30 || math.Abs(seconds-wav.MaxSeconds) > 0.05 {
			t.Errorf("%s: %v of %v s, %v", got.Extension, seconds, got.Seconds, err)
		}
	}
}

func TestBadOnesAreRefusedWithTheCause(t *testing.T) {
	for cause, data := range map[string][]byte{
		"no sound in the file":  nil,
		"neither WAV nor MP3":   []byte("ID3 and then only text, which is not a sound"),
		"in the format M4A":     []byte("\x00\x00\x00\x20ftypM4A "),
		"below 16 kHz":          recordingtest.MP3("8khz"),
		"larger than 128 MiB":   make([]byte, MaxBytes+1),
		"sound file is damaged": recordingtest.WAV(400, 1)[:30],
	} {
		_, err := read(data)
		if !strings.HasPrefix(fmt.Sprint(err), "fox.mp3: ") || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v, want %q", err, cause)
		}
	}
}

func FuzzRecording(f *testing.F) {
	for _, kind := range []string{"tagged", "padded", "checksums", "16khz"} {
		f.Add(recordingtest.MP3(kind)[:900])
	}
	f.Add(recordingtest.WAV(400, 0.01))
	f.Fuzz(func(t *testing.T, data []byte) {
		if got, err := parse(data); err == nil {
			pcm, err := got.PCM(mp3.Decode)
			if err == nil && (len(pcm) == 0 || len(pcm)%4 != 0 || len(pcm) > 4*wav.Rate*(wav.MaxSeconds+1)) {
				t.Errorf("%d bytes of PCM", len(pcm))
			}
		}
	})
}

func TestTheStartOfASongFadesOut(t *testing.T) {
	song, _ := read(recordingtest.WAV(400, 11))
	pcm, _ := song.PCM(nil)
	if middle, end := peak(pcm[:len(pcm)/2]), peak(pcm[len(pcm)-4800:]); middle < 11000 || end > 20 {
		t.Errorf("the level is %v at first, and %v at the end", middle, end)
	}
}

func peak(pcm []byte) (level float64) {
	for at := 0; at < len(pcm); at += 2 {
		level = max(level, math.Abs(float64(int16(binary.LittleEndian.Uint16(pcm[at:])))))
	}
	return level
}

func TestThePartsMakeTheWhole(t *testing.T) {
	for kind, data := range map[string][]byte{
		"WAV":       recordingtest.WAV(recordingtest.MP3Hertz, 11),
		"checksums": bytes.Repeat(recordingtest.MP3("checksums"), 10),
	} {
		song, _ := read(data)
		first, _ := song.Part(0, mp3.Decode)
		second, err := song.Part(1, mp3.Decode)
		seconds := float64(len(first)+len(second)) / 4 / wav.Rate
		if err != nil || song.Parts() != 2 || math.Abs(seconds-song.Seconds) > 0.001 {
			t.Fatalf("%s: %v of %v s, %v", kind, seconds, song.Seconds, err)
		}
		const before, after = 4 * wav.Rate / 4, 4 * wav.Rate / 20
		seam := slices.Concat(first[len(first)-before:], second[:after])
		if got := purity(seam, recordingtest.MP3Hertz) * 7; got < 0.97 { // It is a seventh of what purity spans.
			t.Errorf("%s: around the seam, %.3f of the power is at the pitch", kind, got)
		}
	}
}

func TestOnlyANewRecordingCanBeTooLong(t *testing.T) {
	files := fstest.MapFS{"talk.mp3": {Data: bytes.Repeat(recordingtest.MP3("16khz"), 620)}}
	if _, err := ReadNew(files, "talk.mp3"); !strings.Contains(fmt.Sprint(err), "longer than 10 minutes") {
		t.Errorf("a new one: %v", err)
	}
	if _, err := Read(files, "talk.mp3"); err != nil {
		t.Errorf("a stored one: %v", err)
	}
}

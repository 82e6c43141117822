package main

import (
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

const (
	assets      = "../../assets"
	millisecond = sampleRate / 1000
)

func TestCommittedSoundsAreWhatIsGenerated(t *testing.T) {
	fresh := t.TempDir()
	if err := generate(fresh); err != nil {
		t.Fatal(err)
	}
	// Another processor may round a sample the other way.
	alike := func(a, b int16) bool { return math.Abs(float64(a)-float64(b)) <= 1 }
	for _, s := range sounds {
		gotHeader, got := readWAV(t, filepath.Join(assets, s.file))
		wantHeader, want := readWAV(t, filepath.Join(fresh, s.file))
		if gotHeader != wantHeader || !slices.EqualFunc(got, want, alike) {
			t.Errorf("%s is out of date: run go generate ./assets", s.file)
		}
	}
}

func TestSoundsStartAtOnceAndEndInSilence(t *testing.T) {
	for _, s := range sounds {
		t.Run(s.file, func(t *testing.T) {
			_, samples := readWAV(t, filepath.Join(assets, s.file))
			if samples[0] != 0 {
				t.Errorf("starts with a click of %d", samples[0])
			}
			if level := peakDBFS(samples[:5*millisecond]); level < -30 {
				t.Errorf("reaches only %.1f dBFS in the first 5 ms", level)
			}
			if level := peakDBFS(samples); math.Abs(level+8) > 0.5 {
				t.Errorf("peaks at %.1f dBFS, want -8", level)
			}
			if level := peakDBFS(samples[len(samples)-10*millisecond:]); level > -60 {
				t.Errorf("is still at %.1f dBFS in the last 10 ms", level)
			}
			if last := samples[len(samples)-1]; last != 0 {
				t.Errorf("ends with a click of %d", last)
			}
		})
	}
}

func peakDBFS(samples []int16) float64 {
	peak := max(float64(slices.Max(samples)), -float64(slices.Min(samples)))
	return 20 * math.Log10(peak/math.MaxInt16)
}

func readWAV(t *testing.T, path string) (wavHeader, []int16) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var header wavHeader
	headerSize, err := binary.Decode(data, binary.LittleEndian, &header)
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	samples := make([]int16, header.DataSize/bytesPerSample)
	if _, err := binary.Decode(data[headerSize:], binary.LittleEndian, samples); err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return header, samples
}

package trim

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

const rate = 8000

func tone(seconds, peak float64) []float32 {
	samples := make([]float32, int(seconds*rate))
	for i := range samples {
		samples[i] = float32(max(-1, min(1, peak*math.Sin(2*math.Pi*200*float64(i)/rate))))
	}
	return samples
}

func noise(seconds, peak float64) []float32 {
	random := rand.New(rand.NewPCG(1, 2))
	samples := make([]float32, int(seconds*rate))
	for i := range samples {
		samples[i] = float32(peak * (2*random.Float64() - 1))
	}
	return samples
}

func quiet(seconds float64) []float32 { return noise(seconds, 0.0005) }

func click() []float32 { return noise(0.02, 1) }

func TestNothingIsHeardWithoutAVoice(t *testing.T) {
	for name, samples := range map[string][]float32{
		"no samples":             nil,
		"zeros":                  make([]float32, rate),
		"an offset":              slices.Repeat([]float32{0.3}, rate),
		"a quiet room":           quiet(2),
		"a fan":                  noise(2, 0.04),
		"a fan after zeros":      slices.Concat(make([]float32, rate), noise(2, 0.04)),
		"the clicks of a button": slices.Concat(click(), quiet(2), click(), quiet(0.15), click()),
	} {
		if _, isHeard := Clean(samples, rate); isHeard || HasFinished(samples, rate) {
			t.Errorf("a voice is heard in %s", name)
		}
	}
}

func TestTheSilenceAndClicksAroundAVoiceAreCut(t *testing.T) {
	word := tone(0.5, 0.1)
	for name, test := range map[string]struct {
		samples []float32
		seconds float64
	}{
		"a word":            {slices.Concat(quiet(1), word, quiet(1)), 0.82},
		"a click before":    {slices.Concat(click(), quiet(0.3), word, quiet(1)), 0.82},
		"a click after":     {slices.Concat(quiet(1), word, quiet(0.15), click()), 0.77},
		"two words":         {slices.Concat(quiet(1), word, quiet(0.5), word, quiet(1)), 1.82},
		"no silence at all": {tone(0.5, 0.5), 0.5},
	} {
		voice, _ := Clean(test.samples, rate)
		if got := float64(len(voice.Samples)) / rate; math.Abs(got-test.seconds) > 0.011 {
			t.Fatalf("%s lasts %v s, want %v s", name, got, test.seconds)
		}
		if peak := slices.Max(voice.Samples); peak < 0.27 || peak > 0.3 || voice.IsClipped {
			t.Errorf("%s peaks at %v, clipped: %v", name, peak, voice.IsClipped)
		}
	}
}

func TestClappingIsKept(t *testing.T) {
	clap := slices.Concat(quiet(0.5), click())
	if _, isHeard := Clean(slices.Concat(clap, clap, clap, quiet(0.5)), rate); !isHeard {
		t.Error("nothing is heard")
	}
}

func TestClippingIsReported(t *testing.T) {
	voice, _ := Clean(slices.Concat(quiet(1), tone(0.5, 3), quiet(1)), rate)
	if !voice.IsClipped {
		t.Error("it is not")
	}
}

func TestAVoiceFinishesAfterASecondsPause(t *testing.T) {
	word := slices.Concat(quiet(2), tone(0.3, 0.1))
	if HasFinished(slices.Concat(word, quiet(0.8)), rate) || !HasFinished(slices.Concat(word, quiet(1.1)), rate) {
		t.Error("it finishes at another time")
	}
}

func TestNeitherNoiseNorVoiceReachesFullScale(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		room := noise(0.3, rapid.Float64Range(0, 0.03).Draw(t, "room"))
		word := tone(0.2, rapid.Float64Range(0.08, 4).Draw(t, "voice"))
		voice, isHeard := Clean(slices.Concat(room, word, room), rate)
		if !isHeard || slices.Max(voice.Samples) > highestPeak {
			t.Fatalf("heard: %v, or else too loud", isHeard)
		}
		if hiss := level(voice.Samples[:rate/10]); hiss > 1.3*max(loudestHiss, level(room)) {
			t.Fatalf("the room's level went from %v to %v", level(room), hiss)
		}
	})
}

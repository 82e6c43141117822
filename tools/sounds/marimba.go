package main

import "math"

const (
	sampleRate = 24000
	peakLevel  = 0.4 // -8 dBFS

	// A sound fades out and then rests, so that it does not end in a click.
	fadeSeconds = 0.08
	restSeconds = 0.005
)

// A sound is a few notes on a marimba.
type sound struct {
	file    string
	seconds float64
	notes   []note
}

// A note is one stroke on a wooden bar.
type note struct {
	start, attack, decay float64 // seconds
	hertz                float64
	volume               float64
	brightness           float64 // the overtone's strength against the fundamental's
}

func (s sound) samples() []int16 {
	wave := make([]float64, int(math.Round(s.seconds*sampleRate)))
	loudest := 0.0
	for i := range wave {
		t := float64(i) / sampleRate
		for _, n := range s.notes {
			wave[i] += n.at(t - n.start)
		}
		wave[i] *= ramp((s.seconds - restSeconds - t) / fadeSeconds)
		loudest = max(loudest, math.Abs(wave[i]))
	}
	samples := make([]int16, len(wave))
	for i, level := range wave {
		samples[i] = int16(math.Round(level / loudest * peakLevel * math.MaxInt16))
	}
	return samples
}

// at is the note's level t seconds after the stroke.
func (n note) at(t float64) float64 {
	if t < 0 {
		return 0
	}
	partial := func(multiple float64) float64 {
		return math.Sin(2*math.Pi*n.hertz*multiple*t) * math.Exp(-t*multiple/n.decay)
	}
	// A marimba bar is carved so that its first overtone is two octaves up.
	return n.volume * ramp(t/n.attack) * (partial(1) + n.brightness*partial(4))
}

// ramp rises smoothly from 0 to 1 as x does, and is level outside that range.
func ramp(x float64) float64 {
	return (1 - math.Cos(math.Pi*min(max(x, 0), 1))) / 2
}

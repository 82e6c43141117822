// Package trim finds the voice in what a microphone heard, cuts the silence around it, and evens its level.
// Samples are mono, from -1 to 1.
package trim

import (
	"math"
	"slices"
)

// Sound is measured in blocks of 10 ms. These lengths are in blocks.
const (
	blocksPerSecond = 100
	longestClick    = 6
	longestGap      = 12 // within a word, as before the t in "cat"
	buttonNoise     = 25 // at each end of a recording, where the press of a button may be heard
	leadIn          = 12 // kept before the voice, for a soft first sound
	leadOut         = 20
	finalPause      = 100 // the quiet that shows that the speaker has finished
)

// These levels are root mean squares, apart from the two peaks.
const (
	quietestVoice = 0.004
	loudestRoom   = 0.04 // anything louder counts as sound, however steady it is
	voiceOverRoom = 3
	targetLevel   = 0.2
	loudestHiss   = 0.01 // the room's noise is not amplified beyond this
	largestGain   = 16
	highestPeak   = 0.9
	clippedPeak   = 0.98
)

// Voice is a recording that has been trimmed and levelled.
type Voice struct {
	Samples []float32
	// IsClipped is set if the sound was too loud for the microphone, which no levelling can mend.
	IsClipped bool
}

// span is the blocks from start up to end.
type span struct {
	start, end int
	loud       int // how many of them are louder than the room
}

func (s span) isClick() bool { return s.loud <= longestClick }

// Clean returns the voice in a recording. It reports false if there is only silence, steady noise or a click.
func Clean(samples []float32, rate int) (Voice, bool) {
	levels := blockLevels(samples, rate)
	found := sounds(levels)
	voice := slices.DeleteFunc(slices.Clone(found), span.isClick)
	if len(voice) == 0 {
		voice = claps(found, len(levels))
	}
	if len(voice) == 0 {
		return Voice{}, false
	}
	first, last := voice[0].start, voice[len(voice)-1].end
	start, end := max(0, first-leadIn), min(len(levels), last+leadOut)
	for _, click := range found {
		if click.end <= first {
			start = max(start, click.end)
		}
		if click.start >= last {
			end = min(end, click.start)
		}
	}
	size := blockSize(rate)
	original := samples[start*size : end*size]
	kept := withoutOffset(original)
	amplify(kept, gain(kept, slices.Max(levels[first:last]), roomLevel(levels)))
	fadeEnds(kept, size)
	return Voice{Samples: kept, IsClipped: isClipped(original)}, true
}

// HasFinished reports whether a voice has been heard, and a pause has followed it.
func HasFinished(samples []float32, rate int) bool {
	levels := blockLevels(samples, rate)
	voice := slices.DeleteFunc(sounds(levels), span.isClick)
	return len(voice) > 0 && len(levels)-voice[len(voice)-1].end >= finalPause
}

// Meter returns how loud samples are, from 0 to 1, on a scale that follows the ear.
func Meter(samples []float32) float64 {
	const decibels = 54
	return min(1, max(0, 1+20*math.Log10(level(samples))/decibels))
}

func blockSize(rate int) int { return max(1, rate/blocksPerSecond) }

func blockLevels(samples []float32, rate int) []float64 {
	size := blockSize(rate)
	levels := make([]float64, len(samples)/size)
	for i := range levels {
		levels[i] = level(samples[i*size : (i+1)*size])
	}
	return levels
}

// level is measured from the mean, since a cheap microphone does not rest at zero.
func level(samples []float32) float64 {
	centre, power := mean(samples), 0.0
	for _, sample := range samples {
		distance := float64(sample - centre)
		power += distance * distance
	}
	return math.Sqrt(power / float64(max(1, len(samples))))
}

func mean(samples []float32) float32 {
	sum := 0.0
	for _, sample := range samples {
		sum += float64(sample)
	}
	return float32(sum / float64(max(1, len(samples))))
}

// roomLevel is the level of the quietest tenth. The zeros that a device gives while it starts do not count.
func roomLevel(levels []float64) float64 {
	heard := slices.IndexFunc(levels, func(level float64) bool { return level > 0 })
	if heard < 0 {
		return 0
	}
	sorted := slices.Sorted(slices.Values(levels[heard:]))
	return sorted[len(sorted)/10]
}

// sounds returns the stretches that are louder than the room.
func sounds(levels []float64) []span {
	threshold := min(loudestRoom, max(quietestVoice, voiceOverRoom*roomLevel(levels)))
	var found []span
	for i, level := range levels {
		if level < threshold {
			continue
		}
		if len(found) == 0 || i-found[len(found)-1].end > longestGap {
			found = append(found, span{start: i})
		}
		latest := &found[len(found)-1]
		latest.end = i + 1
		latest.loud++
	}
	return found
}

// claps returns a series of short sounds that must be meant, since no button can have made them.
func claps(clicks []span, blocks int) []span {
	const fewest = 3
	meant := slices.DeleteFunc(slices.Clone(clicks), func(click span) bool {
		return click.start < buttonNoise || click.end > blocks-buttonNoise
	})
	if len(meant) < fewest {
		return nil
	}
	return meant
}

func withoutOffset(samples []float32) []float32 {
	centre := mean(samples)
	centred := make([]float32, len(samples))
	for i, sample := range samples {
		centred[i] = sample - centre
	}
	return centred
}

// gain brings the loudest block to targetLevel, as far as the peaks and the room's noise allow.
func gain(samples []float32, loudest, room float64) float64 {
	peak := float64(max(slices.Max(samples), -slices.Min(samples)))
	return min(targetLevel/loudest, highestPeak/peak, largestGain, max(1, loudestHiss/room))
}

func amplify(samples []float32, gain float64) {
	for i := range samples {
		samples[i] *= float32(gain)
	}
}

// fadeEnds keeps the cuts from being heard as clicks.
func fadeEnds(samples []float32, length int) {
	for i := range min(length, len(samples)/2) {
		share := float32(i) / float32(length)
		samples[i] *= share
		samples[len(samples)-1-i] *= share
	}
}

func isClipped(samples []float32) bool {
	clipped := 0
	for _, sample := range samples {
		if max(sample, -sample) >= clippedPeak {
			clipped++
		}
	}
	return clipped > len(samples)/200
}

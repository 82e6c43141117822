package wav

import (
	"encoding/binary"
	"math"
	"sync"
)

// Resampling uses a Lanczos filter: a sinc that fades out over a few lobes.
// The resampler in ebiten/v2/audio is not used, because it turns tones that are too high for Rate
// into audible ones, and because the browser build does not link that package.
const (
	lobes        = 8
	stepsPerLobe = 1024
)

// filter is the right half of the filter's curve, as a table.
var filter = sync.OnceValue(func() []float32 {
	curve := make([]float32, lobes*stepsPerLobe)
	curve[0] = 1
	for i := 1; i < len(curve); i++ {
		x := math.Pi * float64(i) / stepsPerLobe
		curve[i] = float32(lobes * math.Sin(x) * math.Sin(x/lobes) / (x * x))
	}
	return curve
})

// resample turns frames at any rate into 16-bit stereo at Rate.
func resample(frames []frame, rate int) []byte {
	count := max(1, int(int64(len(frames))*Rate/int64(rate)))
	stride := float64(rate) / Rate
	pcm := make([]byte, 0, 4*count)
	for i := range count {
		var next frame
		if rate == Rate {
			next = frames[i]
		} else {
			// A wider filter takes out the tones that are too high for Rate.
			next = interpolate(frames, float64(i)*stride, max(1, stride))
		}
		for _, level := range next {
			sample := max(math.MinInt16, min(math.MaxInt16, math.Round(float64(level)*(1<<15))))
			pcm = binary.LittleEndian.AppendUint16(pcm, uint16(int16(sample)))
		}
	}
	return pcm
}

// interpolate is the sound at a position between frames.
func interpolate(frames []frame, position, lobeWidth float64) frame {
	curve := filter()
	first := max(0, int(position-lobes*lobeWidth))
	last := min(len(frames)-1, int(position+lobes*lobeWidth))
	stepsPerFrame := stepsPerLobe / lobeWidth
	var left, right, total float32
	for i := first; i <= last; i++ {
		if step := int(math.Abs(float64(i)-position)*stepsPerFrame + 0.5); step < len(curve) {
			left += curve[step] * frames[i][0]
			right += curve[step] * frames[i][1]
			total += curve[step]
		}
	}
	// Past the last frame the weights near zero. Dividing by them would be loud, so the sound fades instead.
	total = max(total, float32(lobeWidth)/2)
	return frame{left / total, right / total}
}

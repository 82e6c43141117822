//go:build !js

package recording

// otherKindKey is the message about a format that cannot be decoded here.
const otherKindKey = "recording.other-kind"

// convert decodes nothing, since only a browser has the decoders.
func convert([]byte) (wavFile []byte, seconds float64) { return nil, 0 }

package platform

// Microphone is an open microphone. Its methods do not block.
type Microphone interface {
	// Rate is the samples in a second.
	Rate() int
	// Read returns the mono samples, from -1 to 1, that have come since the last Read. It reports false if the
	// device has gone away.
	Read() (samples []float32, ok bool)
	// Close lets the device go.
	Close()
}

// unreadSeconds is how much sound a Microphone holds for the next Read. Older sound is forgotten.
const unreadSeconds = 10

package sound

import (
	"sync"
	"time"
)

// The first failure of the device is followed by no wait. After that the wait
// doubles from the first of these to the last.
const firstBackOff, lastBackOff = time.Second, 16 * time.Second

// Device is an open sound device. Its methods may block.
type Device interface {
	Play(Clip) error
	// Lost is closed when the device has gone away.
	Lost() <-chan struct{}
	Close()
}

// OnDemand is an Output that has a Device open, in the background, only while
// it is in use. One that is absent or lost is looked for again at later use.
type OnDemand struct {
	open      func() (Device, error)
	restAfter time.Duration
	newClip   chan struct{}

	mu      sync.Mutex
	waiting [Channels]*Clip
	running bool      // a goroutine is opening, using or closing the device
	closeAt time.Time // unless there is more use before then
	retryAt time.Time
	backOff time.Duration
}

// NewOnDemand is an output that gets its device from open, which may block.
// It closes the device when that has not been used for restAfter.
func NewOnDemand(open func() (Device, error), restAfter time.Duration) *OnDemand {
	return &OnDemand{open: open, restAfter: restAfter, newClip: make(chan struct{}, 1)}
}

// Prepare implements Output.
func (o *OnDemand) Prepare() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.keepOpen(o.restAfter)
}

// Play implements Output.
func (o *OnDemand) Play(clip Clip) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.waiting[clip.Channel] = &clip
	if len(clip.PCM) > 0 {
		o.keepOpen(clip.length() + o.restAfter)
	}
	select {
	case o.newClip <- struct{}{}:
	default:
	}
}

// keepOpen needs the lock held.
func (o *OnDemand) keepOpen(length time.Duration) {
	now := time.Now()
	if until := now.Add(length); until.After(o.closeAt) {
		o.closeAt = until
	}
	if !o.running && !now.Before(o.retryAt) {
		o.running = true
		go o.run()
	}
}

// run is one opening of the device, up to its rest or its failure.
func (o *OnDemand) run() {
	rested, worked := false, time.Duration(0)
	if device, err := o.open(); err == nil {
		opened := time.Now()
		rested = o.feed(device)
		worked = time.Since(opened)
		device.Close()
	}

	o.mu.Lock()
	defer o.mu.Unlock()
	o.running = false
	if rested || worked > lastBackOff { // One that fails soon after each opening counts as absent.
		o.backOff = 0
	}
	if !rested {
		o.retryAt, o.backOff = time.Now().Add(o.backOff), min(max(2*o.backOff, firstBackOff), lastBackOff)
	} else if time.Now().Before(o.closeAt) { // It was asked for while it closed.
		o.keepOpen(0)
	}
}

// feed hands clips to the device until it has rested or failed.
func (o *OnDemand) feed(device Device) (rested bool) {
	for {
		o.mu.Lock()
		clips, left := o.waiting, time.Until(o.closeAt)
		clear(o.waiting[:])
		o.mu.Unlock()
		if left <= 0 {
			return true
		}
		for _, clip := range clips {
			if clip != nil && !time.Now().After(clip.Deadline) && device.Play(*clip) != nil {
				return false
			}
		}
		select {
		case <-o.newClip:
		case <-time.After(left):
		case <-device.Lost():
			return false
		}
	}
}

package sound

import (
	"slices"
	"sync"
	"time"
)

// After its first failure the device may be opened again at once. After further failures the
// wait doubles, from firstBackOff up to lastBackOff.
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
	open        func() (Device, error)
	idleTimeout time.Duration
	newClip     chan struct{}

	mu      sync.Mutex
	waiting [Channels]*Clip
	running bool      // a goroutine is opening, using or closing the device
	closeAt time.Time // unless there is more use before then
	retryAt time.Time
	backOff time.Duration
}

// NewOnDemand is an output that gets its device from open, which may block.
// It closes the device when that has not been used for idleTimeout.
func NewOnDemand(open func() (Device, error), idleTimeout time.Duration) *OnDemand {
	return &OnDemand{open: open, idleTimeout: idleTimeout, newClip: make(chan struct{}, 1)}
}

// Prepare implements Output.
func (o *OnDemand) Prepare() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.keepOpen(o.idleTimeout)
}

// Play implements Output.
func (o *OnDemand) Play(clip Clip) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if before := o.waiting[clip.Channel]; before != nil && clip.Follows && time.Now().Before(before.Deadline) {
		clip.PCM, clip.Follows = slices.Concat(before.PCM, clip.PCM), before.Follows
	}
	o.waiting[clip.Channel] = &clip
	if len(clip.PCM) > 0 {
		o.keepOpen(clip.length() + o.idleTimeout)
	}
	select {
	case o.newClip <- struct{}{}:
	default:
	}
}

// keepOpen opens the device if needed, and keeps it open for at least length. The caller holds o.mu.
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

// run opens the device, plays clips until it has been idle for long enough or fails, and closes it.
func (o *OnDemand) run() {
	wentIdle, worked := false, time.Duration(0)
	device, err := o.open()
	if err == nil {
		opened := time.Now()
		wentIdle = o.feed(device)
		worked = time.Since(opened)
		device.Close()
	}

	o.mu.Lock()
	defer o.mu.Unlock()
	o.running = false
	if wentIdle || worked > lastBackOff { // One that fails soon after each opening counts as absent.
		o.backOff = 0
	}
	if !wentIdle {
		o.retryAt = time.Now().Add(o.backOff)
		o.backOff = min(max(2*o.backOff, firstBackOff), lastBackOff)
	} else if time.Now().Before(o.closeAt) { // It was asked for while it closed.
		o.keepOpen(0)
	}
}

// feed hands clips to the device until its idle time is over (true) or it fails (false).
func (o *OnDemand) feed(device Device) (wentIdle bool) {
	for {
		o.mu.Lock()
		clips, left := o.waiting, time.Until(o.closeAt)
		clear(o.waiting[:])
		o.mu.Unlock()
		if left <= 0 {
			return true
		}
		for _, clip := range clips {
			if clip == nil || time.Now().After(clip.Deadline) {
				continue
			}
			if err := device.Play(*clip); err != nil {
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

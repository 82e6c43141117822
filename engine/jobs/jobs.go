// Package jobs runs slow work off the game loop, and brings its results back.
package jobs

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"parlour/engine/locale"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

const (
	// briefTicks is how long a job runs before its progress bar appears. For a shorter job, the
	// bar would only flicker.
	briefTicks = 9
	// progressTicks is the time between two updates of the bar. Without a graphics card, drawing
	// a frame at every tick would take a CPU core away from the job.
	progressTicks = 15
)

// Job is work that the player waits for.
type Job struct {
	Title string // the key of a text
	// Run must not touch the scene. What it returns is then called on the loop,
	// unless the job was cancelled.
	Run func(ctx context.Context, progress func(share float64)) (then func())
	// Cancelled is called if the player cancels. It may be nil.
	Cancelled func()
}

type running struct {
	Job
	began   tick.Moment
	cancel  func()
	percent atomic.Int32
	dialog  *ui.Layer
}

// Runner is the ui.Service that runs the work.
type Runner struct {
	ui.NoopService
	wake    func()
	report  func(...error)
	now     tick.Moment
	current *running

	mu     sync.Mutex
	posted []func()
	active int
	idle   chan struct{} // closed when active gets back to 0
}

// New is a runner that calls wake, from any goroutine, when it needs a tick.
func New(wake func(), report func(...error)) *Runner { return &Runner{wake: wake, report: report} }

// Post has a function called on the game loop. It is safe for concurrent use.
func (r *Runner) Post(then func()) {
	r.mu.Lock()
	r.posted = append(r.posted, then)
	r.mu.Unlock()
	r.wake()
}

// Background runs work while play goes on, and then calls what it returns on the loop.
func (r *Runner) Background(work func() (then func())) {
	r.addActive(1)
	go func() {
		r.Post(r.runRecovering(work, nil))
		r.addActive(-1)
	}()
}

func (r *Runner) addActive(step int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.active == 0 {
		r.idle = make(chan struct{})
	}
	r.active += step
	if r.active == 0 {
		close(r.idle)
	}
}

// Start cancels the current job and starts a new one. If it takes a while, a dialog shows a
// progress bar and a Cancel button.
func (r *Runner) Start(job Job) {
	r.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	started := &running{Job: job, began: r.now, cancel: cancel}
	started.dialog = &ui.Layer{Describe: func(s *ui.Screen) { r.describeProgress(s, started) }}
	r.current = started
	var lastYield atomic.Int64
	lastYield.Store(time.Now().UnixMilli())
	progress := func(share float64) {
		started.percent.Store(int32(100 * min(1, max(0, share))))
		// A browser has one thread, and draws only while every goroutine sleeps. So the job yields now and then.
		if time.Now().UnixMilli()-lastYield.Load() > 50 {
			time.Sleep(time.Millisecond)
			lastYield.Store(time.Now().UnixMilli())
		}
	}
	r.Background(func() func() {
		then := r.runRecovering(func() func() { return job.Run(ctx, progress) }, job.Cancelled)
		return func() {
			if r.current == started {
				r.Cancel()
				call(then)
			}
		}
	})
}

// runRecovering turns a panic into a message. Jobs decode untrusted files with third-party
// libraries, which may panic on bad input.
func (r *Runner) runRecovering(work func() func(), failed func()) (then func()) {
	defer func() {
		if cause := recover(); cause != nil {
			then = func() {
				r.report(locale.NewMessage("error.unexpected", cause))
				call(failed)
			}
		}
	}()
	return work()
}

// Busy reports whether the player waits for a job.
func (r *Runner) Busy() bool { return r.current != nil }

// Cancel ends the job that the player waits for, if there is one.
func (r *Runner) Cancel() {
	if r.current != nil {
		r.current.cancel()
		r.current = nil
	}
}

// Wait waits until all running work has finished, or until the timeout has passed.
func (r *Runner) Wait(timeout time.Duration) {
	r.mu.Lock()
	active, idle := r.active, r.idle
	r.mu.Unlock()
	if active > 0 {
		select {
		case <-idle:
		case <-time.After(timeout):
		}
	}
}

// FinishIfBrief waits a moment for the job that the player waits for, and delivers its result with no tick.
func (r *Runner) FinishIfBrief() {
	if r.Busy() {
		r.Wait(20 * time.Millisecond)
		r.Deliver()
	}
}

// Deliver calls what has been posted, and reports whether there was any.
func (r *Runner) Deliver() bool {
	r.mu.Lock()
	posted := r.posted
	r.posted = nil
	r.mu.Unlock()
	for _, then := range posted {
		call(then)
	}
	return len(posted) > 0
}

// Tick implements ui.Service.
func (r *Runner) Tick(now tick.Moment, _ *ui.Screen) (status ui.Status) {
	if now != r.now { // Once a tick, so that a replay does not depend on how quick the work is.
		r.now = now
		status.Changed = r.Deliver()
	}
	if r.current != nil {
		age := now - r.current.began
		status.Changed = status.Changed || age%progressTicks == briefTicks+1
		status.DelaysInput, status.Due = age <= briefTicks, now+1
	}
	return status
}

// Dialog implements ui.Service.
func (r *Runner) Dialog() *ui.Layer {
	if r.current == nil {
		return nil
	}
	return r.current.dialog
}

// BeforeSceneChange implements ui.Service.
func (r *Runner) BeforeSceneChange(string) { r.Cancel() }

func (r *Runner) describeProgress(s *ui.Screen, job *running) {
	cancel := func() {
		r.Cancel()
		call(job.Cancelled)
	}
	s.ShowDialog(ui.Dialog{
		ID: "progress", Title: s.Translate(job.Title), Back: cancel, Focus: "progress",
		Body:    []ui.Block{s.ProgressBar(int(job.percent.Load()))},
		Buttons: []ui.Button{{ID: "cancel", Label: s.Translate("button.cancel"), Style: ui.OnPaper, Press: cancel}},
	})
}

func call(f func()) {
	if f != nil {
		f()
	}
}

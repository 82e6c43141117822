package engine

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
	// briefWork is how many ticks work may take before a progress bar is worth its flicker.
	briefWork = 9
	// progressTicks is between two moves of the bar. With no graphics card, a
	// frame at every tick would take a core from the work.
	progressTicks = 15
)

// Job is work that runs off the game loop, while the player waits.
type Job struct {
	Title string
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
	dialog  *layer
}

type jobs struct {
	current *running
	active  sync.WaitGroup

	mu       sync.Mutex
	finished []func()
}

// Work starts a job. If it takes a while, it gets a progress bar and Cancel.
func (st *Stage) Work(job Job) {
	st.cancelWork()
	ctx, cancel := context.WithCancel(context.Background())
	r := &running{Job: job, began: st.now, cancel: cancel}
	r.dialog = &layer{describe: func(s *ui.Screen) { st.describeProgress(s, r) }}
	st.jobs.current = r

	var rested atomic.Int64
	rested.Store(time.Now().UnixMilli())
	progress := func(share float64) {
		r.percent.Store(int32(100 * min(1, max(0, share))))
		// A browser has one thread, and draws only while every goroutine sleeps.
		if time.Now().UnixMilli()-rested.Load() > 50 {
			time.Sleep(time.Millisecond)
			rested.Store(time.Now().UnixMilli())
		}
	}
	st.Background(func() func() {
		then := st.guard(func() func() { return job.Run(ctx, progress) }, job.Cancelled)
		return func() {
			if st.jobs.current == r {
				st.cancelWork()
				call(then)
			}
		}
	})
}

// Background runs work off the game loop while play goes on, and then calls
// what it returns on the loop.
func (st *Stage) Background(work func() (then func())) {
	st.jobs.active.Go(func() {
		then := st.guard(work, nil)
		st.jobs.mu.Lock()
		st.jobs.finished = append(st.jobs.finished, then)
		st.jobs.mu.Unlock()
		st.parts.Wake()
	})
}

// guard turns a panic into a message. Work decodes strangers' files, with
// libraries that are not ours.
func (st *Stage) guard(work func() func(), failed func()) (then func()) {
	defer func() {
		if cause := recover(); cause != nil {
			then = func() {
				st.Report(locale.NewMessage("error.unexpected", cause))
				call(failed)
			}
		}
	}()
	return work()
}

// Await waits, but no longer than patience, for the work that is under way.
func (st *Stage) Await(patience time.Duration) {
	done := make(chan struct{})
	go func() {
		st.jobs.active.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(patience):
	}
}

// Finish cancels the job that the player waits for, and lets the rest end.
func (st *Stage) Finish(patience time.Duration) {
	st.cancelWork()
	st.Await(patience)
}

func (st *Stage) finishJobs() {
	st.jobs.mu.Lock()
	finished := st.jobs.finished
	st.jobs.finished = nil
	st.jobs.mu.Unlock()
	for _, then := range finished {
		call(then)
	}
	st.stale = st.stale || len(finished) > 0
	if r := st.jobs.current; r != nil && (st.now-r.began)%progressTicks == briefWork+1 {
		st.stale = true
	}
}

func (st *Stage) cancelWork() {
	if r := st.jobs.current; r != nil {
		r.cancel()
		st.jobs.current = nil
	}
}

func (st *Stage) workIsBrief() bool {
	return st.jobs.current != nil && st.now-st.jobs.current.began <= briefWork
}

func (st *Stage) describeProgress(s *ui.Screen, r *running) {
	cancel := func() {
		st.cancelWork()
		call(r.Cancelled)
	}
	s.ShowDialog(ui.Dialog{
		ID: "progress", Title: r.Title, Back: cancel, Focus: "progress",
		Body:    []ui.Block{s.ProgressBar(int(r.percent.Load()))},
		Buttons: []ui.Button{{ID: "cancel", Label: s.Say("button.cancel"), Finish: ui.OnPaper, Press: cancel}},
	})
}

func call(f func()) {
	if f != nil {
		f()
	}
}

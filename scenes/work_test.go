package scenes_test

import (
	"context"
	"testing"

	"parlour/engine/jobs"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// startSlowWork starts a job that is half done until it is released or cancelled.
func (p *player) startSlowWork() (release func()) {
	released, halfway := make(chan struct{}), make(chan struct{})
	p.program.Shell.Jobs.Start(jobs.Job{Title: "Slow", Run: func(ctx context.Context, progress func(float64)) func() {
		progress(0.5)
		close(halfway)
		select {
		case <-released:
		case <-ctx.Done():
		}
		return func() { p.stage.Go(ui.ScoresScene) }
	}})
	<-halfway
	p.impatient = true
	p.wait(tick.In(0.5))
	return func() {
		close(released)
		p.impatient = false
		p.do()
	}
}

func TestLongWorkShowsProgressAndGoesOnWhenDone(t *testing.T) {
	p := newRoom(t).start()
	release := p.startSlowWork()
	p.at("menu", "progress")
	p.expect("progress", "50")
	release()
	p.at("scores", "")
}

func TestCancelledWorkComesToNothing(t *testing.T) {
	p := newRoom(t).start()
	release := p.startSlowWork()
	p.click("cancel")
	release()
	p.at("menu", "")
}

func TestWorkThatPanicsIsReported(t *testing.T) {
	p := newRoom(t).start()
	p.program.Shell.Jobs.Start(jobs.Job{Run: func(context.Context, func(float64)) func() { panic("bad file") }})
	p.do()
	p.at("menu", "error")
	p.reads("message", "bad file")
}

func TestTheStageRestsOnlyWhileNothingMovesOrCounts(t *testing.T) {
	p := newRoom(t).start("-scene", "memory", "-rows", "4", "-columns", "4")
	p.until("rest", p.stage.Resting)
	still := p.stage.Screen()
	p.wait(100)
	if p.stage.Screen() != still {
		t.Error("the screen was described again, though nothing changed")
	}
	for p.turn(p.hidden(false)); p.stage.Screen().Locked; p.tick() {
		if p.stage.Resting() {
			t.Fatal("it rests during a reveal")
		}
	}
	p.until("rest", p.stage.Resting)
}

package game

import (
	"context"
	"encoding/json"
	"time"

	"parlour/engine/jobs"
	"parlour/engine/locale"
	"parlour/engine/records"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

// Saved keeps a game's position at every move. It also offers to undo a new
// game, and catches up when the same game has been played on in another window.
type Saved struct {
	shell  *shell.Shell
	saves  *records.Saves
	scores *records.Scores
	enter  func(Entrance)
	play   *records.Play
}

// Start makes a game ready to be played. It fills in the services that are stored.
func Start(d Definition, services Services, stored *records.Records) Game {
	saved := &Saved{shell: services.Shell, saves: stored.Saves(d.Name), scores: stored.Scores}
	services.Saved, services.Scores, services.Notes = saved, NewScores(d, stored.Scores.All), stored.Notes(d.Name)
	services.Players, services.Recent, services.tally = stored.Players, newRecent(services.Shell, stored, d.Name), &Tally{game: d.Name, stored: stored.Tallies}
	services.Progress = stored.Progress
	open := d.New(services)
	saved.enter = func(entrance Entrance) {
		services.Stage.Enter(d.Name, func() ui.Scene {
			saved.play = nil
			return watched{open(entrance), saved}
		})
	}
	game := Game{Definition: d, showcase: &showcase{Services: services, shows: d.Shows}, Scores: services.Scores, Saves: saved.saves, Enter: saved.enter}
	if d.Due != nil {
		game.CountDue = func() int { return d.Due(services) }
	}
	return game
}

// watched is a game's scene, which gives way to a later position from another window.
type watched struct {
	ui.Scene
	saved *Saved
}

func (w watched) Tick() bool {
	if w.saved.play == nil || !w.saved.play.Outdated() {
		return w.Scene.Tick()
	}
	sh := w.saved.shell
	if latest := w.saved.play.Yield(); latest.ID != "" {
		w.saved.enter(Entrance{Resume: &latest})
		sh.Notices.Toast(sh.Prefs.Translate("resume.caught-up"))
	} else {
		sh.GoToMenu()
		sh.Notices.Toast(sh.Prefs.Translate("resume.ended-elsewhere"))
	}
	return true
}

// Peek fills state from the game that could be resumed, and reports whether there is one.
func (s *Saved) Peek(state any) bool { return json.Unmarshal(s.saves.Latest().State, state) == nil }

// Decode fills state from a save. One that makes no sense is set aside, and the player is told.
func (s *Saved) Decode(save *records.Save, state any, makesSense func() bool) bool {
	if json.Unmarshal(save.State, state) == nil && makesSense() {
		return true
	}
	s.saves.Discard(*save)
	s.shell.Notices.Report(locale.NewMessage("resume.damaged"))
	return false
}

// Unreachable leaves a save whose words or pictures cannot be found as it is, and says so.
func (s *Saved) Unreachable() {
	s.shell.Notices.Report(locale.NewMessage("resume.unreachable"))
	s.shell.GoToMenu()
}

// Resume goes on with a save.
func (s *Saved) Resume(save *records.Save) { s.hold(s.saves.Resume(*save)) }

// Begin saves a new game, in place of any that is unfinished. PlayerID is "" unless it is one player's own.
func (s *Saved) Begin(playerID string, state any) { s.hold(s.saves.Begin(playerID, state)) }

func (s *Saved) hold(play *records.Play) {
	s.play = play
	if s.shell.Notices.WithdrawUndo(); play.Replaced() != nil {
		s.shell.Notices.OfferUndo(func() {
			if play.Replaced() != nil {
				s.enter(Entrance{Resume: new(play.Undo())})
			}
		})
	}
}

// ID is the game's and its result's, or "" before there is one.
func (s *Saved) ID() string {
	if s.play == nil {
		return ""
	}
	return s.play.ID()
}

// Keep saves the position after a player's move. Earned is recorded if the game is given up, and may be nil.
func (s *Saved) Keep(state any, earned *Result) {
	s.shell.Notices.WithdrawUndo()
	s.play.Keep(state, earned)
}

// KeepUnmoved saves a position that no player has had a part in, so the offer to undo stands.
func (s *Saved) KeepUnmoved(state any) { s.play.KeepUnmoved(state) }

// Finish ends the game, and records its result, which may be nil.
func (s *Saved) Finish(result *Result) {
	s.shell.Notices.WithdrawUndo()
	s.play.Finish(result)
}

// Sign puts another name on the result of the game that has been finished.
func (s *Saved) Sign(name string) { s.scores.Rename(s.ID(), name) }

// WhenStored gives a result a moment to reach the disk, so that a place which
// has been shown is not lost in a crash.
func (s *Saved) WhenStored(then func()) {
	s.shell.Jobs.Start(jobs.Job{Title: "work.saving", Cancelled: then, Run: func(context.Context, func(float64)) func() {
		s.shell.Storage.Wait(80 * time.Millisecond)
		return then
	}})
}

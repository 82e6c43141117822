package saves

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"parlour/engine/records/scores"
	"parlour/engine/records/stamp"
)

// Play is one game in progress, as this program plays it. If another program makes a move in the same game,
// this one stops writing, and Outdated reports that it must catch up.
type Play struct {
	saves   *Saves
	from    Save // as it was resumed
	current Save
}

// Begin saves a new game in place of this window's own.
func (s *Saves) Begin(setup Setup, state any) *Play { return s.BeginInPlaceOf(s.Own(), setup, state) }

// BeginInPlaceOf saves a new game, and gives up the known one, which may be the zero value. That can be
// undone until the first move.
func (s *Saves) BeginInPlaceOf(known Save, setup Setup, state any) *Play {
	p := &Play{saves: s, current: Save{ID: stamp.NewID(), Writer: stamp.NewID(), Setup: &setup}}
	if len(setup.Seats) == 1 {
		p.current.Player = setup.Seats[0].Player
	}
	p.advance(state, nil)
	fresh := p.current
	s.inherited = Save{}
	s.update("", func(saves []Save) []Save {
		save := fresh
		if i := indexOf(saves, known.ID); i >= 0 && s.isAsKnown(saves[i], known) {
			old := saves[i]
			// If the old game had no move either, Undo goes back to the game before it.
			save.Replaced = cmp.Or(old.Replaced, &old)
			saves = without(saves, old.ID)
			if old.Replaced != nil {
				saves = append(saves, old.ended())
			}
		}
		return s.putOwn(saves, save)
	})
	return p
}

// isAsKnown is false if another window has taken a game over since our player gave it up.
func (s *Saves) isAsKnown(stored, known Save) bool {
	isTaken := stored.Window != known.Window && stored.Window != s.window.ID
	return !stored.Finished && stored.Time == known.Time && !isTaken
}

// Resume goes on with a save. The setup is stored with the next move, since an older save has none.
func (s *Saves) Resume(save Save, setup Setup) *Play {
	s.claim(save)
	current := save
	current.Setup = &setup
	current.Writer = stamp.NewID()
	return &Play{saves: s, from: save, current: current}
}

// ID is the game's, and later its score's.
func (p *Play) ID() string { return p.current.ID }

// Keep saves the position after a move, with what has been earned so far, which may be nil.
func (p *Play) Keep(state any, earned *scores.Score) {
	p.advance(state, earned)
	p.write(false)
}

// KeepWithoutMove saves a position that the player had no part in, such as a computer's move. Unlike Keep, it
// leaves Undo possible.
func (p *Play) KeepWithoutMove(state any) {
	p.advance(state, p.current.Earned)
	p.write(true)
}

// Finish ends the game, and records its score if it has one.
func (p *Play) Finish(score *scores.Score) {
	p.advance(nil, score)
	p.current.Finished = true
	p.current.State = nil
	p.write(false)
	if score != nil {
		p.saves.scores.SetLastRecorded(p.current.Earned)
	}
}

// advance makes a position the current one.
func (p *Play) advance(state any, earned *scores.Score) {
	p.current.State, _ = json.Marshal(state) // The games' states are plain values.
	p.current.Time = max(stamp.Now(), p.current.Time+1)
	p.current.Earned = nil
	p.current.Replaced = nil
	if earned != nil {
		score := *earned
		score.ID = p.current.ID
		score.Game = p.saves.game
		score.Time = time.Now().UnixMilli()
		p.current.Earned = &score
	}
}

func (p *Play) write(staysUndoable bool) {
	snapshot := *p
	subject := fmt.Sprint(p.current.Writer, staysUndoable)
	p.saves.update(subject, func(saves []Save) []Save {
		save := snapshot.current
		switch i := indexOf(saves, save.ID); {
		case snapshot.isBehind(saves):
			return saves
		case i < 0: // It may have ended so long ago that its ID is forgotten. If so, its score tells.
			snapshot.saves.scores.Reload()
		case staysUndoable:
			save.Replaced = saves[i].Replaced
		}
		if save.Finished {
			return put(saves, save.ended())
		}
		return snapshot.saves.putOwn(saves, save)
	})
}

func (p *Play) isBehind(saves []Save) bool {
	i := indexOf(saves, p.current.ID)
	return i >= 0 && saves[i].Writer != p.current.Writer &&
		(saves[i].Writer != p.from.Writer || saves[i].Time != p.from.Time)
}

// Outdated reports whether another program has played on in this game.
func (p *Play) Outdated() bool { return p.isBehind(p.saves.document.Value()) || p.endedElsewhere() }

func (p *Play) endedElsewhere() bool {
	return p.saves.hasLaterScore(p.current)
}

// AbandonForNewerSave lets go of an outdated game, and returns where it stands now. The ID is
// "" if it has been finished.
func (p *Play) AbandonForNewerSave() Save {
	if p.endedElsewhere() {
		p.saves.end(p.current.ID)
	}
	saves := p.saves.document.Value()
	i := indexOf(saves, p.current.ID)
	if i < 0 || saves[i].Finished {
		return Save{}
	}
	if mine := p.current.Earned; p.current.Finished && mine != nil {
		p.saves.scores.TakeBack(*mine)
	}
	return saves[i]
}

// Replaced is the game that this one was started in place of, as long as no move has been made; or nil.
func (p *Play) Replaced() *Save {
	saves := p.saves.document.Value()
	if i := indexOf(saves, p.current.ID); i >= 0 {
		return saves[i].Replaced
	}
	return nil
}

// Undo drops this game, and brings back the one that it replaced.
func (p *Play) Undo() Save {
	id, old := p.current.ID, *p.Replaced()
	old.Time = stamp.Now()
	p.saves.update("", func(saves []Save) []Save {
		if i := indexOf(saves, id); i >= 0 && saves[i].Replaced != nil { // Otherwise another program has moved in it.
			saves = append(without(saves, id), saves[i].ended())
		}
		if i := indexOf(saves, old.ID); i >= 0 && !saves[i].GivenUp { // Another program has played on in it.
			return saves
		}
		return p.saves.putOwn(saves, old)
	})
	if old.Earned != nil {
		p.saves.scores.TakeBack(*old.Earned)
	}
	return old
}

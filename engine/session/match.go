package session

import (
	"bytes"
	"encoding/json"

	"parlour/engine/game"
	"parlour/engine/records/saves"
	"parlour/engine/records/scores"
)

// match is one game, from its deal to its closing dialog.
type match struct {
	scene *scene
	table *table
	state game.State

	play  *saves.Play     // nil if the game was over as it was dealt
	saved json.RawMessage // the state as it was last saved

	hasMoved bool // a player has made a move
	isOver   bool
	// counted is how many finished games a kiosk has been told of.
	counted int
	// asksToSign is true if a kiosk's visitor may put a nickname on the score.
	asksToSign bool
	// due is the words that still wait, after a round of only due ones.
	due []Due

	timer          game.Timer
	pictures       pictureWatch
	hasToldOffline bool // that pictures could not be fetched; once is enough
}

// id is that of the saved game, and later of its score.
func (m *match) id() string {
	if m == nil || m.play == nil {
		return ""
	}
	return m.play.ID()
}

// apply makes a move, whether a player's or one that happens by itself.
func (m *match) apply(move game.Move) { m.carryOut(m.state.Apply(move)) }

// carryOut does what a move has asked for, and saves the game. The closing dialog
// comes last, since it tells of the score that has been recorded.
func (m *match) carryOut(effects []game.Effect) {
	var closing *game.ShowClosing
	for _, effect := range effects {
		if show, closes := effect.(game.ShowClosing); closes {
			closing = &show
		} else {
			m.perform(effect)
		}
	}
	m.save()
	m.reportToCourse()
	if closing != nil {
		m.showClosing(*closing)
	}
}

func (m *match) tick() (counting bool) {
	counting = m.tendPictures()
	if m.timer.Ticks > 0 {
		counting = true
		m.timer.Ticks--
		if m.timer.Ticks == 0 {
			m.apply(m.timer.Move)
		}
	}
	if ticker, ticks := m.state.(game.Ticker); ticks && !m.isOver {
		move, needsNextTick := ticker.Tick(m.scene.shell.Stage.Covered())
		if move != nil {
			m.apply(move)
		}
		counting = counting || needsNextTick || move != nil
	}
	return counting
}

func encode(state game.State) json.RawMessage {
	data, _ := json.Marshal(state) // A state is plain values.
	return data
}

// save stores the position if it has changed, or records the result if the game has just ended.
func (m *match) save() {
	if m.isOver {
		return
	}
	result := m.state.Result()
	m.countGames(result)
	if result.Over {
		m.finish(result)
		return
	}
	position := encode(m.state)
	if bytes.Equal(position, m.saved) {
		return
	}
	m.saved = position
	if !m.hasMoved { // The game that this one replaced can still be brought back.
		m.play.KeepWithoutMove(position)
		return
	}
	m.scene.shell.History.Clear()
	m.play.Keep(position, m.score(result))
}

func (m *match) finish(result game.Result) {
	m.isOver = true
	if len(m.table.seats) > 1 && len(result.Winners) == 1 {
		m.scene.game.tally.addWin(m.table.seats, m.id(), result.Winners[0])
	}
	if result.EarnsSticker {
		m.awardStickers()
	}
	m.scene.shell.History.Clear()
	m.play.Finish(m.score(result))
	m.asksToSign = result.Score != nil && m.scene.signsAfterPlay()
}

// score is the entry in the high scores, or nil.
func (m *match) score(result game.Result) *scores.Score {
	if result.Score == nil {
		return nil
	}
	player := m.table.Seats()[0]
	return &scores.Score{
		Name:    player.Name,
		Player:  player.Player,
		Picture: m.scene.records.Players.WithID(player.Player).Picture,
		Table:   result.Score.Table,
		Value:   result.Score.Value,
		Rounds:  result.Score.Rounds,
	}
}

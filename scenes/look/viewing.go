package look

import (
	"cmp"
	"encoding/json"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/tick"
	"parlour/scenes/look/rules"
)

// cardsInAGame is how many cards someone must have seen for the statistics to count a game, since there is no end.
const cardsInAGame = 10

// viewing is the game.State of Look.
type viewing struct {
	Pile rules.Pile[cards.ID] `json:"pile"`
	// Turned is true while the card shows another side than it came with.
	Turned       bool `json:"turned,omitempty"`
	Seconds      int  `json:"seconds,omitempty"`
	PictureFirst bool `json:"pictureFirst,omitempty"`

	album *album
	table game.Table
	// goesOnAt is when the card goes on by itself. It is 0 until the wait has begun.
	goesOnAt tick.Moment
	turnedAt tick.Moment
	slide    slide
}

// slide is the motion from one card to another.
type slide struct {
	leaving face
	step    int
	pulled  float64 // how far a finger had moved the card that leaves
	began   tick.Moment
}

// The moves.
type (
	leaf struct {
		step   int
		pulled float64
	}
	goTo          struct{ card cards.ID }
	turnOver      struct{}
	toggleShuffle struct{}
	setSeconds    struct{ seconds int }
)

func restore(saved json.RawMessage, from game.Source) (game.State, error) {
	v := &viewing{album: newAlbum(from)}
	err := json.Unmarshal(saved, v)
	if err != nil || !v.Pile.Valid() || v.Seconds < 0 || v.Seconds > mostSeconds {
		return nil, game.ErrDamaged
	}
	if v.album == nil {
		return nil, game.ErrUnreachable
	}
	shown := v.Pile.Card
	v.Pile.Restore(v.album.ids)
	v.Turned = v.Turned && v.Pile.Card == shown && v.canTurn()
	return v, nil
}

func (v *viewing) Begin(table game.Table) []game.Effect {
	v.table = table
	v.shareChoices()
	return v.present()
}

func (v *viewing) SeatCount() int { return 1 }

func (v *viewing) Result() game.Result {
	if len(v.Pile.Seen) < min(cardsInAGame, v.Pile.Count()) {
		return game.Result{}
	}
	return game.Result{Finished: 1}
}

// Closing is never asked for, since Look has no end.
func (v *viewing) Closing(game.Place) game.Closing { return game.Closing{} }

func (v *viewing) Apply(move game.Move) []game.Effect {
	v.goesOnAt = 0
	switch move := move.(type) {
	case leaf:
		return v.change(move, func() { v.Pile.GoTo(v.Pile.Beside(move.step)) })
	case goTo:
		effects := v.change(leaf{step: -1}, func() { v.Pile.GoTo(move.card) })
		return append([]game.Effect{game.CloseDialog{}}, effects...)
	case turnOver:
		return v.turnOver()
	case toggleShuffle:
		effects := v.toggleShuffle()
		v.shareChoices()
		return effects
	case setSeconds:
		v.Seconds = move.seconds
		v.shareChoices()
	}
	return nil
}

// shareChoices makes this game's choices those of the next, such as the next round of bingo.
func (v *viewing) shareChoices() {
	settings := v.table.Settings()
	shuffleKey.SetIfDifferent(settings, v.Pile.Shuffled)
	secondsKey.SetIfDifferent(settings, v.Seconds)
	pictureFirstKey.SetIfDifferent(settings, v.PictureFirst)
}

// change lets the card slide away, and presents the one that pick goes to.
func (v *viewing) change(how leaf, pick func()) []game.Effect {
	v.slide = slide{leaving: v.face(), step: how.step, pulled: how.pulled, began: v.table.Now()}
	v.Turned = false
	v.turnedAt = 0
	pick()
	return v.present()
}

func (v *viewing) turnOver() []game.Effect {
	if !v.canTurn() {
		return nil
	}
	v.Turned = !v.Turned
	v.turnedAt = v.table.Now()
	shown := v.face()
	if v.table.IsPlaying(shown.sound) { // A song goes on while its photo is turned.
		return v.announce()
	}
	return v.present()
}

func (v *viewing) toggleShuffle() []game.Effect {
	if v.Pile.Shuffled {
		v.Pile.Unshuffle()
		return nil
	}
	shuffled := v.Pile
	shuffled.Shuffle(v.table.Random().Uint64())
	if shuffled.Card == v.Pile.Card {
		v.Pile = shuffled
		return nil
	}
	return v.change(leaf{step: 1}, func() { v.Pile = shuffled })
}

// present has the side that is shown heard. A silent side still ends the sound of the one before.
func (v *viewing) present() []game.Effect {
	shown := v.face()
	speak := game.Speak{Word: shown.sound, Whole: true}
	if shown.asks && shown.text == "" { // The sound would give the picture's name away.
		speak = game.Speak{Whole: true}
	}
	return append(v.announce(), speak)
}

func (v *viewing) announce() []game.Effect {
	effects := []game.Effect{game.Say(v.face().inWords(v.table.Language()))}
	if prefs.Switches.Get(v.table.Settings()) != prefs.NoSwitches {
		effects = append(effects, game.Focus(v.switchStop()))
	}
	return effects
}

// switchStop is the button that goes on, so that one switch turns a card over and then brings the next.
func (v *viewing) switchStop() string {
	if v.waitsToBeTurned() {
		return "turn-over"
	}
	return "next"
}

// Tick goes on by itself. The wait begins afresh after a dialog and after a song.
func (v *viewing) Tick(covered bool) (move game.Move, counting bool) {
	switch {
	case covered || !v.goesOnByItself():
		v.goesOnAt = 0
	case v.goesOnAt == 0:
		v.goesOnAt = v.table.Now() + tick.Moment(v.Seconds*tick.PerSecond)
	case v.table.Now() < v.goesOnAt:
	case v.waitsToBeTurned():
		return turnOver{}, false
	default:
		return leaf{step: 1}, false
	}
	return nil, false // The screen says when it is due, so the loop can sleep until then.
}

func (v *viewing) goesOnByItself() bool { return v.Seconds > 0 && !v.table.IsPlaying(v.face().sound) }

func (v *viewing) card() cards.Card { return v.album.card(v.Pile.Card) }

func (v *viewing) canTurn() bool {
	return v.album.hasTwoTexts(v.card()) || v.album.isNamedPicture(v.card())
}

func (v *viewing) waitsToBeTurned() bool { return !v.Turned && v.face().asks }

// face is the side that is shown.
func (v *viewing) face() face { return v.side(v.Turned) }

func (v *viewing) side(isTurned bool) face {
	card := v.card()
	comesAsking := v.album.hasTwoTexts(card) || v.PictureFirst && v.album.isNamedPicture(card)
	if comesAsking != isTurned {
		return v.album.question(card)
	}
	return v.album.answer(card)
}

// inWords is all that a side shows, for a screen reader.
func (f face) inWords(language locale.Language) string {
	return strings.TrimSpace(f.title(language) + "\n" + f.fact)
}

func (f face) title(language locale.Language) string {
	return cmp.Or(f.text, f.label, language.Translate("sides.picture"))
}

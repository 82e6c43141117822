// Package hangman is the game of Hangman.
package hangman

import (
	"slices"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/records"
	"parlour/engine/sound"
	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/engine/voice"
	"parlour/scenes/hangman/rules"
)

// lasting is what outlives a visit to the scene.
type lasting struct {
	game.Services
	used     usedWords
	lastName string
}

// position is a saved game's state.
type position struct {
	Run      rules.Run       `json:"run"`
	List     string          `json:"list"`
	Language locale.Language `json:"language"`
	Hinted   bool            `json:"hinted,omitempty"`
}

type scene struct {
	*lasting
	position // it has no games until a run starts
	list     *list
	card     cards.Card // the current word's

	guessed map[rune]tick.Moment
	missed  tick.Moment
	broken  bool // the picture has failed, and the player has been told
}

func newGame(services game.Services) func(game.Entrance) ui.Scene {
	l := &lasting{Services: services, used: usedWords{stored: records.OpenNotes[rules.WordBag](services.Notes, 1), seeded: services.Seeded}}
	return func(entrance game.Entrance) ui.Scene {
		h := &scene{lasting: l}
		if entrance.Set != nil {
			wordsKey.Set(h.Prefs, entrance.Set.String())
		}
		if entrance.Resume == nil || !h.resume(entrance.Resume) {
			h.newRun()
		}
		return h
	}
}

// newRun leaves the present run as it is until the next one starts.
func (h *scene) newRun() {
	h.Stage.CloseAll()
	h.load(catalog.Parse(wordsKey.Get(h.Prefs)), h.backOut, func(next *list) {
		if !h.inRun() {
			h.list, h.position = next, position{}
		}
		if h.Player != "" {
			h.start(h.Player, next)
		} else {
			h.askName(next)
		}
	})
}

// inRun reports whether there is a run that can go on.
func (h *scene) inRun() bool { return len(h.Run.Games) > 0 && !h.Run.Ended }

// backOut returns to the run that was being played, or else to the menu.
func (h *scene) backOut() {
	if h.inRun() {
		h.showWord()
	} else {
		h.GoToMenu()
	}
}

func (h *scene) start(name string, from *list) {
	h.list, h.lastName, h.Kiosk.Nickname = from, name, name
	h.position = position{Run: rules.Run{Name: name}, List: from.Ref.String(), Language: h.Prefs.Language()}
	h.draw()
	h.Saved.Begin(h.position)
}

func (h *scene) nextWord() {
	h.draw()
	h.save()
}

func (h *scene) draw() {
	h.card, h.Hinted = h.list.words[h.used.draw(rules.Words{Count: len(h.list.words), At: h.list.word, Rule: h.list.rule}, h.Random)], false
	h.Run.Begin(h.card.Text(h.list.side), h.list.rule)
	h.showWord()
}

func (h *scene) showWord() {
	h.guessed, h.missed, h.broken = map[rune]tick.Moment{}, 0, h.Pictures.Failure(h.card.Picture) != nil
	h.Stage.CloseAll()
	h.Voice.Announce(h.spokenWord(h.Prefs.Language()))
	if h.game().Solved() {
		h.Stage.Open(h.describeSolved)
	}
}

// resume reports false if the save makes no sense.
func (h *scene) resume(save *records.Save) bool {
	var saved position
	if !h.Saved.Decode(save, &saved, func() bool { return len(saved.Run.Games) > 0 && !saved.Run.Current().Lost() }) {
		return false
	}
	h.Read("work.reading-words", locale.Match(string(saved.Language)), h.GoToMenu, func(r *catalog.Reading) func() {
		r.Problems = append(r.Problems, h.used.stored.Load())
		ref := catalog.Parse(saved.List)
		set := h.Catalog.Read(ref, r)
		if ref.IsMain() {
			set = h.Catalog.ReadOrMain(ref, r)
		}
		from, at := newList(set, r.Language, &saved.Run.Current().Rule), -1
		if from != nil {
			at = slices.IndexFunc(from.words, func(card cards.Card) bool { return card.Text(from.side) == saved.Run.Current().Word })
		}
		if at < 0 {
			return h.Saved.Unreachable
		}
		return func() {
			h.position, h.list, h.card = saved, from, from.words[at]
			h.lastName = saved.Run.Name
			for _, game := range h.Run.Games {
				if h.Seeded {
					h.used.add(game.Word, game.Rule)
				}
			}
			wordsKey.Adopt(h.Prefs, saved.List)
			h.Saved.Resume(save)
			h.showWord()
		}
	})
	return true
}

// game is the current word's game, or an empty one before a run has started.
func (h *scene) game() *rules.Game {
	if len(h.Run.Games) == 0 {
		return &rules.Game{}
	}
	return h.Run.Current()
}

// picture is the word's picture, or nil.
func (h *scene) picture() *cards.Picture {
	if len(h.Run.Games) == 0 || h.broken || h.list.shown != cards.PictureSide {
		return nil
	}
	return h.card.Picture
}

func (h *scene) typed(character rune) {
	for _, key := range h.game().Rule.KeysFor(string(character)) {
		if !h.game().Over() {
			h.guess(key)
		}
	}
}

// guess plays one key.
func (h *scene) guess(letter rune) {
	game := h.game()
	if !h.inRun() || !slices.Contains(h.list.keys, letter) {
		return
	}
	spoken := game.Rule.Alphabet().Upper(string(letter))
	switch game.Guess(letter) {
	case rules.Ignored:
		h.Voice.AnnounceText("hangman.say-again", spoken)
		return
	case rules.Hit:
		h.Voice.Play(sound.Yes)
		h.Voice.AnnounceText("hangman.say-hit", spoken)
	case rules.Miss:
		h.missed = h.Stage.Now()
		h.Voice.Play(sound.No)
		h.Voice.AnnounceText("hangman.say-miss", spoken, locale.NewMessage("hangman.tries", game.TriesLeft()))
	}
	h.guessed[letter] = h.Stage.Now()
	switch {
	case game.Lost():
		h.Voice.AnnounceText("hangman.word-was", game.Word)
		h.endRun()
		return
	case game.Solved():
		h.Voice.AnnounceText("hangman.say-solved", game.Word, locale.NewMessage("unit.points", game.Points()))
		h.Voice.SpeakUnasked(h.utterance())
		h.Notices.Celebrate()
		h.Stage.Open(h.describeSolved)
	case game.Has(letter):
		h.Voice.Announce(h.spokenWord(h.Prefs.Language()))
	}
	h.save()
}

// utterance is the word as it is spoken, once it is shown whole.
func (h *scene) utterance() voice.Utterance { return voice.Of(*h.list.Set.Set, h.card, h.list.side) }

// earned is the run's result so far, or nil if no game is finished.
func (h *scene) earned() *game.Result {
	games := len(h.Run.Finished())
	if games == 0 {
		return nil
	}
	return &game.Result{Name: h.Run.Name, Value: h.Run.Points(), Rounds: games}
}

func (h *scene) save() { h.Saved.Keep(h.position, h.earned()) }

func (h *scene) endRun() {
	h.Run.Ended = true
	h.Saved.Finish(h.earned())
	h.Saved.WhenStored(func() {
		h.Stage.CloseAll()
		h.Stage.Open(h.runOver())
		h.Voice.Announce(h.total(h.Prefs.Language()))
	})
}

// Tick puts the figure in the place of a picture that fails.
func (h *scene) Tick() bool {
	err := h.Pictures.Failure(h.picture())
	if err != nil {
		h.broken = true
		h.Notices.Report(err)
	}
	return err != nil
}

// Package hangman is the game of Hangman.
package hangman

import (
	"cmp"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/prefs"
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
	used  usedWords
	party []string // who is seated for the next run, if it is played together
	visit int      // whose party that is
}

// position is a saved game's state.
type position struct {
	Run      rules.Run       `json:"run"`
	List     string          `json:"list"`
	Language locale.Language `json:"language"`
	Hinted   bool            `json:"hinted,omitempty"`
	PlayerID string          `json:"player,omitempty"` // the ID of one who is remembered
	Party    *rules.Party    `json:"party,omitempty"`  // nil for one player
	Names    []string        `json:"names,omitempty"`  // of the party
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
		if l.visit != h.Kiosk.Visit() {
			l.party, l.visit = nil, h.Kiosk.Visit()
		}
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
	if h.Player != "" || h.Kiosk.StartsAtOnce() {
		name := h.Player
		if name == "" {
			name = h.offeredName()
		}
		h.load(catalog.Parse(wordsKey.Get(h.Prefs)), h.backOut, func(next *list) { h.begin([]string{name}, next) })
		return
	}
	h.Read("work.reading-words", h.Prefs.Language(), h.backOut, func(*catalog.Reading) func() {
		return func() {
			h.Recent.Recall(wordsKey.Setting, hintKey.Setting)
			h.load(catalog.Parse(wordsKey.Get(h.Prefs)), h.backOut, func(next *list) {
				if !h.inRun() {
					h.list, h.position = next, position{}
				}
				h.askName(next)
			})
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

// begin starts a run for one player, or for a party. A name may be "".
func (h *scene) begin(names []string, from *list) {
	h.list, h.position = from, position{List: from.Ref.String(), Language: h.Prefs.Language()}
	if known := h.Enter(names...); len(names) > 1 {
		h.Names, h.Party = seatNames(h.Prefs.Language(), names), rules.NewParty(len(names), false)
	} else {
		h.Run.Name, h.Kiosk.Nickname = cmp.Or(names[0], h.Prefs.Translate("hangman.anonymous")), names[0]
		h.PlayerID = append(known, records.Player{})[0].ID
	}
	h.draw()
	h.Saved.Begin(h.PlayerID, h.position)
}

func (h *scene) nextWord() {
	if !h.isSecret() {
		h.draw()
		h.save()
		return
	}
	h.askSecret(h.Names[h.Party.NextSetter()], func(secret *list) {
		h.list = secret
		h.Party.ChangePlaces()
		h.draw()
		h.save()
	})
}

func (h *scene) draw() {
	if h.card = h.list.words[0]; !h.isSecret() {
		h.card = h.list.words[h.used.draw(rules.Words{Count: len(h.list.words), At: h.list.word, Rule: h.list.rule}, h.Random)]
	}
	h.Hinted = hintKey.Get(h.Prefs)
	h.Run.Begin(h.card.Text(h.list.side), h.list.rule)
	h.Run.Current().Gentle = prefs.Gentle.Get(h.Prefs)
	h.showWord()
}

func (h *scene) showWord() {
	h.guessed, h.missed, h.broken = map[rune]tick.Moment{}, 0, h.Pictures.Failure(h.card.Picture) != nil
	h.Stage.CloseAll()
	h.Voice.Announce(h.spokenWord(h.Prefs.Language()))
	if h.Hinted && !h.game().Over() {
		h.Voice.Announce(h.hint(h.Prefs.Language()))
	}
	if h.game().Over() {
		h.Stage.Open(h.describeSolved)
	}
}

func (p position) valid() bool {
	if len(p.Run.Games) == 0 || p.Party != nil && (!p.Party.Valid() || len(p.Names) != len(p.Party.Points)) {
		return false
	}
	return !p.Run.Current().Lost() || p.Party != nil && p.Party.Secret
}

// resume reports false if the save makes no sense.
func (h *scene) resume(save *records.Save) bool {
	var saved position
	if !h.Saved.Decode(save, &saved, func() bool { return saved.valid() }) {
		return false
	}
	h.Read("work.reading-words", locale.Match(string(saved.Language)), h.GoToMenu, func(r *catalog.Reading) func() {
		r.Problems = append(r.Problems, h.used.stored.Load())
		from, at := h.listOf(saved, r), -1
		if from != nil {
			at = slices.IndexFunc(from.words, func(card cards.Card) bool { return card.Text(from.side) == saved.Run.Current().Word })
		}
		card := cards.Card{Texts: []string{saved.Run.Current().Word}}
		if at >= 0 {
			card = from.words[at]
		} else if from == nil || !from.IsBuiltIn() || !slices.Contains(retiredWords, card.Texts[0]) {
			return h.Saved.Unreachable
		}
		return func() {
			h.position, h.list, h.card = saved, from, card
			for _, game := range h.Run.Games {
				if h.Seeded && !h.isSecret() {
					h.used.add(game.Word, game.Rule)
				}
			}
			if !h.isSecret() {
				wordsKey.Adopt(h.Prefs, saved.List)
			}
			h.Saved.Resume(save)
			h.showWord()
		}
	})
	return true
}

// listOf reads the list that a saved run is played with. It is nil if that cannot be reached.
func (h *scene) listOf(saved position, r *catalog.Reading) *list {
	game, ref := saved.Run.Current(), catalog.Parse(saved.List)
	switch {
	case saved.Party != nil && saved.Party.Secret:
		return secretList(game.Word, r.Language, &game.Rule)
	case ref.IsMain():
		return newList(h.Catalog.ReadOrMain(ref, r), r.Language, &game.Rule)
	}
	return newList(h.Catalog.Read(ref, r), r.Language, &game.Rule)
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
	game.Gentle = game.Gentle || prefs.Gentle.Get(h.Prefs)
	spoken := game.Rule.Alphabet().Upper(string(letter))
	play, triesBefore := game.Guess, game.TriesLeft()
	if h.Party != nil {
		play = func(letter rune) rules.Outcome { return h.Party.Guess(game, letter) }
	}
	switch play(letter) {
	case rules.Ignored:
		h.Voice.AnnounceText("hangman.say-again", spoken)
		return
	case rules.Hit:
		h.Voice.Play(sound.Yes)
		h.Voice.AnnounceText("hangman.say-hit", spoken)
	case rules.Miss:
		if game.TriesLeft() < triesBefore {
			h.missed = h.Stage.Now()
		}
		h.Voice.Play(sound.No)
		h.Voice.AnnounceText("hangman.say-miss", spoken, locale.NewMessage("hangman.tries", game.TriesLeft()))
	}
	if h.guessed[letter] = h.Stage.Now(); game.Over() {
		h.Kiosk.CountGame()
	}
	switch {
	case game.Lost():
		if h.Voice.AnnounceText("hangman.word-was", game.Word); !h.isSecret() {
			h.endRun()
			return
		}
		h.Stage.Open(h.describeSolved)
	case game.Solved():
		h.Voice.AnnounceText("hangman.say-solved", game.Word, locale.NewMessage("unit.points", game.Points()))
		h.Voice.SpeakUnasked(h.utterance())
		if h.Notices.Celebrate(); h.completesList() {
			h.Voice.AnnounceText("hangman.whole-list", len(h.list.words))
		}
		h.Stage.Open(h.describeSolved)
	case game.Has(letter):
		h.Voice.Announce(h.spokenWord(h.Prefs.Language()))
	case h.Party != nil:
		h.Voice.AnnounceText("memory.turn", h.Names[h.Party.Turn])
	}
	h.save()
}

// utterance is the word as it is spoken, once it is shown whole.
func (h *scene) utterance() voice.Utterance { return voice.Of(*h.list.Set.Set, h.card, h.list.side) }

// earned is the run's result so far, or nil if no game is finished. A party earns none.
func (h *scene) earned() *game.Result {
	games := len(h.Run.Finished())
	if games == 0 || h.Party != nil {
		return nil
	}
	return &game.Result{Name: h.Run.Name, Player: h.PlayerID, Value: h.Run.Points(), Rounds: games}
}

func (h *scene) save() { h.Saved.Keep(h.position, h.earned()) }

func (h *scene) endRun() {
	if h.Run.Ended = true; h.Party != nil && len(h.Party.Winners()) == 1 {
		h.CountWin(h.rivals(), h.Party.Winners()[0])
	}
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

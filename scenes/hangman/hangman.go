// Package hangman is the scene where Hangman is played.
package hangman

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"parlour/engine"
	"parlour/engine/formats/words"
	"parlour/engine/locale"
	"parlour/engine/rules/hangman"
	"parlour/engine/rules/scores"
	"parlour/engine/shelf"
	"parlour/engine/sound"
	"parlour/engine/storage"
	"parlour/engine/tick"
)

// Scene is the scene's name, and that of its saved game.
const Scene = "hangman"

// lasting is what outlives a visit to the scene.
type lasting struct {
	stage   *engine.Stage
	keeper  *storage.Keeper
	shelf   *shelf.Shelf
	gallery *shelf.Gallery
	random  *rand.Rand
	bag     hangman.WordBag

	givenName string // from the command line
	lastName  string
	lastVisit int // the kiosk's visitor whom lastName belongs to
}

// position is a saved game's state.
type position struct {
	Run      hangman.Run     `json:"run"`
	List     string          `json:"list"`
	Language locale.Language `json:"language"`
	Hinted   bool            `json:"hinted,omitempty"`
}

type scene struct {
	*lasting
	position
	id    string // of the run; "" until one starts
	list  *shelf.List
	entry int // the current word's index in the list

	guessed map[rune]tick.Moment
	missed  tick.Moment
}

// New makes the scene. With a name, it does not ask for one.
func New(stage *engine.Stage, keeper *storage.Keeper, shelf *shelf.Shelf, gallery *shelf.Gallery, random *rand.Rand, name string) engine.Factory {
	l := &lasting{stage: stage, keeper: keeper, shelf: shelf, gallery: gallery, random: random, givenName: tidyName(name)}
	return func(entrance engine.Entrance) engine.Scene {
		h := &scene{lasting: l}
		if entrance.Resume {
			h.resume()
		} else {
			h.newRun()
		}
		return h
	}
}

// load reads a list off the game loop.
func (h *scene) load(id string, language locale.Language, cancelled func(), then func(*shelf.List)) {
	h.stage.Work(engine.Job{
		Title: h.stage.Text("work.reading-words"), Cancelled: cancelled,
		Run: func(ctx context.Context, progress func(float64)) func() {
			list, problems := h.shelf.List(ctx, id, language, progress)
			return func() {
				h.stage.Report(problems...)
				then(list)
			}
		},
	})
}

func (h *scene) newRun() {
	h.stage.CloseAll()
	h.load(h.stage.Settings().Hangman.Words, h.stage.Language(), h.stage.GoToMenu, func(list *shelf.List) {
		h.id, h.list, h.position = "", list, position{}
		if h.givenName != "" {
			h.start(h.givenName)
		} else {
			h.askName()
		}
	})
}

func (h *scene) giveUp() {
	h.keeper.GiveUp(Scene)
	h.newRun()
}

func (h *scene) start(name string) {
	h.id, h.lastName, h.lastVisit = storage.NewID(), name, h.stage.Visit()
	h.position = position{Run: hangman.Run{Name: name}, List: h.list.ID, Language: h.stage.Language()}
	h.nextWord()
}

func (h *scene) nextWord() {
	entries := h.list.Entries
	h.entry = h.bag.Draw(len(entries), func(i int) string { return entries[i].Word }, h.random)
	h.Run.Begin(entries[h.entry].Word)
	h.Hinted = false
	h.showWord()
	h.save()
}

func (h *scene) showWord() {
	h.guessed, h.missed = map[rune]tick.Moment{}, 0
	h.gallery.Hang(h.picture())
	h.stage.CloseAll()
	h.stage.Say(h.spokenWord(h.stage.Language()))
}

func (h *scene) resume() {
	var saved position
	id := h.keeper.Resume(Scene, &saved)
	if id == "" || len(saved.Run.Games) == 0 || saved.Run.Current().Lost() {
		h.keeper.Discard(Scene)
		h.stage.Report(locale.NewMessage("resume.damaged"))
		h.newRun()
		return
	}
	h.load(saved.List, locale.Match(string(saved.Language)), h.stage.GoToMenu, func(list *shelf.List) {
		word := saved.Run.Current().Word
		entry := slices.IndexFunc(list.Entries, func(e words.Entry) bool { return e.Word == word })
		if entry < 0 || list.ID != saved.List {
			h.keeper.GiveUp(Scene)
			h.stage.Report(locale.NewMessage("resume.words-gone"))
			h.stage.GoToMenu()
			return
		}
		h.id, h.position, h.list, h.entry = id, saved, list, entry
		h.lastName, h.lastVisit = saved.Run.Name, h.stage.Visit()
		for _, game := range h.Run.Games {
			h.bag.Use(game.Word)
		}
		if h.showWord(); h.game().Solved() {
			h.stage.Open(h.describeSolved)
		}
	})
}

// game is the current word's game, or an empty one before a run has started.
func (h *scene) game() *hangman.Game {
	if h.id == "" {
		return &hangman.Game{}
	}
	return h.Run.Current()
}

func (h *scene) picture() *shelf.Picture {
	if h.id == "" || h.list.Pictures == nil {
		return nil
	}
	return h.list.Pictures[h.entry]
}

func (h *scene) guess(typed rune) {
	letter, game := hangman.Fold(typed), h.game()
	if h.id == "" || !slices.Contains(h.list.Keys, letter) {
		return
	}
	spoken := strings.ToUpper(string(letter))
	switch game.Guess(letter) {
	case hangman.Ignored:
		h.stage.Say(h.stage.Text("hangman.say-again", spoken))
		return
	case hangman.Hit:
		h.stage.Play(sound.Yes)
		h.stage.Say(h.stage.Text("hangman.say-hit", spoken))
	case hangman.Miss:
		h.missed = h.stage.Now()
		h.stage.Play(sound.No)
		h.stage.Say(h.stage.Text("hangman.say-miss", spoken, h.stage.Text("hangman.tries", game.TriesLeft())))
	}
	h.guessed[letter] = h.stage.Now()
	switch {
	case game.Lost():
		h.stage.Say(h.stage.Text("hangman.word-was", game.Word))
		h.endRun()
		return
	case game.Solved():
		h.stage.Say(h.stage.Text("hangman.say-solved", game.Word, h.stage.Text("unit.points", game.Points())))
		h.stage.Celebrate()
		h.stage.Open(h.describeSolved)
	case game.Has(letter):
		h.stage.Say(h.spokenWord(h.stage.Language()))
	}
	h.save()
}

// earned is the run's score so far, or nil if no game is finished.
func (h *scene) earned() *scores.Score {
	games := len(h.Run.Finished())
	if games == 0 {
		return nil
	}
	return &scores.Score{ID: h.id, Name: h.Run.Name, Points: h.Run.Points(), Games: games}
}

func (h *scene) save() { h.keeper.Keep(Scene, h.id, h.position, h.earned()) }

// endRun gives the score a moment to reach the disk, so that a place which has
// been shown is not lost in a crash.
func (h *scene) endRun() {
	h.keeper.Finish(Scene, h.id, h.earned())
	show := func() {
		h.stage.CloseAll()
		h.stage.Open(h.runOver())
		h.stage.Say(h.total(h.stage.Language()))
	}
	h.stage.Work(engine.Job{Title: h.stage.Text("work.saving"), Cancelled: show, Run: func(context.Context, func(float64)) func() {
		h.keeper.Flush(80 * time.Millisecond)
		return show
	}})
}

// Tick keeps the loop awake until the word's picture has come.
func (h *scene) Tick() bool {
	picture := h.picture()
	if picture == nil || picture.Broken {
		return false
	}
	if err := h.gallery.Failure(picture); err != nil {
		picture.Broken = true
		h.stage.Report(err)
	}
	return h.gallery.Pixels(picture) == nil
}

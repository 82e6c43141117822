package session

import (
	"slices"
	"strconv"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/records/assignments"
	"parlour/engine/records/library"
	"parlour/engine/records/players"
	"parlour/engine/records/saves"
)

// This file leads into homework. Sending it is in homework_send.go.

// Homework is an assignment that is about to be played.
type Homework struct {
	Assignment assignments.Assignment
	// TrialName is the name that a teacher tries the link under. The assignment then has no player, and is not stored.
	TrialName string
}

func (h *Homework) isTrial() bool { return h != nil && h.TrialName != "" }

// Unsent is homework that a player has yet to send.
type Unsent struct {
	Assignment assignments.Assignment
	Player     players.Player
}

// UnsentHomework leaves out the homework whose player or sets have been deleted. It may block.
func (g *Game) UnsentHomework() (all []Unsent) {
	stored := g.services.Records
	g.services.Shell.Storage.Report(stored.Assignments.Load())
	for _, assignment := range stored.Assignments.Unsent() {
		player := stored.Players.WithID(assignment.Player)
		if player.ID != "" && len(g.itemsOf(assignment)) > 0 {
			all = append(all, Unsent{Assignment: assignment, Player: player})
		}
	}
	return all
}

// itemsOf finds an assignment's sets in the library. It may block.
func (g *Game) itemsOf(assignment assignments.Assignment) (found []library.Item) {
	g.services.Catalog.PrepareLibrary()
	items := g.services.Records.Library.Items()
	for _, identity := range assignment.Sets {
		if i := slices.IndexFunc(items, func(item library.Item) bool { return item.Identity() == identity }); i >= 0 {
			found = append(found, items[i])
		}
	}
	return found
}

// readHomework reads an assignment's sets as one, with its sides. It returns nil if they are gone, and may block.
func (g *Game) readHomework(assignment assignments.Assignment, reading *catalog.Reading) *catalog.Set {
	items := g.itemsOf(assignment)
	if len(items) == 0 {
		return nil
	}
	word, other := assignment.Asked, assignment.Shown
	if word == cards.PictureSide { // A set's first side is always a text. The game turns the question round.
		word, other = other, word
	}
	ref := catalog.Together(items).Ref
	ref.Sides = catalog.Sides{Asked: strconv.Itoa(int(word) + 1), Shown: strconv.Itoa(int(other) + 1)}
	if other == cards.PictureSide {
		ref.Sides.Shown = "picture"
	}
	return g.services.Catalog.Read(ref, reading)
}

// startHomework goes on with the round that the player has left, or else deals the next one.
func (sc *scene) startHomework(homework Homework) {
	source := sc.newSource(sc.shell.Prefs.Language())
	sc.read("work.reading-words", source.Language, sc.backOut, func(reading *catalog.Reading) func() {
		source.Set = sc.game.readHomework(homework.Assignment, reading)
		if source.Set == nil {
			reading.Problems = append(reading.Problems, locale.NewMessage("pupil.words-gone"))
			return sc.backOut
		}
		stock, err := sc.game.Prepare(source)
		if err != nil {
			reading.Problems = append(reading.Problems, err)
			return sc.backOut
		}
		return func() { sc.dealHomework(loadedSet{set: source.Set, stock: stock, language: source.Language}, homework) }
	})
}

func (sc *scene) dealHomework(next loadedSet, homework Homework) {
	sc.game.recent.recall(sc.rememberedSettings())
	sc.seats = []saves.Seat{{}}
	if !homework.isTrial() {
		player := sc.records.Players.WithID(homework.Assignment.Player)
		if player.ID == "" { // Another window has deleted them.
			sc.shell.GoToMenu()
			sc.shell.Notices.Toast(sc.shell.Prefs.Translate("resume.player-gone"))
			return
		}
		sc.setSeats(sc.enterPlayers([]saves.Seat{{Player: player.ID}}))
	}
	table := sc.newTable(next, sc.seats)
	table.homework = &homework
	if save, found := table.unfinishedRound(); found {
		sc.resume(save)
		return
	}
	table.loadProgress(sc.backOut, func() {
		state := next.stock.Deal(table)
		if homework.Assignment.Status == assignments.Sent && !state.Result().Over { // The teacher has added words.
			table.setHomeworkStatus(assignments.Begun)
		}
		sc.begin(table, state)
	})
}

// unfinishedRound finds the player's saved round of the table's homework. A trial always begins afresh.
func (t *table) unfinishedRound() (round saves.Save, found bool) {
	wanted := t.setup()
	for _, save := range t.scene.game.Saves().Unfinished() {
		setup := save.Setup
		if setup == nil || setup.Set == nil || t.homework.isTrial() {
			continue
		}
		isSameWork := setup.Homework == wanted.Homework && setup.Mode == wanted.Mode && *setup.Set == *wanted.Set
		if isSameWork && slices.Equal(setup.Seats, wanted.Seats) {
			return save, true
		}
	}
	return saves.Save{}, false
}

// homeworkOf is the homework that a saved game is a round of, or nil. It may block.
func (g *Game) homeworkOf(setup saves.Setup) *Homework {
	if setup.Homework == "" || len(setup.Seats) == 0 {
		return nil
	}
	stored := g.services.Records
	g.services.Shell.Storage.Report(stored.Assignments.Load())
	player := stored.Players.WithID(setup.Seats[0].Player)
	assignment, found := stored.Assignments.Latest(func(a assignments.Assignment) bool {
		return a.Homework == setup.Homework && a.Mode == setup.Mode && player.HasID(a.Player)
	})
	if !found {
		return nil
	}
	return &Homework{Assignment: assignment}
}

// Task implements game.Table.
func (t *table) Task() *game.Task {
	if t.homework == nil {
		return nil
	}
	assignment := t.homework.Assignment
	return &game.Task{
		Mode:         assignment.Mode,
		AsksPictures: assignment.Asked == cards.PictureSide,
		Since:        assignment.Since,
	}
}

func (t *table) setHomeworkStatus(status assignments.Status) {
	if t.homework.isTrial() || t.homework.Assignment.Status == status {
		return
	}
	t.homework.Assignment.Status = status
	t.scene.records.Assignments.SetStatus(t.homework.Assignment, status)
}

package session

import (
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/records/assignments"
	"parlour/engine/records/progress"
	"parlour/engine/storage"
	"parlour/engine/ui"
)

var iconSend = ui.Stroke(9, ui.Line(90, 10, 62, 90, 44, 56, 10, 38, 90, 10, 44, 56))

// hasLastingProgress is false in a kiosk, and in a game that was begun in one. Progress then lasts only for one game.
func (t *table) hasLastingProgress() bool {
	return t.scene.game.KeepsProgress && !t.scene.shell.Kiosk.On() && t.seats[0].Player != ""
}

// hasLostItsLearner reports whether the player has been deleted, and so must get no new progress.
func (t *table) hasLostItsLearner() bool {
	return t.hasLastingProgress() && t.scene.records.Players.WithID(t.seats[0].Player).ID == ""
}

// followPlayers keeps up with what other windows have done to those who play. It reports whether the game can go on.
func (m *match) followPlayers() bool {
	sc, t := m.scene, m.table
	if t.hasLastingProgress() && sc.records.Players.IsDeleted(t.seats[0].Player) {
		if !m.isOver {
			m.play.Finish(nil)
		}
		sc.shell.GoToMenu()
		sc.shell.Notices.Toast(sc.shell.Prefs.Translate("resume.player-gone"))
		return false
	}
	// A new player gets another ID if another window has added the same name first.
	for i, seat := range t.seats {
		id := sc.records.Players.WithID(seat.Player).ID
		if id == "" || id == seat.Player {
			continue
		}
		t.seats[i].Player = id
		if t.hasLastingProgress() {
			t.progress = sc.records.Progress.ForPlayer(t.seats[0].Player)
		}
	}
	return true
}

// loadProgress reads the player's progress, if the game keeps it, and brings it up to date with the set.
func (t *table) loadProgress(cancelled, then func()) {
	sc := t.scene
	if !sc.game.KeepsProgress {
		then()
		return
	}
	var learner string
	if t.hasLastingProgress() {
		learner = t.seats[0].Player
		t.progress = sc.records.Progress.ForPlayer(learner)
	} else {
		t.progress = progress.NewFile(new(storage.Volatile), sc.shell.Storage, "")
	}
	sc.read("work.reading-words", t.language, cancelled, func(reading *catalog.Reading) func() {
		reading.Problems = append(reading.Problems, t.progress.Load())
		for _, part := range t.parts {
			t.progress.MatchToSet(part.Label, *part.Set.Set)
		}
		if learner != "" {
			sc.records.Progress.MakeRoom(learner)
		}
		return then
	})
}

// Progress implements game.Table. On the opening screen it has only what was read for the menu.
func (t *table) Progress() (progress.Set, bool) {
	file := t.progress
	if file == nil && t.hasLastingProgress() {
		file = t.scene.records.Progress.ForPlayer(t.seats[0].Player)
	}
	if file == nil {
		return progress.Set{}, false
	}
	return t.parts.Progress(file.Value()), t.hasLastingProgress()
}

func (t *table) record(answer game.Answer) {
	t.parts.Answer(t.progress, answer.Card, answer.Asked, answer.Shown, answer.Change)
	// Going over homework that has been sent whole does not make it unsent.
	if t.homework != nil && t.homework.Assignment.Status != assignments.Sent {
		t.setHomeworkStatus(assignments.Begun)
	}
}

func (t *table) canSendResults() bool {
	progress, isLasting := t.Progress()
	return isLasting && len(progress.Cards) > 0
}

// sendResults asks for the set if several have been practised, since a result is of one set.
func (t *table) sendResults() {
	player := t.scene.records.Players.WithID(t.seats[0].Player)
	send := func(identity string) { t.scene.game.services.SendResults(player, identity) }
	var practised []ui.Option
	for _, part := range t.parts {
		if len(t.progress.Value().Set(part.Label.Identity).Cards) > 0 {
			practised = append(practised, ui.Option{ID: part.Label.Identity, Label: part.Label.Name})
		}
	}
	if len(practised) == 1 {
		send(practised[0].ID)
		return
	}
	ui.Pick(t.scene.shell.Stage, "send-set", t.Language().Translate("folder.which-set"), practised, "", send)
}

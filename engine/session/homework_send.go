package session

import (
	"cmp"
	"slices"

	"parlour/engine/formats/share"
	"parlour/engine/game"
	"parlour/engine/records/assignments"
	"parlour/engine/records/players"
	"parlour/engine/records/progress"
	"parlour/engine/records/results"
	"parlour/engine/ui"
)

// trialPlayer stands for the player's ID in the result of a teacher's trial.
const trialPlayer = "trial"

// canSend reports whether there are answers that a teacher could get.
func (m *match) canSend() bool {
	if m.isHandedInByCourse() {
		return false
	}
	if m.table.homework == nil {
		return m.table.canSendResults()
	}
	done, _ := m.taskProgress()
	return len(done.Cards) > 0
}

func (m *match) send() {
	t := m.table
	if t.homework == nil {
		t.sendResults()
		return
	}
	status := assignments.PartlySent
	if _, isComplete := m.taskProgress(); isComplete {
		status = assignments.Sent
	}
	m.scene.game.services.SendHomework(m.homeworkResult(), func() { t.setHomeworkStatus(status) })
}

func (m *match) taskProgress() (done progress.Set, isComplete bool) {
	if state, takesTasks := m.state.(game.TaskTaker); takesTasks {
		return state.TaskProgress()
	}
	return progress.Set{}, false
}

func (m *match) homeworkResult() share.Result {
	t := m.table
	assignment := t.homework.Assignment
	player := m.scene.records.Players.Row(t.seats[0].Player)
	if t.homework.isTrial() {
		player = players.Player{ID: trialPlayer, Name: t.homework.TrialName}
	}
	done, _ := m.taskProgress()
	result := share.Result{
		Pupil:      player.ID,
		Name:       player.Name,
		Set:        assignment.Sets[0],
		SetName:    assignment.Title,
		Time:       done.Changed(),
		Size:       len(t.set.Cards),
		Homework:   assignment.Homework,
		Class:      assignment.Class,
		ClassPupil: assignment.Pupil,
		IsTrial:    t.homework.isTrial(),
	}
	for _, set := range t.parts.Split(done) {
		for _, word := range results.FromProgress(player, set).Words {
			word.Set = set.Identity
			result.Words = append(result.Words, word)
		}
	}
	return result
}

// describeHomeworkClosing makes Send the main thing, unless there are more rounds to play first.
func (m *match) describeHomeworkClosing(s *ui.Screen, closing game.Closing) {
	if m.table.homework.isTrial() {
		closing.Note = s.Translate("pupil.trial")
	}
	buttons := m.closingButtons(s, closing)
	if i := slices.IndexFunc(buttons, func(b ui.Button) bool { return b.ID == "send" }); i >= 0 {
		buttons[i].Label = s.Translate("pupil.send")
		if _, isComplete := m.taskProgress(); isComplete {
			buttons[0], buttons[i] = buttons[i], buttons[0]
		}
	}
	dialog := ui.Dialog{
		ID:    closing.ID,
		Title: closing.Title,
		Width: 640,
		Back:  m.scene.shell.GoToMenu,
		Focus: buttons[0].ID,
	}
	result := m.resultBlock(s, closing)(s.Area.H)
	if s.Short() {
		dialog.Buttons = buttons
	} else {
		result = withFooter(result, mainAndQuiet(s, buttons), s.Spacing(10, 18))
	}
	dialog.Body = []ui.Block{result}
	s.ShowDialog(dialog)
}

// mainAndQuiet shows the first button large, and the others as quiet text below it.
func mainAndQuiet(s *ui.Screen, buttons []ui.Button) ui.Block {
	main := buttons[0]
	main.Icon = cmp.Or(main.Icon, iconSend)
	var quiet []ui.QuietButton
	for _, button := range buttons[1:] {
		quiet = append(quiet, ui.QuietButton{ID: button.ID, Label: button.Label, Press: button.Press})
	}
	addMain := func(box ui.Rect) { s.MainButton(box, main) }
	return ui.Stack(4, ui.Fixed(s.Spacing(64, 80), addMain), s.QuietFooter(quiet, 2))
}

// IsMadeUpName reports whether a name is one that Parlour gives to a player who has typed none.
func (g *Game) IsMadeUpName(name string) bool {
	return isStandInName(name) || drawingOfNickname(g.services.Shell.Prefs.Language(), name) != ""
}

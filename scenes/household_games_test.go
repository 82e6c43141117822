//go:build !js

package scenes_test

import (
	"encoding/json"
	"fmt"
	"slices"

	"parlour/engine/game"
	"parlour/engine/input"
	"parlour/engine/records/saves"
)

// This file has the household's actions in the games.

// householdMoves has a way to make a move in each game.
var householdMoves = map[string]func(*user, saves.Save){
	"hangman":    (*user).moveInHangman,
	"memory":     (*user).moveInMemory,
	"practice":   (*user).moveInPractice,
	"quiz":       (*user).moveInQuiz,
	"wordsearch": (*user).moveInWordSearch,
	"look":       func(u *user, _ saves.Save) { u.tap("next") },
}

func (u *user) anyGame() (name string, stored *saves.Saves) {
	name = game.Names(u.games)[u.house.random.IntN(len(u.games))]
	return name, u.program.Records.Saves(name)
}

func (u *user) startGame() {
	name, stored := u.anyGame()
	if len(u.program.Records.Players.All()) < 2 {
		u.newPlayer()
		return
	}
	u.goTo("menu")
	u.tap(name)
	if u.has("name") {
		known := u.program.Records.Players.ByPlay()
		u.fill(known[u.house.random.IntN(len(known))].Name)
	} else {
		u.tapFirst(fmt.Sprint("who-", u.anyNumber("who-%d")))
	}
	old := stored.Own()
	u.tapFirst("start")
	if u.last.Dialog == "too-many" {
		old = stored.Unfinished()[len(stored.Unfinished())-1]
		u.tap("ok")
	}
	fresh := stored.Own()
	if fresh.ID == old.ID || fresh.ID == "" { // There may be nothing to practise.
		u.gameID = ""
		return
	}
	u.gameID = fresh.ID
	u.gains(gameFact(fresh))
	if old.ID != "" {
		u.gameHasEnded(old)
	}
}

// gameHasEnded claims that a game is over, and that what it had earned is a score.
func (u *user) gameHasEnded(save saves.Save) {
	u.house.ended[save.ID] = true
	u.mayChange(save.ID)
	u.loses(gameFact(save))
	if save.Earned != nil {
		u.gains(scoreFact(save.ID, save.Earned.Player, save.Earned.Value))
	}
}

func (u *user) resumeGame() {
	u.goTo("menu")
	name, stored := u.anyGame()
	switch latest := u.program.Records.Unfinished(); {
	case u.tapFirst("unfinished-" + name):
		number := u.anyNumber("game-%d")
		u.gameID = stored.Unfinished()[number-1].ID
		u.tap(fmt.Sprint("game-", number))
	case u.has("resume-" + name):
		u.gameID = stored.Latest().ID
		u.tap("resume-" + name)
	case len(latest) > 0:
		u.gameID = u.program.Records.Saves(latest[0]).Latest().ID
		u.tap("resume")
	}
	// If it was killed while cards were shown, the turn and perhaps the game end now.
	if u.stage.Screen().Locked || u.last.Dialog == "found" {
		u.awaitOutcome()
		u.do()
		u.dismissFoundPair()
		u.mayChange(u.gameID)
		u.house.ended[u.gameID] = u.house.ended[u.gameID] || u.shownGame().ID == ""
	}
}

// noteLostLearner lets a round of Practice end when the user is told that its player is gone.
func (u *user) noteLostLearner() {
	if u.announced("its player was deleted") {
		u.house.ended[u.gameID] = true
		u.mayChange(u.gameID)
	}
}

// play makes a few moves in the game on the screen, or else starts one.
func (u *user) play() {
	if u.shownGame().ID == "" {
		u.startGame()
	}
	for moves := 1 + u.house.random.IntN(3); moves > 0 && u.shownGame().ID != ""; moves-- {
		u.move()
	}
}

func (u *user) move() {
	before := u.shownGame()
	u.mayChange(before.ID)
	u.loses(gameFact(before))
	householdMoves[u.last.Scene](u, before)
	if after := u.shownGame(); after.ID != "" {
		u.gains(gameFact(after))
	} else {
		u.house.ended[before.ID] = true
	}
}

// shownGame is the unfinished game on the screen, or the zero value.
func (u *user) shownGame() saves.Save {
	if householdMoves[u.last.Scene] == nil || u.has("start") {
		return saves.Save{}
	}
	return u.program.Records.Saves(u.last.Scene).WithID(u.gameID)
}

func (u *user) decode(save saves.Save, state any) {
	if err := json.Unmarshal(save.State, state); err != nil {
		u.t.Fatal(err)
	}
}

func (u *user) moveInHangman(save saves.Save) {
	if u.canPress("stop") && u.oneIn(2) {
		u.tap("stop")
		if u.last.Dialog == "run-over" {
			u.gameHasEnded(save)
		}
		return
	}
	if u.tapFirst("keep-playing") {
		return
	}
	var state struct {
		Run struct{ Games []struct{ Word string } }
	}
	u.decode(save, &state)
	for _, letter := range state.Run.Games[len(state.Run.Games)-1].Word {
		if u.tapFirst("key-"+string(letter)) && u.oneIn(8) {
			return
		}
	}
}

// moveInMemory finds a pair. The one who begins therefore wins.
func (u *user) moveInMemory(save saves.Save) {
	var state struct {
		Game struct{ Cards []struct{ Picture int } }
	}
	u.decode(save, &state)
	u.awaitOutcome()
	shown := u.cards()
	first := slices.Index(shown, "hidden")
	if first < 0 {
		return
	}
	for place, dealt := range state.Game.Cards {
		if dealt == state.Game.Cards[first] && shown[place] == "hidden" && u.last.Scene == "memory" {
			u.tap(card(place))
		}
	}
	u.awaitOutcome()
	u.do()
	u.dismissErrors()
	u.dismissFoundPair()
	if u.last.Dialog != "finished" {
		return
	}
	var seated []string
	for _, seat := range save.Setup.Seats {
		seated = append(seated, u.program.Records.Players.WithID(seat.Player).ID)
	}
	if len(seated) > 1 && !slices.Contains(seated, "") {
		u.gains(winFact(save.ID, seated))
	} else if score := u.program.Records.Scores.LastRecorded(); len(seated) == 1 {
		u.gains(scoreFact(save.ID, seated[0], score.Value))
	}
}

// dismissFoundPair closes the large picture that Memory shows in gentle play.
func (u *user) dismissFoundPair() {
	if u.last.Dialog == "found" {
		u.tap("ok")
		u.awaitOutcome()
	}
}

func (u *user) moveInPractice(save saves.Save) {
	if u.tapFirst("next") {
		return
	}
	answers := answersFact(save.Player, countAnswers(u.program.Records.Progress.ForPlayer(save.Player).Value())+1)
	if u.node("step").Value == "type" {
		u.fill(weekAnswers[u.node("prompt").Value])
		u.press(input.Confirm)
	} else {
		u.tap(fmt.Sprint("choice-", u.anyNumber("choice-%d")))
	}
	u.dismissErrors()
	u.awaitOutcome()
	u.mayChange(answers.id)
	u.gains(answers)
}

func (u *user) moveInQuiz(saves.Save) {
	u.tapFirst("next", fmt.Sprint("choice-", u.anyNumber("choice-%d")))
	u.awaitOutcome()
}

func (u *user) moveInWordSearch(saves.Save) {
	if u.hasOpenWord() {
		first, last := u.openWordEnds()
		u.tap(first, last)
	}
	u.awaitOutcome()
}

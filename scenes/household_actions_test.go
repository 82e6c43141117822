//go:build !js

package scenes_test

// action is something that a user does. It walks to its screen, presses, and claims what the user was shown to have
// changed, with gains, loses, deletes or mayChange. If there is nothing to do it with, it does nothing.
type action struct {
	name   string
	weight int // how often it is drawn
	do     func(*user)
}

// workActions are those that write. A kill may come in the middle of any of them.
var workActions = []action{
	{"start a game", 8, (*user).startGame},
	{"resume a game", 4, (*user).resumeGame},
	{"play", 22, (*user).play},
	{"new set", 3, (*user).newSet},
	{"add a word", 10, (*user).newWord},
	{"correct a word", 4, (*user).correctWord},
	{"remove a word", 3, (*user).removeWord},
	{"find pictures", 1, (*user).findPictures},
	{"rename a set", 2, (*user).renameSet},
	{"delete a set", 2, (*user).deleteSet},
	{"new player", 3, (*user).newPlayer},
	{"rename a player", 2, (*user).renamePlayer},
	{"switch gentle play", 1, (*user).switchGentle},
	{"choose a sticker", 1, (*user).chooseSticker},
	{"delete a player", 2, (*user).deletePlayer},
	{"new class", 2, (*user).newClass},
	{"delete a class", 1, (*user).deleteClass},
	{"add a pupil", 2, (*user).addPupil},
	{"rename a pupil", 2, (*user).renamePupil},
	{"remove a pupil", 2, (*user).removePupil},
	{"give homework", 3, (*user).giveHomework},
	{"collect a result", 6, (*user).collectResult},
	{"undo", 11, (*user).undo},
	{"redo", 6, (*user).redo},
}

var householdActions = append([]action{
	{"turn to another window", 14, (*user).turnAway},
	{"back up", 3, (*user).makeBackup},
	{"restore", 4, (*user).restoreBackup},
	{"restart", 2, (*user).restart},
	{"kill", 3, (*user).killAtWork},
	{"fill the disk", 2, (*user).fillDisk},
	{"make room", 6, (*user).makeRoom},
}, workActions...)

package shell

import (
	"math/rand/v2"
	"strconv"

	"parlour/engine/prefs"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// holdTicks is the length of the long press that opens the lock.
const holdTicks = 3 * tick.PerSecond

// parentLock is the state of the lock that keeps children out of Settings and the library, and from deleting.
type parentLock struct {
	isOpen  bool
	dialog  *ui.Layer // nil unless a parent is being asked for
	waiting []func()  // what is done once the lock opens

	factors   [2]int
	typed     string
	wasWrong  bool
	heldSince tick.Moment // 0 while the button for the long press is not held
}

// IsLocked reports whether AskParent would have to ask.
func (sh *Shell) IsLocked() bool { return !sh.lock.isOpen && sh.Prefs.Lock() != prefs.NoLock }

// AskParent calls then at once if nothing is locked, and otherwise when a parent has opened the lock.
func (sh *Shell) AskParent(then func()) {
	if !sh.IsLocked() {
		then()
		return
	}
	if sh.lock.dialog == nil {
		sh.lock = parentLock{dialog: &ui.Layer{Describe: sh.describeLock}}
		sh.newSum()
		sh.Voice.Announce(sh.sumQuestion())
	}
	sh.lock.waiting = append(sh.lock.waiting, then)
}

// Go switches to a scene. Settings, the library and the classes ask for a parent first.
func (sh *Shell) Go(scene string) {
	if !isBehindLock(scene) {
		sh.Stage.Go(scene)
		return
	}
	sh.AskParent(func() { sh.Stage.Go(scene) })
}

func isBehindLock(scene string) bool {
	return scene == ui.SettingsScene || scene == ui.OwnScene || scene == ui.LibraryScene || scene == ui.ClassesScene
}

// ConfirmDelete asks for a parent, and then whether to delete something.
func (sh *Shell) ConfirmDelete(question string, yes func()) {
	sh.AskParent(func() { ui.Confirm(sh.Stage, question, yes) })
}

// KeepLock stores a parent's choice of lock. It shuts when they leave.
func (sh *Shell) KeepLock(kind string) {
	prefs.ParentLock.Keep(sh.Prefs, kind)
	sh.lock.isOpen = true
}

// Dialog implements ui.Service.
func (sh *Shell) Dialog() *ui.Layer { return sh.lock.dialog }

// shutLockBefore shuts the lock again on the way to the menu or a game, where a child may take over.
func (sh *Shell) shutLockBefore(to string) {
	isForParents := isBehindLock(to) || to == ui.PlayersScene
	sh.lock = parentLock{isOpen: sh.lock.isOpen && isForParents}
}

// Tick times the long press.
func (sh *Shell) Tick(now tick.Moment, s *ui.Screen) ui.Status {
	if sh.lock.dialog == nil {
		return ui.Status{}
	}
	button := s.Node(holdID)
	if button == nil || s.Pointer.Holding != holdID || !s.ToleratesTremor && !button.Box.Contains(s.Pointer.At) {
		wasHeld := sh.lock.heldSince != 0
		sh.lock.heldSince = 0
		return ui.Status{Changed: wasHeld}
	}
	if sh.lock.heldSince == 0 {
		sh.lock.heldSince = now
	}
	if now-sh.lock.heldSince >= holdTicks {
		sh.openLock()
	}
	return ui.Status{Changed: true, Due: now + 1}
}

func (sh *Shell) openLock() {
	waiting := sh.lock.waiting
	sh.lock = parentLock{isOpen: true}
	for _, then := range waiting {
		then()
	}
}

func (sh *Shell) cancelLock() { sh.lock = parentLock{} }

// newSum picks a product from beyond the times tables, which an adult can still do in their head.
func (sh *Shell) newSum() {
	sh.lock.factors = [2]int{13 + rand.IntN(7), 4 + rand.IntN(6)}
	sh.lock.typed = ""
}

func (sh *Shell) sumQuestion() string {
	return sh.Prefs.Translate("lock.question", sh.lock.factors[0], sh.lock.factors[1])
}

func (sh *Shell) typeDigit(digit rune) {
	const longest = 3
	if digit >= '٠' && digit <= '٩' { // An Arabic keyboard has digits of its own.
		digit += '0' - '٠'
	}
	if digit >= '0' && digit <= '9' && len(sh.lock.typed) < longest {
		sh.lock.typed += string(digit)
		sh.Voice.Announce(sh.lock.typed)
	}
}

func (sh *Shell) eraseDigit() { sh.lock.typed = sh.lock.typed[:max(0, len(sh.lock.typed)-1)] }

// checkSum opens the lock, or asks another sum, so that trying one number after another gets nowhere.
func (sh *Shell) checkSum() {
	switch sh.lock.typed {
	case "":
	case strconv.Itoa(sh.lock.factors[0] * sh.lock.factors[1]):
		sh.openLock()
	default:
		sh.lock.wasWrong = true
		sh.newSum()
		sh.Voice.Announce(sh.Prefs.Language().Sentences(sh.Prefs.Translate("lock.wrong"), sh.sumQuestion()))
	}
}

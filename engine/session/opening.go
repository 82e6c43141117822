package session

import (
	"cmp"
	"slices"

	"parlour/engine/game"
	"parlour/engine/records/saves"
	"parlour/engine/ui"
)

// opening is the screen that every game opens with: who plays, with what, and Start.
type opening struct {
	scene *scene
	next  loadedSet
	// name is typed by a single player of a game that asks for one.
	name ui.Field
	// keepsEmptySeats is true once the number of seats has been set by hand.
	keepsEmptySeats bool
	// due is filled in once the words have been counted.
	due []Due
	// cancel takes back what has been chosen here.
	cancel func()
}

// showOpening reads the chosen set, and then shows the opening screen.
func (sc *scene) showOpening() { sc.loadChosenSet(sc.backOut, sc.openWith) }

func (sc *scene) openWith(next loadedSet) {
	restoreSettings := sc.shell.Prefs.Checkpoint(sc.game.Settings)
	seats, fitsSet := sc.seats, sc.fitsSet
	o := &opening{scene: sc, next: next, name: nameField(sc.nameOf(sc.seats[0]))}
	hasChosenSet := sc.hasChosenSet
	sc.countDue(func(all []Due) { o.due = all })
	sc.isChoosing = true
	o.cancel = func() {
		sc.isChoosing = false
		sc.setSeats(seats)
		sc.fitsSet = fitsSet
		sc.hasChosenSet = hasChosenSet
		restoreSettings()
		sc.shell.Stage.Close()
	}
	sc.shell.Stage.CloseAll()
	sc.shell.Stage.Open(o.describe)
}

// seats is who will play, with the name as far as it has been typed.
func (o *opening) seats() []saves.Seat {
	if o.hasNameField() {
		return []saves.Seat{o.scene.seatFor(o.name.Value())}
	}
	return o.scene.seats
}

func (o *opening) hasNameField() bool {
	return o.scene.game.Seating.AsksName && len(o.scene.seats) == 1
}

func (o *opening) setSeats(seats []saves.Seat) {
	o.scene.setSeats(seats)
	o.name = nameField(o.scene.nameOf(seats[0]))
}

// accept reports whether the choices work. If they do not, the player is told why.
func (o *opening) accept() bool {
	objection := o.next.stock.Objection(o.form())
	if objection != "" {
		o.scene.shell.Voice.Announce(objection)
	}
	return objection == ""
}

func (o *opening) start() {
	if !o.accept() {
		return
	}
	hasNewName := func(seat saves.Seat) bool { return seat.Player == "" && seat.Name != "" }
	if slices.ContainsFunc(o.seats(), hasNewName) && !o.scene.shell.Kiosk.On() {
		o.scene.readRecent(o.deal) // Another window may have made that player meanwhile.
		return
	}
	o.deal()
}

func (o *opening) deal() {
	o.enterPlayers()
	o.scene.start(o.next, nil)
}

// enterPlayers seats those who are chosen, and remembers the choices for the next time.
func (o *opening) enterPlayers() {
	sc := o.scene
	sc.seats = sc.enterPlayers(o.seats())
	if sc.game.Seating.SeatsKey == nil {
		sc.noteParty()
	}
	// What a game's Settings menu changes is kept only by Save.
	if isFromSettingsMenu := sc.match != nil && sc.game.Opening.DealsAtOnce; !isFromSettingsMenu {
		sc.game.recent.note(o.next.set.Ref, sc.seats, sc.rememberedSettings())
	}
}

// keepForNextGame goes back to the game in progress.
func (o *opening) keepForNextGame() {
	if o.accept() {
		o.scene.isChoosing = false
		o.scene.shell.Stage.Close()
	}
}

// reload prepares the set that the settings now name.
func (o *opening) reload(cancelled func()) {
	o.scene.loadChosenSet(cancelled, func(next loadedSet) { o.next = next })
}

func (o *opening) describe(s *ui.Screen) {
	sc := o.scene
	leave := ui.Button{ID: "cancel", Label: s.Translate("bar.back"), Press: sc.shell.GoToMenu}
	if sc.isPlaying() {
		leave = ui.Button{ID: "cancel", Label: s.Translate("button.cancel"), Press: o.cancel}
	}
	sheet := ui.Sheet{ID: cmp.Or(sc.game.Opening.ID, "name"), Title: sc.game.Title().In(s.Language), Back: leave}
	area := s.ShowSheet(sheet).Pad(s.Spacing(8, 28), s.Spacing(5, 18))
	area = area.Centre(min(area.W, 1040), 1000)

	own := o.next.stock.Controls(s, o.form())
	rows, choices := o.rowsAndChoices(s, area.W, own)
	addFoot := o.layFoot(s, &area, choices)
	s.ShowRows(area, rows)
	addFoot()

	s.Focus = "start"
	if o.hasNameField() {
		s.Focus = "name"
	}
}

// rowsAndChoices gathers the rows, and the quiet choices that stand along the bottom.
func (o *opening) rowsAndChoices(s *ui.Screen, width float64, own game.Controls) ([]ui.Row, []ui.QuietButton) {
	if o.needsKeys(s) { // The keys leave room for little else.
		return o.rowsWithKeys(s, width), o.choicesBesideKeys(s)
	}
	rows := o.whoRows(s, width)
	choices := o.seatChoices(s)
	if due, found := o.scene.dueButton(s, o.due, o.seats()[0].Player); found {
		if s.Narrow() || s.Short() {
			choices = append(choices, ui.QuietButton{ID: due.ID, Label: due.Label, Value: due.Value, Press: due.Press})
		} else {
			add := func(box ui.Rect) { s.Button(box.CutLeft(min(box.W, 380), 0), due) }
			rows = append(rows, ui.Row{MinHeight: ui.MinTouchSize, MaxHeight: s.ButtonHeight(), Add: add})
		}
	}
	if o.canChooseSet() {
		rows = append(rows, o.setsRow(s))
	}
	choices = slices.Concat(choices, own.Choices, o.sideChoices(s), own.More)
	if !o.scene.shell.Kiosk.On() {
		choices = append(choices, own.Typed...)
	}
	return slices.Concat(rows, own.Rows, o.voiceRows(s, own.Spoken)), choices
}

// layFoot cuts Start and the quiet choices off the bottom of the area, and returns what adds them.
func (o *opening) layFoot(s *ui.Screen, area *ui.Rect, choices []ui.QuietButton) (add func()) {
	gap := s.Spacing(5, 14)
	if o.scene.isPlaying() && o.scene.game.Opening.DealsAtOnce {
		later := ui.QuietButton{ID: "ok", Label: s.Translate("opening.later"), Press: o.keepForNextGame}
		choices = append(choices, later)
	}
	startWidth, startHeight := s.Spacing(170, min(380, area.W*0.34)), s.Spacing(52, 76)
	if s.Short() {
		startHeight = ui.MinTouchSize
	}

	var startBox, choicesBox ui.Rect
	var addChoices func(ui.Rect)
	var height float64
	if s.Narrow() {
		startBox = area.CutBottom(startHeight, gap)
		height, addChoices = s.QuietButtons(choices)(area.W, area.H)
		choicesBox = area.CutBottom(height, gap)
	} else {
		height, addChoices = s.QuietButtons(choices)(area.W-startWidth-gap, area.H)
		foot := area.CutBottom(max(height, startHeight), gap)
		startBox = foot.CutRight(startWidth, gap).Centre(startWidth, startHeight)
		choicesBox = foot.Centre(foot.W, height)
	}
	return func() {
		addChoices(choicesBox)
		s.MainButton(startBox, ui.Button{
			ID:    "start",
			Label: s.Translate("button.start"),
			Icon:  ui.IconPlay,
			Press: o.start,
		})
	}
}

// form is the game.Form of an opening screen. It is a table with those who are about to play.
type form struct {
	*table
	opening *opening
}

func (o *opening) form() form { return form{table: o.scene.newTable(o.next, o.seats()), opening: o} }

func (f form) Show(effect game.Effect) { f.scene.show(effect) }

func (f form) Reload() { f.opening.reload(f.scene.backOut) }

func (f form) StartWith(stock game.Stock, leastSeats int) {
	f.opening.enterPlayers()
	sc := f.scene
	seats := make([]saves.Seat, max(leastSeats, len(sc.seats)))
	copy(seats, sc.seats)
	table := sc.newTable(loadedSet{stock: stock, language: f.Language()}, sc.enterPlayers(seats))
	sc.begin(table, stock.Deal(table))
}

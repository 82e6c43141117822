package notices

import (
	"strings"

	"parlour/engine/storage"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// UnsavedParts is what the sign for unsaved work needs from the rest of the program.
type UnsavedParts struct {
	Storage *storage.Queue
	// IsVisitor reports whether the player is a kiosk's visitor, who may neither export nor quit.
	IsVisitor func() bool
	IsBrowser bool
	BackUp    func()
}

// Unsaved is the ui.Service that shows a sign for as long as changes cannot be stored, and the dialog that tells
// why. The sign has a strip of its own below the screen, so it covers nothing and no dialog covers it.
type Unsaved struct {
	ui.NoopService
	parts UnsavedParts
	board *Board

	failure error // as it was at the last tick
	dialog  *ui.Layer
	pager   ui.Pager
	quit    func() // set while the dialog asks whether to quit
}

// NewUnsaved returns a sign that is not shown yet.
func NewUnsaved(board *Board, parts UnsavedParts) *Unsaved {
	return &Unsaved{parts: parts, board: board}
}

// AskBeforeQuitting opens the dialog, and calls quit if the player still wants to.
func (u *Unsaved) AskBeforeQuitting(quit func()) {
	u.open()
	u.quit = quit
}

// IsAsking reports whether the dialog is asking whether to quit.
func (u *Unsaved) IsAsking() bool { return u.quit != nil }

func (u *Unsaved) open() {
	if u.dialog == nil {
		u.dialog = &ui.Layer{Describe: u.describeDialog}
		u.pager = ui.Pager{}
	}
}

func (u *Unsaved) close() {
	u.dialog = nil
	u.quit = nil
}

// Tick implements ui.Service.
func (u *Unsaved) Tick(tick.Moment, *ui.Screen) (status ui.Status) {
	wasFailing := u.failure != nil
	u.failure = u.parts.Storage.Failure()
	isFailing := u.failure != nil
	if isFailing && !wasFailing {
		u.board.announce(u.board.language().Translate("unsaved.sign"))
	}
	if u.dialog != nil && !isFailing && !u.parts.Storage.HasUnsaved() {
		u.close()
		u.board.Toast(u.board.language().Translate("unsaved.over"))
	}
	status.Changed = isFailing != wasFailing
	return status
}

// Dialog implements ui.Service.
func (u *Unsaved) Dialog() *ui.Layer { return u.dialog }

// BeforeSceneChange implements ui.Service.
func (u *Unsaved) BeforeSceneChange(string) { u.close() }

// MakeRoom keeps the sign's strip free on a screen that is still empty.
func (u *Unsaved) MakeRoom(s *ui.Screen) {
	if u.failure != nil {
		s.ReserveFooter(ui.MinTouchSize)
	}
}

// DescribeSign adds the sign, while changes cannot be stored.
func (u *Unsaved) DescribeSign(s *ui.Screen) {
	strip := s.Footer()
	if u.failure == nil {
		return
	}
	label := s.Translate("unsaved.sign")
	touch := s.Add(ui.Node{ID: "unsaved", Label: label, Box: strip, Press: u.open, KeepsFocus: true})
	s.Fill(strip, 0, ui.Red.Mix(ui.DeepRed, 0.3*float64(touch)))

	const iconSide, gap = 22, 10
	style := ui.TextStyle{Size: s.Spacing(16, 19), Bold: true, Color: ui.White, Align: ui.Centre}
	box := strip.Pad(8, 0).Centre(style.Width(label)*max(1, s.TextGrowth)+2*(iconSide+gap), strip.H)
	s.Draw(box.CutLeft(iconSide, gap), ui.IconWarning, ui.White)
	s.Draw(box.CutRight(iconSide, gap).Inset(4), ui.IconRight, ui.White)
	s.DrawText(box, label, style)
}

func (u *Unsaved) describeDialog(s *ui.Screen) {
	title := "unsaved.sign"
	if u.IsAsking() {
		title = "unsaved.ask-quit"
	}
	s.ShowDialog(ui.Dialog{
		ID:      "unsaved",
		Title:   s.Translate(title),
		Width:   720,
		Back:    u.close,
		Body:    []ui.Block{s.LongText(&u.pager, "message", u.explanation(s), s.Prose())},
		Buttons: u.buttons(s),
	})
}

func (u *Unsaved) explanation(s *ui.Screen) string {
	cause := s.Translate("unsaved.slow")
	if u.failure != nil {
		cause = s.Language.Explain(u.failure)
	}
	lines := []string{cause}
	switch {
	case u.parts.IsVisitor():
		lines = append(lines, s.Translate("unsaved.tell-staff"))
	case u.parts.IsBrowser:
		lines = append(lines, s.Translate("unsaved.risk"))
	default:
		lines = append(lines, s.Translate("unsaved.risk"), s.Translate("unsaved.other-drive"))
	}
	return strings.Join(lines, "\n")
}

func (u *Unsaved) buttons(s *ui.Screen) []ui.Button {
	if u.parts.IsVisitor() {
		return []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: u.close}}
	}
	buttons := []ui.Button{{ID: "save-backup", Label: s.Translate("unsaved.back-up"), Press: func() {
		u.close()
		u.parts.BackUp()
	}}}
	if u.IsAsking() {
		quit := ui.Button{ID: "quit-anyway", Label: s.Translate("unsaved.quit"), Style: ui.Danger, Press: u.quit}
		buttons = append(buttons, quit)
	}
	return append(buttons, ui.Button{ID: "cancel", Label: s.Translate("button.cancel"), Press: u.close})
}

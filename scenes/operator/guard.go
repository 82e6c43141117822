// Package operator supervises a kiosk. It ends the visits that have gone idle, and gives the operator access to a
// panel that a PIN can protect.
package operator

import (
	"cmp"

	"parlour/engine/input"
	"parlour/engine/kiosk"
	"parlour/engine/prefs"
	"parlour/engine/records"
	"parlour/engine/shell"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

const warningTicks = 10 * tick.PerSecond

// Guard is the ui.Service that supervises the kiosk. It does nothing unless the kiosk is on.
type Guard struct {
	shell   *shell.Shell
	records *records.Records
	visit   *visit // nil while no visit is in progress

	watch            kiosk.Watch
	now              tick.Moment
	scene            string
	stillThere       *ui.Layer
	warningChangedAt tick.Moment // when "Still there?" was last shown or dismissed

	operatorDialog *ui.Layer // the PIN dialog, or the panel
	lock           kiosk.PinLock
	typed          []rune
}

// New returns a guard that counts the visits, and gives up a visitor's games when they have left.
func New(shell *shell.Shell, stored *records.Records) *Guard {
	return &Guard{shell: shell, records: stored}
}

// ShouldHidePointer reports whether the pointer should be hidden.
func (g *Guard) ShouldHidePointer() bool {
	return g.shell.Kiosk.On() && g.watch.ShouldHidePointer(g.now)
}

// HandleEvent implements ui.Service.
func (g *Guard) HandleEvent(e input.Event, s *ui.Screen) bool {
	if !g.shell.Kiosk.On() || e.Kind == input.Operator && s.Locked {
		return e.Kind == input.Operator
	}
	now := g.shell.Stage.Now()
	g.watch.NoteInput(e, now, s.Viewport.Scale())
	g.countInput(e, now, s.Viewport.Scale())
	switch {
	case e.Repeat:
		// A held key dismisses neither the warning nor the attract screen.
		return g.stillThere != nil || g.scene == ui.AttractScene
	case e.Kind == input.Operator:
		g.askOperator()
	case e.Kind == input.Move || e.Kind == input.Up || e.Kind == input.Focus:
		// A touch screen moves the pointer before it presses, so only the press may wake.
		return false
	case g.stillThere != nil:
		g.stillThere, g.warningChangedAt = nil, now
	case g.scene == ui.AttractScene && g.operatorDialog == nil:
		g.warningChangedAt = now
		g.shell.GoToMenu()
	default:
		// One key press can arrive as two events. If the first woke the kiosk, the second is swallowed too.
		return g.warningChangedAt == now
	}
	return true
}

// Tick implements ui.Service.
func (g *Guard) Tick(now tick.Moment, s *ui.Screen) (status ui.Status) {
	if !g.shell.Kiosk.On() {
		return status
	}
	if g.shell.Voice.IsPlayingSong() {
		g.watch.NoteListening(now)
	}
	idleAt := g.watch.IdleAt(prefs.IdleSeconds.Get(g.shell.Prefs))
	g.now = now
	status.Due = g.watch.Due(now)
	switch {
	case g.stillThere != nil || g.operatorDialog != nil:
		status.Due = now + 1
	case g.scene != ui.AttractScene:
		status.Due = tick.Earlier(status.Due, max(now+1, idleAt))
	}
	status.Due = tick.Earlier(status.Due, g.updateVisit())
	status.Changed = g.operatorDialog != nil && g.lock.TicksToWait(now-1) > 0
	if g.shell.Jobs.Busy() && g.shell.Kiosk.IsUnlocked() { // A long import is not idleness.
		g.watch.StayAwake(now)
	}
	switch {
	case g.stillThere != nil && now-g.warningChangedAt >= warningTicks:
		g.endVisit()
	case g.stillThere != nil:
		status.Changed = status.Changed || (now-g.warningChangedAt)%tick.PerSecond == 0
	case s.Locked:
	case g.watch.CornerHeld(now):
		g.askOperator()
	case now >= g.watch.IdleAt(prefs.IdleSeconds.Get(g.shell.Prefs)) && g.scene != ui.AttractScene:
		g.stillThere = &ui.Layer{Describe: g.describeStillThere}
		g.warningChangedAt = now
		g.shell.Voice.AnnounceText("kiosk.still-there")
	}
	return status
}

// Dialog implements ui.Service.
func (g *Guard) Dialog() *ui.Layer { return cmp.Or(g.stillThere, g.operatorDialog) }

// BeforeSceneChange brings the operator back to the panel, or locks the kiosk again if a game is started.
func (g *Guard) BeforeSceneChange(to string) {
	g.scene = to
	switch {
	case !g.shell.Kiosk.IsUnlocked(),
		to == ui.SettingsScene,
		to == ui.OwnScene,
		to == ui.LibraryScene,
		to == ui.ScoresScene:
	case to == ui.MenuScene:
		g.openPanel()
	default:
		g.shell.Kiosk.Lock()
	}
}

// describeStillThere needs no handlers, since any input sends it away.
func (g *Guard) describeStillThere(s *ui.Screen) {
	ticksLeft := int(warningTicks - (g.now - g.warningChangedAt))
	countdown := s.Translate("kiosk.countdown", seconds(ticksLeft))
	s.ShowDialog(ui.Dialog{
		ID:      "still-there",
		Title:   s.Translate("kiosk.still-there"),
		Body:    []ui.Block{s.Paragraph("message", countdown, s.Prose())},
		Buttons: []ui.Button{{ID: "stay", Label: s.Translate("kiosk.stay"), Press: func() {}}},
	})
}

func seconds(ticks int) int { return (ticks + tick.PerSecond - 1) / tick.PerSecond }

// endVisit clears what the visitor left behind, except for their points, and shows the attract screen.
func (g *Guard) endVisit() {
	g.stillThere, g.operatorDialog = nil, nil
	g.CloseVisit()
	g.records.GiveUpAll()
	g.shell.Kiosk.EndVisit()
	g.shell.Notices.Dismiss()
	g.shell.Stage.Go(ui.AttractScene)
}

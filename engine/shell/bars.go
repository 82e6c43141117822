package shell

import (
	"slices"

	"parlour/engine/history"
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

// GameBar adds a game's bar, with the menus Game and Settings, and returns the
// rest of the window. Settings begins with the game's own items, which may be
// nil, and its own buttons stand at the bar's end.
func (sh *Shell) GameBar(
	s *ui.Screen,
	title string,
	newGame func(),
	ownItems func(*ui.Screen) []ui.Button,
	own ...ui.Button,
) ui.Rect {
	dropDown := func(id, label string, items func(*ui.Screen) []ui.Button) ui.Button {
		return ui.Button{ID: id, Label: label, Icon: ui.IconDown, Press: func() {
			sh.Stage.Open(func(s *ui.Screen) { s.DropDown(id, sh.withClose(s, items(s)), sh.Stage.Close) })
		}}
	}
	game := dropDown("menu-game", s.Translate("bar.game"), func(s *ui.Screen) []ui.Button {
		return sh.gameItems(s, newGame)
	})
	settings := dropDown("menu-settings", s.Translate("settings.title"), func(s *ui.Screen) (items []ui.Button) {
		if ownItems != nil {
			items = ownItems(s)
		}
		return append(items, sh.settingsItems(s)...)
	})
	s.IsGame = true
	s.Back = game.Press
	s.Leave = sh.GoToMenu
	if s.Narrow() { // An icon leaves room for the title in the middle.
		settings.Icon, settings.IconOnly = ui.IconSliders, true
	}
	return s.Bar(title, []ui.Button{game, settings}, sh.barEnd(s, own...))
}

// withClose begins a menu with an item that only closes it, since a switch has no Esc and cannot press beside it.
func (sh *Shell) withClose(s *ui.Screen, items []ui.Button) []ui.Button {
	if !sh.usesSwitches() {
		return items
	}
	return slices.Insert(items, 0, ui.Button{ID: "item-close", Label: s.Translate("button.close"), Press: func() {}})
}

func (sh *Shell) gameItems(s *ui.Screen, newGame func()) []ui.Button {
	items := []ui.Button{
		{ID: "item-new-game", Label: s.Translate("bar.new-game"), Press: newGame},
		{ID: "item-main-menu", Label: s.Translate("bar.main-menu"), Press: sh.GoToMenu},
	}
	if sh.usesSwitches() { // A press that is one step late for Close then loses nothing.
		slices.Reverse(items)
	}
	if sh.CanQuit() {
		items = append(items, ui.Button{ID: "item-quit", Label: s.Translate("bar.quit"), Press: sh.Quit})
	}
	return items
}

func (sh *Shell) settingsItems(s *ui.Screen) []ui.Button {
	items := []ui.Button{{
		ID: "item-sound", Label: s.Translate("settings.sound"), Value: ui.OnOff(prefs.Sound.Get(sh.Prefs)),
		Press: func() { sh.ToggleSound(prefs.Sound.Set) },
	}}
	if !sh.Kiosk.IsVisitor() {
		items = append(items, ui.Button{ID: "item-save", Label: s.Translate("settings.save"), Press: sh.SaveSettings})
	}
	return items
}

// PageBar adds the bar of a scene that is no game, with the way back to the
// menu, and returns the rest of the window.
func (sh *Shell) PageBar(s *ui.Screen, title string) ui.Rect {
	s.Back = sh.GoToMenu
	back := ui.Button{ID: "menu", Label: s.Translate("bar.back"), Icon: ui.IconLeft, Press: sh.GoToMenu}
	return s.Bar(title, []ui.Button{back}, sh.barEnd(s))
}

// barEnd returns the buttons at the end of the bar. On a phone there is room for only one, or for Undo
// and Redo.
func (sh *Shell) barEnd(s *ui.Screen, own ...ui.Button) []ui.Button {
	if s.Covered {
		return sh.FullscreenButton(s)
	}
	for i := range own {
		own[i].IconOnly = s.Narrow()
	}
	steps := sh.History.Offer(s, history.Scene)
	if s.Narrow() && len(steps) > 1 {
		steps[0].IconOnly = true
	}
	buttons := slices.Concat(steps, own, sh.FullscreenButton(s))
	if s.Narrow() || s.Short() {
		buttons = buttons[:min(max(1, len(steps)), len(buttons))]
	}
	slices.Reverse(buttons)
	return buttons
}

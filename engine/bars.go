package engine

import (
	"slices"

	"parlour/engine/config"
	"parlour/engine/locale"
	"parlour/engine/ui"
)

// GameBar adds a game's bar, with the menus Game and Settings, and returns the
// rest of the window. Settings begins with the game's own items.
func (st *Stage) GameBar(s *ui.Screen, title string, newGame func(), ownItems func() []ui.Button) ui.Rect {
	dropDown := func(id, label string, items func() []ui.Button) ui.Button {
		return ui.Button{ID: id, Label: label, Icon: ui.IconDown, Press: func() {
			st.Open(func(s *ui.Screen) { s.DropDown(id, items(), st.Close) })
		}}
	}
	game := dropDown("menu-game", s.Say("bar.game"), func() []ui.Button { return st.gameItems(newGame) })
	settings := dropDown("menu-settings", s.Say("settings.title"), func() []ui.Button {
		return slices.Concat(ownItems(), st.settingsItems())
	})
	s.Back = game.Press
	return s.Bar(title, []ui.Button{game, settings}, st.FullscreenButton())
}

func (st *Stage) gameItems(newGame func()) []ui.Button {
	items := []ui.Button{
		{ID: "item-new-game", Label: st.Text("bar.new-game"), Press: newGame},
		{ID: "item-main-menu", Label: st.Text("bar.main-menu"), Press: st.GoToMenu},
	}
	if st.CanQuit() {
		items = append(items, ui.Button{ID: "item-quit", Label: st.Text("bar.quit"), Press: st.Quit})
	}
	return items
}

func (st *Stage) settingsItems() []ui.Button {
	items := []ui.Button{{ID: "item-sound", Label: st.Text("settings.sound"), Value: ui.OnOff(st.Settings().Sound), Press: st.ToggleSound}}
	if !st.Visitor() {
		items = append(items, ui.Button{ID: "item-save", Label: st.Text("settings.save"), Press: st.SaveSettings})
	}
	return items
}

// ToggleSound turns the sound on or off.
func (st *Stage) ToggleSound() {
	on := !st.Settings().Sound
	st.Change(func(s *config.Settings) { s.Sound = on })
	if on {
		st.Say(st.Text("settings.sound-on"))
	} else {
		st.Say(st.Text("settings.sound-off"))
	}
}

// GoToMenu switches to the main menu.
func (st *Stage) GoToMenu() { st.Go(MenuScene) }

// PageBar adds the bar of a scene that is no game, with the way back to the
// menu, and returns the rest of the window.
func (st *Stage) PageBar(s *ui.Screen, title string) ui.Rect {
	s.Back = st.GoToMenu
	back := ui.Button{ID: "menu", Label: s.Say("bar.back"), Icon: ui.IconLeft, Press: st.GoToMenu}
	return s.Bar(title, []ui.Button{back}, st.FullscreenButton())
}

// FullscreenButton is the button that a page needs, having no F11 on a phone; or none.
func (st *Stage) FullscreenButton() []ui.Button {
	if st.parts.Kiosk || !st.Device().Browser {
		return nil
	}
	return []ui.Button{{ID: "fullscreen", Label: st.Text("settings.fullscreen"), Icon: ui.IconExpand, IconOnly: true, Press: st.ToggleFullscreen}}
}

// LanguageButtons is a button for each language, in its own words.
func (st *Stage) LanguageButtons() (buttons []ui.Button) {
	for _, language := range locale.Languages {
		button := ui.Button{
			ID: "language-" + string(language), Label: language.Text("language.name"),
			Press: func() { st.Change(func(s *config.Settings) { s.Language = string(language) }) },
		}
		buttons = append(buttons, button.Choice(language == st.Language()))
	}
	return buttons
}

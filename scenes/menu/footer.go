package menu

import (
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

// footer is all that the menu offers besides the games.
func (m *scene) footer(s *ui.Screen) ui.Block {
	leadTo := func(scene, key string) ui.QuietButton {
		return ui.QuietButton{ID: scene, Label: s.Translate(key), Press: func() { m.shell.Go(scene) }}
	}
	scores := leadTo(ui.ScoresScene, "scores.title")
	if m.shell.Kiosk.On() {
		return kioskFooter(s, m.shell.LanguageButtons(s, 4, prefs.Language.Set), scores)
	}
	buttons := []ui.QuietButton{
		leadTo(ui.LibraryScene, "library.title"),
		leadTo(ui.PlayersScene, "players.tab"),
		leadTo(ui.ClassesScene, "classes.title"),
		scores,
		leadTo(ui.SettingsScene, "settings.title"),
	}
	if m.shell.CanQuit() {
		buttons = append(buttons, ui.QuietButton{ID: "quit", Label: s.Translate("bar.quit"), Press: m.shell.Quit})
	}
	return s.QuietFooter(buttons, m.mostFooterLines(s))
}

// mostFooterLines is how many lines enlarged text may take from the games.
func (m *scene) mostFooterLines(s *ui.Screen) int {
	switch {
	case s.Short():
		return 1
	case s.Narrow() && len(m.small) <= 2:
		return 3
	}
	return 2
}

// kioskFooter keeps the languages as tiles, since a visitor who cannot read the screen has to find them first.
func kioskFooter(s *ui.Screen, languages []ui.Button, scores ui.QuietButton) ui.Block {
	const buttonWidth = 190
	addLanguages := func(box ui.Rect) { s.Buttons(box, max(1, len(languages)), languages...) }
	if s.Narrow() {
		return ui.Stack(4, ui.Fixed(s.ButtonHeight(), addLanguages), s.QuietFooter([]ui.QuietButton{scores}, 1))
	}
	return ui.Fixed(s.ButtonHeight(), func(box ui.Rect) {
		count := float64(len(languages) + 1)
		box = box.Centre(count*buttonWidth*textGrowth(s), box.H)
		scoresBox := box.CutRight(box.W/count, 8)
		addLanguages(box)
		s.QuietButton(scoresBox, scores)
	})
}

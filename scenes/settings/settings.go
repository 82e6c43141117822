// Package settings is the Settings screen. What is changed on it is kept at once.
package settings

import (
	"strconv"

	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/history"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/records/library"
	"parlour/engine/session"
	"parlour/engine/shell"
	"parlour/engine/sound"
	"parlour/engine/ui"
)

type scene struct {
	shell   *shell.Shell
	catalog *catalog.Catalog
	library *library.Library
	games   session.Games
	backups Backups
}

// Backups has the controls for making and restoring a backup.
type Backups interface {
	// ReadLast finds out in the background when the last backup was made.
	ReadLast()
	Describe(*ui.Screen, ui.Rect)
}

// New makes the scene.
func New(
	shell *shell.Shell,
	catalog *catalog.Catalog,
	library *library.Library,
	games session.Games,
	backups Backups,
) func() ui.Scene {
	return func() ui.Scene {
		backups.ReadLast()
		return &scene{shell, catalog, library, games, backups}
	}
}

func (c *scene) Tick() bool { return false }

func (c *scene) Describe(s *ui.Screen) {
	area := c.shell.PageBar(s, s.Translate("settings.title")).Inset(s.Spacing(6, 12))

	screen := func(box ui.Rect) { c.shell.FullscreenSwitch(s, box, "setting-fullscreen") }
	if c.shell.Kiosk.On() {
		screen = s.Cell(ui.Button{
			ID:    "kiosk",
			Label: s.Translate("settings.kiosk"),
			Icon:  ui.IconSliders,
			Press: c.openKiosk,
		})
	}
	maxLanguages := 4
	if s.Area.H >= 660 && s.Area.W >= 740 {
		maxLanguages = 2 * maxPerRow
	}
	blocks := []ui.Block{
		choice(
			s,
			"language",
			s.Translate("settings.language"),
			c.shell.LanguageButtons(s, maxLanguages, prefs.Language.Keep),
		),
	}
	blocks = append(blocks, c.gameOptions(s)...)
	cells := append(c.soundCells(s),
		c.shell.Switch(s, "speech", "speech.setting", prefs.Speech, prefs.Speech.Keep),
		screen,
		c.shell.Switch(s, "reduced-motion", "settings.reduced-motion", prefs.ReducedMotion, prefs.ReducedMotion.Keep),
		s.Cell(ui.Button{ID: "access", Label: s.Translate("access.title"), Icon: ui.IconEye, Press: c.openAccess}),
		func(box ui.Rect) { c.backups.Describe(s, box) },
		func(box ui.Rect) { c.describeSave(s, box) },
	)
	blocks = append(blocks, s.Cells(280, cells...))
	layout := ui.Stack(s.Spacing(6, 14), blocks...)
	height, add := layout(min(area.W, 720), area.H)
	add(area.Centre(720, height))
}

// soundCells returns the switch for sound, and the volume. On an upright phone they share a row.
func (c *scene) soundCells(s *ui.Screen) []func(ui.Rect) {
	toggle := func(box ui.Rect) {
		s.Switch(box, "sound", s.Translate("settings.sound"), prefs.Sound.Get(c.shell.Prefs), func() {
			c.shell.ToggleSound(prefs.Sound.Keep)
		})
	}
	volume := func(box ui.Rect) { c.describeVolume(s, box, prefs.Volume.Get(c.shell.Prefs)) }
	if s.Area.W >= 580 {
		return []func(ui.Rect){toggle, volume}
	}
	both := func(box ui.Rect) {
		toggle(box.CutLeft(box.W*0.42, s.Spacing(8, 12)))
		volume(box)
	}
	return []func(ui.Rect){both}
}

// describeSave adds the Save button. If the player has their own sounds, a button that restores the standard ones
// shares its box.
func (c *scene) describeSave(s *ui.Screen, box ui.Rect) {
	buttons := []ui.Button{
		{ID: "save", Label: s.Translate("settings.save"), Style: ui.Primary, Press: c.shell.SaveSettings},
	}
	if c.shell.Effects.HasCustom() {
		buttons = append(
			buttons,
			ui.Button{ID: "standard-sounds", Label: s.Translate("extras.standard-sounds"), Press: func() {
				c.shell.History.Do(history.Scene, locale.NewMessage("step.standard-sounds"), c.shell.Effects.Reset)
				c.shell.Voice.Play(sound.Yes)
			}},
		)
	}
	s.Buttons(box, len(buttons), buttons...)
}

func (c *scene) option(s *ui.Screen, option game.Option) ui.Block {
	var buttons []ui.Button
	for _, value := range option.Values {
		button := ui.Button{
			ID:    option.ID + "-" + value.ID,
			Label: s.Translate(value.Label),
			Press: func() { option.Key.Keep(c.shell.Prefs, value.ID) },
		}
		buttons = append(buttons, button.Choice(value.ID == option.Key.Get(c.shell.Prefs)))
	}
	return choice(s, option.ID, s.Translate(option.Title), buttons)
}

const maxPerRow = 6

// choice is a block of buttons under a heading, or beside it in a low window.
func choice(s *ui.Screen, id, title string, buttons []ui.Button) ui.Block {
	style := ui.TextStyle{Size: s.Spacing(15, 18), Bold: true, Color: ui.SoftInk}
	heading := s.Spacing(24, 30)
	if s.Short() {
		heading = 0
	}
	return ui.Fixed(
		heading+ui.TotalLength(s.ButtonHeight(), ui.LineCount(len(buttons), maxPerRow), s.Spacing(8, 12)),
		func(box ui.Rect) {
			if heading == 0 {
				s.Label(id, box.CutLeft(150, 4), title, style)
			} else {
				s.Label(id, box.CutTop(heading, 0), title, style)
			}
			s.Buttons(box, maxPerRow, buttons...)
		},
	)
}

func (c *scene) describeVolume(s *ui.Screen, box ui.Rect, volume int) {
	s.Stepper(box, ui.Stepper{
		ID:    "volume",
		Label: s.Translate("settings.volume"),
		Value: strconv.Itoa(volume),
		Shown: s.Translate("unit.percent", volume),
		AtMin: volume == 0,
		AtMax: volume == 100,
		Step: func(by int) {
			next := max(0, min(100, volume+10*by))
			prefs.Volume.Keep(c.shell.Prefs, next)
			c.shell.Voice.AnnounceText("unit.percent", next)
			c.shell.Voice.Play(sound.Yes)
		},
	})
}

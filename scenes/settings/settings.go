// Package settings is the Settings screen. What is changed on it is kept at once.
package settings

import (
	"cmp"
	"slices"
	"strconv"

	"parlour/engine/game"
	"parlour/engine/history"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/session"
	"parlour/engine/shell"
	"parlour/engine/sound"
	"parlour/engine/ui"
)

type scene struct {
	shell        *shell.Shell
	games        session.Games
	backups      Backups
	goToVisitors func()
}

// Backups has the controls for making and restoring a backup.
type Backups interface {
	// ReadLast finds out in the background when the last backup was made.
	ReadLast()
	Describe(*ui.Screen, ui.Rect)
}

// New makes the scene. In a kiosk, goToVisitors leads to what visitors are offered.
func New(
	shell *shell.Shell,
	games session.Games,
	backups Backups,
	goToVisitors func(),
) func() ui.Scene {
	return func() ui.Scene {
		backups.ReadLast()
		return &scene{shell, games, backups, goToVisitors}
	}
}

func (c *scene) Tick() bool { return false }

func (c *scene) Describe(s *ui.Screen) {
	const twoColumnsWidth, widest = 600, 1000
	area := c.shell.PageBar(s, s.Translate("settings.title")).Pad(s.Spacing(8, 24), s.Spacing(2, 12))
	area = area.Centre(widest, area.H)
	area.H -= ui.MinTouchSize
	first := append(c.gameOptions(s), c.soundGroup(s))
	second := []group{c.screenGroup(s), c.adultGroup(s)}
	var rest ui.Rect
	switch {
	case s.Area.H >= 660 && s.Area.W >= 740:
		rest = showGroups(s, area, []group{c.languageGroup(s, len(locale.Languages))}, first, second)
	case s.Area.W >= twoColumnsWidth:
		rest = showGroups(s, area, nil, slices.Insert(first, 0, c.languageGroup(s, 4)), second)
	default:
		rest = showGroups(s, area, nil, slices.Concat([]group{c.languageGroup(s, 4)}, first, second))
	}
	c.describeKept(s, rest.CutTop(ui.MinTouchSize, 0))
}

func (c *scene) languageGroup(s *ui.Screen, limit int) group {
	buttons := c.shell.LanguageButtons(s, limit, prefs.Language.Keep)
	if last := &buttons[len(buttons)-1]; last.ID == "languages" {
		last.IconOnly = s.Area.W < 900
	}
	return choices(s, "language", s.Translate("settings.language"), buttons)
}

func (c *scene) soundGroup(s *ui.Screen) group {
	toggle := func(box ui.Rect) {
		s.Switch(box, "sound", s.Translate("settings.sound"), prefs.Sound.Get(c.shell.Prefs), func() {
			c.shell.ToggleSound(prefs.Sound.Keep)
		})
	}
	volume := func(box ui.Rect) { c.describeVolume(s, box, prefs.Volume.Get(c.shell.Prefs)) }
	rows := []func(ui.Rect){toggle, volume}
	if s.Narrow() || s.Area.H < 660 { // There is room for only one row.
		rows = []func(ui.Rect){func(box ui.Rect) {
			toggle(box.CutLeft(box.W*0.47, 0))
			volume(box)
		}}
	}
	rows = append(rows, c.shell.Switch(s, "speech", "speech.setting", prefs.Speech, prefs.Speech.Keep))
	if c.shell.Effects.HasCustom() {
		rows = append(rows, s.Cell(ui.Button{
			ID:    "standard-sounds",
			Label: s.Translate("extras.standard-sounds"),
			Icon:  ui.IconUndo,
			Press: c.resetSounds,
		}))
	}
	return group{id: "group-sound", title: s.Translate("settings.group-sound"), rows: rows}
}

func (c *scene) resetSounds() {
	c.shell.History.Do(history.Scene, locale.NewMessage("step.standard-sounds"), c.shell.Effects.Reset)
	c.shell.Voice.Play(sound.Yes)
}

func (c *scene) screenGroup(s *ui.Screen) group {
	rows := []func(ui.Rect){
		link(s, ui.Button{ID: "access", Label: s.Translate("access.title"), Press: c.openAccess}),
		c.shell.Switch(s, "reduced-motion", "settings.reduced-motion", prefs.ReducedMotion, prefs.ReducedMotion.Keep),
	}
	if !c.shell.Kiosk.On() {
		rows = append(rows, func(box ui.Rect) { c.shell.FullscreenSwitch(s, box, "setting-fullscreen") })
	}
	return group{id: "group-screen", title: s.Translate("settings.group-screen"), rows: rows}
}

func (c *scene) adultGroup(s *ui.Screen) group {
	limits := c.lockButton(s)
	if c.shell.Kiosk.On() {
		limits = ui.Button{ID: "kiosk", Label: s.Translate("settings.kiosk"), Press: c.goToVisitors}
	}
	own := ui.Button{ID: "own", Label: s.Translate("own.title"), Press: func() { c.shell.Go(ui.OwnScene) }}
	rows := []func(ui.Rect){link(s, own), link(s, limits)}
	if s.Area.H < 660 || s.Narrow() && s.Grown(1) > 1 { // There is room for only one row.
		limits.Label, limits.Caption = cmp.Or(limits.Caption, limits.Label), ""
		rows = []func(ui.Rect){func(box ui.Rect) {
			s.Link(box.CutLeft(box.W/2, 0), own)
			s.Link(box, limits)
		}}
	}
	rows = append(rows, func(box ui.Rect) { c.backups.Describe(s, box) })
	return group{id: "group-adults", title: s.Translate("settings.group-adults"), rows: rows}
}

func link(s *ui.Screen, b ui.Button) func(ui.Rect) {
	return func(box ui.Rect) { s.Link(box, b) }
}

// describeKept says whether changes are kept. Beside that is Save, for what has been chosen in the games.
func (c *scene) describeKept(s *ui.Screen, box ui.Rect) {
	key, icon, colour := "settings.kept", ui.IconTick, ui.Green
	if !c.shell.Prefs.CanKeep() {
		key, icon, colour = "settings.unkept", ui.IconWarning, ui.Red
	}
	style := ui.TextStyle{Size: s.Spacing(15, 18), Color: ui.SoftInk}
	save := ui.QuietButton{ID: "save", Label: s.Translate("settings.save-games"), Press: c.shell.SaveSettings}
	saveBox := box.CutRight(min(box.W*0.48, s.Grown(style.Width(save.Label))+24), 4)
	box.CutLeft(10, 0)
	s.Draw(box.CutLeft(18, 8), icon, colour)
	s.Label("kept", box, s.Translate(key), style)
	s.Outline(saveBox.Pad(0, 2), 12, 1.5, ui.Edge)
	s.QuietButton(saveBox, save)
}

func (c *scene) option(s *ui.Screen, option game.Option) group {
	var buttons []ui.Button
	for _, value := range option.Values {
		button := ui.Button{
			ID:    option.ID + "-" + value.ID,
			Label: s.Translate(value.Label),
			Press: func() { option.Key.Keep(c.shell.Prefs, value.ID) },
		}
		buttons = append(buttons, button.Choice(value.ID == option.Key.Get(c.shell.Prefs)))
	}
	return choices(s, option.ID, s.Translate(option.Title), buttons)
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

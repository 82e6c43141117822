// Package settings is the scene with the settings that both games share.
package settings

import (
	"strconv"

	"parlour/engine"
	"parlour/engine/config"
	"parlour/engine/shelf"
	"parlour/engine/sound"
	"parlour/engine/ui"
)

type scene struct {
	stage *engine.Stage
	shelf *shelf.Shelf
}

// New makes the scene.
func New(stage *engine.Stage, shelf *shelf.Shelf) engine.Factory {
	return func(engine.Entrance) engine.Scene { return &scene{stage, shelf} }
}

func (c *scene) Tick() bool { return false }

func (c *scene) Describe(s *ui.Screen) {
	area := c.stage.PageBar(s, s.Say("settings.title")).Inset(s.Spacing(10, 28))
	now := c.stage.Settings()
	screen := func(box ui.Rect) {
		s.Switch(box, "setting-fullscreen", s.Say("settings.fullscreen"), c.stage.Window().Fullscreen(), c.stage.ToggleFullscreen)
	}
	if c.stage.Kiosk() {
		screen = s.Cell(ui.Button{ID: "kiosk", Label: s.Say("settings.kiosk"), Icon: ui.IconSliders, Press: c.openKiosk})
	}
	figures := []ui.Option{{ID: config.Gallows, Label: s.Say("settings.gallows")}, {ID: config.Balloons, Label: s.Say("settings.balloons")}}
	var figureButtons []ui.Button
	for _, figure := range figures {
		button := ui.Button{ID: "figure-" + figure.ID, Label: figure.Label, Press: func() {
			c.stage.Change(func(s *config.Settings) { s.Hangman.Figure = figure.ID })
		}}
		figureButtons = append(figureButtons, button.Choice(figure.ID == now.Hangman.Figure))
	}
	gap := s.Spacing(8, 20)
	height, add := ui.Stack(gap,
		choice(s, "language", s.Say("settings.language"), c.stage.LanguageButtons()),
		choice(s, "figure", s.Say("settings.figure"), figureButtons),
		s.Cells(280,
			func(box ui.Rect) { s.Switch(box, "sound", s.Say("settings.sound"), now.Sound, c.stage.ToggleSound) },
			func(box ui.Rect) { c.describeVolume(s, box, now.Volume) },
			screen,
			func(box ui.Rect) {
				s.Switch(box, "reduced-motion", s.Say("settings.reduced-motion"), now.ReducedMotion, func() {
					c.stage.Change(func(s *config.Settings) { s.ReducedMotion = !now.ReducedMotion })
				})
			},
		),
		ui.Fixed(s.ButtonHeight()+gap/2, func(box ui.Rect) {
			s.Button(box.CutBottom(s.ButtonHeight(), 0).Centre(355, s.ButtonHeight()), ui.Button{
				ID: "save", Label: s.Say("settings.save"), Finish: ui.Primary, Press: c.stage.SaveSettings,
			})
		}),
	)(min(area.W, 720), area.H)
	add(area.Centre(720, height))
}

// choice is a block of buttons under a heading, or beside it in a low window.
func choice(s *ui.Screen, id, title string, buttons []ui.Button) ui.Block {
	style, heading := ui.Type{Size: s.Spacing(15, 18), Bold: true, Color: ui.SoftInk}, s.Spacing(24, 30)
	if s.Short() {
		heading = 0
	}
	return ui.Fixed(heading+s.ButtonHeight(), func(box ui.Rect) {
		if heading == 0 {
			s.Label(id, box.CutLeft(150, 4), title, style)
		} else {
			s.Label(id, box.CutTop(heading, 0), title, style)
		}
		s.Buttons(box, len(buttons), buttons...)
	})
}

func (c *scene) describeVolume(s *ui.Screen, box ui.Rect, volume int) {
	s.Stepper(box, ui.Stepper{
		ID: "volume", Label: s.Say("settings.volume"), Value: strconv.Itoa(volume), Shown: s.Say("unit.percent", volume),
		AtLeast: volume == 0, AtTop: volume == 100,
		Step: func(by int) {
			next := max(0, min(100, volume+10*by))
			c.stage.Change(func(s *config.Settings) { s.Volume = next })
			c.stage.Say(c.stage.Text("unit.percent", next))
			c.stage.Play(sound.Yes)
		},
	})
}

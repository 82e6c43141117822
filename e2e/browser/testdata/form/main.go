// Form is a screen of many fields, for the page's tests. A row appears when the one before it gets a text.
package main

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"parlour/engine"
	"parlour/engine/platform"
	"parlour/engine/ui"
)

type form struct {
	window   *platform.Window
	stage    *engine.Stage
	viewport ui.Viewport

	secret ui.Field
	rows   []*ui.Field
	told   string // what the scene has been handed
}

func main() {
	f := &form{window: platform.Open(platform.Options{}), stage: engine.NewStage(), secret: ui.Field{Secret: true}, rows: []*ui.Field{{}}}
	f.stage.Parts = engine.Parts{
		Prepare: func(s *ui.Screen) { s.Language = "en" }, Decorate: func(*ui.Screen) {},
		Heard: func() ui.Heard { return ui.Heard{} }, Watch: f.window.Mirror(),
	}
	f.stage.Enter("form", func() ui.Scene { return f })
	if err := f.window.Run(f); err != nil {
		panic(err)
	}
}

func (f *form) Update() error {
	f.stage.Tick(f.viewport, f.window.AppendEvents(nil))
	if f.stage.CaughtUp() {
		f.window.CaughtUp()
	}
	return nil
}

func (f *form) Draw(*ebiten.Image) {}

func (f *form) Layout(width, height int) (int, int) {
	f.viewport = f.window.Viewport(float64(width), float64(height))
	return 1, 1
}

func (f *form) Tick() bool { return false }

func (f *form) Describe(s *ui.Screen) {
	area := s.Area
	s.Paste = func(text string) { f.told = "screen " + text }
	for i, field := range f.rows {
		s.TextBox(area.CutTop(44, 2), ui.TextBox{
			ID: fmt.Sprint("row-", i), Label: "Word", Field: field, Bare: true,
			PasteCells: func(text string) { f.told = "cells " + text },
			Changed: func(string) {
				if i == len(f.rows)-1 {
					f.rows = append(f.rows, new(ui.Field))
				}
			},
		})
	}
	s.TextBox(area.CutTop(44, 2), ui.TextBox{
		ID:    "secret",
		Label: "PIN",
		Field: &f.secret,
		Done:  func() { f.told = f.secret.Text },
	})
	s.Button(area.CutTop(44, 2), ui.Button{
		ID:    "told",
		Label: "To the top",
		Value: f.told,
		Press: func() { f.stage.Focus("row-0") },
	})
}

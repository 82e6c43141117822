package classes

import "parlour/engine/ui"

type scene struct{ *Classes }

func (scene) Tick() bool { return false }

// Refresh implements ui.Refresher.
func (c scene) Refresh() { c.update() }

func (c scene) Describe(s *ui.Screen) {
	area := c.shell.PageBar(s, s.Translate("classes.title")).Inset(s.Spacing(6, 20))
	top := area.CutTop(s.ButtonHeight(), s.Spacing(6, 16))
	s.Button(top.CutRight(s.Spacing(130, 220), 8), ui.Button{
		ID:    "collect",
		Label: s.Translate("classes.collect"),
		Style: ui.Primary,
		Press: c.openCollect,
	})
	s.Button(area.CutBottom(ui.MinTouchSize, 4), ui.Button{
		ID:    "export",
		Label: s.Translate("results.export"),
		Press: c.exportTerm,
	})
	c.describeTerm(s, area)
}

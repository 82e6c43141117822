package operator

import (
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

func (g *Guard) askOperator() {
	g.stillThere, g.typed = nil, nil
	if g.scene == ui.AttractScene {
		g.GoToMenu()
	}
	if err := g.Prefs.PinFailure(); err != nil {
		g.Notices.Report(locale.NewMessage("pin.unreadable", err))
		return
	}
	if g.Kiosk.Operating() || prefs.Pin.Get(g.Prefs) == "" {
		g.openPanel()
		return
	}
	g.operatorDialog = &ui.Layer{Describe: g.describePin}
}

func (g *Guard) openPanel() {
	g.CloseVisit()
	g.operatorDialog = &ui.Layer{Describe: g.describePanel}
}

func (g *Guard) closePanel() {
	operated := g.Kiosk.Operating()
	g.Kiosk.Lock()
	g.operatorDialog = nil
	if operated {
		g.GoToMenu()
	}
}

func (g *Guard) describePanel(s *ui.Screen) {
	sceneCell := func(scene, label string, icon *ui.Drawing) func(ui.Rect) {
		return s.Cell(ui.Button{ID: "operator-" + scene, Label: label, Icon: icon, Press: func() {
			g.Kiosk.Operate()
			g.operatorDialog = nil
			g.Stage.Go(scene)
		}})
	}
	cells := []func(ui.Rect){
		sceneCell(ui.SettingsScene, s.Translate("settings.title"), ui.IconSliders),
		sceneCell(ui.LibraryScene, s.Translate("library.title"), ui.IconFolder),
		sceneCell(ui.ScoresScene, s.Translate("operator.scores"), ui.IconBin),
		s.Cell(ui.Button{
			ID:    "operator-visits",
			Label: s.Translate("visits.title"),
			Icon:  ui.IconColumns,
			Press: g.openVisits,
		}),
	}
	if undo := g.Notices.UndoButton(s); len(undo) > 0 && g.Kiosk.Operating() {
		cells = append(cells, s.Cell(undo[0]))
	} else if g.Prefs.HidesFolder() {
		cells = append(cells, s.Cell(ui.Button{
			ID:    "operator-reset",
			Label: s.Translate("operator.reset"),
			Icon:  ui.IconUndo,
			Press: g.reset,
		}))
	}
	cells = append(cells, s.Cell(ui.Button{
		ID:     "operator-exit",
		Label:  s.Translate("operator.exit"),
		Icon:   ui.IconPower,
		Finish: ui.Danger,
		Press:  g.exit,
	}))
	s.ShowDialog(ui.Dialog{
		ID:      "operator",
		Title:   s.Translate("operator.title"),
		Back:    g.closePanel,
		Body:    []ui.Block{s.Cells(280, cells...)},
		Buttons: []ui.Button{{ID: "operator-close", Label: s.Translate("operator.close"), Press: g.closePanel}},
	})
}

func (g *Guard) reset() {
	g.Kiosk.Operate()
	g.GoToMenu()
	g.Notices.OfferUndo(g.Prefs.Reset())
	g.Notices.Toast(g.Prefs.Translate("operator.was-reset"))
}

func (g *Guard) exit() {
	g.operatorDialog = nil
	if !g.Window.Device().Browser {
		g.Quit()
		return
	}
	g.Kiosk.Stop() // A page cannot end, so it stops being a kiosk.
	g.Window.SetFullscreen(false)
	g.GoToMenu()
}

package operator

import (
	"parlour/engine/history"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

func (g *Guard) askOperator() {
	g.stillThere, g.typed = nil, nil
	if g.scene == ui.AttractScene {
		g.shell.GoToMenu()
	}
	if err := g.shell.Prefs.PinFailure(); err != nil {
		g.shell.Notices.Report(locale.NewMessage("pin.unreadable", err))
		return
	}
	if g.shell.Kiosk.IsUnlocked() || prefs.Pin.Get(g.shell.Prefs) == "" {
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
	operated := g.shell.Kiosk.IsUnlocked()
	g.shell.Kiosk.Lock()
	g.operatorDialog = nil
	if operated {
		g.shell.GoToMenu()
	}
}

func (g *Guard) describePanel(s *ui.Screen) {
	sceneCell := func(scene, label string, icon *ui.Drawing) func(ui.Rect) {
		return s.Cell(ui.Button{ID: "operator-" + scene, Label: label, Icon: icon, Press: func() {
			g.shell.Kiosk.Unlock()
			g.operatorDialog = nil
			g.shell.Stage.Go(scene)
		}})
	}
	cells := []func(ui.Rect){
		sceneCell(ui.OwnScene, s.Translate("own.title"), ui.IconPencil),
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
	var steps []ui.Button
	if g.shell.Kiosk.IsUnlocked() {
		steps = g.shell.History.Offer(s, history.Scene)
	}
	if len(steps) > 0 && steps[0].ID == "undo" { // Reset stands in for Redo.
		cells = append(cells, s.Cell(steps[0]))
	} else if g.shell.Prefs.HidesFolder() {
		cells = append(cells, s.Cell(ui.Button{
			ID:    "operator-reset",
			Label: s.Translate("operator.reset"),
			Icon:  ui.IconUndo,
			Press: g.reset,
		}))
	}
	s.ShowDialog(ui.Dialog{
		ID:    "operator",
		Title: s.Translate("operator.title"),
		Width: 680,
		Back:  g.closePanel,
		Body:  []ui.Block{s.Cells(280, cells...), g.waysOut(s)},
		Buttons: []ui.Button{
			{ID: "operator-close", Label: s.Translate("operator.close"), Icon: ui.IconPlay, Press: g.closePanel},
		},
	})
}

func (g *Guard) reset() {
	g.shell.Kiosk.Unlock()
	g.shell.GoToMenu()
	g.shell.History.Do(history.Scene, locale.NewMessage("step.reset"), g.shell.Prefs.Reset)
	g.shell.Notices.Toast(g.shell.Prefs.Translate("operator.was-reset"))
}

package classes

import (
	"parlour/engine/filetree"
	"parlour/engine/ui"
)

// collector is the state of the dialogs that take results.
type collector struct {
	closeDialog func()  // of the latest dialog "collect", or nil
	camera      *camera // while its dialog is open
}

// openCollect opens the dialog that takes results. What is pasted or dropped on it is taken as on the scene.
func (c *Classes) openCollect() {
	stage := c.shell.Stage
	c.collector.closeDialog = stage.Open(func(s *ui.Screen) {
		s.Paste = c.searchPasted
		ways := c.waysToCollect(s)
		s.ShowDialog(ui.Dialog{
			ID:    "collect",
			Title: s.Translate("classes.collect"),
			Back:  stage.Close,
			Focus: "paste",
			Body: []ui.Block{
				s.Paragraph("message", s.Translate("collect.how"), s.Prose()),
				s.ButtonCells(200, ways...),
			},
			Buttons: []ui.Button{
				{ID: "close", Label: s.Translate("button.close"), Style: ui.OnPaper, Press: stage.Close},
			},
		})
	})
}

func (c *Classes) waysToCollect(s *ui.Screen) []ui.Button {
	device := c.shell.Window.Device()
	ways := []ui.Button{{
		ID:    "paste",
		Label: s.Translate("gallery.paste"),
		Style: ui.Primary,
		Press: func() { c.shell.AskPaste("results.how-to-paste", c.searchPasted) },
	}}
	if device.PickFiles != nil {
		choose := ui.Button{
			ID:    "choose-files",
			Label: s.Translate("library.choose"),
			Icon:  ui.IconFolder,
			Style: ui.OnPaper,
		}
		ways = append(ways, c.shell.PickButton(choose, "", c.SearchForResults))
	}
	if device.Scanner != nil && device.Scanner.IsAvailable() {
		ways = append(ways, cameraButton(s, ui.OnPaper, c.openCamera))
	}
	return ways
}

func (c *Classes) searchPasted(text string) {
	c.SearchForResults(filetree.OneFile("pasted.txt", []byte(text)))
}

func (c *Classes) closeCollect() {
	if c.collector.closeDialog != nil {
		c.collector.closeDialog()
	}
}

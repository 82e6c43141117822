package own

import (
	"maps"

	"parlour/engine/alphabet"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

const (
	longestTitle = 60
	titleID      = "own-title"
)

func (c *scene) describeDesign(s *ui.Screen, area ui.Rect) {
	rows := []struct {
		heading string
		share   float64 // of the height
		add     func(ui.Rect)
	}{
		{"own.name", 2, func(box ui.Rect) { c.describeTitle(s, box) }},
		{logo.title, 3, func(box ui.Rect) { c.describePicture(s, box, logo) }},
		{"own.colours", 3, func(box ui.Rect) { c.describePalettes(s, box) }},
		{cardBack.title, 3, func(box ui.Rect) { c.describePicture(s, box, cardBack) }},
	}
	const allShares, highestShare = 11, 20
	gap, headingHeight := s.Spacing(4, 8), s.Spacing(21, 32)
	count := float64(len(rows))
	if area.H < count*(ui.MinTouchSize+headingHeight+gap) {
		gap, headingHeight = 3, 24
	}
	headsAbove := area.H >= count*(ui.MinTouchSize+headingHeight+gap)
	spare := area.H - count*(ui.MinTouchSize+gap)
	if headsAbove {
		spare -= count * headingHeight
	}
	style := ui.TextStyle{Size: s.Spacing(15, 20), Bold: true}
	for _, row := range rows {
		var heading ui.Rect
		if headsAbove {
			heading = area.CutTop(headingHeight, 0)
		}
		extra := (row.share - 1) * max(0, min(highestShare, spare/(allShares-count)))
		box := area.CutTop(ui.MinTouchSize+extra, gap)
		if !headsAbove {
			heading = box.CutLeft(box.W*0.24, gap)
		}
		s.DrawText(heading, s.Translate(row.heading), style)
		row.add(box)
	}
}

func (c *scene) describeTitle(s *ui.Screen, box ui.Rect) {
	titles := box.CutRight(max(ui.MinTouchSize, box.H), s.Spacing(6, 10))
	if s.NeedsScreenKeys { // Only a dialog has room for the keys.
		s.Button(box, c.titleButton(s, titleID, ""))
	} else {
		s.TextBox(box, ui.TextBox{
			ID:    titleID,
			Label: s.Translate("own.name"),
			Field: &c.titleField,
			Type:  ui.TextStyle{Size: s.Spacing(18, 20)},
			Changed: func(string) {
				prefs.Title.Keep(c.shell.Prefs, c.titleField.Value())
				c.title = prefs.Title.Get(c.shell.Prefs)
			},
		})
	}
	s.Button(titles, ui.Button{
		ID:       "titles",
		Label:    s.Translate("own.titles"),
		Icon:     ui.IconGlobe,
		IconOnly: true,
		Press:    c.openTitles,
	})
}

func (c *scene) openTitles() {
	pager := &ui.Pager{}
	c.shell.Stage.Open(func(s *ui.Screen) {
		cells := []func(ui.Rect){s.Cell(c.titleButton(s, "title-all", ""))}
		for _, code := range c.offeredLanguages() {
			cells = append(cells, s.Cell(c.titleButton(s, "title-"+code, code)))
		}
		c.showCells(s, "titles", s.Translate("own.titles"), pager, cells)
	})
}

// titleButton asks for the title in a language. With no code, it is the title for all that have none of their own.
func (c *scene) titleButton(s *ui.Screen, id, code string) ui.Button {
	caption := s.Translate("own.name")
	if code != "" {
		caption = alphabet.For(code).Name
	}
	title := c.shell.TitleIn(locale.Language(code))
	prompt := ui.Prompt{
		ID:    "title",
		Title: caption,
		Label: s.Translate("own.name"),
		Field: ui.Field{Text: title, Limit: longestTitle, IsSuggestion: true, Alphabet: code},
		Done: func(text string) error {
			c.keepTitle(code, text)
			return nil
		},
	}
	return ui.Button{
		ID:      id,
		Caption: caption,
		Label:   title,
		Value:   title,
		Icon:    ui.IconPencil,
		Press:   func() { ui.Ask(c.shell.Stage, prompt) },
	}
}

func (c *scene) keepTitle(code, title string) {
	if code == "" {
		prefs.Title.Keep(c.shell.Prefs, title)
		c.Refresh()
		return
	}
	titles := map[string]string{}
	maps.Copy(titles, prefs.Titles.Get(c.shell.Prefs))
	titles[code] = title
	if title == "" || title == c.shell.TitleIn("") { // It goes on following the common title.
		delete(titles, code)
	}
	prefs.Titles.Keep(c.shell.Prefs, titles)
}

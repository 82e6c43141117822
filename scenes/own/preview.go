package own

import (
	"slices"
	"strings"

	"parlour/engine/alphabet"
	"parlour/engine/locale"
	"parlour/engine/session"
	"parlour/engine/ui"
)

// describePreview shows what a visitor will meet: the sign, the games and the languages.
func (c *scene) describePreview(s *ui.Screen, frame ui.Rect) {
	const leastHeight, leastForButtons = 70, 340
	if frame.H < leastHeight {
		return
	}
	border, gap := s.Spacing(4, 8), min(16, frame.H/32)
	s.Fill(frame, 3*border, ui.Ink)
	area := frame.Inset(border)
	s.Fill(area, 2*border, ui.Table)
	area = area.Inset(1.5 * gap)

	var languages ui.Rect
	codes := c.offeredLanguages()
	hasButtons := frame.H >= leastForButtons && len(codes) > 1 && len(codes) <= ui.CountThatFits(area.W, 120, gap)
	language := s.Language
	if hasButtons {
		languages = area.CutBottom(s.ButtonHeight(), gap)
		if slices.Contains(codes, string(c.previewLanguage)) {
			language = c.previewLanguage
		}
	}
	if !slices.Contains(codes, string(language)) {
		language = locale.Language(codes[0])
	}
	sign := ui.Sign{Title: c.shell.TitleIn(language), Logo: s.Sign.Logo}
	if s.Focused == titleID { // What is being typed must show, also where the language has a title of its own.
		sign.Title = c.shell.TitleIn("")
	}

	told := []string{sign.Title}
	for _, g := range c.offeredGames() {
		told = append(told, g.Title().In(s.Language))
	}
	label := s.Language.Labelled(s.Translate("own.preview"), strings.Join(told, " · "))
	s.Add(ui.Node{ID: "preview", Label: label, Value: sign.Title, Box: area})
	sign.Paint(s, area.CutTop(max(26, min(64, area.H/7)), gap))
	c.paintGames(s, area, language, gap)
	if hasButtons {
		c.describePreviewLanguages(s, languages, codes, language)
	}
}

func (c *scene) paintGames(s *ui.Screen, area ui.Rect, language locale.Language, gap float64) {
	games := c.offeredGames()
	// A game with cards shows most of a design.
	withCards := slices.IndexFunc(games, func(g *session.Game) bool { return g.Deck != nil })
	if c.tab == designTab && withCards >= 0 {
		games = games[withCards : withCards+1]
	}
	rows := ui.LineCount(len(games), 3)
	tiles := area.Grid(rows, ui.LineCount(len(games), rows), gap)
	for i, g := range games {
		face := s.Tile(tiles[i], min(18, tiles[i].H/6), ui.Plain, ui.Resting).Inset(gap / 2)
		size := float64(int(max(12, min(28, face.H/11, face.W/9))))
		c.paintGame(s, face, g, g.Title().In(language), size)
	}
}

func (c *scene) describePreviewLanguages(s *ui.Screen, box ui.Rect, codes []string, shown locale.Language) {
	var buttons []ui.Button
	for _, code := range codes {
		button := ui.Button{
			ID:       "preview-" + code,
			Label:    alphabet.For(code).Name,
			Language: code,
			Press:    func() { c.previewLanguage = locale.Language(code) },
		}
		buttons = append(buttons, button.Choice(code == string(shown)))
	}
	s.Buttons(box, len(buttons), buttons...)
}

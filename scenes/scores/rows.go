package scores

import (
	"strconv"

	"parlour/engine/ranking"
	"parlour/engine/records/scores"
	"parlour/engine/ui"
)

// describeRows adds a table's scores. A kiosk's operator can delete them.
func (c *scene) describeRows(s *ui.Screen, area ui.Rect, rows []scores.Score) {
	canDelete := c.shell.Kiosk.IsUnlocked()
	var deleteAllBox ui.Rect
	if canDelete {
		deleteAllBox = area.CutBottom(ui.MinTouchSize, s.Spacing(6, 14)).Centre(300, ui.MinTouchSize)
	}
	latest := c.latestID()
	addRow := func(index int, box ui.Rect) {
		var deleteBox ui.Rect
		if canDelete {
			deleteBox = box.CutRight(box.H, 6)
		}
		c.describeRow(s, box, index+1, rows[index], rows[index].ID == latest)
		if canDelete {
			s.Button(deleteBox, c.deleteButton(s, index+1, rows[index]))
		}
	}
	items := ui.Items{ID: "page", Count: len(rows), Width: area.W, Height: s.Spacing(ui.MinTouchSize, 48), Add: addRow}
	ui.Show(area, s.Paged(&c.pager, items))
	if canDelete {
		s.Button(deleteAllBox, ui.Button{
			ID:    "delete-all",
			Label: s.Translate("scores.delete-all"),
			Icon:  ui.IconBin,
			Press: func() { c.askDelete(s.Translate("scores.ask-delete-all", len(rows)), rows...) },
		})
	}
}

// latestID is that of the score which is outlined.
func (c *scene) latestID() string {
	if played := c.records.Scores.LastRecorded(); played != nil {
		return played.ID
	}
	return ranking.Latest(c.records.ShownScores(), c.game.Name).ID
}

func (c *scene) describeRow(s *ui.Screen, box ui.Rect, place int, score scores.Score, isLatest bool) {
	order, number := c.game.Ranking, strconv.Itoa(place)
	label := order.Row(place, score).In(s.Language)
	detail := ""
	if order.Detail != "" {
		detail = s.Translate(order.Detail, score.Rounds)
	} else if order.MarksBest && place == 1 {
		detail = s.Translate("scores.best")
		label += ", " + detail
	}
	s.Add(ui.Node{ID: "score-" + number, Label: label, Value: strconv.Itoa(score.Value), Box: box})

	ground := ui.Paper
	if place == 1 {
		ground = ui.Yellow
	}
	s.Fill(box, 12, ground)
	if isLatest {
		s.Outline(box, 12, 2, ui.Blue)
	}
	size := s.Spacing(16, 20)
	box = box.Pad(s.Spacing(8, 16), 0)
	placeType := ui.TextStyle{Size: size, Bold: true, Color: ui.SoftInk, Align: ui.Centre}
	s.DrawText(box.CutLeft(max(size*1.3, placeType.Width(number)), 8), number, placeType)
	s.DrawText(
		box.CutRight(s.Spacing(66, 110), 4),
		detail,
		ui.TextStyle{Size: size - 3, Color: ui.SoftInk, Align: ui.Right},
	)
	value, valueType := s.Translate(order.Value, score.Value), ui.TextStyle{Size: size, Bold: true, Align: ui.Right}
	s.DrawText(box.CutRight(valueType.Width(value), 8), value, valueType)

	nameType := ui.TextStyle{Size: size, Bold: true}
	if withStar := nameType.Width(score.Name) + size + 7; place == 1 && withStar <= box.W {
		box.W = withStar
		s.Draw(box.CutRight(size, 6), ui.IconStar, ui.Ink)
	}
	s.DrawText(box, score.Name, nameType)
}

func (c *scene) deleteButton(s *ui.Screen, place int, score scores.Score) ui.Button {
	row := c.game.Ranking.Row(place, score).In(s.Language)
	return ui.Button{
		ID:       "delete-" + strconv.Itoa(place),
		Label:    s.Language.Labelled(s.Translate("button.delete"), row),
		Icon:     ui.IconBin,
		IconOnly: true,
		Press:    func() { c.askDelete(row, score) },
	}
}

func (c *scene) askDelete(question string, rows ...scores.Score) {
	c.shell.ConfirmDelete(question, func() {
		var ids []string
		for _, row := range rows {
			ids = append(ids, row.ID)
		}
		c.records.Scores.Delete(ids...)
	})
}

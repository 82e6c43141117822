package players

import (
	"slices"
	"strconv"
	"time"

	"parlour/engine/records/players"
	"parlour/engine/records/progress"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// scene is Players while it is shown, with all that is forgotten when it is left.
type scene struct {
	*Players
	showsResults bool
	pager        ui.Pager
}

func (c *scene) Tick() bool { return false }

// Refresh implements ui.Refresher. It also reads the progress of players who are new.
func (c *scene) Refresh() {
	if c.records.Players.IsDeleted(c.openID) {
		c.closePlayer()
	}
	c.shell.Jobs.Background(func() func() {
		problems := c.read()
		askable := c.readAskable()
		return func() {
			c.askable = askable
			c.shell.Notices.Report(problems...)
			c.update()
		}
	})
}

func (c *scene) Describe(s *ui.Screen) {
	area := contentArea(s, c.shell.PageBar(s, s.Translate("players.page")), 1100)
	tab := func(id, label string, isResults bool) ui.Button {
		button := ui.Button{
			ID:    id,
			Label: label,
			Press: func() { c.showsResults, c.pager = isResults, ui.Pager{} },
		}
		return button.Choice(c.showsResults == isResults)
	}
	s.Buttons(area.CutTop(s.ButtonHeight(), s.Spacing(6, 16)).Centre(520, s.ButtonHeight()), 2,
		tab("tab-players", s.Translate("players.tab"), false), tab("tab-results", s.Translate("results.title"), true))
	if c.showsResults {
		c.describeSets(s, area)
	} else {
		c.describePlayers(s, area)
	}
}

// turnTo shows the page that has a player.
func (c *scene) turnTo(id string) {
	c.showsResults = false
	c.pager.At = slices.IndexFunc(c.byName(), func(player players.Player) bool { return player.ID == id })
}

// showTiles adds a page of tiles, which are not stretched if they are few.
func (c *scene) showTiles(s *ui.Screen, area ui.Rect, count int, width, height float64, add func(int, ui.Rect)) {
	places := max(count, ui.CountThatFits(area.W, width, s.Spacing(6, 10)))
	addIfPresent := func(i int, box ui.Rect) {
		if i < count {
			add(i, box)
		}
	}
	items := ui.Items{ID: "page", Count: places, Width: width, Height: height, Add: addIfPresent}
	ui.Show(area, s.Paged(&c.pager, items))
}

func (c *scene) describePlayers(s *ui.Screen, area ui.Rect) {
	all := c.byName()
	c.showTiles(s, area, len(all)+1, s.Spacing(112, 190), s.Spacing(140, 210), func(i int, box ui.Rect) {
		if i == len(all) {
			s.Slot(box, ui.Button{
				ID:    "new-player",
				Label: s.Translate("opening.new-player"),
				Icon:  ui.IconPlus,
				Press: c.askNew,
			})
			return
		}
		player := all[i]
		counts := c.counts[player.ID]
		face := s.Tile(box, 16, ui.Plain, s.Add(ui.Node{
			ID:     "player-" + strconv.Itoa(i+1),
			Label:  s.Language.Labelled(player.Name, countsText(s, counts)),
			Value:  player.Name,
			Box:    box,
			Radius: 16,
			Press:  func() { c.openPlayer(player.ID) },
		})).Inset(s.Spacing(8, 14))
		paintBar(s, face.CutBottom(s.Spacing(8, 10), 4), counts, 0)
		note := widget.SmallType(s)
		note.Align = ui.Centre
		s.DrawText(
			face.CutBottom(s.Spacing(17, 21), 0),
			s.Translate("players.words-known", counts.Known+counts.KnownAndDue),
			note,
		)
		s.DrawTruncated(face.CutBottom(s.Spacing(22, 28), 4), player.Name, ui.TextStyle{
			Size:  s.Spacing(17, 21),
			Bold:  true,
			Align: ui.Centre,
		})
		widget.Avatar(s, face.Square(), player.Picture)
	})
}

func countsText(s *ui.Screen, counts progress.WordCounts) string {
	return s.Translate("players.counts", counts.Known, counts.Due, counts.Learning)
}

func (c *scene) describeSets(s *ui.Screen, area ui.Rect) {
	sets := c.resultsBySet()
	tools := []ui.Button{
		{
			ID:    "paste",
			Label: s.Translate("gallery.paste"),
			Press: func() { c.shell.AskPaste("results.how-to-paste", c.pasted) },
		},
	}
	if c.shell.Window.Device().PickFiles != nil {
		choose := ui.Button{ID: "choose-files", Label: s.Translate("library.choose")}
		tools = append(tools, c.shell.PickButton(choose, "", c.Search))
	}
	tools = append(tools, ui.Button{
		ID:       "export",
		Label:    s.Translate("results.export"),
		Disabled: len(sets) == 0,
		Press:    func() { c.exportCSV(s.Translate("results.title"), sets...) },
	})
	foot := area.CutBottom(s.ButtonHeight(), s.Spacing(6, 16))
	if len(sets) == 0 {
		message := s.Language.Sentences(s.Translate("results.none"), s.Translate("results.how-to-get"))
		s.Label("empty", area.Centre(520, area.H), message, s.Prose())
	} else {
		c.describeSetTiles(s, area)
	}
	s.Buttons(foot.Centre(200*float64(len(tools)), foot.H), len(tools), tools...)
}

func (c *scene) describeSetTiles(s *ui.Screen, area ui.Rect) {
	sets := c.resultsBySet()
	c.showTiles(s, area, len(sets), s.Spacing(170, 250), s.Spacing(76, 104), func(i int, box ui.Rect) {
		set, counts := sets[i], progress.WordCounts{}
		for _, pupil := range set.Pupils {
			counts.Known += pupil.Known()
			counts.Learning += len(pupil.Words) - pupil.Known()
		}
		note := s.Translate("results.pupils", len(set.Pupils)) + " · " + formatDate(set.Time)
		face := s.Tile(box, 16, ui.Plain, s.Add(ui.Node{
			ID:     "set-" + strconv.Itoa(i+1),
			Label:  s.Language.Labelled(set.Name, note),
			Value:  set.Name,
			Box:    box,
			Radius: 16,
			Press:  func() { c.openTable(set.Identity) },
		})).Pad(s.Spacing(10, 16), s.Spacing(8, 14))
		paintBar(s, face.CutBottom(s.Spacing(8, 10), 5), counts, 0)
		s.DrawText(face.CutBottom(s.Spacing(18, 22), 0), note, widget.SmallType(s))
		s.DrawTruncated(face, set.Name, ui.TextStyle{Size: s.Spacing(17, 21), Bold: true})
	})
}

func formatDate(unixMilli int64) string { return time.UnixMilli(unixMilli).Format(time.DateOnly) }

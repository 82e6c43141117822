package players

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlour/engine/filename"
	"parlour/engine/history"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/records/players"
	"parlour/engine/records/progress"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

func (p *Players) byName() []players.Player {
	return slices.SortedStableFunc(slices.Values(p.records.Players.All()), func(a, b players.Player) int {
		return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
}

// openPlayer shows a player's album, how they are doing in each set, and what can be done with them.
func (p *Players) openPlayer(id string) {
	pager := &ui.Pager{}
	albumPager := &ui.Pager{}
	p.openID = id
	closeSheet := func() {
		p.openID = ""
		p.shell.Stage.Close()
	}
	p.shell.Stage.Open(func(s *ui.Screen) {
		player := p.records.Players.WithID(id)
		progress := p.records.Progress.ForPlayer(id).Value()
		gap := s.Spacing(6, 16)
		area := contentArea(s, s.ShowSheet(ui.Sheet{
			ID:    "player",
			Title: player.Name,
			Back:  ui.Button{ID: "close", Label: s.Translate("button.close"), Press: closeSheet},
		}), 900)
		controls := ui.Stack(s.Spacing(6, 12),
			p.withDueButton(s, id, func(box ui.Rect) { p.describeGentle(s, box, player) }),
			s.ButtonCells(120, p.playerButtons(s, player)...))
		height, addButtons := controls(area.W, area.H)
		footer := area.CutBottom(height, gap)
		area = p.describeAlbum(s, area, albumPager, player)
		if !s.Short() {
			head := area.CutTop(s.Spacing(56, 88), gap)
			widget.Avatar(s, head.CutLeft(head.H, gap+4), player.Picture)
			describeLegend(s, head, p.counts[id])
		}
		if len(progress) == 0 {
			s.Label("empty", area, s.Translate("players.not-practised"), s.Prose())
		} else {
			ui.Show(area, s.Paged(pager, ui.Items{
				ID: "sets-page", Count: len(progress), Width: 400, Height: s.Spacing(68, 92),
				Add: func(i int, box ui.Rect) { p.describeProgress(s, box, strconv.Itoa(i+1), player, progress[i]) },
			}))
		}
		addButtons(footer)
	})
}

func (p *Players) describeGentle(s *ui.Screen, box ui.Rect, player players.Player) {
	on := player.PlaysGently(prefs.Gentle.Get(p.shell.Prefs))
	s.Switch(box, "gentle", s.Translate("access.gentle"), on, func() { p.records.Players.SetGentle(player.ID, !on) })
}

// closePlayer closes a player's page, and any dialog over it.
func (p *Players) closePlayer() {
	p.openID = ""
	p.shell.Stage.CloseAll()
}

// describeLegend gives the totals, each in the colour that it has in the bars.
func describeLegend(s *ui.Screen, box ui.Rect, counts progress.WordCounts) {
	s.Add(ui.Node{ID: "totals", Label: countsText(s, counts), Box: box})
	colors := []ui.Color{ui.Green, ui.Blue, ui.Yellow}
	numbers := []int{counts.Known, counts.Due, counts.Learning}
	labels := []string{"players.known", "players.due", "players.learning"}
	box.W = min(box.W, 460)
	for i, cell := range box.Centre(box.W, s.Spacing(48, 64)).Grid(1, 3, 6) {
		s.Fill(cell.CutLeft(6, 8), 3, colors[i])
		s.DrawText(cell.CutBottom(s.Spacing(18, 22), 0), s.Translate(labels[i]), widget.SmallType(s))
		s.DrawText(cell, strconv.Itoa(numbers[i]), ui.TextStyle{Size: s.Spacing(24, 34), Bold: true})
	}
}

func (p *Players) describeProgress(s *ui.Screen, box ui.Rect, number string, player players.Player, set progress.Set) {
	counts := p.countsIn(player.ID, set, progress.DayOf(time.Now()))
	s.Fill(box, 14, ui.Paper)
	box = box.Pad(s.Spacing(10, 16), s.Spacing(7, 12))
	send := box.CutRight(s.Spacing(72, 100), s.Spacing(6, 14))
	s.Add(ui.Node{
		ID:    "progress-" + number,
		Label: s.Language.Labelled(set.Name, countsText(s, counts)),
		Value: strconv.Itoa(counts.Known),
		Box:   box,
	})
	paintBar(s, box.CutBottom(s.Spacing(8, 10), 5), counts, set.Size)
	s.DrawText(box.CutBottom(s.Spacing(18, 22), 0), countsText(s, counts), widget.SmallType(s))
	s.DrawTruncated(box, set.Name, ui.TextStyle{Size: s.Spacing(17, 21), Bold: true})
	s.Button(send.Centre(send.W, s.ButtonHeight()), ui.Button{
		ID:    "send-" + number,
		Label: s.Translate("results.send"),
		Style: ui.Primary,
		Press: func() { p.Send(player, set.Identity) },
	})
}

func (p *Players) playerButtons(s *ui.Screen, player players.Player) []ui.Button {
	change := func(name, picture string) {
		p.records.Players.Change(player.ID, func(old players.Player) players.Player {
			old.Name = cmp.Or(name, old.Name)
			old.Picture = cmp.Or(picture, old.Picture)
			return old
		})
		p.update()
	}
	return []ui.Button{
		{ID: "rename", Label: s.Translate("library.rename"), Press: func() {
			p.askName(s.Translate("library.rename"), player, func(name string) { change(name, "") })
		}},
		{ID: "picture", Label: s.Translate("players.change-picture"), Press: func() {
			p.shell.Stage.Open(widget.DrawingPicker(p.shell.Stage, "drawing", nil, func(drawing string) {
				change("", drawing)
			}))
		}},
		{ID: "export-player", Label: s.Translate("players.export"), Press: func() {
			p.shell.Export(filename.ForExport(player.Name, "player")+".json", func(w io.Writer) error {
				return p.records.ExportPlayer(w, player.ID)
			})
		}},
		{ID: "delete", Label: s.Translate("button.delete"), Press: func() {
			p.shell.ConfirmDelete(s.Translate("players.delete-warning", player.Name), func() {
				p.closePlayer()
				forget := func() (undo func()) { return p.records.ForgetPlayer(player.ID) }
				show := func() { p.shown.turnTo(player.ID) }
				p.deleteAsStep(history.Scene, history.Named("step.delete", player.Name), forget, show)
			})
		}},
	}
}

func (p *Players) askNew() {
	p.askName(p.shell.Prefs.Translate("opening.new-player"), players.Player{}, func(name string) {
		p.records.Players.Enter(name)
	})
}

// askName asks for a name that no other player has.
func (p *Players) askName(title string, player players.Player, done func(name string)) {
	ui.Ask(p.shell.Stage, ui.Prompt{
		ID: "player-name", Title: title, Label: p.shell.Prefs.Translate("library.name"),
		Field: ui.Field{Text: player.Name, Limit: ui.LongestName, IsSuggestion: true, Capitals: true},
		Done: func(name string) error {
			if name == "" {
				return locale.NewMessage("library.needs-name")
			}
			if other := p.records.Players.Named(name); other.ID != "" && other.ID != player.ID {
				return locale.NewMessage("opening.name-taken", other.Name)
			}
			done(name)
			return nil
		},
	})
}

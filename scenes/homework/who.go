package homework

import (
	"strconv"

	"parlour/engine/formats/share"
	"parlour/engine/records/assignments"
	"parlour/engine/ui"
)

// who is the dialog that a homework link opens on.
type who struct {
	receiver *Receiver
	link     share.Homework
	isTrial  bool
	// remembered is the place of the pupil who was picked last on this device, or -1.
	remembered int
	pager      ui.Pager
	isTyping   bool
	field      ui.Field
}

func (r *Receiver) askWho(link share.Homework, isTrial bool) {
	w := &who{receiver: r, link: link, isTrial: isTrial, isTyping: len(link.Pupils) == 0}
	last, _ := r.Records.Assignments.Latest(func(a assignments.Assignment) bool { return a.Class == link.Class })
	w.remembered = indexOf(link.Pupils, last.Pupil)
	w.pager.At = w.remembered
	w.field = ui.Field{Limit: ui.LongestName, Capitals: true, IsSuggestion: true}
	if w.remembered < 0 {
		w.field.Text = r.Records.Players.WithID(last.Player).Name
	}
	r.Shell.Stage.Open(w.describe)
}

func (w *who) pick(pupil share.Pupil) {
	if w.isTrial {
		w.receiver.try(w.link, pupil)
	} else {
		w.receiver.begin(w.link, pupil)
	}
}

func (w *who) typeName() {
	w.isTyping = true
	w.field.IsSuggestion = true
	w.receiver.Shell.Stage.Focus("text")
}

func (w *who) takeTypedName() {
	if name := w.field.Value(); name != "" {
		w.pick(share.Pupil{Name: name})
		return
	}
	shell := w.receiver.Shell
	shell.Notices.Toast(shell.Prefs.Translate("pupil.name-needed"))
	shell.Stage.Focus("text")
}

func (w *who) back() {
	if w.isTyping && len(w.link.Pupils) > 0 {
		w.isTyping = false
		return
	}
	w.receiver.Shell.Stage.Close()
}

func (w *who) describe(s *ui.Screen) {
	back := ui.Button{ID: "cancel", Label: s.Translate("button.cancel"), Icon: ui.IconLeft, Press: w.back}
	back.IconOnly = s.Narrow()
	area := s.ShowSheet(ui.Sheet{ID: "who", Title: w.link.Title, Back: back})
	area = area.Pad(s.Spacing(10, 32), s.Spacing(4, 18)).Centre(1000, 900)
	gap := s.Spacing(6, 12)
	hasKeys := w.isTyping && s.NeedsKeys(&w.field)
	if !s.Short() && !hasKeys {
		w.describePictures(s, &area, gap)
	}
	if !s.Short() || !hasKeys {
		w.describeTask(s, &area, gap)
	}
	if w.isTyping {
		w.describeField(s, area.Centre(680, area.H), gap)
	} else {
		w.describeNames(s, area, gap)
	}
}

// describePictures shows a few of the homework's pictures at the top of an area, if the names leave room. It shows
// no words, since those may have to be spelled.
func (w *who) describePictures(s *ui.Screen, area *ui.Rect, gap float64) {
	const mostPictures, leastHeight = 3, 56
	height := area.H * 0.16
	if !w.isTyping {
		namesHeight, _ := s.Paged(&w.pager, w.names(s))(area.W, 10*area.H)
		textsHeight := s.Spacing(120, 165)
		height = min(height, area.H-namesHeight-textsHeight)
	}
	var faces []ui.Face
	for _, card := range w.link.Sets[0].Set.Cards {
		if card.Picture != nil && len(faces) < mostPictures {
			faces = append(faces, ui.Face{HasPicture: true, Picture: w.receiver.Pictures.Get(card.Picture)})
		}
	}
	if len(faces) > 0 && height >= leastHeight {
		s.Fan(area.CutTop(height, gap).Centre(240, height), faces)
	}
}

var modeNames = map[string]string{
	share.Learn:  "modes.learn",
	share.Spell:  "modes.spell",
	share.Listen: "modes.listen",
}

// describeTask says what the homework is, at the top of an area.
func (w *who) describeTask(s *ui.Screen, area *ui.Rect, gap float64) {
	words := 0
	for _, link := range w.link.Sets {
		words += len(link.Set.Cards)
	}
	style := ui.TextStyle{Size: s.Spacing(15, 20), Color: ui.SoftInk, Align: ui.Centre, Direction: ui.ByInterface}
	task := s.Translate("unit.words", words) + " · " + s.Translate(modeNames[w.link.Mode])
	s.Label("task", area.CutTop(s.Grown(s.Spacing(22, 28)), gap), task, style)
	if w.isTrial {
		box := area.CutTop(s.Spacing(42, 48), gap)
		s.Fill(box, 12, ui.Yellow)
		style.Color = ui.Ink
		s.Label("trial", box.Pad(8, 2), s.Translate("pupil.trial"), style)
	}
}

func (w *who) describeNames(s *ui.Screen, area ui.Rect, gap float64) {
	heading := ui.TextStyle{Size: s.Spacing(20, 28), Bold: true, Align: ui.Centre}
	s.Heading("question", area.CutTop(s.Spacing(28, 42), gap), s.Translate("pupil.who"), heading)
	foot := area.CutBottom(ui.MinTouchSize, gap)
	ui.Show(area, s.Paged(&w.pager, w.names(s)))
	s.CentredQuietButton(foot, ui.QuietButton{ID: "other", Label: s.Translate("pupil.not-listed"), Press: w.typeName})
	s.Focus = pupilID(max(0, w.remembered))
}

func (w *who) names(s *ui.Screen) ui.Items {
	items := ui.Items{
		ID:     "page",
		Count:  len(w.link.Pupils),
		Width:  s.Grown(s.Spacing(110, 155)),
		Height: s.Spacing(ui.MinTouchSize, 56),
		Add:    func(i int, box ui.Rect) { w.describeName(s, box, i) },
	}
	if items.Count <= mostLargeNames && !s.Short() {
		items.Width *= 1.5
		items.Height *= 1.3
	}
	return items
}

// mostLargeNames is how many names still fit on a phone with large tiles.
const mostLargeNames = 10

func pupilID(index int) string { return "pupil-" + strconv.Itoa(index+1) }

func (w *who) describeName(s *ui.Screen, box ui.Rect, index int) {
	const radius = 14
	pupil := w.link.Pupils[index]
	node := ui.Node{ID: pupilID(index), Label: pupil.Name, Value: pupil.Name, Box: box, Radius: radius}
	node.Press = func() { w.pick(pupil) }
	tile := ui.Plain
	if index == w.remembered {
		tile = ui.Primary
		node.Label = s.Language.Labelled(pupil.Name, s.Translate("pupil.last-time"))
	}
	face := s.Tile(box, radius, tile, s.Add(node)).Pad(6, 2)
	if index == w.remembered {
		s.Draw(face.CutLeft(16, 2), ui.IconPlay, tile.Text)
	}
	s.DrawTruncated(
		face,
		pupil.Name,
		ui.TextStyle{Size: s.Spacing(17, 22), Bold: true, Color: tile.Text, Align: ui.Centre},
	)
}

// describeField keeps to the top, since a phone's own keyboard covers the lower half.
func (w *who) describeField(s *ui.Screen, area ui.Rect, gap float64) {
	top := area.CutTop(max(ui.MinTouchSize, s.ButtonHeight()), gap)
	hasKeys := s.NeedsKeys(&w.field)
	label := ui.QuietButton{ID: "other", Label: s.Translate("pupil.type-name"), Icon: ui.IconPencil, Press: w.typeName}
	s.CentredQuietButton(top, label)
	row := area.CutTop(s.ButtonHeight(), gap)
	start := ui.Button{ID: "ok", Label: s.Translate("pupil.start"), Icon: ui.IconPlay, Press: w.takeTypedName}
	var startBox ui.Rect
	if s.Short() {
		startBox = row.CutRight(row.W/3, gap)
	} else {
		startBox = area.CutTop(s.Spacing(60, 76), gap)
	}
	s.FieldWithKeys(row, "text", s.Translate("opening.your-name"), &w.field, w.takeTypedName)
	s.MainButton(startBox, start)
	if hasKeys {
		ui.Show(area, s.FieldKeys("text", &w.field))
	}
	s.Focus = "text"
}

package library

import (
	"cmp"
	"context"
	"io/fs"
	"strings"

	"parlour/engine/alphabet"
	"parlour/engine/answers"
	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/history"
	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/shell"
	"parlour/engine/ui"
	"parlour/engine/voice"
)

// cardSheet shows one card large, with its picture, fact and recording.
type cardSheet struct {
	scene  *scene
	editor *editor
	shell  *shell.Shell
	at     cards.Place
	column cards.ColumnID // the one whose text is shown, wherever another window moves it
}

func (e *editor) openCard(place cards.Place) {
	named := cards.WordSide
	if set := e.set(); set.Deck {
		named = set.SideIn(string(e.shell.Prefs.Language()))
	}
	c := &cardSheet{scene: e.scene, editor: e, shell: e.shell, at: place, column: e.set().ColumnID(named)}
	e.sheet = c
	e.endTyping()
	e.scene.receive = c.takeFiles
	e.shell.Stage.Open(c.describe)
}

func (c *cardSheet) card() cards.Card { return c.editor.set().At(c.at) }

func (c *cardSheet) leave() {
	c.editor.sheet = nil
	c.shell.Voice.StopSpeaking()
	c.editor.endTyping()
	c.scene.receive = c.editor.addFiles
	c.editor.first = max(0, c.at.Index-1)
	c.shell.Stage.Close()
}

// changeCard edits a card, as a step that is named by a key and the card.
func (c *cardSheet) changeCard(key string, place cards.Place, edit func(cards.Card) cards.Card) {
	shown := c.editor.set()
	c.editor.change(
		history.Named(key, c.editor.cardName(place)),
		spot{cell{Place: place}, true},
		func(set cards.Set) cards.Set {
			return set.WithCardKept(shown, place).WithCardChanged(place, edit)
		},
	)
}

func (c *cardSheet) setPicture(place cards.Place, picture *cards.Picture) {
	c.changeCard("step.picture", place, func(card cards.Card) cards.Card {
		card.Picture = picture
		return card
	})
}

// takeFiles gives the card the first picture and the first recording that are dropped on it.
func (c *cardSheet) takeFiles(files fs.FS) {
	var picture *cards.Picture
	var recording *cards.File
	var problems []error
	var isRepeat bool
	place, shrink := c.at, c.shell.Window.Device().Shrink
	c.scene.runJob("work.saving", func(ctx context.Context, _ func(float64)) error {
		return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
				return cmp.Or(err, ctx.Err())
			}
			isSound := formats.IsSound(files, name)
			switch {
			case isSound && recording == nil:
				recording, err = c.scene.library.AddRecording(c.editor.id, files, name)
			case !isSound && picture == nil:
				picture, err = c.scene.library.AddPicture(c.editor.id, files, name, shrink)
				isRepeat = c.scene.library.Photos(c.editor.id).IsRepeat(ctx, picture)
			default:
				err = problem.New(name, "card.only-one")
			}
			problems = append(problems, err)
			return ctx.Err()
		})
	}, func() {
		c.shell.Notices.Show(problems...)
		if picture == nil && recording == nil {
			c.shell.Notices.Show(locale.NewMessage("library.nothing"))
			return
		}
		key := "step.picture"
		if isRepeat {
			c.shell.Notices.Toast(c.editor.repeatsSentence(picture.Name))
			picture = nil
		}
		if picture == nil && recording == nil {
			return
		}
		if picture == nil {
			key = "step.recording"
		}
		c.changeCard(key, place, func(card cards.Card) cards.Card {
			card.Picture = cmp.Or(picture, card.Picture)
			card.Recording = cmp.Or(recording, card.Recording)
			return card
		})
	})
}

func (c *cardSheet) describe(s *ui.Screen) {
	set, card := c.editor.set(), c.card()
	step := func(id, label string, icon *ui.Drawing, by int) ui.Button {
		count := max(1, len(set.Cards))
		return ui.Button{
			ID:       id,
			Label:    s.Translate(label),
			Icon:     icon,
			IconOnly: true,
			Press: func() {
				c.shell.Voice.StopSpeaking()
				c.at = c.editor.place((min(c.at.Index, count) + by + count) % count)
			},
		}
	}
	next := step("next-card", "card.next", ui.IconDown, 1)
	previous := step("previous-card", "card.previous", ui.IconUp, -1)
	area := s.ShowSheet(ui.Sheet{
		ID:    "card",
		Title: s.Translate("card.title", c.at.Index+1, max(c.at.Index+1, len(set.Cards))),
		Back: ui.Button{
			ID:    "close",
			Label: s.Translate("button.done"),
			Press: c.leave,
		},
		End: append([]ui.Button{next, previous}, c.editor.historyButtons(s)...),
	})
	s.Page = func(by int) { step("", "", nil, by).Press() }
	gap, height := s.Spacing(6, 12), s.ButtonHeight()
	area = area.Inset(s.Spacing(6, 24)).Centre(1180, area.H)
	var controls ui.Rect
	if needed := ui.TotalLength(height, 6, gap); area.W > area.H {
		controls = area.CutRight(s.Spacing(380, 390), 2*gap).Centre(area.W+400, needed)
	} else {
		controls = area.CutBottom(needed, 2*gap).Centre(560, needed)
	}
	c.describeAnswers(s, area.CutBottom(s.Spacing(44, 56), gap), card)
	c.describePicture(s, area, card)

	rows := controls.Grid(6, 1, gap)
	name := cell{Place: c.at, column: c.column}
	// Enter goes on to the next card, so that a whole deck is named without the pointer.
	nameLabel := columnName(s, set.WithColumns(1), name.sideIn(set))
	nameBox := rows[0]
	other, hasOther := c.nextLanguage()
	var globe ui.Rect
	if hasOther {
		globe = nameBox.CutRight(height, gap)
	}
	s.TextBox(nameBox, c.editor.textBox(s, "card-name", nameLabel, name, next.Press))
	if hasOther {
		s.Button(globe, c.languageButton(s, other))
	}
	fact := name
	fact.isFact = true
	s.TextBox(rows[1], c.editor.textBox(s, "card-fact", s.Translate("card.fact"), fact, next.Press))
	choosePhoto := ui.Button{ID: "choose-picture", Label: s.Translate("card.photo"), Icon: ui.IconPicture}
	s.Buttons(rows[2], 2,
		c.scene.pickButton(choosePhoto, "image/*"),
		ui.Button{ID: "choose-drawing", Label: s.Translate("card.drawing"), Icon: ui.IconPencil, Press: c.pickDrawing},
	)
	isFixed := card.Picture == nil || card.Picture.Drawing != ""
	remove := rows[3].CutRight(height, gap)
	s.Buttons(rows[3], 2,
		ui.Button{ID: "turn", Label: s.Translate("card.turn"), Icon: ui.IconTurn, Disabled: isFixed, Press: c.turn},
		ui.Button{ID: "crop", Label: s.Translate("card.crop"), Icon: ui.IconCrop, Disabled: isFixed, Press: c.openCrop})
	s.Button(remove, ui.Button{
		ID:       "remove-picture",
		Label:    s.Translate("card.remove-picture"),
		Icon:     ui.IconBin,
		IconOnly: true,
		Disabled: card.Picture == nil,
		Press:    func() { c.setPicture(c.at, nil) },
	})
	c.describeRecording(s, rows[4], rows[5], gap)
	s.Focus = "choose-picture"
	if card.Picture != nil && card.Text(name.sideIn(set)) == "" {
		s.Focus = "card-name"
	}
}

// describeAnswers tells what may be typed for the card's word, and for each other text that has several forms.
func (c *cardSheet) describeAnswers(s *ui.Screen, box ui.Rect, card cards.Card) {
	set := c.editor.set()
	named := cell{Place: c.at, column: c.column}.sideIn(set)
	var lists []string
	for column, text := range card.Texts {
		side := cards.Side(column)
		forms := answers.Speller{Alphabet: alphabet.For(set.Language(side))}.Forms(text)
		if answers.CanBeTyped(text) && (side == named || len(forms) > 1) {
			lists = append(lists, strings.Join(forms, " · "))
		}
	}
	if len(lists) == 0 {
		return
	}
	taken := strings.Join(lists, " | ")
	text := s.Translate("card.answers", taken)
	s.Add(ui.Node{ID: "card-answers", Label: text, Value: taken, Box: box})
	s.DrawTruncated(box, text, ui.TextStyle{Size: s.Spacing(15, 18), Color: ui.SoftInk, Align: ui.Centre})
}

func (c *cardSheet) describePicture(s *ui.Screen, box ui.Rect, card cards.Card) {
	message := s.Translate("card.no-picture")
	if err := c.scene.Pictures.Failure(card.Picture); err != nil {
		message = s.Language.Explain(err)
	} else if card.Picture != nil {
		s.Add(ui.Node{
			ID:    "card-picture",
			Label: cmp.Or(card.Label(cards.WordSide), s.Translate("sides.picture")),
			Value: card.Picture.Label,
			Box:   box,
		})
		s.WholePicture(box, 14, c.scene.Pictures.Sharp(card.Picture))
		return
	}
	box = box.Centre(max(box.H, 300), box.W)
	s.PaintSlot(box, ui.Resting)
	s.Label("card-picture", box.Inset(12), message, ui.TextStyle{
		Size:  s.Spacing(15, 19),
		Color: ui.SoftInk,
		Align: ui.Centre,
	})
}

func (c *cardSheet) describeRecording(s *ui.Screen, above, box ui.Rect, gap float64) {
	set, card := c.editor.set(), c.card()
	remove := box.CutRight(box.H, gap)
	word := voice.ForCard(set, card, set.RecordedSide())
	choose := ui.Button{ID: "choose-recording", Label: s.Translate("card.recording"), Icon: ui.IconFolder}
	s.Buttons(above, 2,
		c.scene.openRecorderButton(s, func() { c.editor.openRecorder(c.at) }),
		c.shell.ListenWholeButton(s, "listen", word, func(code string) { c.setLanguage(word.Column, code) }),
	)
	s.Button(box, c.scene.pickButton(choose, formats.AcceptSounds))
	s.Button(remove, ui.Button{
		ID:       "remove-recording",
		Label:    s.Translate("card.remove-recording"),
		Icon:     ui.IconBin,
		IconOnly: true,
		Disabled: card.Recording == nil,
		Press: func() {
			c.shell.Voice.StopSpeaking()
			c.changeCard("step.recording", c.at, func(card cards.Card) cards.Card {
				card.Recording = nil
				return card
			})
		},
	})
}

func (c *cardSheet) setLanguage(column cards.ColumnID, code string) {
	c.editor.change(locale.NewMessage("step.language"), columnSpot(column), func(set cards.Set) cards.Set {
		return set.WithLanguageIfUnknown(column, code)
	})
}

func (c *cardSheet) pickDrawing() {
	c.scene.pickPicture(c.card(), func(picture *cards.Picture) { c.setPicture(c.at, picture) })
}

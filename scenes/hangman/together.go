package hangman

import (
	"slices"
	"strconv"
	"strings"

	"parlour/engine/alphabet"
	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/formats/words"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/ui"
	"parlour/scenes/hangman/rules"
)

// seatNames gives a number to each seat that has no name.
func seatNames(language locale.Language, names []string) []string {
	names = slices.Clone(names)
	for seat, name := range names {
		if name == "" {
			names[seat] = language.Translate("memory.player", seat+1)
		}
	}
	return names
}

func (h *scene) isSecret() bool { return h.Party != nil && h.Party.Secret }

func (h *scene) rivals() (rivals []game.Rival) {
	for _, name := range h.Names {
		rivals = append(rivals, game.Rival{Name: name})
	}
	return rivals
}

func (o *opening) startSecret() {
	names := o.party
	if len(names) == 0 {
		names = []string{o.name.Value(), ""}
	}
	seated := seatNames(o.Prefs.Language(), names)
	o.askSecret(seated[0], func(secret *list) {
		o.Enter(names...)
		o.list, o.position = secret, position{Names: seated, Party: rules.NewParty(len(names), true), Language: o.Prefs.Language()}
		o.draw()
		o.Saved.Begin("", o.position)
	})
}

// askSecret has a word typed, as dots.
func (h *scene) askSecret(setter string, then func(*list)) {
	ui.Ask(h.Stage, ui.Prompt{
		ID: "secret", Title: h.Prefs.Translate("together.ask-secret", setter), Label: h.Prefs.Translate("together.secret"),
		Field: ui.Field{Secret: true, Limit: words.MaxLength},
		Done: func(word string) error {
			secret := secretList(word, h.Prefs.Language(), nil)
			if secret == nil {
				return locale.NewMessage("together.needs-letters")
			}
			then(secret)
			return nil
		},
	})
}

// secretList is a list of one word, which is kept nowhere but in the saved game.
// It has the interface's keys if they can spell it, so that they give nothing away.
func secretList(word string, language locale.Language, resumed *rules.Rule) *list {
	set := &cards.Set{Columns: []cards.Column{{Language: string(language)}}, Cards: []cards.Card{{Texts: []string{word}}}}
	letters := alphabet.For(string(language))
	if strings.ContainsFunc(word, func(r rune) bool { return alphabet.IsLetter(r) && !slices.Contains(letters.Letters(), letters.Key(r)) }) {
		set.Columns[0].Language = ""
	}
	return newList(&catalog.Set{Entry: catalog.Entry{Title: locale.NewMessage("together.secret")}, Set: set, Summary: set.Summary}, language, resumed)
}

// verdict names the winner or the tie, in a few words and in a sentence.
func (h *scene) verdict(language locale.Language) (title, summary string) {
	var standings []string
	for seat, name := range h.Names {
		standings = append(standings, name+": "+language.Translate("unit.points", h.Party.Points[seat]))
	}
	title = language.Translate("memory.tie")
	if winners := h.Party.Winners(); len(winners) == 1 {
		title = language.Translate("memory.wins", h.Names[winners[0]])
	}
	return title, strings.Join(standings, " · ")
}

// describeParty adds a plate for each player. It marks whose turn it is, and at the end who has won.
func (h *scene) describeParty(s *ui.Screen, box ui.Rect) {
	gap, seats := s.Spacing(3, 8), len(h.Names)
	rows := min(ui.Lines(seats, ui.Fit(box.W, 150, gap)), ui.Fit(box.H, 30, gap))
	plates := box.Centre(box.W, ui.Span(66, rows, gap)).Grid(rows, ui.Lines(seats, rows), gap)
	for seat, name := range h.Names {
		points, plate, finish := strconv.Itoa(h.Party.Points[seat]), plates[seat], ui.Plain
		node := ui.Node{ID: "player-" + strconv.Itoa(seat+1), Label: s.Language.Labelled(name, s.Translate("unit.points", h.Party.Points[seat])), Value: points, Box: plate}
		isMarked := seat == h.Party.Turn
		if h.Run.Ended {
			isMarked = slices.Contains(h.Party.Winners(), seat)
		}
		if isMarked {
			finish = ui.Chosen
		}
		if isMarked && !h.Run.Ended {
			s.Add(ui.Node{ID: "turn", Label: s.Translate("memory.turn", name), Value: strconv.Itoa(seat + 1), Box: node.Box.CutLeft(min(plate.H, 40), 0)})
		}
		s.Add(node)
		face := s.Tile(plate, 12, finish, ui.Resting)
		if isMarked {
			s.Outline(face, 12, 2.5, ui.Ink)
		}
		face = face.Inset(min(6, plate.H/8))
		game.Avatar(s, face.CutLeft(min(face.H, face.W/2.4), 5), h.PictureOf(name, seat))
		style := ui.Type{Size: float64(int(min(28, face.H*0.8))), Bold: true, Align: ui.Right}
		s.DrawText(face.CutRight(style.Width(points)+1, 3), points, style)
		if face.W > 36 {
			s.DrawStart(face, name, ui.Type{Size: s.Spacing(14, 18), Bold: true})
		}
	}
}

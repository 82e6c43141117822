package own

import (
	"fmt"
	"strconv"
	"strings"

	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/prefs/audit"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// part is something that can be given a colour.
type part struct {
	id, title string
	key       prefs.Key[string]
	usual     ui.Color
	swatches  []string
}

var (
	paleSwatches = strings.Fields("#ffffff #f4f1ea #dfe8dc #d9e4f0 #e6def0 #f0dcd2 #f7e8b5 #d5ecea #d8d8dc #2b2b2e")
	deepSwatches = strings.Fields("#8a6d12 #b8501a #a3262a #7a3b7e #5b3a94 #1f4e8c #12706e #14402f #5a4030 #2b2b2e")

	parts = [...]part{
		{"table-colour", "owner.table", prefs.TableColour, ui.Table, paleSwatches},
		{"back-colour", "owner.card-back", prefs.CardBackColour, ui.BackFace, deepSwatches},
		{"accent-colour", "owner.accent", prefs.AccentColour, ui.Blue, deepSwatches},
	}
)

// scheme is a colour for each of the parts, as in the settings.
type scheme [len(parts)]string

// palettes are colours that go together. The first is the standard one.
var palettes = []struct {
	title   string
	colours scheme
}{
	{"owner.standard", scheme{}},
	{"own.forest", scheme{"#dfe8dc", "#14402f", "#12706e"}},
	{"own.plum", scheme{"#e6def0", "#5b3a94", "#7a3b7e"}},
	{"own.brick", scheme{"#f0dcd2", "#a3262a", "#5a4030"}},
}

func (colours scheme) values() prefs.Values {
	values := prefs.Values{}
	for i, part := range parts {
		values[part.key.Path] = colours[i]
	}
	return values
}

// shade returns a part's colour, which no theme changes.
func (colours scheme) shade(index int) ui.Color {
	own, _ := ui.ParseColor(colours[index])
	if colours[index] == "" {
		return parts[index].usual.Fixed()
	}
	return own
}

func (c *scene) scheme() (colours scheme) {
	for i, part := range parts {
		colours[i] = part.key.Get(c.shell.Prefs)
	}
	return colours
}

func (c *scene) describePalettes(s *ui.Screen, row ui.Rect) {
	boxes := row.Grid(1, len(palettes)+1, s.Spacing(5, 10))
	isOwn := true
	for i, palette := range palettes {
		chosen := palette.colours == c.scheme()
		isOwn = isOwn && !chosen
		node := ui.Node{
			ID:    "palette-" + strconv.Itoa(i+1),
			Label: s.Translate(palette.title),
			Box:   boxes[i],
			Press: func() { c.change("own.colours", palette.colours.values()) },
		}
		addScheme(s, node, palette.colours, chosen)
	}
	label, box := s.Translate("own.own-colours"), boxes[len(palettes)]
	node := ui.Node{ID: "colours", Label: label, Box: box, Radius: 12, Press: c.openColours}
	if isOwn {
		addScheme(s, node, c.scheme(), true)
		return
	}
	s.PaintSlot(box, s.Add(node))
	s.DrawText(box.Inset(4), label, ui.TextStyle{Size: s.Spacing(14, 18), Align: ui.Centre})
}

// addScheme adds a tile with the colours of the table and of the card backs.
func addScheme(s *ui.Screen, node ui.Node, colours scheme, chosen bool) {
	face := widget.ChoiceTile(s, node, chosen).Inset(s.Spacing(6, 10))
	for i, half := range face.Grid(1, 2, 3) {
		s.Fill(half, 6, colours.shade(i))
	}
	widget.MarkChosen(s, node.Box, chosen)
}

// openColours opens the dialog in which each part gets a colour of its own.
func (c *scene) openColours() {
	current := 0
	c.shell.Stage.Open(func(s *ui.Screen) {
		part := parts[current]
		tabs := ui.Fixed(s.ButtonHeight(), func(row ui.Rect) {
			for i, box := range row.Grid(1, len(parts), s.Spacing(5, 10)) {
				c.addPartTab(s, box, i, i == current, func() { current = i })
			}
		})
		var swatches []func(ui.Rect)
		for i, swatch := range part.swatches {
			swatches = append(
				swatches,
				func(box ui.Rect) { c.addSwatch(s, box, "swatch-"+strconv.Itoa(i+1), part, swatch) },
			)
		}
		// The warning keeps its room, so that no swatch moves under a finger.
		warning := ui.Fixed(s.Spacing(36, 44), func(box ui.Rect) {
			if audit.HasColoursTooAlike(c.schemeInTheme()) {
				s.Label(
					"message",
					box,
					s.Translate("own.too-alike"),
					ui.TextStyle{Size: 16, Color: ui.Red, Align: ui.Centre},
				)
			}
		})
		s.ShowDialog(ui.Dialog{
			ID:    "colours",
			Title: s.Translate("own.colours"),
			Width: 720,
			Back:  c.shell.Stage.Close,
			Body: []ui.Block{
				s.OnTable(ui.Stack(s.Spacing(8, 16), tabs, s.Cells(s.Spacing(48, 104), swatches...))),
				warning,
			},
			Buttons: []ui.Button{
				c.doneButton(s),
				{ID: "colour-code", Label: s.Translate("own.colour-code"), Press: func() { c.askColourCode(current) }},
				{ID: "standard", Label: s.Translate("owner.standard"), Press: func() { c.keepColour(part, "") }},
			},
		})
	})
}

func (c *scene) schemeInTheme() prefs.Values {
	values := c.scheme().values()
	values[prefs.Theme.Path] = c.shell.ThemeName()
	return values
}

func (c *scene) addPartTab(s *ui.Screen, box ui.Rect, index int, chosen bool, press func()) {
	title := s.Translate(parts[index].title)
	face := widget.ChoiceTile(s, ui.Node{ID: parts[index].id, Label: title, Box: box, Press: press}, chosen).Pad(6, 3)
	strip := face.CutBottom(8, 0)
	s.Fill(strip, 4, c.scheme().shade(index))
	s.DrawText(face, title, ui.TextStyle{Size: s.Spacing(14, 18), Bold: true, Align: ui.Centre})
}

func (c *scene) addSwatch(s *ui.Screen, box ui.Rect, id string, part part, swatch string) {
	colour, _ := ui.ParseColor(swatch) // The swatches are ours.
	chosen := part.key.Get(c.shell.Prefs) == swatch
	node := ui.Node{ID: id, Label: swatch, Box: box, Press: func() { c.keepColour(part, swatch) }}
	s.Fill(widget.ChoiceTile(s, node, chosen).Inset(4), 9, colour)
	widget.MarkChosen(s, box, chosen)
}

func (c *scene) keepColour(part part, code string) {
	c.change(part.title, prefs.Values{part.key.Path: code})
}

// askColourCode takes the exact colour of a house style.
func (c *scene) askColourCode(index int) {
	now := c.scheme().shade(index).NRGBA()
	ui.Ask(c.shell.Stage, ui.Prompt{
		ID:    "colour-code",
		Title: c.shell.Prefs.Translate(parts[index].title),
		Label: c.shell.Prefs.Translate("own.colour-code"),
		Field: ui.Field{Text: fmt.Sprintf("#%02X%02X%02X", now.R, now.G, now.B), IsSuggestion: true, Alphabet: "en"},
		Done: func(text string) error {
			code := "#" + strings.ToLower(strings.TrimPrefix(text, "#"))
			if _, isValid := parts[index].key.Parse(strconv.Quote(code)); !isValid {
				return locale.NewMessage("own.bad-code", "#14402F")
			}
			c.keepColour(parts[index], code)
			return nil
		},
	})
}

package ui

import (
	"cmp"
	"slices"

	"parlour/engine/alphabet"
)

// keysView is what a field's on-screen keys show.
type keysView struct {
	page      int // of an alphabet that has too many letters for one
	rowPage   int // of the LetterRow
	symbols   bool
	requested bool   // the player asked for the keys or used them, so they stay visible
	alphabets *Pager // not nil while the player is choosing an alphabet
}

// fieldKey is one on-screen key, with the end of its node's ID.
type fieldKey struct {
	id, label string
	icon      *Drawing
	press     func()
}

// symbols lists the keys of the symbols page: the text that each types, and its name in node IDs if that differs.
var symbols = [][2]string{
	{"1"},
	{"2"},
	{"3"},
	{"4"},
	{"5"},
	{"6"},
	{"7"},
	{"8"},
	{"9"},
	{"0"},
	{"-", "hyphen"},
	{"'", "apostrophe"},
	{".", "full-stop"},
	{",", "comma"},
	{"!", "exclamation"},
	{"?", "question"},
	{"(", "open"},
	{")", "close"},
}

// fieldKeys is the on-screen keys of one field on one screen.
type fieldKeys struct {
	*Screen
	id       string
	field    *Field
	alphabet *alphabet.Alphabet
}

// NeedsKeys reports whether a field is to have its on-screen keys.
func (s *Screen) NeedsKeys(field *Field) bool { return s.NeedsScreenKeys || field.keys.requested }

// FieldWithKeys adds a Field and a button, ID-keys, that toggles the on-screen keys. A touch screen with no
// keyboard needs that button.
func (s *Screen) FieldWithKeys(box Rect, id, label string, f *Field, done func()) {
	if s.NeedsScreenKeys {
		s.Field(box, id, label, f, done)
		return
	}
	buttonBox := box.CutRight(box.H, 6)
	s.Field(box, id, label, f, done)
	s.KeysButton(buttonBox, id, f)
}

// KeysButton adds the button ID-keys, which opens and closes a field's on-screen keys.
func (s *Screen) KeysButton(box Rect, id string, f *Field) {
	s.Button(box, Button{
		ID:       id + "-keys",
		Label:    s.Translate("key.show"),
		Value:    OnOff(f.keys.requested),
		Icon:     IconKeys,
		IconOnly: true,
		Press:    func() { f.keys.requested = !f.keys.requested },
	})
	// Enter is still to end the typing. But a device's own keyboard makes way only if the field loses the focus.
	s.Node(id + "-keys").KeepsFocus = !s.HasSystemKeyboard
}

// FieldKeys is a block of on-screen keys that type at the caret of a field with
// an ID, as the nodes ID-key-a and so on. ID-key-symbols leads to digits and
// marks, and ID-key-alphabet to a choice among the nodes ID-alphabet-CODE.
func (s *Screen) FieldKeys(id string, field *Field) Block {
	k := fieldKeys{s, id, field, alphabet.For(field.Alphabet)}
	if len(k.alphabet.Letters()) == 0 {
		k.alphabet = alphabet.For(string(s.Language))
	}
	if field.keys.alphabets != nil {
		return k.alphabetPicker
	}
	return k.keyboard
}

func (k fieldKeys) keyboard(width, room float64) (float64, func(Rect)) {
	// A page of 35 keys fits even the smallest window, and one of more than 56 is hard to search.
	const fewest, most = 35, 56
	gap := k.Spacing(3, 6)
	letters := k.letters()
	controls := k.controls()
	fitting := CountThatFits(width, MinTouchSize, gap) * CountThatFits(room, MinTouchSize, gap)
	slots := min(len(letters)+len(controls), max(fewest, min(most, fitting)))
	if len(letters)+len(controls) > slots {
		pages := LineCount(len(letters), slots-len(controls)-1)
		page := k.field.keys.page % pages
		perPage := max(len(symbols), LineCount(len(letters), pages))
		slots = perPage + len(controls) + 1
		letters = letters[page*perPage : min((page+1)*perPage, len(letters))]
		if !k.field.keys.symbols {
			controls = slices.Insert(controls, 0, fieldKey{
				"more",
				k.Translate("key.more"),
				IconDown,
				func() { k.field.keys.page = page + 1 },
			})
		}
	}
	// The layout is the same on every page, so that a key which turns it stays under the finger.
	keys := LayOutKeys(slots, width, 220, room, gap)
	keys.RightToLeft = k.alphabet.RightToLeft()
	if k.field.keys.symbols {
		letters = k.symbols()
	}
	return keys.Height(), func(area Rect) {
		boxes := keys.Boxes(area)
		k.Unmirrored(area, func() {
			k.add(letters, boxes)
			k.add(controls, boxes[slots-len(controls):])
		})
	}
}

func (k fieldKeys) add(keys []fieldKey, boxes []Rect) {
	for i, key := range keys {
		k.Key(boxes[i], k.id+"-key-"+key.id, key.label, key.icon, func() {
			k.field.keys.requested = true
			key.press()
		})
	}
}

func (k fieldKeys) editing(edit func(*Field)) func() {
	return func() { k.Screen.field(k.id).edit(edit) }
}

func (k fieldKeys) letters() (keys []fieldKey) {
	for _, r := range k.field.withLetters(k.alphabet.Characters()) {
		letter := string(r)
		label := k.alphabet.Upper(letter)
		if alphabet.IsMark(r) {
			label = "◌" + letter
		} else if k.alphabet.Lower(label) != letter { // Greek ς and σ share a capital.
			label = letter
		}
		keys = append(keys, fieldKey{letter, label, nil, k.editing(func(f *Field) { f.tap(letter, k.alphabet) })})
	}
	return keys
}

func (k fieldKeys) symbols() (keys []fieldKey) {
	for _, symbol := range symbols {
		text, name := symbol[0], symbol[1]
		keys = append(keys, fieldKey{cmp.Or(name, text), text, nil, k.editing(func(f *Field) { f.insert(text) })})
	}
	return keys
}

func (k fieldKeys) controls() []fieldKey {
	view, other := &k.field.keys, "123"
	if view.symbols {
		other = k.alphabet.Upper(string(k.alphabet.Letters()[:2]))
	}
	return []fieldKey{
		{"symbols", other, nil, func() { view.symbols = !view.symbols }},
		{
			"alphabet",
			k.Translate("key.alphabet"),
			IconGlobe,
			func() { view.alphabets = &Pager{At: slices.Index(alphabetsWithLetters(), k.alphabet)} },
		},
		{"space", k.Translate("key.space"), IconSpace, k.editing(func(f *Field) { f.insert(" ") })},
		{"erase", k.Translate("key.erase"), IconErase, k.editing(func(f *Field) { f.erase(-1, false) })},
	}
}

func alphabetsWithLetters() []*alphabet.Alphabet {
	return slices.DeleteFunc(alphabet.All(), func(a *alphabet.Alphabet) bool { return len(a.Letters()) == 0 })
}

// alphabetPicker is the block that replaces the keys until an alphabet is picked or Back is pressed.
func (k fieldKeys) alphabetPicker(width, room float64) (float64, func(Rect)) {
	all := alphabetsWithLetters()
	height, add := k.Paged(k.field.keys.alphabets, Items{
		ID: k.id + "-alphabets", Count: len(all), Width: 144, Height: MinTouchSize,
		Add: func(i int, box Rect) {
			pick := func() { k.field.Alphabet, k.field.keys = all[i].Code, keysView{requested: true} }
			button := Button{ID: k.id + "-alphabet-" + all[i].Code, Label: all[i].Name, Press: pick}
			k.Button(box, button.Choice(all[i] == k.alphabet))
		},
	})(width, min(room, 380))
	return height, func(area Rect) {
		add(area)
		k.Back = func() { k.field.keys = keysView{requested: true} }
	}
}

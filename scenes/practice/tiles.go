package practice

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"parlour/engine/alphabet"
	"parlour/engine/game"
	"parlour/engine/ui"
)

const (
	// spareTiles is how many tiles are not needed, so that the last letter is a choice too.
	spareTiles = 2
	// longestWithRepeats is the longest word that has a tile for each of its letters.
	longestWithRepeats = 11
)

// tiles is the letters that a word can be built from. They type into the same field as the keys do.
type tiles struct {
	letters  []string
	alphabet *alphabet.Alphabet
	// areReused is true for a long text, which has one tile of each kind so that they all fit a phone.
	areReused bool
}

func newTiles(word string, letters *alphabet.Alphabet, random *rand.Rand) tiles {
	inOrder := splitLetters(letters.Lower(word))
	t := tiles{letters: slices.Clone(inOrder), alphabet: letters, areReused: len(inOrder) > longestWithRepeats}
	if t.areReused {
		slices.Sort(t.letters)
		t.letters = slices.Compact(t.letters)
	} else if spare := letters.Letters(); len(spare) > 0 {
		for range spareTiles {
			t.letters = append(t.letters, letters.Lower(string(spare[random.IntN(len(spare))])))
		}
	}
	const mostShuffles = 20 // A word such as "aa" is in order however it lies.
	for range mostShuffles {
		random.Shuffle(len(t.letters), func(i, j int) { t.letters[i], t.letters[j] = t.letters[j], t.letters[i] })
		if !strings.Contains(strings.Join(t.letters, ""), strings.Join(inOrder, "")) {
			break
		}
	}
	return t
}

// splitLetters keeps each letter together with its marks.
func splitLetters(text string) []string {
	var letters []string
	for _, character := range text {
		if len(letters) > 0 && unicode.In(character, unicode.Mark, unicode.Join_Control) {
			letters[len(letters)-1] += string(character)
		} else {
			letters = append(letters, string(character))
		}
	}
	return letters
}

// usedBy tells which tiles have gone into an answer, however it was typed. Those that were pressed go first.
func (t tiles) usedBy(answer string, pressed []int) []bool {
	used := make([]bool, len(t.letters))
	if t.areReused {
		return used
	}
	order := slices.Clone(pressed)
	for i := range t.letters {
		order = append(order, i)
	}
	for _, letter := range splitLetters(t.alphabet.Lower(answer)) {
		for _, i := range order {
			if !used[i] && t.letters[i] == letter {
				used[i] = true
				break
			}
		}
	}
	return used
}

// pressTile adds a tile's letter to the answer.
func (q *question) pressTile(index int) {
	used := q.tiles.usedBy(q.field.Text, q.pressedTiles)
	q.pressedTiles = slices.DeleteFunc(q.pressedTiles, func(i int) bool { return !used[i] })
	q.pressedTiles = append(q.pressedTiles, index)
	q.field.Set(q.field.Text + q.tiles.letters[index])
}

func (q *question) eraseLetter() {
	letters := splitLetters(q.field.Text)
	q.field.Set(strings.Join(letters[:max(0, len(letters)-1)], ""))
}

// describeSpelling adds the card, the answer and the tiles.
func (r *round) describeSpelling(s *ui.Screen, area ui.Rect, view game.View) {
	q, gap := r.question, s.Spacing(8, 18)
	fieldHeight := s.Spacing(56, 76)
	answers := &area
	if s.Short() {
		answers = new(area.CutRight(area.W*0.6, gap))
	}
	room := answers.H - fieldHeight - gap
	if !s.Short() {
		room -= 130 // for the card
	}
	keys := ui.LayOutKeys(len(q.tiles.letters)+1, answers.W, min(room, 124), room, s.Spacing(5, 10))
	isOnPhone := s.HasSystemKeyboard && (s.Narrow() || s.Short())
	if isOnPhone { // Its own keyboard covers the lower half, once the field is tapped.
		card := 190 + gap
		if s.Short() {
			card = 0
		}
		answers.H = min(answers.H, card+fieldHeight+gap+keys.Height())
	}
	tilesBox := answers.CutBottom(keys.Height(), gap)
	fieldBox := answers.CutBottom(fieldHeight, gap)

	r.describePrompt(s, area, view)
	s.Locked = s.Locked || q.wasRight()
	q.describeField(s, fieldBox, view)
	firstFree := q.describeTiles(s, keys.Boxes(tilesBox))
	if isOnPhone || view.NeedsKeys(s, &q.field) {
		s.Focus = firstFree
	}
}

// describeTiles adds the tiles and the key that erases. It returns the ID of the first that can be pressed.
func (q *question) describeTiles(s *ui.Screen, boxes []ui.Rect) (firstFree string) {
	used := q.tiles.usedBy(q.field.Text, q.pressedTiles)
	for i, letter := range q.tiles.letters {
		node := ui.Node{
			ID:         "tile-" + strconv.Itoa(i+1),
			Label:      letter,
			Value:      letter,
			Language:   q.field.Alphabet,
			Box:        boxes[i],
			Radius:     10,
			Disabled:   used[i],
			KeepsFocus: true,
			Press:      func() { q.pressTile(i) },
		}
		if letter == " " {
			node.Label, node.Language = s.Translate("key.space"), ""
		}
		touch := s.Add(node)
		if used[i] {
			s.Fill(boxes[i], 10, ui.Recess)
			continue
		}
		if firstFree == "" {
			firstFree = node.ID
		}
		face := s.Tile(boxes[i], 10, ui.Chosen, touch)
		if letter == " " {
			s.Draw(face.Centre(25, 25), ui.IconSpace, ui.Ink)
		} else {
			s.DrawText(face, letter, ui.TextStyle{Size: s.Spacing(26, 34), Bold: true, Align: ui.Centre})
		}
	}
	s.Key(boxes[len(boxes)-1], "erase", s.Translate("key.erase"), ui.IconErase, q.eraseLetter)
	if firstFree == "" {
		return "check"
	}
	return firstFree
}

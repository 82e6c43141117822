package printed

import (
	"cmp"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/choices"
)

// item is a card as a question.
type item struct {
	card cards.Card
	// word is what is asked for. Only a picture with no name has none.
	word phrase
	// clue is what is shown. Without one, the picture is shown if there is any.
	clue phrase
}

// phrase is a text and its language.
type phrase struct{ text, language string }

func (i item) hasPicture() bool   { return i.card.Picture != nil }
func (i item) showsPicture() bool { return i.clue.text == "" && i.hasPicture() }
func (i item) hasClue() bool      { return i.clue.text != "" || i.hasPicture() }
func (i item) lacksWord() bool    { return i.word.text == "" }

// name is what the item is called in a message.
func (i item) name() string { return cmp.Or(i.word.text, i.card.Label(cards.WordSide)) }

// question is the same for items that a pupil cannot tell apart.
func (i item) question() string {
	if !i.showsPicture() {
		return strings.ToLower(i.clue.text)
	}
	picture := i.card.Picture
	return strings.Join([]string{picture.Drawing, picture.Key, picture.Path}, "\x00")
}

// items is a set's cards as questions, each once.
func (p *plan) items(part Part) (items []item) {
	shown, asked := part.Sides[0], part.Sides[1]
	if asked == cards.PictureSide { // Nobody can write a picture.
		shown, asked = asked, shown
	}
	seen := map[[2]string]bool{}
	for _, card := range part.Set.Cards {
		if p.unreadable[card.Picture] {
			card.Picture = nil
		}
		next := item{card: card, word: phrase{card.Text(asked), part.Set.Language(asked)}}
		if shown != asked {
			next.clue = phrase{card.Text(shown), part.Set.Language(shown)}
		}
		if !strings.EqualFold(next.clue.text, next.word.text) {
			next.clue.text = choices.Blank(next.clue.text, next.word.text)
		}
		identity := [2]string{next.question(), next.word.text}
		if !seen[identity] && (next.hasClue() || !next.lacksWord()) {
			items = append(items, next)
		}
		seen[identity] = true
	}
	return items
}

// clueIn shows the item's clue or picture in a box.
func (i item) clueIn(box Box, align Align) Mark {
	if !i.showsPicture() {
		return i.clue.in(box, bodySize, align)
	}
	side := min(box.W, box.H)
	square := Box{box.X, box.Y + (box.H-side)/2, side, side}
	if align == Right {
		square.X += box.W - side
	}
	return i.pictureIn(square)
}

func (i item) pictureIn(box Box) Mark { return Mark{Shape: Picture, Box: box, Card: i.card} }

// distinct keeps the first item with each word, and each picture that has no word.
func distinct(all []item) (items []item) {
	seen := map[string]bool{}
	for _, each := range all {
		identity := cmp.Or(strings.ToLower(each.word.text), each.question())
		if !seen[identity] {
			items = append(items, each)
		}
		seen[identity] = true
	}
	return items
}

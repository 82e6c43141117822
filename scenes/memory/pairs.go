package memory

import (
	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/voice"
	"parlour/scenes/memory/rules"
)

// pair is what two cards show: a picture, or a word and its hint.
type pair struct {
	File string   `json:"file,omitempty"`
	Word string   `json:"word,omitempty"`
	Hint string   `json:"hint,omitempty"`
	Card cards.ID `json:"card,omitempty"`

	card  cards.Card // empty if a resumed game's list cannot be reached
	title string     // tells the picture from all others in its deck
}

// picture is what the pair's cards show, or nil if they show text.
func (p pair) picture() *cards.Picture {
	if p.File == "" {
		return nil
	}
	return p.card.Picture
}

func (b *board) factOf(card rules.Card) string { return b.Pairs[card.Picture].card.Fact(b.stock.asked) }

// utterance is how a card is spoken.
func (b *board) utterance(card rules.Card) voice.Utterance {
	side, dealt := b.stock.asked, b.Pairs[card.Picture]
	if b.Kind == wordHint && card.Second && dealt.Hint != "" {
		side = b.stock.shown
	}
	if dealt.File == "" && dealt.card.Text(side) != b.cardName(card) { // The list has changed since the deal.
		return voice.Utterance{Text: b.cardName(card)}
	}
	return voice.ForCard(*b.stock.set.Set, dealt.card, side)
}

// pictureOn is the picture that a card shows, or nil if it shows text.
func (b *board) pictureOn(card rules.Card) *cards.Picture {
	if b.Kind == pictureWord && card.Second {
		return nil
	}
	return b.Pairs[card.Picture].picture()
}

// cardName is a card's text, or its picture's name.
func (b *board) cardName(card rules.Card) string {
	dealt := b.Pairs[card.Picture]
	switch {
	case dealt.File != "":
		return dealt.title
	case card.Second && dealt.Hint != "":
		return dealt.Hint
	}
	return dealt.Word
}

// awaitsPicture reports whether a card's picture is still to be decoded, and if so moves it to the front of the
// queue. A word card waits too, since its pair is replaced if the picture fails.
func (b *board) awaitsPicture(place int) bool {
	return b.table.Pictures().Prioritize(b.Pairs[b.Game.Cards[place].Picture].picture())
}

func (b *board) picturesInPlay() game.NeedPictures {
	var pictures game.NeedPictures
	for _, dealt := range b.Pairs {
		pictures = append(pictures, dealt.picture())
	}
	return pictures
}

// replacePicture puts a spare in the place of a picture that has failed, or else the picture's name.
func (b *board) replacePicture(failed *cards.Picture) []game.Effect {
	for i, dealt := range b.Pairs {
		switch {
		case dealt.picture() != failed:
		case len(b.spares) == 0 || failed.Drawing != "": // A page that is offline may lack the spares too.
			b.Pairs[i] = pair{Word: dealt.title}
		default:
			b.Pairs[i] = b.stock.pairOf(b.spares[0])
			b.spares = b.spares[1:]
		}
	}
	return []game.Effect{b.picturesInPlay()}
}

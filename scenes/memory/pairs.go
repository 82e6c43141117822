package memory

import (
	"path"

	"parlour/engine/config"
	"parlour/engine/locale"
	"parlour/engine/rules/memory"
	"parlour/engine/shelf"
)

// boardTicks is how long the board has to itself before photos are decoded.
const boardTicks = 6

// pair is what two cards show: a picture, or a word and its hint.
type pair struct {
	File string `json:"file,omitempty"`
	Word string `json:"word,omitempty"`
	Hint string `json:"hint,omitempty"`

	picture *shelf.Picture
}

func pictured(picture *shelf.Picture) pair { return pair{File: fileOf(picture), picture: picture} }

// fileOf is the same wherever the deck's folder is moved.
func fileOf(picture *shelf.Picture) string { return path.Base(picture.File) }

func (p pair) fact() string {
	if p.picture == nil {
		return ""
	}
	return p.picture.Fact
}

// pictureOn is the picture that a card shows, or nil if it shows text.
func (m *scene) pictureOn(card memory.Card) *shelf.Picture {
	if m.Kind == config.PictureWord && card.Second {
		return nil
	}
	return m.Pairs[card.Picture].picture
}

// cardName is a card's text, or its picture's name.
func (m *scene) cardName(language locale.Language, card memory.Card) string {
	switch p := m.Pairs[card.Picture]; {
	case p.picture != nil:
		return p.picture.Title(language)
	case card.Second && p.Hint != "":
		return p.Hint
	default:
		return p.Word
	}
}

// awaitsPicture reports whether a card has to wait, and hurries its picture if
// so. A word waits too, since its pair is replaced if the picture fails.
func (m *scene) awaitsPicture(place int) bool {
	picture := m.Pairs[m.Game.Cards[place].Picture].picture
	if picture == nil {
		return false
	}
	if m.gallery.Pixels(picture) != nil {
		return false
	}
	if !m.hung {
		m.hang()
	}
	m.gallery.Hurry(picture)
	return true
}

func (m *scene) hang() {
	pictures := make([]*shelf.Picture, len(m.Pairs))
	for i, p := range m.Pairs {
		pictures[i] = p.picture
	}
	m.gallery.Hang(pictures...)
	m.hung = true
}

// tendPictures has the pictures decoded, and replaces one that fails: by a
// spare, or else by its name. It reports whether some are still to come.
func (m *scene) tendPictures() (loading bool) {
	if !m.hung {
		if m.age >= boardTicks {
			m.hang()
		}
		return true
	}
	loading = m.gallery.Busy() // Asked first, so that no failure comes unseen after it.
	for i, p := range m.Pairs {
		err := m.gallery.Failure(p.picture)
		if err == nil {
			continue
		}
		p.picture.Broken, loading = true, true
		m.Pairs[i] = pair{Word: p.picture.Title(m.stage.Language())}
		if len(m.spares) > 0 {
			m.Pairs[i], m.spares = pictured(m.spares[0]), m.spares[1:]
		}
		m.stage.Report(err)
		m.hang()
		m.save()
	}
	return loading
}

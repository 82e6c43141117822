package share

import (
	"crypto/rand"
	"encoding/binary"
	"slices"
	"strings"

	"parlour/engine/answers"
	"parlour/engine/cards"
)

const (
	// HomeworkPrefix starts every fragment that holds homework.
	HomeworkPrefix = "homework="

	homeworkVersion = 1
	maxPupils       = 1000
	maxSets         = 200
)

// The modes of homework, as Practice names them.
const (
	Learn  = "learn"
	Spell  = "spell"
	Listen = "listen"
)

// CanAsk reports whether a mode can ask for one side of a card.
func CanAsk(mode string, card cards.Card, asked cards.Side) bool {
	switch mode {
	case Spell:
		return card.Has(asked) && answers.CanBeTyped(card.Text(asked))
	case Listen:
		return card.Has(asked) && card.Picture != nil
	}
	return card.Has(asked)
}

// Homework is what a teacher's link carries to a class.
type Homework struct {
	ID    string
	Class string // its ID
	Title string
	Mode  string // Learn, Spell or Listen
	// Asked is the side that the pupil answers with, and Shown the side that is the question.
	Asked, Shown cards.Side
	Pupils       []Pupil // none if the teacher has left the names out
	Sets         []Link
}

// Pupil is one of the names that a homework link offers.
type Pupil struct{ ID, Name string }

// NewID returns a random ID for a class, a pupil or homework. It is short, since a QR code holds one for each pupil.
func NewID() string {
	const length = 8 // 40 bits
	return strings.ToLower(rand.Text()[:length])
}

// EncodeHomework is the fragment for homework. Only the Portable part of each set is included, and a set with no
// such part is left out. docs/formats.md has the layout.
func EncodeHomework(homework Homework) (string, error) {
	data := appendNames(nil, homework.ID, homework.Class, homework.Title, homework.Mode)
	data = append(data, byte(homework.Asked), byte(homework.Shown))
	data = binary.AppendUvarint(data, uint64(len(homework.Pupils)))
	for _, pupil := range homework.Pupils {
		data = appendNames(data, pupil.ID, pupil.Name)
	}
	setCount, cardCount := 0, 0
	for _, link := range homework.Sets {
		link.Set, _ = Portable(link.Set)
		if len(link.Set.Cards) == 0 {
			continue
		}
		set := encodeVersion2(link)
		data = append(binary.AppendUvarint(data, uint64(len(set))), set...)
		setCount++
		cardCount += len(link.Set.Cards)
	}
	if setCount == 0 {
		return "", errNoCards
	}
	if len(data) > maxUnpacked || len(homework.Pupils) > maxPupils || setCount > maxSets || cardCount > maxWords {
		return "", errListTooLong
	}
	fragment := packAs(HomeworkPrefix, homeworkVersion, data)
	if len(fragment) > MaxLength {
		return "", errListTooLong
	}
	return fragment, nil
}

// DecodeHomework is the homework in a fragment. It has an ID, a known mode, and at least one set.
func DecodeHomework(fragment string) (Homework, error) {
	data, _, err := unpack(fragment, HomeworkPrefix, homeworkVersion)
	if err != nil {
		return Homework{}, err
	}
	r := &reader{rest: data}
	var homework Homework
	r.names(&homework.ID, &homework.Class, &homework.Title, &homework.Mode)
	homework.Asked = r.side()
	homework.Shown = r.side()
	homework.Pupils = r.pupils()
	homework.Sets = r.sets()
	switch {
	case r.err != nil:
		return Homework{}, r.err
	case homework.ID == "" || len(homework.Sets) == 0:
		return Homework{}, errDamaged
	case !slices.Contains([]string{Learn, Spell, Listen}, homework.Mode):
		return Homework{}, errNewer
	}
	return homework, nil
}

// FindHomework is the fragment of the homework link in a text of a few lines, or "".
func FindHomework(text string) string { return find(text, HomeworkPrefix) }

func (r *reader) side() cards.Side {
	side := cards.Side(int8(r.bytes(1)[0]))
	if side < cards.PictureSide {
		r.fail(errDamaged)
	}
	return side
}

func (r *reader) pupils() (pupils []Pupil) {
	count := r.count()
	if count > maxPupils {
		r.fail(errTooLarge)
		return nil
	}
	for range count {
		var pupil Pupil
		r.names(&pupil.ID, &pupil.Name)
		pupils = append(pupils, pupil)
	}
	return pupils
}

func (r *reader) sets() (sets []Link) {
	cardCount := 0
	for len(r.rest) > 0 {
		link, err := decodeVersion2(r.bytes(r.count()))
		if err != nil {
			r.fail(err)
		}
		sets = append(sets, link)
		cardCount += len(link.Set.Cards)
		if len(sets) > maxSets || cardCount > maxWords {
			r.fail(errTooLarge)
		}
	}
	return sets
}

package share

import (
	"cmp"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/locale"
)

const (
	// ResultPrefix starts every fragment that holds a result.
	ResultPrefix = "result="

	plainResultVersion = 1
	resultVersion      = 2 // of homework
	maxWords           = 5000
	maxCount           = 1_000_000
	maxNameLength      = 100 // in runes; also of a word and an ID
)

var errResultTooLong = locale.NewMessage("link.result-too-long")

// Result is how one pupil is doing with one set, or with one piece of homework.
type Result struct {
	Pupil   string       `json:"pupil"` // the player's ID, since two may have one name
	Name    string       `json:"name"`
	Set     string       `json:"set"` // its identity; in homework, that of the first set
	SetName string       `json:"setName"`
	Time    int64        `json:"time"` // of the last answer, in Unix milliseconds
	Words   []WordResult `json:"words"`
	// Made is when the link was made, or 0 if it does not say. Names and words can change with no new answer.
	Made int64 `json:"made,omitempty"`
	// Size is how many cards the set has, if that is known and is more than have been answered.
	Size int `json:"size,omitempty"`

	// Homework and Class are IDs, and are "" in the result of a plain set. In homework, SetName is its title.
	Homework string `json:"homework,omitempty"`
	Class    string `json:"class,omitempty"`
	// ClassPupil is the ID of the pupil who was picked, or "" if the name was typed.
	ClassPupil string `json:"classPupil,omitempty"`
	// IsTrial marks the result of a teacher who has tried the link on the device that made it.
	IsTrial bool `json:"trial,omitempty"`
}

// WordResult is how one card has been answered, whichever way round it was asked.
type WordResult struct {
	Card  cards.ID `json:"card"`
	Word  string   `json:"word"`
	Right int      `json:"right,omitempty"`
	Wrong int      `json:"wrong,omitempty"`
	Known bool     `json:"known,omitempty"`
	// Set is the identity of the card's set in homework, where two sets may use one card ID. Otherwise it is "".
	Set string `json:"set,omitempty"`
}

// SetOf is the identity of the set that one of the result's words is from.
func (r Result) SetOf(word WordResult) string { return cmp.Or(word.Set, r.Set) }

// HasText reports whether the word is a text, as a link would carry it.
func (w WordResult) HasText(text string) bool {
	return w.Word == text || w.Word == sanitize(text, maxNameLength)
}

// IsValid reports whether a result says whose it is, and of what.
func (r Result) IsValid() bool { return r.Pupil != "" && r.Set != "" && len(r.Words) > 0 }

// Answers is how many answers the result counts.
func (r Result) Answers() (answers int) {
	for _, word := range r.Words {
		answers += word.Right + word.Wrong
	}
	return answers
}

// Known is how many of its words are known.
func (r Result) Known() (known int) {
	for _, word := range r.Words {
		if word.Known {
			known++
		}
	}
	return known
}

// Total is how many words there are to know.
func (r Result) Total() int { return max(r.Size, len(r.Words)) }

// Compare orders two results of one pupil in one set, the older first. Where the times do not tell, the content
// decides, so that the same one is kept whichever arrives first.
func (r Result) Compare(other Result) int {
	return cmp.Or(
		cmp.Compare(r.Time, other.Time),
		cmp.Compare(r.Made, other.Made),
		cmp.Compare(r.Answers(), other.Answers()),
		cmp.Compare(r.Name, other.Name),
		cmp.Compare(r.SetName, other.SetName),
		slices.CompareFunc(r.Words, other.Words, compareWords),
		cmp.Compare(r.Size, other.Size),
		cmp.Compare(r.ClassPupil, other.ClassPupil),
	)
}

func compareWords(a, b WordResult) int {
	order := cmp.Or(
		cmp.Compare(a.Set, b.Set),
		cmp.Compare(a.Card, b.Card),
		cmp.Compare(a.Word, b.Word),
		cmp.Compare(a.Right, b.Right),
		cmp.Compare(a.Wrong, b.Wrong),
	)
	switch {
	case order != 0 || a.Known == b.Known:
		return order
	case a.Known:
		return 1
	}
	return -1
}

// SaysTheSame reports whether two results differ at most in when their links were made.
func (r Result) SaysTheSame(other Result) bool {
	other.Made = r.Made
	isSameWork := r.Set == other.Set && r.Homework == other.Homework && r.IsTrial == other.IsTrial
	return r.Pupil == other.Pupil && isSameWork && r.Compare(other) == 0
}

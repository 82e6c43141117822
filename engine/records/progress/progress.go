// Package progress keeps how far each player has come with each card.
package progress

import (
	"cmp"
	"slices"
	"time"

	"parlour/engine/cards"
)

// Day is a date in the local calendar, as days since 1970.
type Day int

const (
	// firstHour is when a day begins, so that practice around midnight is one evening's.
	firstHour = 4
	// LongestRest is the most days that a known card waits.
	LongestRest = 21
)

// DayOf is the day that a time belongs to in its own zone. A day begins at 04:00.
func DayOf(t time.Time) Day {
	year, month, day := t.Date()
	if t.Hour() < firstHour {
		day--
	}
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
}

// NextDay is when the day after t's begins.
func NextDay(t time.Time) time.Time {
	year, month, day := t.Date()
	if t.Hour() >= firstHour {
		day++
	}
	return time.Date(year, month, day, firstHour, 0, 0, 0, t.Location())
}

// Card is how far a player has come with one question.
type Card struct {
	Question
	// Answer and Prompt are the texts on the two sides, as last seen. A picture has none.
	Answer  string `json:"answer,omitempty"`
	Prompt  string `json:"prompt,omitempty"`
	Right   int    `json:"right,omitempty"`
	Wrong   int    `json:"wrong,omitempty"`
	Step    int    `json:"step,omitempty"` // 0 to choose, 1 to type
	Level   int    `json:"rung,omitempty"` // which rest a known card has: 1 is the shortest
	Due     Day    `json:"due,omitempty"`
	Changed int64  `json:"changed"`        // in Unix milliseconds; it never goes back
	Gone    bool   `json:"gone,omitempty"` // the set no longer has the card
	// FormerAnswer is what the player learnt, if the answer has been changed since. Step, Level and Due then belong
	// to that answer. They are kept, since the change may be undone.
	FormerAnswer string `json:"former,omitempty"`
}

// IsKnown reports whether the card has climbed both steps since its last miss, with the answer that it has now.
func (c Card) IsKnown() bool { return c.Level > 0 && c.FormerAnswer == "" }

// IsMissed reports whether the card was missed and left unknown. A miss clears the date, so a card that still has
// one lost its level by a changed answer.
func (c Card) IsMissed() bool { return c.Level == 0 && c.Wrong > 0 && c.Due == 0 }

// IsDue reports whether the card is to be asked again. A date beyond the longest rest was set by a wrong clock.
func (c Card) IsDue(today Day) bool {
	if c.Gone {
		return false
	}
	return c.IsMissed() || c.IsKnown() && (c.Due <= today || c.Due > today+LongestRest)
}

// Present is the progress with the answer that the card has now. A changed answer is learnt from the first step.
func (c Card) Present() Card {
	if c.FormerAnswer != "" {
		c.FormerAnswer = ""
		c.Step = 0
		c.Level = 0
	}
	return c
}

// withAnswer notes the answer that was learnt if it is no longer the card's.
func (c Card) withAnswer(answer string) Card {
	c.FormerAnswer = cmp.Or(c.FormerAnswer, c.Answer)
	c.Answer = answer
	if c.FormerAnswer == answer {
		c.FormerAnswer = ""
	}
	return c
}

// Texts is the card's word and its hint, whichever was asked for.
func (c Card) Texts() (word, hint string) {
	if c.Asked == cards.PictureSide || c.Shown >= 0 && c.Shown < c.Asked {
		return c.Prompt, c.Answer
	}
	return c.Answer, c.Prompt
}

// SetLabel says which set some progress belongs to.
type SetLabel struct {
	// Identity is Item.Identity for a set in the library, and has the same form for any other.
	Identity string `json:"set"`
	Name     string `json:"name,omitempty"`
	Ref      string `json:"ref,omitempty"`  // where the catalog last had it
	Size     int    `json:"size,omitempty"` // how many cards it had, practised or not
	// IsFile is set if the identity comes from a file's name, and so does not outlast a renaming.
	IsFile bool `json:"file,omitempty"`
	// HasColumnIDs is set if the set's columns keep their IDs when they are moved, as they do in the library.
	HasColumnIDs bool `json:"columnIds,omitempty"`
	// Revision is that of the link which the set came by. Links have no column IDs, so those last for one revision.
	Revision int64 `json:"revision,omitempty"`
}

// Set is one player's progress in one set.
type Set struct {
	SetLabel
	Cards []Card
}

// Word is a card's progress in all directions together.
type Word struct {
	Card         cards.ID
	Word, Hint   string
	Right, Wrong int
	Known        bool // in every direction that has been practised
}

// byWord yields the progress on the cards that are still in the set, each with the number of its word. All
// directions of a card have the same number, and each new card takes the next one.
func (s Set) byWord(yield func(int, *Card) bool) {
	numbers := make(map[cards.ID]int, len(s.Cards))
	for i := range s.Cards {
		c := &s.Cards[i]
		if c.Gone {
			continue
		}
		number, hasNumber := numbers[c.Card]
		if !hasNumber {
			number = len(numbers)
			numbers[c.Card] = number
		}
		if !yield(number, c) {
			return
		}
	}
}

// Words is the cards that have been answered and are still in the set, in the order that they first were.
func (s Set) Words() (words []Word) {
	words = slices.Grow(words, len(s.Cards))
	for at, c := range s.byWord {
		if at == len(words) {
			word, hint := c.Texts()
			words = append(words, Word{Card: c.Card, Word: word, Hint: hint, Known: true})
		}
		w := &words[at]
		w.Right += c.Right
		w.Wrong += c.Wrong
		w.Known = w.Known && c.IsKnown()
	}
	return words
}

// Changed is when the latest answer was given.
func (s Set) Changed() (latest int64) {
	for _, c := range s.Cards {
		latest = max(latest, c.Changed)
	}
	return latest
}

// WordCounts sorts the words that have been answered. A word that is due in any direction is not among the known, nor
// among those being learnt.
type WordCounts struct {
	Known, Learning, Due int
	KnownAndDue          int // those of the due words that are known, and only wait to be gone over
}

// Counts counts the set's words.
func (s Set) Counts(today Day) (counts WordCounts) {
	type standing struct{ isDue, isUnknown bool }
	words := make([]standing, 0, len(s.Cards))
	for at, c := range s.byWord {
		if at == len(words) {
			words = append(words, standing{})
		}
		words[at].isDue = words[at].isDue || c.IsDue(today)
		words[at].isUnknown = words[at].isUnknown || !c.IsKnown()
	}
	for _, word := range words {
		switch {
		case word.isDue && !word.isUnknown:
			counts.Due++
			counts.KnownAndDue++
		case word.isDue:
			counts.Due++
		case !word.isUnknown:
			counts.Known++
		default:
			counts.Learning++
		}
	}
	return counts
}

// HasDue reports whether any word is due.
func (s Set) HasDue(today Day) bool {
	return slices.ContainsFunc(s.Cards, func(c Card) bool { return c.IsDue(today) })
}

// Progress is all that one player has practised, the latest set first.
type Progress []Set

// Set is the progress in a set. It has no cards if there is none.
func (p Progress) Set(identity string) Set {
	if i := slices.IndexFunc(p, func(s Set) bool { return s.Identity == identity }); i >= 0 {
		return p[i]
	}
	return Set{SetLabel: SetLabel{Identity: identity}}
}

// Counts counts the words of all the sets.
func (p Progress) Counts(today Day) (all WordCounts) {
	for _, set := range p {
		counts := set.Counts(today)
		all.Known += counts.Known
		all.Learning += counts.Learning
		all.Due += counts.Due
		all.KnownAndDue += counts.KnownAndDue
	}
	return all
}

func (p Progress) without(identity string) Progress {
	return slices.DeleteFunc(slices.Clone(p), func(s Set) bool { return s.Identity == identity })
}

// answered returns the progress with change applied to one card. A card that is new starts as the value of
// first.
func (p Progress) answered(label SetLabel, first Card, at int64, change func(Card) Card) Progress {
	set := p.Set(label.Identity)
	all := slices.Clone(set.Cards)
	i := slices.IndexFunc(all, func(c Card) bool { return c.isSameAs(first.Question) })
	if i < 0 {
		i = len(all)
		all = append(all, first)
	}
	all[i] = change(all[i].withAnswer(first.Answer).Present())
	all[i].Question = first.Question
	all[i].Prompt = first.Prompt
	all[i].Changed = max(at, set.Changed()+1)
	label.Name = cmp.Or(label.Name, set.Name)
	return append(Progress{{label, all}}, p.without(label.Identity)...)
}

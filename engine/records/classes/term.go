package classes

import (
	"cmp"
	"maps"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/listing"
)

// Term is a class's pupils by its homework, as a plain value.
type Term struct {
	Class    Class
	Homework []Homework // the oldest first
	Rows     []Row      // one for each of the class's pupils
	Waiting  []Waiting  // by name
}

// Row is one pupil's term.
type Row struct {
	Pupil Pupil
	Cells []Cell // by homework
	// Earlier is what they sent in a class that they have been moved from, unless this class has the same homework.
	Earlier []Earlier
}

// Earlier is a pupil's result with its homework, which may be another class's.
type Earlier struct {
	Homework Homework
	Cell     Cell
}

// Cell is how one pupil is doing with one piece of homework.
type Cell struct {
	IsSent bool
	Known  int
	Total  int   // all the homework's words
	Time   int64 // of the last answer, in Unix milliseconds
	// Words are those that have been answered, in the homework's order. Each names its set.
	Words []share.WordResult
}

// KnowsAll reports whether the pupil has sent, and knows every word.
func (c Cell) KnowsAll() bool { return c.IsSent && c.Known == c.Total }

// Waiting is someone whose results wait under "Who is this?".
type Waiting struct {
	Name     string // as it was typed
	Homework []Homework
	Cells    []Cell // for each of those

	class, sender string
}

// Term works out a class's term. It is empty if there is no such class.
func (c *Classes) Term(class string) Term {
	a := c.attribute()
	term := Term{Class: c.WithID(class), Homework: c.HomeworkOf(class)}
	for _, pupil := range term.Class.Pupils {
		term.Rows = append(term.Rows, Row{Pupil: pupil})
	}
	earlier := a.earlierWork(term.Class)
	for _, homework := range term.Homework {
		claims, words := a.claims(homework), wordsOf(homework)
		for i, pupil := range term.Class.Pupils {
			theirs := those(claims, func(found claim) bool { return found.owner == pupil.ID })
			for _, done := range earlier[pupil.ID] {
				if isSameWork(done.homework, homework) {
					theirs = append(theirs, done.claims...)
				}
			}
			term.Rows[i].Cells = append(term.Rows[i].Cells, words.cell(theirs))
		}
		term.addWaiting(homework, words, those(claims, func(found claim) bool { return found.owner == "" }))
	}
	for i, pupil := range term.Class.Pupils {
		for _, done := range earlier[pupil.ID] {
			if !slices.ContainsFunc(term.Homework, func(h Homework) bool { return isSameWork(done.homework, h) }) {
				cell := wordsOf(done.homework).cell(done.claims)
				term.Rows[i].Earlier = append(term.Rows[i].Earlier, Earlier{Homework: done.homework, Cell: cell})
			}
		}
	}
	slices.SortStableFunc(term.Waiting, func(a, b Waiting) int { return listing.CompareNames(a.Name, b.Name) })
	return term
}

// Marks returns all of one pupil's term: what they sent in other classes, and then each homework of this one.
func (t Term) Marks(r Row) []Earlier {
	marks := slices.Clone(r.Earlier)
	for column, homework := range t.Homework {
		marks = append(marks, Earlier{Homework: homework, Cell: r.Cells[column]})
	}
	return marks
}

// NotSent returns the pupils who have not sent the homework in a column.
func (t Term) NotSent(column int) (pupils []Pupil) {
	for _, r := range t.Rows {
		if !r.Cells[column].IsSent {
			pupils = append(pupils, r.Pupil)
		}
	}
	return pupils
}

// Sent is how many pupils have sent the homework in a column.
func (t Term) Sent(column int) int { return len(t.Rows) - len(t.NotSent(column)) }

// Column is where the homework with an ID is, or -1.
func (t Term) Column(homework string) int {
	return slices.IndexFunc(t.Homework, func(h Homework) bool { return h.ID == homework })
}

func (t *Term) addWaiting(homework Homework, words wordList, claims []claim) {
	bySender := map[string][]claim{}
	for _, found := range claims {
		bySender[found.sender()] = append(bySender[found.sender()], found)
	}
	for _, sender := range slices.Sorted(maps.Keys(bySender)) {
		i := slices.IndexFunc(t.Waiting, func(w Waiting) bool { return w.sender == sender })
		if i < 0 {
			i = len(t.Waiting)
			t.Waiting = append(
				t.Waiting,
				Waiting{Name: bySender[sender][0].Name, class: homework.Class, sender: sender},
			)
		}
		t.Waiting[i].Homework = append(t.Waiting[i].Homework, homework)
		t.Waiting[i].Cells = append(t.Waiting[i].Cells, words.cell(bySender[sender]))
	}
}

// work is one pupil's results in some homework.
type work struct {
	homework Homework
	claims   []claim
}

// earlierWork returns what each of a class's pupils has sent in the classes that they were in before.
func (a *attribution) earlierWork(class Class) map[string][]work {
	var formerClasses []string
	for _, pupil := range class.Pupils {
		formerClasses = union(formerClasses, a.pupils[pupil.ID].Former...)
	}
	done := map[string][]work{}
	for _, former := range without(formerClasses, class.ID) {
		for _, homework := range a.classes.HomeworkOf(former) {
			byOwner := map[string][]claim{}
			for _, found := range a.claims(homework) {
				byOwner[found.owner] = append(byOwner[found.owner], found)
			}
			for owner, claims := range byOwner {
				done[owner] = append(done[owner], work{homework, claims})
			}
		}
	}
	return done
}

func isSameWork(a, b Homework) bool {
	return a.Mode == b.Mode && slices.Equal(a.Identities(), b.Identities())
}

// wordKey keeps the words of several sets apart.
type wordKey struct {
	set  string
	card cards.ID
}

func keyOf(word share.WordResult) wordKey { return wordKey{word.Set, word.Card} }

// wordList is the cards of some homework, in order.
type wordList struct {
	cards  []cards.Card
	places map[wordKey]int
	asked  cards.Side
}

func wordsOf(homework Homework) wordList {
	words := wordList{places: map[wordKey]int{}, asked: homework.Asked}
	for _, link := range homework.Sets {
		for _, card := range link.Set.Cards {
			words.places[wordKey{link.Identity, card.ID}] = len(words.cards)
			words.cards = append(words.cards, card)
		}
	}
	return words
}

// cell takes each word from the latest result that has it. A word that the homework no longer has does not count, and
// one that has been corrected since is not known.
func (l wordList) cell(claims []claim) Cell {
	cell := Cell{IsSent: len(claims) > 0, Total: len(l.cards)}
	if !cell.IsSent {
		return cell
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return a.compare(b.entry) })
	latest := make([]*share.WordResult, len(l.cards))
	for _, found := range claims {
		cell.Time = found.Time
		for i, word := range found.Words {
			if place, isThere := l.places[keyOf(word)]; isThere {
				latest[place] = &found.Words[i]
			}
		}
	}
	cell.Words = make([]share.WordResult, 0, len(latest))
	for place, answered := range latest {
		if answered == nil {
			continue
		}
		word, card := *answered, l.cards[place]
		if isCorrected(word, card) {
			word.Word = cmp.Or(card.Text(l.asked), card.Text(cards.WordSide), word.Word)
			word.Known = false
		}
		if word.Known {
			cell.Known++
		}
		cell.Words = append(cell.Words, word)
	}
	return cell
}

func isCorrected(word share.WordResult, card cards.Card) bool {
	hasTexts := word.Word != "" && cmp.Or(card.Texts...) != ""
	return hasTexts && !slices.Contains(card.Texts, word.Word) && !slices.ContainsFunc(card.Texts, word.HasText)
}

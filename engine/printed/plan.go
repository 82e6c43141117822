package printed

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"parlour/engine/alphabet"
	"parlour/engine/cards"
	"parlour/engine/locale"
	"parlour/engine/problem"
)

// maxSheets keeps a page small enough for a browser to print.
const maxSheets = 600

var errTooLarge = locale.NewMessage("paper.too-large")

// plan lays out every kind but cards. It sets all from the left, and mirrors the sheets at the end.
type plan struct {
	page   Page
	random *rand.Rand
	// unreadable has the pictures to do without.
	unreadable map[*cards.Picture]bool
	// isPreview says that only the first sheet is wanted.
	isPreview bool

	sheets   []Sheet // for the pupils
	keys     []Sheet
	pairs    int
	problems []error
}

func (p Page) newPlan(unreadable map[*cards.Picture]bool) *plan {
	return &plan{page: p, random: rand.New(rand.NewPCG(p.Seed, 0)), unreadable: unreadable}
}

// layOut returns the pupils' sheets, and then the keys, so that those are easy to keep back.
func (p *plan) layOut() ([]Sheet, error) {
	var err error
	switch p.page.Kind {
	case Test:
		err = p.eachPart(p.test)
	case Match:
		err = p.eachPart(p.match)
	case Search:
		err = p.eachPart(p.search)
	default:
		err = p.bingo()
	}
	if err != nil {
		return nil, err
	}
	all := slices.Concat(p.sheets, p.keys)
	if len(all) > maxSheets {
		return nil, errTooLarge
	}
	if p.isMirrored() {
		for i, sheet := range all {
			all[i] = sheet.mirrored()
		}
	}
	return all, nil
}

// eachPart gives each set sheets of its own. One that does not suit is named and passed over, unless none suits.
func (p *plan) eachPart(layOut func(title string, items []item) error) error {
	refusal := ErrNothing
	room, total := MaxPairs, 0
	for _, part := range p.page.Parts {
		total += len(part.Set.Cards)
		part.Set.Cards = part.Set.Cards[:min(room, len(part.Set.Cards))]
		room -= len(part.Set.Cards)
		items := p.items(part)
		if len(items) == 0 {
			continue
		}
		err := layOut(part.Set.Name, items)
		if err != nil {
			refusal = err
			p.problems = append(p.problems, problem.New(part.Set.Name, "paper.passed-over", err))
		}
	}
	if len(p.sheets) == 0 {
		p.problems = nil // The refusal says it all.
		return refusal
	}
	if total > MaxPairs {
		p.problems = append(p.problems, locale.NewMessage("print.too-many", MaxPairs, total))
	}
	return nil
}

// count notes how many of a set's items are on the sheets, and names the first of the rest.
func (p *plan) count(title string, used, all []item) {
	const mostNamed = 8
	p.pairs += len(used)
	isUsed := map[string]bool{}
	for _, each := range used {
		isUsed[each.name()] = true
	}
	var names []string
	for _, each := range all {
		if !isUsed[each.name()] {
			names = append(names, each.name())
		}
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed], fmt.Sprintf("… (%d)", len(names)))
	}
	if len(names) > 0 {
		p.problems = append(p.problems, problem.New(title, "paper.left-out", strings.Join(names, ", ")))
	}
}

func (p *plan) isMirrored() bool { return alphabet.For(string(p.page.Language)).RightToLeft() }

func (p *plan) shuffled(items []item) []item {
	items = slices.Clone(items)
	p.random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// evenShare is how many go in each group, if as few groups as can be are to be about as large.
func evenShare(count, most int) int {
	groups := (count + most - 1) / most
	return (count + groups - 1) / groups
}

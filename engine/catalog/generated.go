package catalog

import (
	"fmt"
	"strconv"
	"strings"

	"parlour/engine/alphabet"
	"parlour/engine/cards"
	"parlour/engine/drawings"
	"parlour/engine/locale"
)

// generatedSets is those that are made by code. No two cards of one have the same answer, so each has one partner.
func generatedSets(language locale.Language) []Entry {
	deck := func(name, title, cover string, kind Kind) Entry {
		return Entry{
			Ref:        Ref{Name: name, Deck: true},
			Title:      locale.NewMessage(title),
			Cover:      cover,
			Matches:    true,
			kind:       kind,
			hasNoWords: true,
		}
	}
	list := func(name, title, cover string, kind Kind) Entry {
		return Entry{Ref: Ref{Name: name}, Title: locale.NewMessage(title), Cover: cover, kind: kind, hasNoWords: true}
	}
	letters := list("capital-and-small", "sets.letters", "board", Letters)
	letters.HasTranslations = true
	return []Entry{
		deck("dots-and-digits", "sets.dots", drawings.Dots(5), Pictures).madeBy(dotsAndDigits, language),
		deck("clock-faces", "sets.clocks", drawings.Clock{Hour: 3}.Name(), Clocks).madeBy(clockFaces, language),
		letters.madeBy(capitalAndSmall, language),
		list("sums-to-20", "sets.sums", "teacher", Sums).madeBy(sums, language),
		list("times-tables", "sets.times-tables", drawings.Dots(20), Sums).madeBy(timesTables, language),
	}
}

func dotsAndDigits(language locale.Language) cards.Set {
	set := cards.Set{Deck: true, Columns: columnsIn(language, 1)}
	for count := 1; count <= drawings.MaxDots; count++ {
		set.Cards = append(set.Cards, drawingCard(drawings.Dots(count), strconv.Itoa(count)))
	}
	return set
}

func clockFaces(language locale.Language) cards.Set {
	set := cards.Set{Deck: true, Columns: columnsIn(language, 1)}
	for _, clock := range drawings.Clocks() {
		set.Cards = append(set.Cards, drawingCard(clock.Name(), clock.String()))
	}
	return set
}

func capitalAndSmall(language locale.Language) cards.Set {
	set, letters := cards.Set{Columns: columnsIn(language, 2)}, alphabet.For(string(language))
	for _, letter := range letters.Letters() {
		set.Cards = append(set.Cards, textCard(letters.Upper(string(letter)), string(letter)))
	}
	return set
}

// largestTerm is the highest number that is added or multiplied.
const largestTerm = 10

// sums returns a set with one addition for each total.
func sums(language locale.Language) cards.Set {
	set := cards.Set{Columns: columnsIn(language, 2)}
	for total := 2; total <= 2*largestTerm; total++ {
		// Adding the remainder varies the sums, so that the two terms are not always equal or one apart.
		first := min((total+1)/2+total%3, total-1, largestTerm)
		set.Cards = append(set.Cards, textCard(strconv.Itoa(total), fmt.Sprintf("%d + %d", first, total-first)))
	}
	return set
}

// timesTables has a card for each product. Where there are two ways to it, the
// card asks for the one with the closest factors, and its fact tells both.
func timesTables(language locale.Language) cards.Set {
	set := cards.Set{Columns: columnsIn(language, 2)}
	for product := 4; product <= largestTerm*largestTerm; product++ {
		var ways []string
		for factor := largestTerm; factor >= 2; factor-- {
			if other := product / factor; other*factor == product && factor <= other && other <= largestTerm {
				ways = append(ways, fmt.Sprintf("%d × %d", factor, other))
			}
		}
		if len(ways) == 0 {
			continue
		}
		card := textCard(strconv.Itoa(product), ways[0])
		if len(ways) > 1 {
			card.Facts = []string{fmt.Sprintf("%s = %d", strings.Join(ways, " = "), product)}
		}
		set.Cards = append(set.Cards, card)
	}
	return set
}

func textCard(answer, question string) cards.Card {
	return cards.Card{ID: cards.IDOf(answer, question), Texts: []string{answer, question}}
}

// columnsIn returns count columns in a language. Columns of numbers need one too, since they are read aloud.
func columnsIn(language locale.Language, count int) []cards.Column {
	columns := make([]cards.Column, count)
	for i := range columns {
		columns[i].Language = string(language)
	}
	return columns
}

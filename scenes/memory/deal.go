package memory

import (
	"slices"

	"parlour/engine/game"
	"parlour/engine/prefs"
	"parlour/scenes/memory/rules"
)

func chosenSize(p *prefs.Prefs) rules.Size {
	return rules.Size{Rows: rowsKey.Get(p), Columns: columnsKey.Get(p)}
}

// sizeWasTyped reports whether the size is one that somebody wrote in a flag or a settings file.
// Such a size is never changed without a word.
func sizeWasTyped(p *prefs.Prefs) bool {
	if rowsKey.IsFlag(p) || columnsKey.IsFlag(p) {
		return true
	}
	inFiles := rules.Size{Rows: rowsKey.WithoutSessionValue(p), Columns: columnsKey.WithoutSessionValue(p)}
	return inFiles == chosenSize(p) && inFiles != rules.Size{Rows: defaultSide, Columns: defaultSide}
}

// nextSize is the chosen size, or a smaller one that the stock can fill.
func (k *stock) nextSize(table game.Table) rules.Size {
	size, count := chosenSize(table.Settings()), len(k.usable(table))
	if k.shrinksBoard && count > 0 && !size.Works(count) {
		return size.Shrunk(count)
	}
	return size
}

func (k *stock) Objection(table game.Table) string {
	language := table.Language()
	size, count := k.nextSize(table), len(k.usable(table))
	var reason string
	switch {
	case size.Works(count):
		return ""
	case count == 0 && k.kind == wordHint:
		return language.Translate("memory.no-hints")
	case count == 0:
		return language.Translate("memory.no-pictures")
	case size.Odd():
		reason = language.Translate("memory.odd", size.Cards(), size.Rows, size.Columns)
	case k.kind == wordHint:
		reason = language.Translate("memory.few-words", count, size.Rows, size.Columns, size.Pairs())
	default:
		reason = language.Translate("memory.few-pictures", count, size.Rows, size.Columns, size.Pairs())
	}
	nearest := size.Nearest(count)
	return language.Sentences(reason, language.Translate("memory.nearest", nearest.Rows, nearest.Columns))
}

func (k *stock) Deal(table game.Table) game.State {
	usable := k.usable(table)
	seats := table.Seats()
	settings := table.Settings()
	b := &board{
		Game:    rules.Deal(k.nextSize(table), len(usable), len(seats), table.Random()),
		Kind:    k.kind,
		Choices: &choices{Size: chosenSize(settings), Shrinks: k.shrinksBoard, Delay: delayKey.Get(settings)},
		stock:   k,
	}
	if k.kind == wordHint {
		b.Choices.Words = k.set.Ref.String()
	} else {
		b.Deck = k.set.Ref.WithoutDeckPrefix()
	}
	for _, seat := range seats {
		b.Computers = append(b.Computers, rules.Computer{Strength: rules.Strength(seat.Strength)})
	}

	// The pairs are numbered anew, so that a save holds only what was dealt.
	var dealt []int
	for i, card := range b.Game.Cards {
		if !slices.Contains(dealt, card.Picture) {
			dealt = append(dealt, card.Picture)
			b.Pairs = append(b.Pairs, k.pairOf(usable[card.Picture]))
		}
		b.Game.Cards[i].Picture = slices.Index(dealt, card.Picture)
	}
	return b
}

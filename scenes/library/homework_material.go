package library

import (
	"slices"

	"parlour/engine/cards"
	"parlour/engine/choices"
	"parlour/engine/formats/share"
	"parlour/engine/locale"
)

// direction is the side that a pupil answers with, and the side that is the question.
type direction struct{ asked, shown cards.Side }

// material is what a link or a file can carry of some sets, and the ways in which that can be practised.
type material struct {
	links   []share.Link
	all     cards.Set // the sets as one, as the pupil gets them
	isWhole bool      // no photo or recording is left out
	// withFiles has the sets whose photos and recordings go along, which they do only in a file.
	withFiles []cards.Set
	usual     direction
	// directions has those that each mode can use. It has none for a mode that cannot work.
	directions map[string][]direction
}

func newMaterial(links []share.Link, isFile bool, language locale.Language) (*material, error) {
	m := &material{isWhole: true, directions: map[string][]direction{}}
	var played []cards.Set
	for _, link := range links {
		whole := link.Set
		takesFiles := isFile && slices.ContainsFunc(whole.Cards, share.HasOwnFiles)
		if takesFiles {
			link.Set = withoutFiles(whole)
		}
		portable, isWhole := share.Portable(link.Set)
		m.isWhole = m.isWhole && isWhole
		if portable.Summary().FilledColumns() == 0 {
			continue
		}
		identity, err := identityOf(link)
		if err != nil {
			return nil, err
		}
		link.Identity, link.Set = identity, portable
		m.links = append(m.links, link)
		if takesFiles {
			whole.Origin = cards.Origin{Identity: identity, Revised: link.Revised}
			m.withFiles = append(m.withFiles, whole)
			played = append(played, whole)
		} else {
			played = append(played, portable)
		}
	}
	if len(m.links) == 0 {
		return nil, locale.NewMessage("handout.no-words")
	}
	m.all = linedUp(played)
	m.usual = direction{cards.WordSide, cards.HintSide}
	if m.all.Deck {
		m.usual = direction{m.all.SideIn(string(language)), cards.PictureSide}
	}
	m.findDirections()
	return m, nil
}

// withoutFiles keeps the words of a deck's photos, which a link would leave out, so that their results are counted.
func withoutFiles(set cards.Set) cards.Set {
	set.Cards = slices.Clone(set.Cards)
	for i, card := range set.Cards {
		set.Cards[i].Recording = nil
		if card.Picture != nil && card.Picture.Drawing == "" {
			set.Cards[i].Picture = nil
		}
	}
	return set
}

// identityOf also knows a built-in set, whose link gets its identity from its content.
func identityOf(link share.Link) (string, error) {
	if link.Identity != "" {
		return link.Identity, nil
	}
	fragment, err := share.Encode(link)
	if err != nil {
		return "", err
	}
	link, err = share.Decode(fragment)
	return link.Identity, err
}

func linedUp(sets []cards.Set) cards.Set {
	if len(sets) == 1 {
		return sets[0]
	}
	var columns [][]cards.Column
	for _, set := range sets {
		columns = append(columns, set.Columns)
	}
	lineup := cards.LineUp(columns)
	all := cards.Set{Columns: lineup.Columns, Deck: true}
	for i, set := range sets {
		all.Cards = append(all.Cards, lineup.Cards(i, set.Cards)...)
		all.Deck = all.Deck && set.Deck
	}
	return all
}

func (m *material) findDirections() {
	m.directions[share.Learn] = m.pairs()
	for mode, least := range map[string]int{share.Spell: 1, share.Listen: choices.Max} {
		for _, way := range m.directions[share.Learn] {
			isListed := slices.ContainsFunc(m.directions[mode], way.asksTheSame)
			if !isListed && way.asked != cards.PictureSide && m.count(mode, way) >= least {
				m.directions[mode] = append(m.directions[mode], way)
			}
		}
	}
}

func (d direction) asksTheSame(other direction) bool { return d.asked == other.asked }

// pairs returns the directions of Learn, with the usual one first. A column of bare words is asked by ear.
func (m *material) pairs() (found []direction) {
	// With more columns than this, such as a deck in every language, not all pairs are offered.
	const mostColumns = 4
	sides := []cards.Side{m.usual.asked, m.usual.shown, cards.PictureSide}
	for side := range cards.Side(len(m.all.Columns)) {
		sides = append(sides, side)
	}
	for _, asked := range sides {
		for _, shown := range sides {
			way := direction{asked, shown}
			isCommon := slices.Contains(sides[:2], asked) || slices.Contains(sides[:2], shown)
			isOffered := asked != shown && (isCommon || len(m.all.Columns) <= mostColumns)
			if isOffered && !slices.Contains(found, way) && slices.ContainsFunc(m.all.Cards, way.isOn) {
				found = append(found, way)
			}
		}
	}
	if len(found) > 0 {
		return found
	}
	if slices.ContainsFunc(m.all.Cards, func(card cards.Card) bool { return card.Has(cards.WordSide) }) {
		return []direction{{cards.WordSide, cards.HintSide}}
	}
	return []direction{{cards.HintSide, cards.WordSide}}
}

func (d direction) isOn(card cards.Card) bool { return card.Has(d.asked) && card.Has(d.shown) }

// count is how many of the cards Practice can ask in a mode and a direction.
func (m *material) count(mode string, way direction) (count int) {
	for _, card := range m.all.Cards {
		if share.CanAsk(mode, card, way.asked) {
			count++
		}
	}
	return count
}

// nearest returns the direction of a mode that is most like the wanted one. The mode must have some.
func (m *material) nearest(mode string, wanted direction) direction {
	offered := m.directions[mode]
	if slices.Contains(offered, wanted) {
		return wanted
	}
	return offered[max(0, slices.IndexFunc(offered, wanted.asksTheSame))]
}

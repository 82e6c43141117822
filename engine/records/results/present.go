package results

import (
	"cmp"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/records/progress"
)

// Source returns the set that a label names as it is now, with its label, or nil if it cannot tell. It may block.
type Source func(progress.SetLabel) (*cards.Set, progress.SetLabel)

// presentSets reads each set once, however many pupils have a result in it.
type presentSets struct {
	source     Source
	byIdentity map[string]presentSet
}

type presentSet struct {
	set   *cards.Set
	label progress.SetLabel
}

func newPresentSets(source Source) *presentSets {
	return &presentSets{source: source, byIdentity: map[string]presentSet{}}
}

func (p *presentSets) find(label progress.SetLabel) presentSet {
	now, isRead := p.byIdentity[label.Identity]
	if !isRead && p.source != nil {
		now.set, now.label = p.source(label)
		p.byIdentity[label.Identity] = now
	}
	return now
}

func (p *presentSets) findSent(sent []share.Result) {
	for _, result := range sent {
		p.find(progress.SetLabel{Identity: result.Set})
	}
}

// labelFor keeps what is one player's own: the language of the title, and the sides in the reference.
func (p presentSet) labelFor(stored progress.SetLabel) progress.SetLabel {
	label := p.label
	label.Name, label.Ref = stored.Name, stored.Ref
	return label
}

// matchFile writes only if a set's cards have changed, so that merely looking at results rewrites no file.
func (p *presentSets) matchFile(file *progress.File) {
	saysTheSame := func(a, b progress.Card) bool { return a.Answer == b.Answer && a.Prompt == b.Prompt && a.Gone == b.Gone }
	for _, learnt := range file.Value() {
		now := p.find(learnt.SetLabel)
		if now.set == nil || now.label.Size == learnt.Size && learnt.IsUpToDateWith(*now.set) {
			continue
		}
		matched := p.match(progress.Progress{learnt})[0]
		if matched.Size != learnt.Size || !slices.EqualFunc(matched.Cards, learnt.Cards, saysTheSame) {
			file.MatchToSet(matched.SetLabel, *now.set)
		}
	}
}

func (p *presentSets) match(learnt progress.Progress) progress.Progress {
	for _, set := range learnt {
		if now := p.find(set.SetLabel); now.set != nil {
			learnt = learnt.MatchedToSet(now.labelFor(set.SetLabel), *now.set)
		}
	}
	return learnt
}

// correct returns results that were sent in with the texts that their cards have now, in the sets that have been found.
func (p *presentSets) correct(sent []share.Result) []share.Result {
	if p == nil {
		return sent
	}
	sent = slices.Clone(sent)
	for i, result := range sent {
		if set := p.byIdentity[result.Set].set; set != nil {
			sent[i] = corrected(result, set)
		}
	}
	return sent
}

// corrected takes a word that is no longer on its card as not known. A card that the set does not have is left as it
// is, since the pupil's copy may be the newer.
func corrected(result share.Result, set *cards.Set) share.Result {
	result.Size = max(result.Size, len(set.Cards))
	result.Words = slices.Clone(result.Words)
	for i, word := range result.Words {
		index := set.Index(word.Card)
		if index < 0 || word.Word == "" || slices.ContainsFunc(set.Cards[index].Texts, word.HasText) {
			continue
		}
		result.Words[i].Word = cmp.Or(set.Cards[index].Text(cards.WordSide), word.Word)
		result.Words[i].Known = false
	}
	return result
}

package catalog

import (
	"context"

	"parlour/engine/cards"
	"parlour/engine/locale"
	"parlour/engine/records/progress"
)

// Survey compares progress with the sets as they are now. It looks for each set once, however many players have
// practised it, so it is only for one reading. Its methods report no problems, and may block.
type Survey struct {
	catalog *Catalog
	refs    map[progress.SetLabel]foundRef
	sets    map[string]*surveyedSet // by reference
}

type foundRef struct {
	ref   string
	found bool
}

type surveyedSet struct {
	cards.Set
	isInLibrary bool
	revision    int64
}

// NewSurvey returns a survey that has looked at nothing yet.
func (c *Catalog) NewSurvey() *Survey {
	return &Survey{catalog: c, refs: map[progress.SetLabel]foundRef{}, sets: map[string]*surveyedSet{}}
}

// Find returns the reference of the set that some progress belongs to, if it is still there.
func (s *Survey) Find(label progress.SetLabel) (ref string, found bool) {
	known, isKnown := s.refs[label]
	if !isKnown {
		ref, found := s.catalog.Find(label)
		known = foundRef{ref.String(), found}
		s.refs[label] = known
	}
	return known.ref, known.found
}

// WithPresentCards returns progress as it will be when its set is next played: cards that have been deleted or
// emptied since are gone.
func (s *Survey) WithPresentCards(learnt progress.Set) progress.Set {
	const mostCards = 5000 // A dictionary is too slow to read just for a count.
	ref := Parse(learnt.Ref).WithoutSides()
	if ref.Origin != Library && !learnt.IsFile || learnt.Size > mostCards {
		return learnt
	}
	set, isRead := s.sets[learnt.Ref]
	if !isRead {
		set = s.read(ref)
		s.sets[learnt.Ref] = set
	}
	if set == nil {
		return learnt
	}
	label := learnt.SetLabel
	if set.isInLibrary {
		label.Revision = set.revision
	}
	if label == learnt.SetLabel && learnt.IsUpToDateWith(set.Set) {
		return learnt
	}
	present := progress.Progress{learnt}.MatchedToSet(label, set.Set)[0]
	for i, question := range present.Cards {
		if question.Gone {
			continue
		}
		card := set.Cards[set.Index(question.Card)]
		present.Cards[i].Gone = !card.Has(question.Asked) ||
			question.Shown > progress.ByEar && !card.Has(question.Shown)
	}
	return present
}

// read returns nil for a set that is not found, and no cards for one that cannot be read.
func (s *Survey) read(ref Ref) *surveyedSet {
	reading := &Reading{Context: context.Background(), Language: locale.English, Progress: func(float64) {}}
	entry, found := s.catalog.resolve(ref, reading)
	if !found {
		return nil
	}
	item, isInLibrary := s.catalog.item(ref)
	surveyed := &surveyedSet{isInLibrary: isInLibrary, revision: item.Received}
	if isInLibrary { // It has usually just been read, to match the progress to it.
		surveyed.Set = s.catalog.library.Set(item.ID)
	}
	if len(surveyed.Cards) > 0 {
		return surveyed
	}
	if set := entry.source.read(entry, reading); set != nil {
		surveyed.Set = *set
	}
	return surveyed
}

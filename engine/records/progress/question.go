package progress

import "parlour/engine/cards"

// ByEar is the value of Question.Shown when the card is spoken and nothing is shown.
const ByEar cards.Side = -2

// These values of Question.Shown give two more exercises by ear progress of their own. The side that is asked is
// the word that is heard.
const (
	BySpelling  cards.Side = -3 // the word is spelled
	ByListening cards.Side = -4 // its picture is chosen
)

// Question is a card, asked in one direction.
type Question struct {
	Card cards.ID `json:"card"`
	// Asked and Shown are where the two sides were last seen.
	Asked cards.Side `json:"asked"`
	Shown cards.Side `json:"shown"`
	// The IDs say which columns those are, wherever they have moved since. An ID is 0 for a side that
	// is no column, and in a set whose columns have no lasting IDs.
	AskedID cards.ColumnID `json:"askedId,omitempty"`
	ShownID cards.ColumnID `json:"shownId,omitempty"`
}

// WithColumnIDs returns the question with the IDs of the columns that are now on its sides.
func (q Question) WithColumnIDs(set cards.Set) Question {
	idOf := func(side cards.Side) cards.ColumnID {
		if side < 0 || int(side) >= len(set.Columns) {
			return 0
		}
		return set.ColumnID(side)
	}
	q.AskedID = idOf(q.Asked)
	q.ShownID = idOf(q.Shown)
	return q
}

func (q Question) withoutColumnIDs() Question {
	return Question{Card: q.Card, Asked: q.Asked, Shown: q.Shown}
}

func (q Question) hasColumnIDs() bool { return q.AskedID != 0 || q.ShownID != 0 }

// MatchedToColumns returns the question with its sides where its columns are now, unless one has been removed.
// A side with no ID stays where it is.
func (q Question) MatchedToColumns(set cards.Set) (matched Question, found bool) {
	find := func(id cards.ColumnID, was cards.Side) (cards.Side, bool) {
		if id == 0 {
			return was, true
		}
		return set.SideOf(id)
	}
	asked, hasAsked := find(q.AskedID, q.Asked)
	shown, hasShown := find(q.ShownID, q.Shown)
	if !hasAsked || !hasShown {
		return q, false
	}
	q.Asked, q.Shown = asked, shown
	return q, true
}

// Key is a map key for the question, which stays the same when its columns are moved.
func (q Question) Key() Question {
	if q.AskedID != 0 {
		q.Asked = 0
	}
	if q.ShownID != 0 {
		q.Shown = 0
	}
	return q
}

// isSameAs goes by position only if one of the two has no IDs, as after an older release has written the file.
func (q Question) isSameAs(other Question) bool {
	if q.hasColumnIDs() && other.hasColumnIDs() {
		return q.Key() == other.Key()
	}
	return q.withoutColumnIDs() == other.withoutColumnIDs()
}

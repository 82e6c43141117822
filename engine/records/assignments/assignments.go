// Package assignments keeps the homework that this device's players have been given, and whether they have sent it.
package assignments

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/records/stamp"
	"parlour/engine/storage"
)

// Status is how far a player has come with handing homework in.
type Status string

// The statuses.
const (
	Opened     Status = "opened"
	Begun      Status = "begun" // there are answers that have not been sent
	PartlySent Status = "partly-sent"
	Sent       Status = "sent" // with every word known
)

// Assignment is one player's piece of homework. It has no names, since those are the players' to keep.
type Assignment struct {
	Homework string `json:"homework"`
	Class    string `json:"class"`
	Player   string `json:"player"`
	// Pupil is the ID of the name that was picked in the link, or "" if one was typed.
	Pupil string     `json:"pupil,omitempty"`
	Title string     `json:"title"`
	Mode  string     `json:"mode"`
	Asked cards.Side `json:"asked"`
	Shown cards.Side `json:"shown"`
	Sets  []string   `json:"sets"` // their identities
	// Since is the time of the player's last answer in those sets before the homework. Only later ones count.
	Since   int64  `json:"since,omitempty"`
	Status  Status `json:"status"`
	Changed int64  `json:"changed"` // in Unix milliseconds
}

func (a Assignment) isValid() bool { return a.Homework != "" && a.Player != "" && len(a.Sets) > 0 }

func (a Assignment) isSameAs(other Assignment) bool {
	return a.Homework == other.Homework && a.Player == other.Player
}

const assignmentsFile = "assignments.json"

func format() storage.Format[[]Assignment] {
	return storage.Lines("assignments", 1, Assignment.isValid)
}

// Assignments stores the homework of every player.
type Assignments struct {
	document *storage.Document[[]Assignment]
}

// New returns the assignments, which have not been read from their file yet.
func New(files storage.Files, queue *storage.Queue) *Assignments {
	return &Assignments{storage.NewDocument(queue, files, assignmentsFile, format())}
}

// Load reads the file. It may block.
func (s *Assignments) Load() error { return s.document.Load() }

// Reload is Load, in the background.
func (s *Assignments) Reload() { s.document.Reload() }

// All returns the assignments, the one that changed last first. It must not be modified.
func (s *Assignments) All() []Assignment { return s.document.Value() }

// Latest returns the assignment that changed last among those that match.
func (s *Assignments) Latest(matches func(Assignment) bool) (latest Assignment, found bool) {
	all := s.All()
	if i := slices.IndexFunc(all, matches); i >= 0 {
		return all[i], true
	}
	return Assignment{}, false
}

// Unsent returns those that wait to be sent. A name that was picked by mistake has no answers, and is left out
// once another has been picked.
func (s *Assignments) Unsent() (unsent []Assignment) {
	seen := map[string]bool{}
	for _, a := range s.All() {
		if a.Status == Begun || a.Status == Opened && !seen[a.Homework] {
			unsent = append(unsent, a)
		}
		seen[a.Homework] = true
	}
	return unsent
}

// Open keeps homework as a link has it now, and returns it. If the player has opened it before, it goes on from there.
func (s *Assignments) Open(given Assignment) Assignment {
	given.Status = Opened
	s.update(given, func(old Assignment) Assignment {
		opened := given
		opened.Since = old.Since
		if old.Pupil == given.Pupil && old.Mode == given.Mode {
			opened.Status = old.Status
		}
		return opened
	})
	opened, _ := s.Latest(given.isSameAs)
	return opened
}

// SetStatus notes how far an assignment has come.
func (s *Assignments) SetStatus(a Assignment, status Status) {
	s.update(a, func(old Assignment) Assignment {
		old.Status = status
		return old
	})
}

// SetSince stores an assignment's Since, which Open leaves as it was.
func (s *Assignments) SetSince(a Assignment) {
	s.update(a, func(old Assignment) Assignment {
		old.Since = a.Since
		return old
	})
}

// update changes what is stored of an assignment, or else the assignment itself.
func (s *Assignments) update(a Assignment, change func(Assignment) Assignment) {
	now := stamp.Now()
	s.document.Update(func(all []Assignment) []Assignment {
		old := a
		if i := slices.IndexFunc(all, a.isSameAs); i >= 0 {
			old = all[i]
		}
		changed := change(old)
		changed.Changed = max(now, old.Changed+1)
		return merged(all, []Assignment{changed})
	})
}

// Forget removes the assignments under a player's ID, and returns what brings them back.
func (s *Assignments) Forget(playerID string) (undo func()) {
	isTheirs := func(a Assignment) bool { return a.Player == playerID }
	removed := slices.DeleteFunc(slices.Clone(s.All()), func(a Assignment) bool { return !isTheirs(a) })
	if len(removed) == 0 {
		return func() {}
	}
	s.document.Update(func(all []Assignment) []Assignment { return slices.DeleteFunc(slices.Clone(all), isTheirs) })
	return func() { s.add(removed) }
}

// Merge takes in the assignments of another data directory, and returns how many were new or newer. It blocks.
func (s *Assignments) Merge(from storage.Files) (changed int, problems []error) {
	theirs, problems, err := storage.Read(from, assignmentsFile, format())
	if err == nil && len(theirs) > 0 {
		err = s.Load()
	}
	if err != nil {
		return 0, append(problems, err)
	}
	ours := s.All()
	for _, a := range merged(ours, theirs) {
		if !slices.ContainsFunc(ours, func(own Assignment) bool { return latestFirst(own, a) == 0 }) {
			changed++
		}
	}
	if changed > 0 {
		s.add(theirs)
	}
	return changed, problems
}

func (s *Assignments) add(more []Assignment) {
	s.document.Update(func(all []Assignment) []Assignment { return merged(all, more) })
}

// merged has each assignment as it was last changed. The order of merging does not matter.
func merged(ours, theirs []Assignment) (kept []Assignment) {
	all := slices.Concat(ours, theirs)
	slices.SortFunc(all, latestFirst)
	for _, a := range all {
		if !slices.ContainsFunc(kept, a.isSameAs) {
			kept = append(kept, a)
		}
	}
	return kept
}

// latestFirst lets the content decide between two that were changed at the same time.
func latestFirst(a, b Assignment) int {
	if a.Changed != b.Changed {
		return cmp.Compare(b.Changed, a.Changed)
	}
	one, _ := json.Marshal(a) // They are plain values.
	other, _ := json.Marshal(b)
	return bytes.Compare(one, other)
}

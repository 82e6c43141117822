package saves

import (
	"bytes"
	"encoding/json"
	"slices"

	"parlour/engine/storage"
)

// This file has what follows from a player's being renamed or deleted.

func (s Save) seats(playerID string) bool {
	return s.Setup != nil && slices.ContainsFunc(s.Setup.Seats, func(seat Seat) bool { return seat.Player == playerID })
}

// changeEach changes every save, and every one that has been replaced. The change must not modify what it points to.
func (s *Saves) changeEach(change func(Save) Save) {
	s.document.Update(func(saves []Save) []Save {
		saves = slices.Clone(saves)
		for i, save := range saves {
			if save.Replaced != nil {
				save.Replaced = new(change(*save.Replaced))
			}
			saves[i] = change(save)
		}
		return saves
	})
}

// withReplaced lists the unfinished games, and those that Undo can bring back.
func (s *Saves) withReplaced() []Save {
	all := unfinished(s.document.Value())
	for _, save := range all {
		if save.Replaced != nil {
			all = append(all, *save.Replaced)
		}
	}
	return all
}

// Identify gives a setup to the saves of releases 1 and 2, which know their players only by name. They then
// follow a player who is renamed or deleted. A save in which nobody is remembered stays as it is.
func (s *Saves) Identify(setupOf func(Save) Setup) {
	setups := map[string]*Setup{}
	for _, save := range s.withReplaced() {
		if save.Setup != nil {
			continue
		}
		setup := setupOf(save)
		if slices.ContainsFunc(setup.Seats, func(seat Seat) bool { return seat.Player != "" }) {
			setups[save.ID] = &setup
		}
	}
	if len(setups) == 0 {
		return
	}
	s.changeEach(func(save Save) Save {
		if setup := setups[save.ID]; setup != nil && save.Setup == nil && !save.Finished {
			save.Setup = setup
			if len(setup.Seats) == 1 {
				save.Player = setup.Seats[0].Player
			}
		}
		return save
	})
}

// Forget removes a player's own games with what they had earned, and empties their seat in the games that others
// play too. It returns what brings all that back.
func (s *Saves) Forget(playerID string) (undo func()) {
	isTheirs := func(save Save) bool {
		return save.Player == playerID || save.Earned != nil && save.Earned.Player == playerID
	}
	restoreOwn := storage.RemoveRows(s.document, isTheirs)
	before := s.withReplaced()
	s.changeEach(func(save Save) Save {
		if save.Replaced != nil && isTheirs(*save.Replaced) {
			save.Replaced = nil
		}
		return save.withoutPlayer(playerID)
	})
	return func() {
		restoreOwn()
		s.changeEach(func(save Save) Save {
			if i := indexOf(before, save.ID); i >= 0 && before[i].seats(playerID) {
				return save.withPlayerAsIn(before[i], playerID)
			}
			return save
		})
	}
}

func (s Save) withoutPlayer(playerID string) Save {
	if !s.seats(playerID) {
		return s
	}
	setup := *s.Setup
	setup.Seats = slices.Clone(setup.Seats)
	for i, seat := range setup.Seats {
		if seat.Player == playerID {
			setup.Seats[i] = Seat{}
		}
	}
	s.Setup = &setup
	s.State = withoutNames(s.State)
	return s
}

// withPlayerAsIn seats a player again. The game may have gone on without them meanwhile.
func (s Save) withPlayerAsIn(before Save, playerID string) Save {
	if s.Setup == nil || len(s.Setup.Seats) != len(before.Setup.Seats) {
		return s
	}
	setup := *s.Setup
	setup.Seats = slices.Clone(setup.Seats)
	for i, seat := range before.Setup.Seats {
		if seat.Player == playerID {
			setup.Seats[i] = seat
		}
	}
	s.Setup = &setup
	if s.Time == before.Time {
		s.State = before.State
	}
	return s
}

// withoutNames empties the names in a state that release 1 or 2 saved. The setup has those that are still needed.
func withoutNames(state json.RawMessage) json.RawMessage {
	var value any
	decoder := json.NewDecoder(bytes.NewReader(state))
	decoder.UseNumber() // A seed does not fit a float.
	if decoder.Decode(&value) != nil {
		return state
	}
	emptyNames(value)
	data, _ := json.Marshal(value) // It has just been decoded.
	return data
}

func emptyNames(value any) {
	switch value := value.(type) {
	case []any:
		for _, element := range value {
			emptyNames(element)
		}
	case map[string]any:
		delete(value, "name")
		if names, isList := value["names"].([]any); isList {
			value["names"] = make([]string, len(names))
		}
		for _, member := range value {
			emptyNames(member)
		}
	}
}

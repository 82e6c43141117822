package game

// ControlIDs holds the node IDs already used on a screen, so that the games' controls get unique ones.
type ControlIDs map[string]bool

// Claim returns id unchanged to the first game that asks for it. For a later game it adds the game's name as a
// prefix.
func (taken ControlIDs) Claim(game, id string) string {
	if taken[id] {
		return game + "-" + id
	}
	taken[id] = true
	return id
}

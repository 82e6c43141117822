package rules

// Run is a sequence of games. The last is the one being played.
type Run struct {
	Games []Game `json:"games"`
	Ended bool   `json:"-"` // the player has stopped, or lost
}

// Begin starts the next game.
func (r *Run) Begin(word string, rule Rule) { r.Games = append(r.Games, Game{Word: word, Rule: rule}) }

// Current is the latest game. The run must have begun one.
func (r *Run) Current() *Game { return &r.Games[len(r.Games)-1] }

// Finished is the games that count: all but one that is still open.
func (r *Run) Finished() []Game {
	if len(r.Games) > 0 && !r.Current().Over() {
		return r.Games[:len(r.Games)-1]
	}
	return r.Games
}

// Points is the total so far.
func (r *Run) Points() int {
	total := 0
	for _, game := range r.Games {
		total += game.Points()
	}
	return total
}

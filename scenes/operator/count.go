package operator

import (
	"slices"
	"time"

	"parlour/engine/input"
	"parlour/engine/kiosk"
	"parlour/engine/records/visits"
	"parlour/engine/tick"
)

// storeTicks is how much of a visit's length a power cut can lose.
const storeTicks = 15 * tick.PerSecond

// settleTicks is enough for the stage to handle a press, which it does an action a tick.
const settleTicks = 6

// passiveKinds show no visitor. OtherKey is among them, since the operator's Ctrl and Shift arrive as that.
var passiveKinds = []input.Kind{
	input.Move, input.Up, input.Focus, input.Operator, input.OtherKey, input.FullscreenLost,
}

// visit is the visit in progress. It lasts from its first input to its last.
type visit struct {
	date                    string // of its first input
	countedUntil, lastInput tick.Moment
	storeFrom               tick.Moment // 0 while a finger is down
	isCounted               bool
	// language is the one that it is counted under. It is "" until then, and if an earlier start counted it.
	language string
}

// countInput begins or prolongs a visit, if the event is a visitor's press.
func (g *Guard) countInput(e input.Event, now tick.Moment, scale float64) {
	if g.visit != nil && e.Kind == input.Up {
		g.visit.storeFrom = now + settleTicks
	}
	isPress := !e.Repeat && !slices.Contains(passiveKinds, e.Kind)
	if !isPress || g.operatorDialog != nil || !g.shell.Kiosk.IsVisitor() {
		return
	}
	if g.visit == nil {
		if kiosk.InCorner(e, scale) {
			return
		}
		g.visit = &visit{date: time.Now().Format(time.DateOnly), countedUntil: now}
	}
	g.visit.lastInput = now
	// Storing waits until the press has been handled, because a message about a full disk would intercept it.
	g.visit.storeFrom = now + settleTicks
	if e.Kind == input.Down {
		g.visit.storeFrom = 0
	}
}

// updateVisit stores the visit as it goes on, since a kiosk may be reloaded or switched off at any moment.
// It returns the moment at which it has more to store, or 0.
func (g *Guard) updateVisit() (due tick.Moment) {
	games := g.shell.Kiosk.TakeGames()
	resumed := g.shell.Kiosk.TakeResume()
	v := g.visit
	if v == nil {
		return 0
	}
	if resumed { // Whoever begins with Resume was counted when they began that game.
		v.isCounted = true
	}
	hasNews := !v.isCounted || g.hasChangedLanguage() || v.lastInput-v.countedUntil >= storeTicks
	if games > 0 || hasNews && v.storeFrom != 0 && g.now >= v.storeFrom {
		g.storeVisit(games)
	} else if hasNews {
		return v.storeFrom
	}
	return 0
}

func (g *Guard) hasChangedLanguage() bool {
	return g.visit.language != "" && g.visit.language != string(g.shell.Prefs.Language())
}

// storeVisit adds to the statistics whatever they lack of the visit in progress.
func (g *Guard) storeVisit(games int) {
	v := g.visit
	language := string(g.shell.Prefs.Language())
	use := visits.Use{Date: v.date, Games: games, Seconds: int(v.lastInput-v.countedUntil) / tick.PerSecond}
	switch {
	case !v.isCounted:
		use.Visits = 1
		use.Languages = map[string]int{language: 1}
		v.language = language
	case g.hasChangedLanguage():
		use.Languages = map[string]int{v.language: -1, language: 1}
		v.language = language
	}
	v.countedUntil += tick.Moment(use.Seconds * tick.PerSecond)
	v.isCounted = true
	g.records.Visits.Add(use)
}

// CloseVisit counts the rest of the visit in progress, if there is one.
func (g *Guard) CloseVisit() {
	if g.visit != nil {
		g.storeVisit(0)
	}
	g.visit = nil
}

package switches

import (
	"math"
	"slices"

	"parlour/engine/ui"
)

const (
	// mostUngrouped is how many like controls, such as keys or cards, are scanned only one by one.
	mostUngrouped = 16
	largestGroup  = 7
)

// leavingButtons stand beside a game, and end it.
var leavingButtons = []string{"new-game", "quit", "main-menu", "stop"}

// stop is what the scan offers at one step: a control, or a group that is a short cut to its first control.
type stop struct {
	ids     []string
	place   int // among the screen's nodes
	isGroup bool
	isAside bool
}

// stopsOf lists a screen's stops in order. Aside are those of a game's screen that are not for playing it.
func stopsOf(s *ui.Screen, withGroups bool) (own, aside []stop) {
	for _, run := range runsOf(s) {
		if withGroups {
			for _, ids := range groupsOf(s, run) {
				own = append(own, stop{ids: ids, place: run[0], isGroup: true})
			}
		}
		for _, place := range enabled(s, run) {
			single := stop{ids: []string{s.Nodes[place].ID}, place: place, isAside: isAside(s, s.Nodes[place])}
			if single.isAside {
				aside = append(aside, single)
			} else {
				own = append(own, single)
			}
		}
	}
	return own, aside
}

func isAside(s *ui.Screen, node ui.Node) bool {
	if menu := s.Node("menu-game"); menu == nil || menu.Behind {
		return false
	}
	if s.SwitchStop != "" {
		return node.ID != s.SwitchStop
	}
	return node.Box.Y == 0 || s.Dialog == "" && slices.Contains(leavingButtons, node.ID)
}

// runsOf splits the places of a screen's controls wherever their size changes. A keyboard or a board is then one run.
func runsOf(s *ui.Screen) (runs [][]int) {
	var last ui.Rect
	for place, node := range s.Nodes {
		if node.Behind || node.Press == nil {
			continue
		}
		if runs == nil || !isNear(node.Box.W, last.W) || !isNear(node.Box.H, last.H) {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], place)
		last = node.Box
	}
	return runs
}

// groupsOf splits a long run into its rows, and a long row into equal parts.
func groupsOf(s *ui.Screen, run []int) (groups [][]string) {
	run = enabled(s, run)
	if len(run) <= mostUngrouped {
		return nil
	}
	var rows [][]string
	for i, place := range run {
		if i == 0 || !isNear(s.Nodes[place].Box.Y, s.Nodes[run[i-1]].Box.Y) {
			rows = append(rows, nil)
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], s.Nodes[place].ID)
	}
	for _, row := range rows {
		parts := ui.LineCount(len(row), largestGroup)
		groups = slices.AppendSeq(groups, slices.Chunk(row, ui.LineCount(len(row), parts)))
	}
	return groups
}

// firstGroupAround is the first group of the run that has the focus, or nil.
func firstGroupAround(s *ui.Screen) []string {
	hasFocus := func(place int) bool { return s.Nodes[place].ID == s.Focus }
	for _, run := range runsOf(s) {
		if groups := groupsOf(s, run); groups != nil && slices.ContainsFunc(run, hasFocus) {
			return groups[0]
		}
	}
	return nil
}

func enabled(s *ui.Screen, places []int) []int {
	return slices.DeleteFunc(slices.Clone(places), func(place int) bool {
		return s.Nodes[place].Disabled || s.Nodes[place].SkippedBySwitches
	})
}

func isNear(a, b float64) bool { return math.Abs(a-b) < 1 }

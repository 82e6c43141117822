package desk

import (
	"fmt"
	"image"
	"slices"
	"strings"
)

// Screen is one line of the trace. It is declared here, and not shared with the
// program, so that a change of the format breaks the tests as it would a user's script.
type Screen struct {
	Tick                            int
	Scene, Dialog, Focus, Say, Lang string
	Sound                           string
	Nodes                           []Node
}

// Node is a thing on a Screen. Its box is in window pixels.
type Node struct {
	ID, Role, Label, Value string
	X, Y, W, H             int
	Disabled               bool
}

// Box is where the node lies in the window.
func (n Node) Box() image.Rectangle { return image.Rect(n.X, n.Y, n.X+n.W, n.Y+n.H) }

// Middle is where to click it.
func (n Node) Middle() image.Point { return image.Pt(n.X+n.W/2, n.Y+n.H/2) }

// Node is the node with an ID, or the zero value.
func (s Screen) Node(id string) Node {
	if i := slices.IndexFunc(s.Nodes, func(n Node) bool { return n.ID == id }); i >= 0 {
		return s.Nodes[i]
	}
	return Node{}
}

// Has reports whether a node is listed.
func (s Screen) Has(id string) bool { return s.Node(id).ID != "" }

// Offers reports whether a node is listed and enabled.
func (s Screen) Offers(id string) bool { return s.Has(id) && !s.Node(id).Disabled }

// Value is a node's value, or "".
func (s Screen) Value(id string) string { return s.Node(id).Value }

// WordEnds is the cells of a word's first and last letter in Word search, or "" if the word is not in the grid.
// It looks across and down.
func (s Screen) WordEnds(word string) (first, last string) {
	cell := func(at image.Point) string { return fmt.Sprintf("cell-%d-%d", at.Y, at.X) }
	length := len([]rune(word))
	for _, node := range s.Nodes {
		var start image.Point
		if _, err := fmt.Sscanf(node.ID, "cell-%d-%d", &start.Y, &start.X); err != nil {
			continue
		}
		for _, step := range []image.Point{{X: 1}, {Y: 1}} {
			var read strings.Builder
			for i := range length {
				read.WriteString(s.Value(cell(start.Add(step.Mul(i)))))
			}
			if strings.EqualFold(read.String(), word) {
				return node.ID, cell(start.Add(step.Mul(length - 1)))
			}
		}
	}
	return "", ""
}

// String is the screen in short, for a message.
func (s Screen) String() string {
	var nodes []string
	for _, n := range s.Nodes {
		if n.ID == "message" {
			n.Value = n.Label
		}
		nodes = append(nodes, strings.TrimSuffix(n.ID+"="+n.Value, "="))
	}
	return fmt.Sprintf(
		"tick %d, scene %q, dialog %q, focus %q: %s",
		s.Tick,
		s.Scene,
		s.Dialog,
		s.Focus,
		strings.Join(nodes, " "),
	)
}

// Showing is the condition that a scene is shown, with that dialog or "".
func Showing(scene, dialog string) func(Screen) bool {
	return func(s Screen) bool { return s.Scene == scene && s.Dialog == dialog }
}

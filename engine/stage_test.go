package engine

import (
	"slices"
	"testing"

	"parlour/engine/input"
	"parlour/engine/ui"
)

func TestARefreshShowsWhatChangedAndLeavesAPressAlone(t *testing.T) {
	f := newForm()
	f.do(input.Event{Kind: input.Down, X: 330, Y: 10})
	pointer := f.stage.Screen().Pointer

	f.fields = append(f.fields, new(ui.Field))
	f.do(input.Refresh)
	if !slices.ContainsFunc(f.stage.Screen().Nodes, func(n ui.Node) bool { return n.ID == rowID(0) }) {
		t.Error("the screen was not described anew")
	}
	if now := f.stage.Screen().Pointer; now != pointer || now.Holding != "add" {
		t.Errorf("the pointer was %+v, and is %+v", pointer, now)
	}
}

package session

import (
	"testing"

	"parlour/engine/locale"
)

func TestEveryLanguagesWordForPlayerIsKnownAsAStandIn(t *testing.T) {
	for _, language := range locale.Languages {
		if name := language.Translate("seats.anonymous"); !isStandInName(name) {
			t.Errorf("%q would be offered as a name", name)
		}
	}
}

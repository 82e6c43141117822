package cli_test

import (
	"strings"
	"testing"
)

func TestVisitsArePrintedARowADay(t *testing.T) {
	for flag, want := range map[string]string{
		"-csv":     "date,visits,games,seconds,en,sv\n2026-12-22,31,58,7410,6,25\n2026-12-23,15,22,3105,3,12\n",
		"-lang=en": "2026-12-22 Visits: 31 · games: 58 · minutes: 124\n2026-12-23 Visits: 15 · games: 22 · minutes: 52\n",
	} {
		var out, messages strings.Builder
		status := console(&out, &messages).Visits([]string{"-data", "../../scenes/testdata/visits/v1", flag})
		if status != 0 || out.String() != want {
			t.Errorf("status %d: %s%s", status, &out, &messages)
		}
	}
}

package backup

import (
	"slices"
	"testing"

	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/records/classes"
)

func TestAnOutcomeNamesWhatCameBack(t *testing.T) {
	outcome := Outcome{Problems: []error{
		problem.Minor("classes.json", classes.CameBack, "3A"),
		problem.Minor("notes.txt", "backup.unknown"),
		locale.NewMessage("backup.not-stored"),
	}}
	want := []string{"“3A” had been deleted here, and is back from the backup"}
	if got := outcome.CameBack(locale.English); !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

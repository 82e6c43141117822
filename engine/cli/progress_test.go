package cli

import (
	"strings"
	"testing"

	"parlour/engine/locale"
)

func TestProgress(t *testing.T) {
	const sample = "../records/results/testdata/results1"
	for _, test := range []struct {
		args   []string
		status int
		part   string
	}{
		{[]string{"-data", sample}, exitOK, "Ada, val: 2 right, 5 wrong, known\n"},
		{[]string{"-csv", "-data", sample}, exitOK, "\nAda,Week 3,val,2,5,1,"},
		{[]string{"-csv", "-data", t.TempDir()}, exitOK, "player,set,word,right,wrong,known,"},
		{[]string{"Ada"}, exitUsage, "Usage: parlour progress"},
	} {
		var out strings.Builder
		status := (Console{Stdout: &out, Stderr: &out, Language: locale.English}).Command("progress")(test.args)
		if status != test.status || !strings.Contains(out.String(), test.part) {
			t.Errorf("%q: %d, %s", test.args, status, &out)
		}
	}
}

package results

import (
	"io"
	"strings"
	"testing"

	"parlour/engine/formats/share"
	"parlour/engine/formats/spreadsheet/spreadsheettest"
	"parlour/engine/storage"
)

func TestResultsOfVersion1HaveTheHardestWordsFirst(t *testing.T) {
	sets, problems, err := Read(storage.Dir("testdata/results1"), nil)
	if err != nil || len(problems) > 0 {
		t.Fatal(err, problems)
	}
	const want = `player,set,word,right,wrong,known,sent,time
'=Bo,Week 3,säl,1,1,0,1,1970-01-01T00:00:02Z
'=Bo,Week 3,utter,2,0,1,1,1970-01-01T00:00:02Z
Ada,Week 3,säl,0,1,0,1,1970-01-01T00:00:01Z
Ada,Week 3,val,2,5,1,1,1970-01-01T00:00:01Z
`
	var got strings.Builder
	if err := WriteCSV(&got, sets); err != nil || got.String() != want {
		t.Errorf("%s, %v", &got, err)
	}
}

func TestMarksOfDirectionSurviveInACSV(t *testing.T) {
	csvOf := func(write func(io.Writer, []SetResults) error, word string) string {
		var text strings.Builder
		sent := []share.Result{{Pupil: "1", Set: "1", Words: []share.WordResult{{Word: word}}}}
		if err := write(&text, bySet(nil, sent)); err != nil {
			t.Fatal(err)
		}
		return text.String()
	}
	const marked, turned = "\u200fقط\u200e!\u061c", "\u202bقط\u202c\u2067a\u2069\u202eb"
	if saved := spreadsheettest.Lines(t, csvOf(SaveCSV, marked+turned)); !strings.Contains(saved, marked+turned) {
		t.Errorf("saved: %q", saved)
	}
	printed := csvOf(WriteCSV, marked+turned)
	if !strings.Contains(printed, marked) || strings.Contains(printed, "\u202e") {
		t.Errorf("printed: %q", printed)
	}
}

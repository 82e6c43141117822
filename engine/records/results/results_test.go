package results

import (
	"strings"
	"testing"

	"parlour/engine/storage"
)

func TestResultsOfVersion1HaveTheHardestWordsFirst(t *testing.T) {
	sets, problems, err := Read(storage.Dir("testdata/results1"))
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

package results

import (
	"reflect"
	"testing"

	"parlour/engine/formats/share"
)

func TestTheQuickReaderReadsEveryMember(t *testing.T) {
	const id = "00000000000000aa"
	words := []share.WordResult{{Card: 7, Word: `"räv" & <co>`, Right: 2, Wrong: 1, Known: true, Set: id}, {Word: "a"}}
	want := []share.Result{
		{Pupil: id, Name: "Åse", Set: id, SetName: "Djur", Time: 5, Words: words[1:]},
		{
			Pupil: id, Name: "Bo", Set: id, SetName: "Week 1", Time: 6, Words: words,
			Made: 7, Size: 8, Homework: id, Class: id, ClassPupil: id, IsTrial: true,
		},
	}
	data := resultsFormat().Encode(want)
	if got, ok := scan(data); !ok || !reflect.DeepEqual(got, want) {
		t.Errorf("read as %+v, %v", got, ok)
	}
	for length := range data {
		if _, ok := scan(data[:length]); ok {
			t.Errorf("%s passes as whole", data[:length])
		}
	}
}

package assignments

import (
	"os"
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

func TestMergingIsIdempotentAndOrderFree(t *testing.T) {
	rows := rapid.SliceOf(rapid.Custom(func(t *rapid.T) Assignment {
		return Assignment{
			Homework: rapid.SampledFrom([]string{"a", "b"}).Draw(t, "homework"),
			Player:   rapid.SampledFrom([]string{"1", "2"}).Draw(t, "player"),
			Status:   rapid.SampledFrom([]Status{Opened, Begun, Sent}).Draw(t, "status"),
			Changed:  rapid.Int64Range(1, 3).Draw(t, "changed"),
		}
	}))
	rapid.Check(t, func(t *rapid.T) {
		ours, theirs := rows.Draw(t, "ours"), rows.Draw(t, "theirs")
		both := merged(ours, theirs)
		if !reflect.DeepEqual(both, merged(theirs, ours)) || !reflect.DeepEqual(both, merged(both, theirs)) {
			t.Fatalf("%v and %v give %v", ours, theirs, both)
		}
	})
}

func TestVersion1IsRead(t *testing.T) {
	data, err := os.ReadFile("testdata/assignments1.json")
	if err != nil {
		t.Fatal(err)
	}
	want := []Assignment{{
		Homework: "h4k2m7qa", Class: "c3xw5t2b", Player: "3f9c1a7e5b2d4c60", Pupil: "p2aaaaaa", Title: "Week 3",
		Mode: "spell", Shown: 1, Sets: []string{"5b2d4c603f9c1a7e"}, Since: 5, Status: Begun, Changed: 1798185600000,
	}}
	if got, err := format().Decode(data); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%+v, %v", got, err)
	}
}

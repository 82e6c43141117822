package share

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"parlour/engine/cards"
)

func listLink(name string, texts ...string) Link {
	set := cards.Set{Name: name, Columns: []cards.Column{{Language: "sv"}, {Language: "en"}}}
	for _, text := range texts {
		pair := strings.Split(text, "=")
		set.Cards = append(set.Cards, cards.Card{ID: cards.IDOf(pair...), Texts: pair})
	}
	return Link{Identity: IdentityOf(name), Revised: 1798185600000, Set: set}
}

var sampleHomework = Homework{
	ID: "h4k2m7qa", Class: "c3xw5t2b", Title: "Week 3", Mode: Spell, Asked: cards.HintSide, Shown: cards.PictureSide,
	Pupils: []Pupil{{"p2aaaaaa", "Åse"}, {"p3bbbbbb", "ليلى"}},
	Sets:   []Link{listLink("Sea", "utter=otter", "säl=seal"), listLink("River", "utter=otter")},
}

// The two sets have a card with the same ID.
var sampleHomeworkResult = Result{
	Pupil: "3f9c1a7e5b2d4c60", Name: "Åse", Set: IdentityOf("Sea"), SetName: "Week 3", Time: 1798185600000,
	Made: 1798185600005, Size: 4, Homework: "h4k2m7qa", Class: "c3xw5t2b", ClassPupil: "p2aaaaaa", IsTrial: true,
	Words: []WordResult{
		{Set: IdentityOf("Sea"), Card: 1, Word: "utter", Right: 2, Known: true},
		{Set: IdentityOf("Sea"), Card: 2, Word: "säl", Wrong: 1},
		{Set: IdentityOf("River"), Card: 1, Word: "utter", Right: 1},
	},
}

func sampleLink(t testing.TB, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(data))
}

func TestHomeworkOfVersion1(t *testing.T) {
	fresh, _ := EncodeHomework(sampleHomework)
	inMessage := FindHomework("For Friday: https://example.org/#" + fresh + ". Good luck!")
	for _, link := range []string{sampleLink(t, "homework1.txt"), inMessage} {
		if got, err := DecodeHomework(link); err != nil || !reflect.DeepEqual(got, sampleHomework) {
			t.Errorf("%s: %+v, %v", link, got, err)
		}
	}
	for cut := range len(fresh) {
		if _, err := DecodeHomework(fresh[:cut]); err == nil {
			t.Errorf("%s is taken for whole", fresh[:cut])
		}
	}
}

func TestAResultOfVersion2(t *testing.T) {
	fresh, _ := EncodeResult(sampleHomeworkResult)
	for _, link := range []string{sampleLink(t, "result2.txt"), fresh} {
		if got, err := DecodeResult(link); err != nil || !reflect.DeepEqual(got, sampleHomeworkResult) {
			t.Errorf("%s: %+v, %v", link, got, err)
		}
	}
}

func TestHomeworkForAClassFitsAQRCodeOnAProjector(t *testing.T) {
	const version25Bytes = 1273 // 117 modules a side
	homework := sampleHomework
	homework.Pupils = nil
	var pairs []string
	for i := range 28 {
		noise := IdentityOf(fmt.Sprint(i, "noise"))
		homework.Pupils = append(homework.Pupils, Pupil{NewID(), noise[:6]})
		pairs = append(pairs, noise[4:10]+"="+noise[10:])
	}
	homework.Sets = []Link{listLink("Sea", pairs[:25]...)}
	if link, err := EncodeHomework(homework); err != nil || len(link) > version25Bytes-60 {
		t.Errorf("%d characters, %v", len(link), err)
	}
}

func FuzzHomework(f *testing.F) {
	data, _, _ := unpack(sampleLink(f, "homework1.txt"), HomeworkPrefix, homeworkVersion)
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		homework, err := DecodeHomework(packAs(HomeworkPrefix, homeworkVersion, data))
		if err != nil {
			return
		}
		if link, err := EncodeHomework(homework); err == nil {
			if again, err := DecodeHomework(link); err != nil || !reflect.DeepEqual(again.Pupils, homework.Pupils) {
				t.Errorf("%+v comes back as %+v, %v", homework, again, err)
			}
		}
	})
}

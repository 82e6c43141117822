package progress

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/engine/cards"
	"parlour/engine/records/players"
	"parlour/engine/storage"
)

func sampleProgress(t *testing.T) Progress {
	t.Helper()
	progress, problems, err := Read(storage.Dir("testdata/progress1"), "ada")
	if err != nil || len(problems) > 0 {
		t.Fatal(err, problems)
	}
	return progress
}

func listFile(lines ...string) (set cards.Set) {
	for _, line := range lines {
		texts := strings.Split(line, "=")
		set.Cards = append(set.Cards, cards.Card{ID: cards.IDOf(texts...), Texts: texts})
	}
	return set
}

func TestProgressOfVersion1(t *testing.T) {
	progress := sampleProgress(t)
	if got := progress.Counts(20001); got != (WordCounts{Known: 1, Due: 2, KnownAndDue: 1}) {
		t.Errorf("counts: %+v", got)
	}
	if got := progress[0].Words()[2]; got != (Word{Card: 3, Word: "fox", Hint: "räv", Wrong: 2}) {
		t.Errorf("the reversed word: %+v", got)
	}
	data, _ := os.ReadFile("testdata/progress1/progress/ada.json")
	if written := progressFormat().Encode(progress); string(written) != string(data) {
		t.Errorf("written as %s", written)
	}
	if cut, err := progressFormat().Decode(data[:len(data)-20]); err == nil || len(cut[0].Cards) != 2 {
		t.Errorf("of a file cut short: %+v, %v", cut, err)
	}
}

func TestProgressFollowsItsSet(t *testing.T) {
	const same, other = "00000000000000aa", "00000000000000bb"
	for name, test := range map[string]struct {
		identity string
		set      cards.Set
		want     []string
	}{
		"typos":            {same, listFile("snails=snigel", "frog=grodan", "fox=räv"), []string{"snigel>snails", "grodan>frog", "fox>räv"}},
		"swapped":          {same, listFile("snigel=snail", "groda=frogs", "räv=fox"), []string{"snigel>snail", "groda>frogs", "fox>räv"}},
		"a card taken out": {same, listFile("snail=snigel", "fox=räv"), []string{"snigel>snail", "fox>räv"}},
		"renamed":          {other, listFile("snail=snigel", "frog=groda", "fox=räven"), []string{"snigel>snail", "groda>frog", "fox>räven"}},
		"another set":      {other, listFile("snail=snigel", "cat=katt", "dog=hund"), nil},
		"a larger set":     {other, listFile("snail=snigel", "frog=groda", "fox=räv", "cat=katt", "dog=hund"), nil},
	} {
		var got []string
		for _, c := range sampleProgress(t).MatchedToSet(SetLabel{Identity: test.identity}, test.set).Set(test.identity).Cards {
			if !c.Gone {
				card := test.set.Cards[test.set.Index(c.Card)]
				got = append(got, card.Text(c.Shown)+">"+card.Text(c.Asked))
			}
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestProgressGrowsWithWordsAndCanBeForgotten(t *testing.T) {
	files, queue := new(storage.Volatile), storage.NewQueue(func(...error) {})
	known := players.New(files, queue, func(string) {})
	one, two := NewStore(files, queue, known), NewStore(files, queue, known)
	for range 50 {
		for _, program := range []*Store{one, two} {
			program.ForPlayer("ada").
				Answer(SetLabel{Identity: "a"}, listFile("cat=katt").Cards[0], Question{Shown: 1}, func(c Card) Card {
					c.Right++
					return c
				})
		}
	}
	queue.Wait(time.Minute)
	if got, _, _ := Read(files, "ada"); len(got[0].Cards) != 1 || got[0].Cards[0].Right != 100 {
		t.Errorf("stored: %+v", got)
	}
	one.Forget("ada")
	queue.Wait(time.Minute)
	if names, _ := files.List("progress"); len(names) > 0 {
		t.Errorf("left: %q", names)
	}
}

func TestADayBeginsAtFourInTheLocalZone(t *testing.T) {
	zone := time.FixedZone("", 13*60*60)
	night := time.Date(1970, 1, 3, 3, 59, 0, 0, zone)
	if got := []Day{DayOf(night), DayOf(night.Add(time.Minute))}; !slices.Equal(got, []Day{1, 2}) {
		t.Error(got)
	}
}

func TestWhatIsDue(t *testing.T) {
	const today = 100
	for card, want := range map[Card]bool{
		{Wrong: 1}:                    true,
		{Wrong: 1, Right: 1, Step: 1}: true,
		{Right: 1, Step: 1}:           false,
		{Wrong: 1, Gone: true}:        false,
		{Level: 1, Due: today}:        true,
		{Level: 1, Due: today + 1}:    false,
		{Level: 4, Due: today + 21}:   false,
		{Level: 4, Due: today + 22}:   true,
	} {
		counts := Set{Cards: []Card{card}}.Counts(today)
		if card.IsDue(today) != want || (counts.Due == 1) != want {
			t.Errorf("%+v is counted as %+v", card, counts)
		}
	}
}

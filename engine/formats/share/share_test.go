package share

import (
	"crypto/rand"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/formats/words"
)

func drawing(name string) *cards.Picture {
	return &cards.Picture{File: cards.File{Name: fileOfDrawing(name)}, Label: name, Drawing: name}
}

func sample() Link {
	return Link{Identity: "0123456789abcdef", Revised: 1_790_000_000_123, Game: "memory", Set: cards.Set{
		Name:    "Week 12",
		Columns: []cards.Column{{Title: "Ord", Language: "nb"}, {Language: "en"}, {}},
		Cards: []cards.Card{
			{
				ID:    cards.IDOf("blåbær", "blueberry"),
				Texts: []string{"blåbær", "blueberry", ""},
				Facts: []string{"Vokser i skogen", "", ""},
			},
			{ID: 7, Texts: []string{"<script>", "a, b; c", "猫"}},
			{ID: 8, Texts: []string{"rev", "fox", ""}, Picture: drawing("fox")},
		},
	}}
}

func stored(t *testing.T, name string) Link {
	t.Helper()
	fragment, _ := os.ReadFile("testdata/" + name)
	link, err := Decode(strings.TrimSpace(string(fragment)))
	if err != nil {
		t.Fatal(err)
	}
	return link
}

func TestALinkHoldsTheSetButDoesNotShowIt(t *testing.T) {
	fragment, _ := Encode(sample())
	t.Log(fragment)
	if got, err := Decode(
		fragment,
	); err != nil || !reflect.DeepEqual(got, sample()) ||
		strings.Contains(fragment, "skogen") {
		t.Errorf("%s: %+v, %v", fragment, got, err)
	}
	for cut := range fragment {
		if _, err := Decode(fragment[:cut]); err == nil {
			t.Errorf("a link that is cut at %d is taken", cut)
		}
	}
}

func TestEachVersionOpens(t *testing.T) {
	want := []string{"blåbær", "Vokser i skogen", "<script>", "a, b; c", "word", ""}
	if got := stored(t, "v1.txt").Set; got.Name != "Week 12" || !slices.Equal(formats.Entries(got).Texts, want) {
		t.Errorf("version 1: %+v", got)
	}
	if got := stored(t, "v2.txt"); !reflect.DeepEqual(got, sample()) {
		t.Errorf("version 2: %+v", got)
	}
}

func TestFifteenPairsMakeAShortLink(t *testing.T) {
	link := sample()
	link.Set = cards.Set{Name: "Vecka 12", Columns: []cards.Column{{Language: "sv"}, {Language: "en"}}}
	for pair := range strings.FieldsSeq(`häst:horse hund:dog katt:cat fågel:bird fisk:fish ekorre:squirrel igelkott:hedgehog älg:elk
		björn:bear varg:wolf räv:fox groda:frog fjäril:butterfly orm:snake kanin:rabbit`) {
		link.Set.Cards = append(link.Set.Cards, cards.Card{ID: cards.NewID(), Texts: strings.Split(pair, ":")})
	}
	const room = 458 - 40 // in a QR code of 73 by 73 modules, after a site's address
	if fragment, _ := Encode(link); len(fragment) > room {
		t.Errorf("it has %d characters", len(fragment))
	}
}

func TestPhotosAndRecordingsStayBehind(t *testing.T) {
	set := sample().Set
	set.Cards[0].Picture, set.Cards[2].Recording = &cards.Picture{File: cards.File{Path: "1.jpg"}}, &cards.File{}
	for isDeck, want := range map[bool]int{false: 3, true: 2} {
		set.Deck = isDeck
		got, isWhole := Portable(set)
		if isWhole || len(got.Cards) != want || slices.ContainsFunc(got.Cards, HasOwnFiles) {
			t.Errorf("deck %t: %+v", isDeck, got)
		}
	}
	set.Deck, set.Cards = true, set.Cards[:1]
	if _, err := Encode(Link{Set: set}); err == nil || !strings.Contains(err.Error(), "photos") {
		t.Errorf("a deck of photos gives %v", err)
	}
}

func TestWhatCannotBeOpenedSaysWhy(t *testing.T) {
	unknown, many := sample(), sample()
	unknown.Set.Cards[2].Picture = drawing("../no such drawing")
	many.Set.Cards = make([]cards.Card, maxCards+1)
	for fragment, want := range map[string]string{
		Prefix + "3.abc":                        "newer",
		pack(encodeVersion2(unknown)):           "newer",
		pack(encodeVersion2(many)):              "too large",
		pack(make([]byte, maxUnpacked+1)):       "too large",
		Prefix + strings.Repeat("A", MaxLength): "too large",
		pack(encodeVersion2(Link{})):            "damaged",
	} {
		if _, err := Decode(fragment); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s: %v, want %q", fragment, err, want)
		}
	}
	var long []words.Entry
	for range 3000 {
		long = append(long, words.Entry{Word: rand.Text()})
	}
	if _, err := Encode(Link{Set: formats.ListSet("", words.EntriesOf(long...))}); err == nil {
		t.Error("an oversized link was made")
	}
}

func TestALinkIsFoundInAMessage(t *testing.T) {
	for text, want := range map[string]string{
		"Homework: https://example.org/#list=2.a-b_C. See you!":        "list=2.a-b_C",
		"[InternetShortcut]\r\nURL=http://example.org/#list%3D1.abc\n": "list=1.abc",
		"https://example.org/#list=shopping":                           "",
		strings.Repeat("word\n", 9) + "example.org/#list=2.abc":        "",
	} {
		if got := Find(text); got != want {
			t.Errorf("%q: %q", text, got)
		}
	}
}

// FuzzDecode also packs its input, since the checksum would stop nearly all of it.
func FuzzDecode(f *testing.F) {
	fragment, _ := Encode(sample())
	f.Add([]byte(fragment))
	f.Add(encodeVersion2(sample()))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, fragment := range []string{string(data), pack(data)} {
			if got, err := Decode(fragment); (err == nil) != (len(got.Set.Cards) > 0) {
				t.Errorf("%v with the error %v", got, err)
			}
		}
	})
}

// A release reads version 2, and refuses as newer only a link with a drawing that it lacks.
func TestAnEmojiTravelsAsADrawingInVersion2(t *testing.T) {
	link := sample()
	link.Set.Cards[0].Picture = drawing("🫐")
	fragment, _ := Encode(link)
	got, err := Decode(fragment)
	if err != nil || !reflect.DeepEqual(got, link) || !strings.HasPrefix(fragment, Prefix+"2.") {
		t.Errorf("%s: %+v, %v", fragment, got, err)
	}
}

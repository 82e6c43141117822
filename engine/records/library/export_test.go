//go:build !js

package library

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"parlour/engine/cards"
	"parlour/engine/filetree"
	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/pictures/picturetest"
	"parlour/engine/formats/recording/recordingtest"
	"parlour/engine/formats/words"
	"parlour/engine/storage"
	"parlour/engine/storage/storagetest"
)

// anyText is often one that a file system, a spreadsheet or a reader of lists would stumble on.
var anyText = rapid.OneOf(
	rapid.SampledFrom([]string{
		"Week 3/4",
		"week 3/4",
		"Week 3_4",
		"CON",
		"nul.txt",
		"COM1",
		"a.",
		"..",
		".hidden",
		"x~",
		"~$a",
		`a\b`,
		"What?",
		"a: \"b\" <c>|*",
		"Words",
		"CardImages",
		"captions",
		"captions.csv",
		"Thumbs.db",
		"README",
		"2",
		"=1+1",
		"'=a",
		"-a; +b",
		"# a",
		"01 fox",
		"fox (2)",
		"fox.png",
		"file",
		"IMG_0001",
		strings.Repeat("långt ", 30),
	}),
	rapid.StringOfN(rapid.RuneFrom([]rune(`abÅяß1 .,;:'"/\#=-_()`)), 1, 12, -1),
)

// anyCell may also be empty, have no letters, or be longer than captions or a list can hold.
var anyCell = rapid.OneOf(anyText, rapid.Just(""), rapid.SampledFrom([]string{
	"cat",
	"cat",
	"1234",
	"7 × 8",
	"猫",
	"قطة",
	" a\tb\nc ",
	"a\u200bb",
	"\"",
	strings.Repeat("x", 300),
	strings.Repeat("y", words.MaxHintLength+1),
}))

var anyColumn = rapid.Custom(func(t *rapid.T) cards.Column {
	return cards.Column{
		Title:    rapid.OneOf(rapid.Just(""), anyText).Draw(t, "title"),
		Language: rapid.SampledFrom([]string{"", "", "en", "sv", "pt-BR", "no", "sr@latin"}).Draw(t, "language"),
	}
})

func anyFile(t *rapid.T, extension string, choices ...[]byte) cards.File {
	data := rapid.SampledFrom(choices).Draw(t, "data")
	return cards.File{FS: filetree.OneFile("a", data), Path: "a", Name: anyText.Draw(t, "file") + extension}
}

func anyCard(t *rapid.T, columns int) cards.Card {
	card := cards.Card{Texts: rapid.SliceOfN(anyCell, 0, columns).Draw(t, "texts")}
	card.ID = rapid.SampledFrom([]cards.ID{
		cards.IDOf(card.Texts...),
		cards.ID(rapid.Uint32().Draw(t, "number")),
	}).Draw(t, "ID")
	if rapid.Bool().Draw(t, "has facts") {
		card.Facts = rapid.SliceOfN(anyCell, 0, columns).Draw(t, "facts")
	}
	switch name := rapid.SampledFrom([]string{
		"",
		"",
		"file",
		"file",
		"fox",
		"owl",
		"not-drawn-yet",
	}).Draw(t, "picture"); name {
	case "":
	case "file":
		file := anyFile(
			t,
			".gif",
			picturetest.Plain(1),
			picturetest.Plain(2),
			picturetest.JPEG(picturetest.Quarters(30, 21)),
		)
		card.Picture = &cards.Picture{File: file, Label: anyCell.Draw(t, "label")}
	default:
		card.Picture = &cards.Picture{File: cards.File{Name: name + ".png"}, Label: name, Drawing: name}
	}
	if rapid.IntRange(0, 2).Draw(t, "has a recording") == 2 {
		card.Recording = new(
			anyFile(t, ".wav", recordingtest.WAV(400, 0.01), recordingtest.WAV(900, 0.01), recordingtest.MP3("16khz")),
		)
	}
	return card
}

func anySet(t *rapid.T) cards.Set {
	set := cards.Set{
		Name:    cleanName(anyText.Filter(func(name string) bool { return cleanName(name) != "" }).Draw(t, "name")),
		Columns: rapid.SliceOfN(anyColumn, 0, 5).Draw(t, "columns"),
		Deck:    rapid.Bool().Draw(t, "is a deck"),
	}
	if rapid.IntRange(0, 30).Draw(t, "is wide") == 30 {
		set.Columns = append(set.Columns, make([]cards.Column, 300)...)
	}
	for range rapid.IntRange(0, 5).Draw(t, "cards") {
		card := anyCard(t, len(set.Columns))
		if len(set.Cards) > 0 && rapid.IntRange(0, 3).Draw(t, "repeats") == 3 {
			card.Texts = set.Cards[0].Texts
		}
		set.Cards = append(set.Cards, card)
	}
	return set
}

func (p *program) sets(t testing.TB) (sets []cards.Set) {
	t.Helper()
	for _, item := range p.Library.Items() {
		set, err := p.Library.Read(item.ID)
		must(t, err)
		sets = append(sets, *set)
	}
	return sets
}

func (p *program) export(t testing.TB) ([]byte, formats.Packed) {
	t.Helper()
	var archive bytes.Buffer
	packed, err := formats.PackSets(t.Context(), &archive, slices.Values(p.sets(t)), 0, nil)
	must(t, err)
	return archive.Bytes(), packed
}

// described is all that some sets hold. A picture is told by its card, since storing changes its bytes.
func described(sets []cards.Set) (lines []string) {
	for _, set := range sets {
		lines = append(lines, fmt.Sprintf("set %v %v %t", set.Name, set.Columns, set.Deck))
		for _, card := range set.Cards {
			line := fmt.Sprintf("%d %q", card.ID, appendTexts(appendTexts(nil, card.Texts), card.Facts))
			if p := card.Picture; p != nil {
				line += fmt.Sprintf(" %q %q %q", p.Label, p.Drawing, storedName(p.Name))
			}
			if p := card.Picture; p != nil && p.Drawing == "" {
				made, err := formats.PictureOf(card).Card(nil)
				line += fmt.Sprint(pictures.Checksum(made.Data), err)
			}
			if r := card.Recording; r != nil {
				data, err := fs.ReadFile(r.FS, r.Path)
				line += fmt.Sprint(" ", storedName(r.Name), pictures.Checksum(data), err)
			}
			lines = append(lines, line)
		}
	}
	return lines
}

func wantSame(t interface{ Fatalf(string, ...any) }, got, want []cards.Set) {
	if got, want := described(got), described(want); !slices.Equal(got, want) {
		t.Fatalf("got\n%.3000s\nwant\n%.3000s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

// withCards is the sets that pack keeps, which does not keep their order.
func withCards(sets []cards.Set) []cards.Set {
	sets = slices.DeleteFunc(slices.Clone(sets), func(set cards.Set) bool { return len(set.Cards) == 0 })
	return slices.SortedFunc(slices.Values(sets), func(a, b cards.Set) int {
		return slices.Compare(described([]cards.Set{a}), described([]cards.Set{b}))
	})
}

var forbiddenOnWindows = regexp.MustCompile(
	`(?i)[<>:"\\|?*\x00-\x1f]|[. ](/|$)|(^|/)(con|prn|aux|nul|com\d|lpt\d) *([./]|$)|.{240}`,
)

func TestExportAndImportGiveBackTheSameLibrary(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		sets := rapid.SliceOfN(rapid.Custom(anySet), 1, 6).Draw(r, "sets")
		from := start(storagetest.New())
		to := start(storagetest.New())
		// One set has a twin, and one is sure to have a card.
		sets = append(sets, sets[0], formats.ListSet("Last", words.EntriesOf(words.Entry{Word: "cat"})))
		_, _, err := from.Library.Import(t.Context(), sets, "", nil, nil)
		must(t, err)
		wantSame(r, from.sets(t), sets)
		archive, _ := from.export(t)
		inspect := func(archive []byte) formats.Found {
			found, _ := formats.Inspect(t.Context(), filetree.OneFile("a.zip", archive), ".", nil, nil)
			if len(found.Problems) > 0 {
				r.Fatal(found.Problems)
			}
			return found
		}
		for range 2 { // The second time, all is there already.
			_, _, err := to.Library.Import(t.Context(), inspect(archive).Sets(), "", nil, nil)
			must(t, err)
		}
		wantSame(r, to.sets(t), sets)

		var packed bytes.Buffer
		_, err = formats.Pack(t.Context(), &packed, inspect(archive), nil)
		must(t, err)
		wantSame(r, withCards(inspect(packed.Bytes()).Sets()), withCards(sets))

		opened, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
		must(t, err)
		taken := map[string]bool{}
		for _, file := range opened.File {
			if forbiddenOnWindows.MatchString(file.Name) || taken[strings.ToLower(file.Name)] {
				r.Fatalf("Windows cannot unpack %q", file.Name)
			}
			taken[strings.ToLower(file.Name)] = true
		}
	})
}

func TestTheSameWordsUnderAnotherNameAreKept(t *testing.T) {
	p := start(storagetest.New())
	for _, name := range []string{"week 1.txt", "week 2.txt", "week 1.txt"} {
		items := p.bring(t, fstest.MapFS{name: {Data: []byte("cat")}})
		p.sets(t)
		rename(p.Library, items[0].ID, "My "+name)
	}
	wantHeld(t, p.written().files, "My week 1.txt: 1", "cat|", "My week 2.txt: 1", "cat|")
}

func TestLoosePicturesGetANameOfTheirOwn(t *testing.T) {
	p := start(storagetest.New())
	for _, number := range []int{1, 2, 1} {
		p.bring(t, fstest.MapFS{"a.png": {Data: picturetest.Plain(number)}})
	}
	wantHeld(t, p.written().files, "Pictures: 1", "a||(8,6)", "Pictures 2: 1", "a||(8,6)")
}

func TestDamageIsLeftOutOfAnExportAndMendedByTheOriginals(t *testing.T) {
	cutShort := func(files storage.Files, name string) error {
		data, err := files.Read(name)
		return errors.Join(err, files.Write(name, data[:len(data)-20]))
	}
	for kind, c := range map[string]struct {
		damage  func(files storage.Files, items []Item, card string) error
		leftOut int
	}{
		"a card cut short": {func(files storage.Files, _ []Item, card string) error { return cutShort(files, card) }, 1},
		"a card deleted":   {func(files storage.Files, _ []Item, card string) error { return files.Remove(card) }, 1},
		"items cut short": {func(files storage.Files, items []Item, _ string) error {
			return errors.Join(cutShort(files, itemPath(items[0].ID)), cutShort(files, itemPath(items[1].ID)))
		}, 0},
	} {
		t.Run(kind, func(t *testing.T) {
			p := start(storagetest.New())
			items := p.bring(t, drop())
			must(t, c.damage(p.files, items, folderPath(items[1].ID)+"/"+p.sets(t)[1].Cards[1].Picture.Path))
			p = start(p.files)
			p.Library.Refresh()
			_, packed := p.export(t)
			if packed.Pictures != 1 || len(packed.Problems) != c.leftOut ||
				c.leftOut > 0 &&
					!strings.Contains(packed.Problems[0].Error(), `red_fox.png: the stored copy in "Trip"`) {
				t.Errorf("packed = %+v", packed)
			}
			if again := p.bring(t, drop()); again[0].Summary.Cards != 2 || again[1].Summary.Cards != 2 {
				t.Errorf("the drop gave %v", again)
			}
			wantHeld(t, p.written().files, dropped...)
		})
	}
}

func TestALargeSetIsLetGoAndStaysListed(t *testing.T) {
	p := start(storagetest.New())
	p.Library.Refresh()
	large := p.Library.Create(
		formats.ListSet(
			"Large",
			words.EntriesOf(slices.Repeat([]words.Entry{{Word: "cat", Hint: strings.Repeat("x", 5000)}}, 1000)...),
		),
	)
	small := p.Library.Create(formats.ListSet("Small", words.Entries{}))
	if _, err := p.written().Library.Read(small); err != nil || p.Library.opened[large] != nil {
		t.Errorf("the large set is still held, or %v", err)
	}
	if sets := p.sets(t); len(sets) != 2 || len(sets[0].Cards) != 1000 {
		t.Errorf("%d sets", len(sets))
	}
}

//go:build !js

package records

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
	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/pictures/picturetest"
	"parlour/engine/formats/words"
	"parlour/engine/storage"
	"parlour/engine/storage/storagetest"
)

// anyText is often one that a file system, a spreadsheet or a reader of lists would stumble on.
var anyText = rapid.OneOf(
	rapid.SampledFrom([]string{
		"Week 3/4", "week 3/4", "Week 3_4", "CON", "nul.txt", "COM1", "a.", "..", ".hidden", "x~", "~$a", `a\b`, "What?", "a: \"b\" <c>|*",
		"Words", "CardImages", "captions", "captions.csv", "Thumbs.db", "README", "2", "=1+1", "'=a", "-a; +b", "# a", "01 fox", "fox (2)",
		"fox.png", "file", "IMG_0001", strings.Repeat("långt ", 30),
	}),
	rapid.StringOfN(rapid.RuneFrom([]rune(`abÅяß1 .,;:'"/\#=-_()`)), 1, 12, -1),
)

func anySet(t *rapid.T) cards.Set {
	name := tidy(anyText.Filter(func(name string) bool { return tidy(name) != "" }).Draw(t, "name"))
	if rapid.Bool().Draw(t, "is a list") {
		var entries []words.Entry
		for _, word := range rapid.SliceOfNDistinct(anyText, 0, 5, words.Key).Draw(t, "words") {
			if entry, err := words.NewEntry(word, anyText.Draw(t, "hint")); err == nil {
				entries = append(entries, entry)
			}
		}
		return formats.ListSet(name, words.EntriesOf(entries...))
	}
	var deck []pictures.Picture
	for i, file := range rapid.SliceOfNDistinct(anyText, 1, 5, func(file string) string { return storedName(file + ".gif") }).Draw(t, "files") {
		data := picturetest.Plain(i % 3) // Some are alike.
		if rapid.Bool().Draw(t, "is a photo") {
			data = picturetest.JPEG(picturetest.Quarters(30+i, 21))
		}
		label := tidy(anyText.Filter(func(name string) bool { return tidy(name) != "" }).Draw(t, "label"))
		fact := tidy(rapid.OneOf(rapid.Just(""), anyText).Draw(t, "fact"))
		deck = append(deck, pictures.Picture{File: file + ".gif", Name: label, Fact: fact}.At(formats.OneFile("a", data), "a"))
	}
	return formats.DeckSet(name, deck)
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

// described is all that a player can tell of some sets. A deck has no order.
func described(sets []cards.Set) (lines []string) {
	for _, set := range sets {
		lines = append(lines, "set "+set.Name)
		first := len(lines)
		for _, card := range set.Cards {
			line := fmt.Sprintf("%q %q", card.Texts, card.Facts)
			if p := card.Picture; p != nil {
				data, err := fs.ReadFile(p.FS, p.Path)
				line += fmt.Sprint(p.Label, pictures.Checksum(data), err)
			}
			lines = append(lines, line)
		}
		if set.Summary().IsDeck() {
			slices.Sort(lines[first:])
		}
	}
	return lines
}

var forbiddenOnWindows = regexp.MustCompile(`(?i)[<>:"\\|?*\x00-\x1f]|[. ](/|$)|(^|/)(con|prn|aux|nul|com\d|lpt\d) *([./]|$)|.{240}`)

func TestExportAndImportGiveBackTheSameLibrary(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		sets, from, to := rapid.SliceOfN(rapid.Custom(anySet), 1, 6).Draw(r, "sets"), start(storagetest.New()), start(storagetest.New())
		// One set has a twin, and one is sure to have a card.
		sets = append(sets, sets[0], formats.ListSet("Last", words.EntriesOf(words.Entry{Word: "cat"})))
		_, _, err := from.Library.Import(t.Context(), sets, "", nil, nil)
		must(t, err)
		archive, _ := from.export(t)
		for range 2 { // The second time, all is there already.
			found, _ := formats.Inspect(t.Context(), formats.OneFile("a.zip", archive), ".", nil, nil)
			if _, _, err := to.Library.Import(t.Context(), found.Sets(), "", nil, nil); err != nil || len(found.Problems) > 0 {
				r.Fatal(err, found.Problems)
			}
		}
		if got, want := described(to.sets(t)), described(from.sets(t)); !slices.Equal(got, want) || len(from.sets(t)) != len(sets) {
			r.Fatalf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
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
		p.Library.Rename(items[0].ID, "My "+name)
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
			if packed.Pictures != 1 || len(packed.Problems) != c.leftOut || c.leftOut > 0 && !strings.Contains(packed.Problems[0].Error(), `red_fox.png: the stored copy in "Trip"`) {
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
	large := p.Library.Create(formats.ListSet("Large", words.EntriesOf(slices.Repeat([]words.Entry{{Word: "cat", Hint: strings.Repeat("x", 5000)}}, 1000)...)))
	small := p.Library.Create(formats.ListSet("Small", words.Entries{}))
	if _, err := p.written().Library.Read(small); err != nil || p.Library.opened[large] != nil {
		t.Errorf("the large set is still held, or %v", err)
	}
	if sets := p.sets(t); len(sets) != 2 || len(sets[0].Cards) != 1000 {
		t.Errorf("%d sets", len(sets))
	}
}

//go:build !js

package library

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/formats/pictures/picturetest"
	"parlour/engine/formats/words"
	"parlour/engine/storage"
	"parlour/engine/storage/storagetest"
)

func drop() fstest.MapFS {
	return fstest.MapFS{
		"week 12.txt":       {Data: []byte("blåbær;Vokser i skogen\nelg;Skogens konge")},
		"Trip/IMG_1.jpg":    {Data: picturetest.WithEXIF(picturetest.JPEG(picturetest.Quarters(1024, 128)), 6)},
		"Trip/red_fox.png":  {Data: picturetest.Plain(1)},
		"Trip/captions.csv": {Data: []byte("IMG_1.jpg,Flag,Four colours")},
	}
}

var dropped = []string{
	"week 12: 2", "blåbær|Vokser i skogen", "elg|Skogens konge",
	"Trip: 2", "Flag|Four colours|(64,512)", "red fox||(8,6)",
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func setsIn(t testing.TB, fsys fs.FS) []cards.Set {
	t.Helper()
	found, err := formats.Inspect(t.Context(), fsys, ".", nil, nil)
	must(t, err)
	return found.Sets()
}

func (p *program) bring(t testing.TB, fsys fs.FS) []Item {
	t.Helper()
	items, _, err := p.Library.Import(t.Context(), setsIn(t, fsys), "Pictures", nil, nil)
	must(t, err)
	return items
}

// held reads everything as a game does after a new start.
func held(t *testing.T, files storage.Files) (lines []string) {
	t.Helper()
	p := start(files)
	must(t, errors.Join(p.Library.Refresh()...))
	for _, item := range p.written().Library.Items() {
		set, err := p.Library.Read(item.ID)
		must(t, err)
		lines = append(lines, fmt.Sprint(item.Name, ": ", item.Summary.Cards))
		for _, card := range set.Cards {
			if card.Picture == nil {
				lines = append(lines, strings.Join(card.Texts, "|"))
				continue
			}
			pixels, err := formats.PictureOf(card).Decode()
			must(t, err)
			lines = append(
				lines,
				fmt.Sprint(card.Label(cards.WordSide), "|", card.Fact(cards.WordSide), "|", pixels.Bounds().Size()),
			)
		}
	}
	return lines
}

func wantHeld(t *testing.T, files storage.Files, want ...string) {
	t.Helper()
	if got := held(t, files); !slices.Equal(got, want) {
		t.Errorf("the library holds %q, want %q", got, want)
	}
}

func wantNoFiles(t *testing.T, files storage.Files) {
	t.Helper()
	if left, _ := files.List(libraryDir); len(left) > 0 {
		t.Errorf("%q are left", left)
	}
}

func TestDropIsKeptOnce(t *testing.T) {
	disk := storagetest.New()
	if first, second := start(disk).bring(t, drop()), start(disk).bring(t, drop()); first[1].ID != second[1].ID {
		t.Errorf("the second drop gave %v, want %v", second, first)
	}
	wantHeld(t, disk, dropped...)
}

func TestOtherPicturesOfTheSameNameAndSizeAreKept(t *testing.T) {
	p := start(storagetest.New())
	for i := range 20 {
		p.bring(t, fstest.MapFS{"a.png": {Data: picturetest.Plain(i)}})
	}
	if items := p.Library.Items(); len(items) != 20 {
		t.Errorf("%d decks, want 20", len(items))
	}
}

func TestRenameAndDelete(t *testing.T) {
	p := start(storagetest.New())
	items := p.bring(t, drop())
	rename(p.Library, items[1].ID, "../Summer 2")
	p.Library.Delete(items[0].ID)
	wantHeld(t, p.written().files, "../Summer 2: 2", dropped[4], dropped[5])
	undo := p.Library.Delete(items[1].ID)
	wantHeld(t, p.written().files)
	undo()
	p.Library.Purge()
	wantHeld(t, p.written().files, "../Summer 2: 2", dropped[4], dropped[5])
	p.Library.Delete(items[1].ID)
	p.Library.Delete(items[1].ID)
	p.Library.Purge()
	wantNoFiles(t, p.written().files)
}

func TestFailedImportKeepsNothing(t *testing.T) {
	for writes := range 4 {
		disk := storagetest.New()
		disk.FailAfter(writes)
		_, _, err := start(disk).Library.Import(t.Context(), setsIn(t, drop()), "", nil, nil)
		if !strings.Contains(fmt.Sprint(err), "no space left") {
			t.Errorf("after %d writes: error = %v", writes, err)
		}
		wantNoFiles(t, disk)
	}
}

func TestCancelledImportKeepsNothing(t *testing.T) {
	disk := storagetest.New()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	halfWay := func(share float64) {
		if share > 0.4 {
			cancel()
		}
	}
	_, _, err := start(disk).Library.Import(ctx, setsIn(t, drop()), "", nil, halfWay)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v", err)
	}
	wantNoFiles(t, disk)
}

func TestPictureThatFailsIsLeftOut(t *testing.T) {
	fsys, disk := drop(), storagetest.New()
	fsys["Trip/cut.png"] = &fstest.MapFile{Data: picturetest.Plain(2)[:50]}
	_, problems, err := start(disk).Library.Import(t.Context(), setsIn(t, fsys), "", nil, nil)
	if err != nil || len(problems) != 1 {
		t.Errorf("problems = %v, error = %v", problems, err)
	}
	wantHeld(t, disk, dropped...)
}

func TestOnlyOldLeftoversAreSwept(t *testing.T) {
	disk := storagetest.New()
	old, recent := folderPath(strings.Repeat("0", 20))+"/0001.png", folderPath(newItemID())+"/0001.png"
	must(t, errors.Join(disk.Write(old, []byte("x")), disk.Write(recent, []byte("x"))))
	start(disk).bring(t, drop())
	_, oldErr := disk.Read(old)
	if _, recentErr := disk.Read(recent); oldErr == nil || recentErr != nil {
		t.Errorf("old: %v; recent: %v", oldErr, recentErr)
	}
}

func sample(t *testing.T, version string) storage.Files {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/"+version)))
	return storage.Dir(dir)
}

func TestEveryVersionOpensAndStaysWholeWhenItIsChanged(t *testing.T) {
	for _, version := range []string{"version1", "version2"} {
		files := sample(t, version)
		wantHeld(t, files, dropped...)
		p := start(files)
		p.Library.Refresh()
		for _, item := range p.Library.Items() {
			rename(p.Library, item.ID, item.Name)
		}
		wantHeld(t, p.written().files, dropped...)
	}
}

func TestADamagedItemKeepsItsWholeCards(t *testing.T) {
	for _, version := range []string{"version1", "version2"} {
		files := sample(t, version)
		names, _ := files.List(libraryDir)
		for _, name := range names {
			if data, err := files.Read(libraryDir + "/" + name); err == nil {
				must(t, files.Write(libraryDir+"/"+name, data[:len(data)-8]))
			}
		}
		wantHeld(t, files, "week 12: 1", dropped[1], "Trip: 1", dropped[4])
		if after, _ := files.List(libraryDir); len(after) != len(names)+2 {
			t.Errorf("%s: the files are %q", version, after)
		}
	}
}

func TestANewerItemIsLeftUntouched(t *testing.T) {
	const newer = "{\"version\": 99}\nanything"
	disk, id := storagetest.New(), newItemID()
	must(t, disk.Write(itemPath(id), []byte(newer)))
	p := start(disk)
	problems := p.Library.Refresh()
	p.Library.Delete(id)
	kept, _ := p.written().files.Read(itemPath(id))
	if string(kept) != newer || !strings.Contains(fmt.Sprint(problems), "newer version") {
		t.Errorf("%q; %v", kept, problems)
	}
}

func FuzzItem(f *testing.F) {
	f.Add(encodeSet(storedSet{Set: new(formats.ListSet("a", words.EntriesOf(words.Entry{Word: "cat"})))}))
	f.Add([]byte("{\"version\":1}\n[{\"stored\":\"../a\",\"name\":\"a\"}]"))
	f.Fuzz(func(t *testing.T, data []byte) {
		l := new(Library)
		if set, _ := l.decodeSet(newItemID(), data); set.Set != nil {
			if again, err := l.decodeSet(
				newItemID(),
				encodeSet(set),
			); err != nil ||
				len(again.Cards) != len(set.Cards) {
				t.Errorf("%d cards were read, and then %v: %v", len(set.Cards), again, err)
			}
		}
	})
}

func BenchmarkList500Sets(b *testing.B) {
	p := start(storagetest.New())
	for i := range 500 {
		p.Library.Create(
			formats.ListSet(
				fmt.Sprint("Week ", i),
				words.EntriesOf(slices.Repeat([]words.Entry{{Word: "horse", Hint: "häst"}}, 30)...),
			),
		)
	}
	files := p.written().files
	for b.Loop() {
		start(files).Library.Refresh()
	}
}

// A game opens its set off the loop, while a link is looked for among the items.
func TestASetStaysListedWhileItIsBeingOpened(t *testing.T) {
	files := storagetest.New()
	first := start(files)
	id := first.bring(t, drop())[0].ID
	first.written()

	library := start(files).Library
	must(t, errors.Join(library.Refresh()...))
	library.document(id)
	if _, found := library.WithID(id); !found || len(library.Items()) != 2 {
		t.Errorf("the library has only %v", library.Items())
	}
}

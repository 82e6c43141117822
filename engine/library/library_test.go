package library

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"

	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/pictures/picturetest"
	"parlour/engine/formats/words"
	"parlour/engine/storage"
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
	"list week 12 2", "blåbær|Vokser i skogen", "elg|Skogens konge",
	"deck Trip 2", "Flag|Four colours|(64,512)", "red fox||(8,6)",
}

func inspect(t testing.TB, fsys fs.FS) formats.Found {
	t.Helper()
	found, err := formats.Inspect(t.Context(), fsys, ".", nil)
	must(t, err)
	return found
}

func save(t testing.TB, l *Library, fsys fs.FS) []Item {
	t.Helper()
	items, _, err := l.Save(t.Context(), inspect(t, fsys), nil, nil)
	must(t, err)
	return items
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantHeld reads everything as a game does after a new start.
func wantHeld(t *testing.T, files storage.Files, want ...string) {
	t.Helper()
	l := New(files)
	items, problems := l.Items()
	var got []string
	for _, item := range items {
		got = append(got, fmt.Sprintf("%s %s %d", item.Kind, item.Name, item.Count))
		got = append(got, contentOf(t, item, l.Ref(item))...)
	}
	if !slices.Equal(got, want) || len(problems) > 0 {
		t.Errorf("the library holds %q, want %q; problems: %v", got, want, problems)
	}
}

func contentOf(t *testing.T, item Item, ref formats.Ref) (lines []string) {
	t.Helper()
	if item.Kind == List {
		list, err := words.Read(t.Context(), ref.FS, ref.Path, words.Options{})
		must(t, err)
		for _, entry := range list.Entries {
			lines = append(lines, entry.Word+"|"+entry.Hint)
		}
		return lines
	}
	deck, err := pictures.ReadDeck(t.Context(), ref.FS, ref.Path, nil)
	must(t, err)
	for _, p := range deck.Pictures {
		card, err := p.Decode()
		must(t, err)
		lines = append(lines, fmt.Sprint(p.Name, "|", p.Fact, "|", card.Bounds().Size()))
	}
	return lines
}

func wantNoFiles(t *testing.T, files storage.Files) {
	t.Helper()
	if left, _ := files.List(dir); len(left) > 0 {
		t.Errorf("%q are left", left)
	}
}

func TestDropIsKeptOnce(t *testing.T) {
	files := &storage.Volatile{}
	first, second := save(t, New(files), drop()), save(t, New(files), drop())
	if !slices.Equal(first, second) {
		t.Errorf("the second drop gave %v, want %v", second, first)
	}
	wantHeld(t, files, dropped...)
}

func TestOtherPicturesOfTheSameNameAndSizeAreKept(t *testing.T) {
	l := New(&storage.Volatile{})
	for i := range 20 {
		save(t, l, fstest.MapFS{"a.png": {Data: picturetest.Plain(i)}})
	}
	if items, _ := l.Items(); len(items) != 20 {
		t.Errorf("%d decks, want 20", len(items))
	}
}

func TestRenameAndDelete(t *testing.T) {
	files := &storage.Volatile{}
	l := New(files)
	items := save(t, l, drop())
	must(t, l.Rename(items[1].ID, " ../Summer\n2 "))
	must(t, l.Delete(items[0].ID))
	wantHeld(t, files, "deck ../Summer 2 2", dropped[4], dropped[5])
	must(t, l.Delete(items[1].ID))
	must(t, l.Delete(items[1].ID))
	wantNoFiles(t, files)
}

func TestListMadeByHand(t *testing.T) {
	files := &storage.Volatile{}
	l := New(files)
	item, err := l.SaveList("", "Mine", nil)
	must(t, err)
	// In a file, the first of these would pass for a header.
	_, err = l.SaveList(item.ID, "Mine", []words.Entry{{Word: "word", Hint: "hint"}, {Word: "#one, two"}})
	must(t, err)
	wantHeld(t, files, "list Mine 2", "word|hint", "#one, two|")
}

// filling runs out of room after some writes.
type filling struct {
	storage.Volatile
	writes int
}

func (f *filling) Write(name string, data []byte) error {
	if f.writes--; f.writes < 0 {
		return syscall.ENOSPC
	}
	return f.Volatile.Write(name, data)
}

func TestFailedSaveKeepsNothing(t *testing.T) {
	for writes := range 4 {
		files := &filling{writes: writes}
		if _, _, err := New(files).Save(t.Context(), inspect(t, drop()), nil, nil); !errors.Is(err, syscall.ENOSPC) {
			t.Errorf("after %d writes: error = %v", writes, err)
		}
		wantNoFiles(t, files)
	}
}

func TestCancelledSaveKeepsNothing(t *testing.T) {
	files := &storage.Volatile{}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	halfWay := func(share float64) {
		if share > 0.5 {
			cancel()
		}
	}
	if _, _, err := New(files).Save(ctx, inspect(t, drop()), nil, halfWay); !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v", err)
	}
	wantNoFiles(t, files)
}

func TestPictureThatFailsIsLeftOut(t *testing.T) {
	fsys := drop()
	fsys["Trip/cut.png"] = &fstest.MapFile{Data: picturetest.Plain(2)[:50]}
	files := &storage.Volatile{}
	if _, problems, err := New(files).Save(t.Context(), inspect(t, fsys), nil, nil); err != nil || len(problems) != 1 {
		t.Errorf("problems = %v, error = %v", problems, err)
	}
	wantHeld(t, files, dropped...)
}

func TestOnlyOldLeftoversAreSwept(t *testing.T) {
	files := &storage.Volatile{}
	l := New(files)
	old, recent := cardsPath(strings.Repeat("0", idDigits))+"/0001.png", cardsPath(l.newID())+"/0001.png"
	must(t, errors.Join(files.Write(old, []byte("x")), files.Write(recent, []byte("x"))))
	save(t, l, drop())
	_, oldErr := files.Read(old)
	if _, recentErr := files.Read(recent); oldErr == nil || recentErr != nil {
		t.Errorf("old: %v; recent: %v", oldErr, recentErr)
	}
}

func TestExportCanBeDroppedElsewhere(t *testing.T) {
	files, elsewhere := &storage.Volatile{}, &storage.Volatile{}
	l := New(files)
	items := save(t, l, drop())
	var archive bytes.Buffer
	must(t, l.Export(t.Context(), &archive, items, nil))
	save(t, New(elsewhere), fstest.MapFS{"export.zip": {Data: archive.Bytes()}})
	wantHeld(t, elsewhere, dropped...)

	must(t, files.Remove(cardsPath(items[1].ID)+"/0002.png"))
	if err := l.Export(t.Context(), &archive, items, nil); err == nil {
		t.Error("an export that lacks a picture succeeded")
	}
}

func BenchmarkOpenDeckOf500(b *testing.B) {
	fsys, l := fstest.MapFS{}, New(&storage.Volatile{})
	for i := range 500 {
		fsys[fmt.Sprint(i, ".png")] = &fstest.MapFile{Data: picturetest.Plain(i)}
	}
	ref := l.Ref(save(b, l, fsys)[0])
	for b.Loop() {
		_, err := pictures.ReadDeck(b.Context(), ref.FS, ref.Path, nil)
		must(b, err)
	}
}

//go:build !js

package library

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"parlour/engine/cards"
	"parlour/engine/filetree"
	"parlour/engine/formats/pictures/picturetest"
	"parlour/engine/formats/recording/recordingtest"
	"parlour/engine/storage/storagetest"
)

func recordedDrop() fstest.MapFS {
	fsys := drop()
	fsys["Trip/red_fox.wav"] = &fstest.MapFile{Data: recordingtest.WAV(400, 0.1)}
	return fsys
}

func TestADropThatDiffersInAnythingIsAnother(t *testing.T) {
	p := start(storagetest.New())
	variants := []fstest.MapFS{
		{"a.txt": {Data: []byte("cat;katt")}},
		{"a.txt": {Data: []byte("# language: en, sv\ncat;katt")}},
		{"a.txt": {Data: []byte("# Parlour word list, version 2\ncat\tkatt\tKatze\n")}},
		{"a.png": {Data: picturetest.Plain(1)}},
		{"a.png": {Data: picturetest.Plain(1)}, "captions.csv": {Data: []byte("file,name_sv\na.png,apa")}},
		{"a.png": {Data: picturetest.Plain(1)}, "a.wav": {Data: recordingtest.WAV(400, 0.1)}},
		{"a.png": {Data: picturetest.Plain(1)}, "a.wav": {Data: recordingtest.WAV(500, 0.1)}},
	}
	for range 2 {
		for _, variant := range variants {
			p.bring(t, variant)
		}
	}
	if items := p.Library.Items(); len(items) != len(variants) {
		t.Errorf("%d sets: %v", len(items), items)
	}
}

func TestWhatVersion1StoredIsKnownAndGainsWhatItLacked(t *testing.T) {
	p, fsys := start(sample(t, "version1")), recordedDrop()
	fsys["week 12.txt"].Data = []byte(
		"# Parlour word list, version 2\n# language: nb, nb, en\nblåbær\tVokser i skogen\tblueberry\nelg\tSkogens konge\tmoose\n",
	)
	p.Library.Refresh()
	before := p.sets(t)
	p.bring(t, fsys)
	p.bring(t, fsys)
	sets := start(p.written().files)
	sets.Library.Refresh()
	after := sets.sets(t)
	if len(after) != 2 || after[0].Language(2) != "en" || after[0].Cards[1].Text(2) != "moose" || !after[1].Deck ||
		after[1].Cards[1].Recording == nil {
		t.Fatalf("the library holds %q", described(after))
	}
	if was, is := before[1].Cards[0].Picture.Path, after[1].Cards[0].Picture.Path; was != is {
		t.Errorf("%s was stored again, as %s", was, is)
	}
}

func TestADamagedRecordingIsLeftOutOfAnExportAndMended(t *testing.T) {
	p := start(storagetest.New())
	items := p.bring(t, recordedDrop())
	whole := p.sets(t)
	want := described(whole)
	must(t, p.files.Write(folderPath(items[1].ID)+"/"+whole[1].Cards[1].Recording.Path, []byte("noise")))
	_, packed := p.export(t)
	if packed.Pictures != 2 ||
		!strings.Contains(fmt.Sprint(packed.Problems), `red_fox.wav: the stored copy in "Trip"`) {
		t.Errorf("packed = %+v", packed)
	}
	p.bring(t, recordedDrop())
	if got := described(p.written().sets(t)); fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAListThatIsGivenAPictureAndARecordingStaysAList(t *testing.T) {
	p, fsys := start(storagetest.New()), recordedDrop()
	id := p.Library.Create(cards.Set{Name: "New", Columns: make([]cards.Column, 2)})
	picture, err := p.Library.AddPicture(id, fsys, "Trip/IMG_1.jpg", nil)
	must(t, err)
	recording, err := p.Library.AddRecording(id, fsys, "Trip/red_fox.wav")
	must(t, err)
	p.Library.Edit(id, func(set cards.Set) cards.Set {
		return withCard(set, cards.Card{ID: 7, Texts: []string{"flag"}, Picture: picture, Recording: recording})
	})
	wantHeld(t, p.written().files, "New: 1", "flag||(64,512)")
	again := start(p.files)
	again.Library.Refresh()
	kept := again.sets(t)[0].Cards[0].Recording
	data, _ := fs.ReadFile(kept.FS, kept.Path)
	if again.Library.Items()[0].Summary.IsDeck() || len(data) != len(fsys["Trip/red_fox.wav"].Data) {
		t.Errorf("%d bytes were recorded in %v", len(data), again.Library.Items())
	}

	_, notPicture := p.Library.AddPicture(id, fsys, "week 12.txt", nil)
	_, notRecording := p.Library.AddRecording(id, fsys, "week 12.txt")
	_, noSet := p.Library.AddRecording(newItemID(), fsys, "Trip/red_fox.wav")
	if !strings.HasPrefix(fmt.Sprint(notPicture), "week 12.txt: ") ||
		!strings.HasPrefix(fmt.Sprint(notRecording), "week 12.txt: ") ||
		noSet == nil {
		t.Error(notPicture, notRecording, noSet)
	}
}

func TestACopyOutlivesItsOriginal(t *testing.T) {
	p := start(storagetest.New())
	items := p.bring(t, recordedDrop())
	original := withCard(p.sets(t)[1], cards.Card{
		ID:      7,
		Texts:   []string{"owl"},
		Picture: &cards.Picture{File: cards.File{Name: "owl.png"}, Drawing: "owl"},
	})
	copied, problems, err := p.Library.Copy(t.Context(), original, " Trip\n2", nil, nil)
	original.Name = "Trip 2"
	if err != nil || len(problems) > 0 || copied.Name != original.Name {
		t.Fatal(copied, problems, err)
	}
	want := described([]cards.Set{original})
	p.Library.Delete(items[1].ID)
	p.Library.Purge()
	if got := described(p.written().sets(t)[1:]); fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, _, err := p.Library.Copy(
		t.Context(),
		original.Without(cards.Place{ID: 7}),
		"Gone",
		nil,
		nil,
	); !strings.HasPrefix(
		fmt.Sprint(err),
		"IMG_1.jpg: ",
	) {
		t.Errorf("a deck whose pictures are gone gives %v", err)
	}
}

func TestAListKeepsACardWhosePictureFails(t *testing.T) {
	p := start(storagetest.New())
	broken := &cards.Picture{File: cards.File{FS: filetree.OneFile("a", nil), Path: "a", Name: "cat.png"}}
	list := cards.Set{Columns: make([]cards.Column, 1), Cards: []cards.Card{{Texts: []string{"cat"}, Picture: broken}}}
	_, problems, err := p.Library.Copy(t.Context(), list, "Pets", nil, nil)
	if err != nil || !strings.HasPrefix(fmt.Sprint(problems), "[cat.png: ") {
		t.Error(problems, err)
	}
	wantHeld(t, p.files, "Pets: 1", "cat")
}

func withCard(set cards.Set, card cards.Card) cards.Set {
	return set.WithCardChanged(cards.Place{ID: card.ID}, func(cards.Card) cards.Card { return card })
}

func rename(l *Library, id, name string) {
	l.Edit(id, func(set cards.Set) cards.Set {
		set.Name = name
		return set
	})
}

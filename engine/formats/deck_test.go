package formats

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/filetree"
	"parlour/engine/formats/recording"
	"parlour/engine/formats/recording/recordingtest"
)

// cardsOf has a line with a set's languages, and one for each card.
func cardsOf(set cards.Set) []string {
	var languages []string
	for _, column := range set.Columns {
		languages = append(languages, column.Language)
	}
	lines := []string{strings.Join(languages, "|")}
	for _, card := range set.Cards {
		line := strings.Join(trimTrailingEmpty(card.Texts), "|") + "/" + strings.Join(card.Facts, "|")
		if r := card.Recording; r != nil {
			read, _ := recording.Read(r.FS, r.Path)
			line += " " + read.Extension
		}
		if card.Picture != nil && !set.Deck {
			line += " picture"
		}
		lines = append(lines, line)
	}
	return lines
}

func wantCards(t *testing.T, found Found, want ...string) {
	t.Helper()
	if sets := found.Sets(); len(sets) != 1 {
		t.Errorf("%d sets; %v", len(sets), found.Problems)
	} else if got := cardsOf(sets[0]); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCaptionsInSeveralLanguages(t *testing.T) {
	for captions, want := range map[string][]string{
		"file,name,fact,name_en,fact_en\nIMG_1.png,żółw,Wolny,turtle,Slow, and old\nfox.png,lis": {"pl|en", "żółw|turtle/Wolny|Slow, and old", "lis/"},
		"NAME-SV;File;Name_pt-br;FACT_no\nsköldpadda;IMG_1.png;tartaruga;Treg\nräv;fox":          {"|sv|pt-BR|nb", "|sköldpadda|tartaruga/|||Treg", "fox|räv/"},
		"file,name_sv,name_en,source\nfox.png,räv,Fox,me":                                        {"en|sv|en", "/", "fox|räv|Fox/"},
		"fil;Navn (de);Navn (old);name_fi\nfox.png;Fuchs;rev;":                                   {"|de", "/", "rev|Fuchs/"},
		"file,name_zh_hant,name_en\nIMG_1.png,龜\nfox.png,,=fox":                                  {"|zh-Hant|en", "|龜/", "fox||=fox/"},
	} {
		folder := files{
			"CardImages/IMG_1.png":    picture(1),
			"CardImages/fox.png":      picture(2),
			"CardImages/captions.csv": captions,
		}
		archive, _ := pack(t, folder)
		for _, found := range []Found{inspect(t, folder.fs(), "."), inspectZip(t, archive)} {
			wantCards(t, found, want...)
			wantProblems(t, found.Problems)
		}
	}
}

func TestARecordingLiesBesideItsPicture(t *testing.T) {
	mp3 := string(recordingtest.MP3("16khz"))
	folder := files{
		"fox.png": picture(
			1,
		),
		"fox.wav": beep,
		"fox.mp3": mp3,
		"no.png":  picture(2),
		"no.wav":  beep,
		"owl.png": picture(3),
		"OWL.WAV": mp3,
		"bad.png": picture(
			4,
		),
		"bad.mp3":  "noise",
		"big.png":  picture(5),
		"big.wav":  beep + strings.Repeat("\x00", recording.MaxBytes),
		"twin.png": picture(1),
		"twin.wav": beep,
	}
	want := []string{"", "bad/", "big/", "fox/ wav", "no/ wav", "owl/ mp3"}
	for _, found := range []Found{inspect(t, folder.fs(), "."), inspect(t, folder.under("game/").fs(), "game")} {
		wantCards(t, found, want...)
		wantProblems(
			t,
			found.Problems,
			"twin.png content.picture-copy",
			"bad.mp3 recording.damaged",
			"big.wav wav.too-big",
			"twin.wav recording.no-picture",
			"fox.mp3 recording.twice",
		)
		if len(found.Recordings) != 3 || len(found.Sounds) != 0 {
			t.Errorf("recordings %v, and sounds %v", found.Recordings, found.Sounds)
		}
	}
	archive, packed := pack(t, folder)
	found := inspectZip(t, archive)
	wantCards(t, found, want...)
	if kept, _ := fs.ReadFile(found.Decks[0].FS, "CardImages/game/owl.mp3"); string(kept) != mp3 || packed.Sounds != 3 {
		t.Errorf("%d bytes of the MP3 were kept, and %d sounds", len(kept), packed.Sounds)
	}
}

func TestASoundThatIsNoRecordingIsExplained(t *testing.T) {
	found := inspect(
		t,
		files{"CardImages/fox.png": picture(1), "CardImages/fox.m4a": "x", "CardImages/wolf.mp3": "x"}.fs(),
		".",
	)
	wantProblems(
		t,
		found.Problems,
		"CardImages/fox.m4a recording.other-kind",
		"CardImages/wolf.mp3 content.sound-unused",
	)
}

// exportedList is the files of a list whose second card has a picture and a recording.
func exportedList(t testing.TB) files {
	file := func(data string) cards.File {
		return cards.File{FS: filetree.OneFile("a", []byte(data)), Path: "a", Name: "a"}
	}
	set := cards.Set{Name: "Farm", Columns: []cards.Column{{Language: "en"}, {Language: "sv"}}, Cards: []cards.Card{
		{ID: 1, Texts: []string{"cow", "ko"}},
		{
			ID:        2,
			Texts:     []string{"hen", "höna"},
			Facts:     []string{"Lays eggs"},
			Picture:   &cards.Picture{File: file(picture(1))},
			Recording: new(file(beep)),
		},
	}}
	var archive bytes.Buffer
	if _, err := PackSets(t.Context(), &archive, slices.Values([]cards.Set{set}), 0, nil); err != nil {
		t.Fatal(err)
	}
	view, _ := viewZip(bytes.NewReader(archive.Bytes()), int64(archive.Len()))
	unpacked := files{}
	_ = fs.WalkDir(view, ".", func(name string, entry fs.DirEntry, _ error) error {
		if data, _ := fs.ReadFile(view, name); !entry.IsDir() {
			unpacked[name] = string(data)
		}
		return nil
	})
	return unpacked
}

func TestAnExportIsAGameFolderThatCanBeEdited(t *testing.T) {
	folder := exportedList(t)
	for _, played := range []Folder{IndexFolder(folder.fs()), IndexParts(folder.fs())} {
		if len(played.Lists) != 1 || len(played.Decks)+len(played.Problems()) > 0 {
			t.Errorf("as a game folder it is %+v", played)
		}
	}
	folder["Words/Farm.txt"] = strings.Replace(folder["Words/Farm.txt"], "cow\tko\n", "pig\tgris\nsheep\tfår\n", 1)
	found := inspect(t, folder.fs(), ".")
	wantCards(t, found, "en|sv", "pig|gris/", "hen|höna/Lays eggs wav picture", "sheep|får/")
	wantProblems(t, found.Problems)

	folder[filesDir+"/stray.png"], folder[filesDir+"/2.wav"] = picture(2), "noise"
	delete(folder, filesDir+"/1.png")
	found = inspect(t, folder.fs(), ".")
	wantCards(t, found, "en|sv", "pig|gris/", "hen|höna/Lays eggs", "sheep|får/")
	wantProblems(
		t,
		found.Problems,
		filesDir+"/2.wav recording.damaged",
		filesDir+"/1.png ",
		filesDir+"/stray.png content.index-unused",
	)
}

func TestAnIndexCannotMakeAHugeSet(t *testing.T) {
	many := strings.Repeat("{},", 3000) + "{}"
	found := inspect(
		t,
		files{indexFile: fmt.Sprintf(`{"sets": [{"columns": [%s], "cards": [%[1]s]}]}`, many)}.fs(),
		".",
	)
	wantProblems(t, found.Problems, indexFile+" words.too-many-together")
	if found.HasSets() {
		t.Error("it has a set")
	}
}

func FuzzIndex(f *testing.F) {
	folder := exportedList(f)
	folder["CardImages/a/fox.png"], folder["CardImages/a/fox.wav"] = picture(2), beep
	f.Add(folder[indexFile])
	f.Add(
		`{"sets":[{"path":"CardImages/a","columns":[],"cards":[{"at":-1,"picture":{"drawing":"fox"},"recording":{"file":"2.wav"}}]},{"deck":true,"cards":[{"texts":["a"]}]}]}`,
	)
	f.Fuzz(func(t *testing.T, index string) {
		folder[indexFile] = index
		sets := inspect(t, folder.fs(), ".").Sets()
		if _, err := PackSets(t.Context(), io.Discard, slices.Values(sets), 0, nil); err != nil || len(sets) < 2 {
			t.Errorf("%d sets, %v", len(sets), err)
		}
	})
}

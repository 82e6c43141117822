package formats

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlour/engine/filetree"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/words"
	"parlour/engine/listing"
	"parlour/engine/problem"
)

// anyFolder is a folder as people leave them. Every list has one word on each row.
func anyFolder(t *rapid.T) files {
	steps := rapid.SliceOfN(rapid.SampledFrom([]string{
		"Words",
		"CardImages",
		"cardimages",
		"Trip",
		"2024",
		"old",
		".git",
	}), 0, 4)
	names := rapid.SampledFrom([]string{
		"week.txt",
		"week.csv",
		"README.txt",
		"fox.png",
		"owl.JPG",
		"logo.png",
		"bare",
		"cut.png",
		"twin.png",
		"a.heic",
		"captions.csv",
		"captions.xlsx",
		"clip.mp4",
		"source.psd",
		"essay.docx",
		"more.zip",
		"yes.wav",
		"meow.wav",
		"song.mp3",
		"settings.json",
		"Thumbs.db",
		"empty.txt",
		"week.md",
		"fox.png.json",
		"fox.wav",
		"FOX.mp3",
		"cut.wav",
		"twin.wav",
		"bare.wav",
		"a.wav",
		"yes.png",
		"owl.m4a",
	})
	rows := rapid.SliceOfN(rapid.SampledFrom([]string{"cat", "dog", "owl", "cAT", "1234", "漢"}), 1, 30)
	folder := files{}
	for i := range rapid.IntRange(1, 25).Draw(t, "kinds") {
		dir, name := path.Join(steps.Draw(t, "folder")...), names.Draw(t, "name")
		for n := range rapid.SampledFrom([]int{1, 1, 1, 2, 15}).Draw(t, "copies") {
			data, known := map[string]string{
				"cut.png": picture(i)[:50], "twin.png": picture(999), "empty.txt": "", "fox.png.json": `{"geo": {"x": 1}}`,
				"captions.csv": "fox.png,Fox\n", "settings.json": `{"kiosk": {"logo": "logo.png"}}`, "more.zip": files{"a.txt": "pear"}.zip(),
			}[name]
			switch {
			case known:
			case path.Ext(name) == ".wav":
				data = beep
			case name == "bare", name != "a.heic" && pictures.HasKnownExtension(name):
				data = picture(16*i + n)
			case strings.HasPrefix(name, "week"), name == "README.txt":
				data = "ant\n" + strings.Join(rows.Draw(t, "rows"), "\n") + "\n"
			default:
				data = "\x00\x01\x02\x03"
			}
			if n == 0 || name != pictures.CaptionsFile {
				folder[path.Join(dir, strings.Repeat("x", n)+name)] = data
			}
		}
	}
	return folder
}

// account is what became of each file.
type account struct {
	used, named map[string]bool
	rows        map[string]int // that were used or named
}

func accountOf(found Found, prefix string) account {
	a := account{map[string]bool{}, map[string]bool{}, map[string]int{}}
	use := func(name string) { a.used[strings.TrimPrefix(name, prefix)] = true }
	for _, list := range found.Lists {
		use(list.Path)
		a.rows[strings.TrimPrefix(list.Path, prefix)] = list.Entries.Len()
	}
	for _, deck := range found.Decks {
		for _, p := range deck.Pictures {
			use(p.File)
		}
	}
	for _, sound := range slices.Concat(found.Sounds, found.Recordings) {
		use(sound.File)
	}
	if settings := found.Settings; settings != nil {
		use(settings.File)
		for _, picture := range settings.Pictures {
			use(picture.File)
		}
	}
	for _, summary := range found.Problems {
		for _, p := range summary.AsGroup().First {
			if name := strings.TrimPrefix(p.File, prefix); p.Line > 0 {
				a.rows[name]++
			} else {
				a.named[name] = true
			}
		}
	}
	return a
}

func (a account) check(t *rapid.T, way string, folder files) {
	for name, data := range folder {
		// Captions are used by being read, beside any picture.
		isCaptions := pictures.IsCaptions(path.Base(name)) &&
			slices.ContainsFunc(slices.Collect(maps.Keys(folder)), func(other string) bool {
				return path.Dir(other) == path.Dir(name) &&
					(a.used[other] || a.named[other] && pictures.HasKnownExtension(other))
			})
		switch isLitter := slices.ContainsFunc(strings.Split(name, "/"), listing.IsHidden); {
		case isLitter && (a.used[name] || a.named[name]):
			t.Fatalf("%s: %s is mentioned", way, name)
		case !isLitter && !a.used[name] && !a.named[name] && !isCaptions:
			t.Fatalf("%s: %s has vanished", way, name)
		case a.used[name] && words.HasKnownExtension(name) && a.rows[name] != strings.Count(data, "\n"):
			t.Fatalf("%s: %d rows of %s are accounted for: %q", way, a.rows[name], name, data)
		}
	}
}

// asPlayed reads a game folder as play does.
func asPlayed(t *testing.T, fsys fs.FS) (found Found) {
	folder := IndexFolder(fsys)
	in := &inspection{ctx: t.Context(), progress: func(float64) {}}
	for _, ref := range folder.Lists {
		in.readList(ref)
	}
	for _, ref := range folder.Decks {
		in.readDeck(ref)
	}
	for _, name := range []string{folder.Yes, folder.No, folder.Settings} {
		in.Sounds = append(in.Sounds, FoundSound{File: name})
	}
	in.AddProblems(slices.Concat(in.problems.Problems(), folder.Problems())...)
	return in.Found
}

// contents is the words and the pictures, wherever they lie.
func contents(found Found) []string {
	return slices.Sorted(slices.Values(slices.DeleteFunc(outline(found), func(line string) bool {
		return line == "sound" || line == "settings"
	})))
}

func TestEveryFileAndRowIsUsedOrAccountedFor(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		folder := anyFolder(r)
		inside := folder.under("game/").fs()
		checked, dropped, played := inspect(t, inside, "game"), inspect(t, inside, "."), asPlayed(t, folder.fs())
		var archive strings.Builder
		packed, err := Pack(t.Context(), &archive, checked, nil)
		if err != nil || checked.Verify(t.Context()) != nil || played.Verify(t.Context()) != nil ||
			dropped.VerifyQuickly(t.Context(), nil) != nil {
			r.Fatal("failed: ", err)
		}
		accountOf(checked, "").check(r, "check", folder)
		accountOf(dropped, "game/").check(r, "a drop", folder)
		accountOf(played, "").check(r, "play", folder)

		for i, deck := range played.Decks {
			if deck.Path == "." { // A game folder does not know its own name.
				played.Decks[i].Name = "game"
			}
		}
		for way, found := range map[string]Found{"a drop": dropped, "play": played, "pack": inspectZip(t, archive.String())} {
			if got, want := contents(found), contents(checked); !slices.Equal(got, want) {
				r.Fatalf("%s has %q, and check %q", way, got, want)
			}
		}
		unpacked := accountOf(Found{Problems: packed.Problems}, "").named
		if packed.Sounds+len(unpacked) < len(checked.Sounds)+len(checked.Recordings) {
			r.Fatalf("%d of %d sounds were packed, and %v named", packed.Sounds, len(checked.Sounds), unpacked)
		}
		kinds := map[string]int{}
		for _, p := range checked.Problems {
			kinds[fmt.Sprint(keyOf(p), p.IsMinor)]++
			if kinds[fmt.Sprint(keyOf(p), p.IsMinor)] > 10 {
				r.Fatalf("too many lines like %v", p)
			}
		}
	})
}

func TestListsAreFoundWhateverLiesBesideThem(t *testing.T) {
	for beside, data := range (files{"logo.png": picture(1), "settings.json": "{}", "yes.wav": beep, "CardImages/a.png": picture(1)}) {
		found := inspect(t, files{"week.txt": "cat", beside: data}.under("game/").fs(), "game")
		wantProblems(t, found.Problems)
		if len(outline(found)) != 2 || outline(found)[0] != "word week/cat/" {
			t.Errorf("beside %s: %q", beside, outline(found))
		}
	}
}

func TestDataAndProseBesideListsAreNoLists(t *testing.T) {
	prose := strings.Repeat("This is a long sentence about the game, which goes on for more than a line.\n", 3)
	folder := IndexFolder(files{"week.json": `["cat"]`, "package.json": `{"scripts": {}}`, "manual.md": prose}.fs())
	wantProblems(t, folder.Problems(), "manual.md words.prose", "package.json words.json-shape")
	if len(folder.Lists) != 1 || !folder.Problems()[0].IsMinor {
		t.Errorf("folder = %+v", folder)
	}
}

func TestPicturesAreFoundAtAnyDepth(t *testing.T) {
	folder := files{
		"CardImages/Animals/Birds/owl.png":        picture(1),
		"CardImages/Food/a/b/c/d/e/f/g/h/pie.png": picture(2),
	}
	wantOutline(t, inspect(t, folder.fs(), "."), "picture Birds/owl/", "picture h/pie/")
	archive, _ := pack(t, folder)
	if below, _ := inspectZip(t, archive).Decks[0].RelativePath(); below != "Animals/Birds" {
		t.Errorf("settings must now call the deck %q", below)
	}
}

func TestAFolderThatNobodyNamedGivesOnlyItsParts(t *testing.T) {
	folder := IndexParts(files{"settings.json": "{}", "diary.txt": "dear", "src/Words/a.txt": "apple"}.fs())
	if len(folder.Lists)+len(folder.Problems()) > 0 || folder.Settings == "" {
		t.Errorf("folder = %+v", folder)
	}
}

func wantOneSummary(t *testing.T, problems []problem.Problem, key string, count int) {
	t.Helper()
	if len(problems) != 1 || keyOf(problems[0]) != key || problems[0].AsGroup().Count != count {
		t.Errorf("problems = %.500s, want %d of %s", fmt.Sprint(problems), count, key)
	}
}

// manyFiles is a tree in which every file holds a word.
func manyFiles(count int, name func(int) string) *filetree.Tree {
	tree, one := filetree.New(), filetree.LeafOf("a", []byte("cat"))
	for i := range count {
		one.Path = name(i)
		tree.Add(one)
	}
	return tree
}

func TestADropHasALimitOfSets(t *testing.T) {
	found := inspect(t, manyFiles(MaxSets+1500, func(i int) string {
		return fmt.Sprint("home/", i%7, "/", i, ".txt")
	}), ".")
	wantOneSummary(t, found.Problems, "content.too-many-sets", 1500)
	if len(found.Lists) != MaxSets {
		t.Errorf("%d lists", len(found.Lists))
	}
}

func TestADropHasALimitOfFiles(t *testing.T) {
	found := inspect(t, manyFiles(MaxEntries+20, func(i int) string {
		return fmt.Sprint("home/", max(i, MaxEntries-1), "/", i, ".mp4")
	}), ".")
	wantOneSummary(t, found.Problems[:1], "content.too-many-files", 20)
	wantOneSummary(t, found.Problems[1:], "content.video", MaxEntries)
}

func TestTheListsOfADropShareOneLimit(t *testing.T) {
	var long strings.Builder
	long.Write(words.Encode(words.Entries{}))
	for i := 0; long.Len() < words.MaxBytes*6/10; i++ {
		fmt.Fprintf(&long, "a%d\t%s\n", i, strings.Repeat("x", 4000))
	}
	found := inspect(t, files{"a.txt": long.String(), "b.txt": long.String(), "c.txt": "cat"}.fs(), ".")
	wantProblems(t, found.Problems, "b.txt words.too-many-together")
	if len(found.Lists) != 2 {
		t.Errorf("%d lists", len(found.Lists))
	}
}

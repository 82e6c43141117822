package progress

import (
	"bytes"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"testing"
	"time"

	"parlour/engine/cards"
	"parlour/engine/records/players"
	"parlour/engine/storage"

	"pgregory.net/rapid"
)

var adaFile = players.ProgressFile("ada")

// meteredFiles counts the bytes that are written, and stops writing after some writes as a killed program does.
type meteredFiles struct {
	storage.Volatile
	bytes      int
	writesLeft int // negative for no limit
}

func (f *meteredFiles) Write(name string, data []byte) error {
	if f.writesLeft == 0 {
		return errors.New("killed")
	}
	f.writesLeft--
	f.bytes += len(data)
	return f.Volatile.Write(name, data)
}

func (f *meteredFiles) Remove(name string) error {
	if f.writesLeft == 0 {
		return errors.New("killed")
	}
	return f.Volatile.Remove(name)
}

func (f *meteredFiles) Update(name string, change func([]byte) ([]byte, error)) error {
	return storage.Rewrite(f, name, change)
}

func numbered(n int) cards.Card {
	return cards.Card{ID: cards.ID(n), Texts: []string{"word " + strconv.Itoa(n), "hint"}}
}

// released is files with Ada's progress in one file, as release 2 kept it.
func released(sets, cardsInEach int) (*meteredFiles, Progress) {
	var all Progress
	for i := range sets {
		set := Set{SetLabel: SetLabel{Identity: strconv.Itoa(i), Name: "Week"}}
		for n := range cardsInEach {
			card := Card{Right: 1, Changed: 1756814466018}
			set.Cards = append(set.Cards, card.withQuestion(numbered(n), Question{Shown: 1}))
		}
		all = append(all, set)
	}
	files := &meteredFiles{writesLeft: -1}
	_ = files.Write(adaFile, Encode(all))
	return files, all
}

func openWindow(files storage.Files) *Store {
	queue := storage.NewQueue(func(...error) {})
	return NewStore(files, queue, players.New(files, queue, func(string) {}))
}

func (s *Store) answerRight(n int) {
	s.ForPlayer("ada").Answer(SetLabel{Identity: "0"}, numbered(n), Question{Shown: 1}, func(c Card) Card {
		c.Right++
		return c
	})
	s.queue.Wait(time.Minute)
}

func (s *Store) beginRound() *Store {
	s.MakeRoom("ada")
	s.queue.Wait(time.Minute)
	return s
}

func wantStored(t *testing.T, files storage.Files, want Progress, fileCount int) {
	t.Helper()
	got, problems, err := Read(files, "ada")
	if err != nil || len(problems) > 0 || !slices.EqualFunc(got, want, Set.equals) {
		t.Errorf("%d sets are stored, and they differ: %v, %v", len(got), problems, err)
	}
	if names, _ := files.List(players.ProgressFolder); len(names) != fileCount {
		t.Errorf("the files are %q", names)
	}
}

func TestAnAnswerAmongTenThousandCardsIsASmallWrite(t *testing.T) {
	t.Parallel()
	for _, sets := range []int{1, 500} {
		files, all := released(sets, 10_000/sets)
		window := openWindow(files).beginRound()
		wantStored(t, files, all, 2)
		files.bytes = 0
		window.answerRight(7)
		if files.bytes == 0 || files.bytes > 1000 {
			t.Errorf("with %d sets, %d bytes were written", sets, files.bytes)
		}
		wantStored(t, files, window.ForPlayer("ada").Value(), 2)
	}
}

func TestTwoWindowsLoseNoAnswerOverANewBase(t *testing.T) {
	t.Parallel()
	files, _ := released(1, 280)
	windows := []*Store{openWindow(files), openWindow(files)}
	for n := range 280 {
		windows[n%2].answerRight(n)
	}
	all := windows[1].ForPlayer("ada").Value()
	if slices.ContainsFunc(all[0].Cards, func(c Card) bool { return c.Right != 2 }) {
		t.Error("an answer was lost or counted twice")
	}
	wantStored(t, files, all, 2)

	undo := windows[0].Forget("ada")
	windows[0].queue.Wait(time.Minute)
	wantStored(t, files, nil, 0)
	undo()
	windows[0].queue.Wait(time.Minute)
	wantStored(t, files, all, 2)
}

func TestAKillWhileABaseIsMadeLosesNothing(t *testing.T) {
	for writes, fileCount := range []int{1, 2, 2} {
		files, all := released(20, 20)
		files.writesLeft = writes
		openWindow(files).beginRound()
		wantStored(t, files, all, fileCount)
		files.writesLeft = -1
		openWindow(files).beginRound()
		wantStored(t, files, all, 2)
	}
}

func TestADamagedPatchKeepsItsBase(t *testing.T) {
	for _, kept := range []int{0, 30, 90, 1000} {
		files, _ := released(20, 20)
		openWindow(files).beginRound().answerRight(3)
		patch, _ := files.Read(adaFile)
		_ = files.Write(adaFile, patch[:min(kept, len(patch)-3)])

		window := openWindow(files)
		_ = window.ForPlayer("ada").Load()
		window.queue.Wait(time.Minute)
		all := window.ForPlayer("ada").Value()
		if len(all) != 20 || len(all[0].Cards) != 20 || kept == 1000 && all[0].Cards[3].Right != 2 {
			t.Fatalf("with %d bytes of the patch, %d sets are left", kept, len(all))
		}
		wantStored(t, files, all, 3) // The third is the damaged copy.
	}
}

func TestProgressOfVersion2(t *testing.T) {
	wantStored(t, storage.Dir("testdata/progress2"), sampleProgress(t), 2)
}

func TestAnyProgressIsScannedAndPatchedExactly(t *testing.T) {
	number := rapid.IntRange(0, 3)
	anyCard := rapid.Custom(func(t *rapid.T) Card {
		n, text := number.Draw(t, "number"), rapid.String().Draw(t, "text")
		return Card{
			Question: Question{cards.ID(n), cards.Side(-n), 1, cards.ColumnID(n), 2},
			Answer:   text, Prompt: "p", FormerAnswer: text,
			Right: n, Wrong: n * 2, Step: n * 3, Level: n * 4, Due: Day(n * 5), Changed: int64(n * 6), Gone: n == 1,
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		all := rapid.SliceOfN(anyCard, 1, 8).Draw(t, "cards")
		label := SetLabel{"a", rapid.String().Draw(t, "name"), "ref", 1, true, true, 2}
		before := Progress{{label, all}}
		if got, ok := scan(Encode(before)); !ok || !reflect.DeepEqual(got, before) {
			t.Fatalf("scanned as %+v", got)
		}
		after := Encode(Progress{{label, rapid.Permutation(append(all, anyCard.Draw(t, "new"))).Draw(t, "order")}})
		old := base{"id", Encode(before)}
		if got := old.patched(old.patchFor(after)); !bytes.Equal(got, after) {
			t.Fatalf("patched to %s", got)
		}
	})
}

func TestABaseIsReadAgainOnlyWhenThePatchHasChanged(t *testing.T) {
	files, _ := released(2, 500)
	other := openWindow(files).beginRound()
	counted := &baseCounter{Files: files}
	own := openWindow(counted).ForPlayer("ada")
	if err := errors.Join(own.Load(), own.Load()); err != nil || counted.reads != 1 {
		t.Errorf("two loads read the base %d times: %v", counted.reads, err)
	}
	other.answerRight(7)
	if err := own.Load(); err != nil || own.Value().Set("0").Cards[7].Right != 2 {
		t.Errorf("the other window's answer is not seen: %v", err)
	}
}

// baseCounter counts how often a base is read.
type baseCounter struct {
	storage.Files
	reads int
}

func (c *baseCounter) Read(name string) ([]byte, error) {
	if IsBase(name) {
		c.reads++
	}
	return c.Files.Read(name)
}

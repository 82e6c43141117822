//go:build !js

package storage_test

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlour/engine/storage"
	"parlour/engine/storage/storagetest"
)

func appending(number int) func([]int) []int {
	return func(old []int) []int { return append(slices.Clip(old), number) }
}

func TestTheViewHoldsWhatAFullDiskRefused(t *testing.T) {
	disk, format := storagetest.New(), storage.JSON[[]int]("numbers", 1)
	removing := format
	removing.Encode = func([]int) []byte { return nil }
	_ = disk.Write("old.json", format.Encode([]int{1}))
	_ = disk.Write("gone.json", format.Encode([]int{1}))
	queue := storage.NewQueue(func(...error) {})
	disk.KillAfter(0)
	storage.NewDocument(queue, disk, "old.json", format).Update(appending(2))
	storage.NewDocument(queue, disk, "new/new.json", format).Update(appending(3))
	storage.NewDocument(queue, disk, "gone.json", removing).Update(appending(4))
	queue.Wait(time.Minute)
	if !queue.IsFailing() || !queue.HasUnsaved() {
		t.Error("all is said to be saved")
	}

	view := queue.WithUnsaved(disk)
	old, _, _ := storage.Read(view, "old.json", format)
	want(t, old, 1, 2)
	top, _ := view.List(".")
	below, _ := view.List("new")
	if names := slices.Concat(top, below); !slices.Equal(names, []string{"new", "old.json", "new.json"}) {
		t.Errorf("it lists %q", names)
	}
	if _, err := view.Read("gone.json"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the deleted file gives %v", err)
	}
	if others, _ := queue.WithUnsaved(storagetest.New()).List("."); len(others) > 0 {
		t.Errorf("other files have %q", others)
	}

	disk.Recover()
	queue.Flush(time.Minute)
	if queue.IsFailing() || queue.HasUnsaved() {
		t.Error("something is still said to be unsaved")
	}
}

func TestAChangeToANewerFileIsUnsaved(t *testing.T) {
	disk, format := storagetest.New(), storage.JSON[[]int]("numbers", 1)
	format.UseSideFileIfNewer = false
	_ = disk.Write("numbers.json", []byte(`{"version": 2}`))
	queue := storage.NewQueue(func(...error) {})
	storage.NewDocument(queue, disk, "numbers.json", format).Update(appending(1))
	queue.Wait(time.Minute)
	if !errors.Is(queue.Failure(), storage.ErrNewer) || !queue.HasUnsaved() {
		t.Errorf("the failure is %v", queue.Failure())
	}
}

func TestAMoveDoesNotWaitBehindASlowDocument(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slow, quick, format := storagetest.New(), storagetest.New(), storage.JSON[[]int]("numbers", 1)
		queue, release := storage.NewQueue(func(...error) {}), slow.Hold()
		defer release()
		storage.NewDocument(queue, slow, "library/huge.item", format).Update(appending(0))
		game := storage.NewDocument(queue, quick, "games/memory.json", format)
		for move := range 2 {
			game.Update(appending(move))
			time.Sleep(time.Second / 2)
			want(t, game.Stored(), []int{0, 1}[:move+1]...)
		}
		if !queue.HasUnsaved() || queue.Wait(time.Second) {
			t.Error("the slow document is said to be stored")
		}
		release()
		queue.Wait(time.Minute)
		want(t, game.Stored(), 0, 1)
	})
}

type longRow struct {
	ID    int
	Words []struct{ Word string }
}

func longRows(count, words int) (storage.Format[[]longRow], []byte) {
	rows := make([]longRow, count)
	for i := range rows {
		rows[i] = longRow{i + 1, slices.Repeat([]struct{ Word string }{{`a "word" with } and { and \`}}, words)}
	}
	format := storage.Lines("rows", 1, func(row longRow) bool { return row.ID > 0 })
	return format, format.Encode(rows)
}

func TestAFileCutShortKeepsItsLongRows(t *testing.T) {
	format, data := longRows(30, 200)
	if rows, err := format.Decode(data[:len(data)-3]); len(rows) != 30 || !errors.Is(err, storage.ErrDamaged) {
		t.Errorf("%d rows, %v", len(rows), err)
	}
}

func TestADamagedByteLosesAtMostItsOwnRow(t *testing.T) {
	format, data := longRows(3, 1)
	firstLine := bytes.IndexByte(data, '\n')
	for at := range data {
		for _, wrong := range []byte("\x00\"{}\\\n") {
			damaged := slices.Clone(data)
			damaged[at] = wrong
			rows, _ := format.Decode(damaged)
			if len(rows) < 2 || len(rows) < 3 && at <= firstLine {
				t.Fatalf("%d rows are left of %q", len(rows), damaged)
			}
		}
	}
}

// Each of these would take minutes if the time grew with the square of the length.
func TestSalvageGetsPastHostileInput(t *testing.T) {
	for _, piece := range []string{`{`, `{"a":`, `{"`, `{\"`, `"{\"`, `{"a":[`} {
		data := strings.Repeat(piece, 300_000) + "\n" + `{"ID":1}`
		if rows := storage.Salvage([]byte(data), func(row longRow) bool { return row.ID > 0 }); len(rows) != 1 {
			t.Errorf("%d rows after %q", len(rows), piece)
		}
	}
}

func TestAnEmptyFileIsDamaged(t *testing.T) {
	for _, disk := range []storage.Files{storagetest.New(), storage.Dir(t.TempDir())} {
		_ = disk.Write("numbers.json", nil)
		if told := start(disk).told(); !strings.Contains(told, "numbers.json: the file is damaged") {
			t.Errorf("told %s", told)
		}
	}
}

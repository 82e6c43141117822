package backup_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"parlour/engine/backup"
	"parlour/engine/formats"
	"parlour/engine/storage"
)

func TestABackupMayHaveMoreFilesThanAGameFolder(t *testing.T) {
	const count = formats.MaxZipEntries + 200
	files := new(storage.Volatile)
	for i := range count {
		_ = files.Write(fmt.Sprintf("library/a/%d.jpg", i), nil)
	}
	var written bytes.Buffer
	if leftOut, err := backup.Write(
		t.Context(),
		&written,
		backup.Source{Files: files},
		nil,
	); leftOut != nil ||
		err != nil {
		t.Fatal(leftOut, err)
	}
	opened, err := backup.Open(fstest.MapFS{"b.zip": {Data: written.Bytes()}}, "b.zip", nil)
	if err != nil {
		t.Fatal(err)
	}
	if want := []backup.Part{{Title: "backup.files", Count: count}}; !slices.Equal(opened.Holds, want) {
		t.Errorf("it holds %v, with the problems %v", opened.Holds, opened.Problems)
	}
}

// Safari unpacks what it downloads.
func TestAnUnpackedBackupOpens(t *testing.T) {
	folder := fstest.MapFS{
		"b/parlour-backup.json": {Data: []byte(`{"version": 1, "time": 1000}`)},
		"b/library/a.item":      {},
		"b/.DS_Store":           {},
	}
	opened, err := backup.Open(folder, "b", nil)
	if err != nil || !backup.Is(folder, "b") || opened.Made.Unix() != 1 || len(opened.Holds) != 1 ||
		opened.Problems != nil {
		t.Errorf("%+v, %v", opened, err)
	}
}

func TestTheLastBackupOfVersion1IsRead(t *testing.T) {
	if last := backup.ReadLast(storage.Dir("testdata")); last.UTC().Year() != 2026 {
		t.Errorf("it was at %v", last)
	}
}

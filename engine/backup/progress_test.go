package backup_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"testing"

	"parlour/engine/backup"
	"parlour/engine/records/progress"
	"parlour/engine/storage"
)

func TestLongProgressIsBackedUpWhole(t *testing.T) {
	files := storage.Dir("../records/progress/testdata/progress2")
	var written bytes.Buffer
	if _, err := backup.Write(t.Context(), &written, backup.Source{Files: files}, nil); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(written.Bytes()), int64(written.Len()))
	if err != nil {
		t.Fatal(err)
	}
	learnt, _, _ := progress.Read(files, "ada")
	got, err := fs.ReadFile(archive, "progress/ada.json")
	if err != nil || !bytes.Equal(got, progress.Encode(learnt)) || len(archive.File) != 2 {
		t.Errorf("of %d files, the progress is %s: %v", len(archive.File), got, err)
	}
}

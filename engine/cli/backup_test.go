package cli_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlour/engine/cli"
)

var runBackup, runRestore contentCommand = cli.Console.Backup, cli.Console.Restore

// sampleBackup has the data directory of the second release.
const sampleBackup = "../backup/testdata/version-1.zip"

func filesIn(t *testing.T, fsys fs.FS) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(fsys, name)
		files[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func zipOf(files ...string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for i := 0; i < len(files); i += 2 {
		entry, _ := archive.CreateHeader(&zip.FileHeader{Name: files[i], Method: zip.Store})
		_, _ = entry.Write([]byte(files[i+1]))
	}
	_ = archive.Close()
	return data.String()
}

func TestTheSampleBackupComesInWholeAndTwiceChangesNoByte(t *testing.T) {
	dir := t.TempDir()
	out, _ := runRestore.want(t, 0, "-data", dir, "-settings", sampleBackup)
	wantParts(t, out, "Sets", "Players", "Progress", "Results", "High scores", "Wins", "Unfinished games")
	wantParts(t, out, "Kiosk visits", "Recent choices", "Own sounds", "Settings")
	once := filesIn(t, os.DirFS(dir))
	for name := range filesIn(t, os.DirFS("../../scenes/testdata/release-2/data")) {
		if once[name] == "" {
			t.Errorf("%s is missing", name)
		}
	}

	own := filepath.Join(t.TempDir(), "own.zip")
	runBackup.want(t, 0, "-data", dir, "-o", own)
	for _, file := range []string{sampleBackup, own} {
		out, _ = runRestore.want(t, 0, "-data", dir, "-settings", file)
		wantParts(t, out, "Everything was here already.")
	}
	twice := filesIn(t, os.DirFS(dir))
	delete(twice, "last-backup.json")
	if !maps.Equal(once, twice) {
		t.Error("the second time changed the files")
	}

	out, _ = runCheck.want(t, 0, own)
	wantParts(t, out, "own.zip: a backup", "Sets: 6")
}

func TestABackupLeavesOutCachesLocksItselfAndThePin(t *testing.T) {
	enterFolder(t, map[string]string{
		"data/settings.json":             `{"volume": 30, "kiosk": {"pin": "4711"}} // 4711`,
		"data/settings.json.damaged-01":  "4711",
		"data/thumbnails/1/a.png":        "4711",
		"data/font-index/index":          "4711",
		"data/library/.parlour-0001.tmp": "4711",
		"data/.lock":                     "4711",
		"data/b.zip":                     "4711",
		"data/library/a/photo.jpg":       "photo",
	})
	runBackup.want(t, 0, "-data", "data", "-o", "data/b.zip")
	archive, err := zip.OpenReader("data/b.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	files := filesIn(t, archive)
	for name, content := range files {
		if name != "parlour-backup.json" && strings.Contains(content, "4711") {
			t.Errorf("%s is in the backup: %s", name, content)
		}
	}
	wantParts(t, files["settings.json"], `"volume": 30`)
	if photo := archive.File[len(archive.File)-1]; photo.Name != "library/a/photo.jpg" || photo.Method != zip.Store {
		t.Errorf("the last entry is %+v", photo.FileHeader)
	}
	runBackup.want(t, 1, "-data", "data", "-o", "data/scores.json")
	runBackup.want(t, 1, "-data", "mistyped", "-o", "c.zip")
	runBackup.want(t, 2, "-data", "data")
	runRestore.want(t, 2, "-data", "data")
}

func TestWhatCannotBeRestoredIsNamedAndTheRestComesIn(t *testing.T) {
	const manifest = "parlour-backup.json"
	const days = `{"version": 1, "days": [{"date": "2026-01-01", "visits": 3}]}`
	with := func(name, content string) string {
		return zipOf(manifest, `{"version": 1}`, "visits.json", days, name, content)
	}
	for _, c := range []struct {
		file, message string
		comesIn       bool
	}{
		{with("badges.json", "{}"), "b.zip/badges.json: this version of Parlour does not know", true},
		{with("scores.json", `{"version": 99}`), "b.zip/scores.json: the file is from a newer", true},
		{with("tallies.json", `{"version": 1, "tal`), "b.zip/tallies.json: this part of the backup is damaged", true},
		{with("../outside.json", "{}"), "outside.json: this is a link or leads out", true},
		{strings.Replace(with("results.json", "good"), "good", "evil", 1), "b.zip/results.json: this part", true},
		{zipOf("x/"+manifest, `{"version": 2}`, "x/visits.json", days), manifest + ": the file is from a newer", true},
		{with("a", "b")[:200], "b.zip: the backup is damaged or incomplete", false},
		{zipOf("visits.json", days), "b.zip: this is not a Parlour backup", false},
		{"words", "b.zip: this is not a zip file", false},
	} {
		enterFolder(t, map[string]string{"b.zip": c.file})
		_, messages := runRestore.want(t, 1, "-data", "data", "b.zip")
		wantParts(t, messages, c.message)
		files := filesIn(t, os.DirFS("."))
		delete(files, "b.zip")
		if cameIn := files["data/visits.json"] != ""; cameIn != c.comesIn || len(files) > 1 {
			t.Errorf("%s: the files are %v", c.message, files)
		}
	}
}

func TestRestoredSettingsNeitherSetNorLoseAPin(t *testing.T) {
	file := zipOf("parlour-backup.json", `{"version": 1}`, "settings.json", `{"volume": 30, "kiosk": {"pin": "99"}}`)
	for settings, status := range map[string]int{`{"kiosk": {"pin": "4711"}}`: 0, `{"kiosk": {"pin": "4711"`: 1} {
		enterFolder(t, map[string]string{"b.zip": file, "data/settings.json": settings})
		runRestore.want(t, status, "-data", "data", "-settings", "b.zip")
		kept := filesIn(t, os.DirFS("data"))["settings.json"]
		if !strings.Contains(kept, "4711") || strings.Contains(kept, "99") ||
			strings.Contains(kept, "30") != (status == 0) {
			t.Errorf("%s became %s", settings, kept)
		}
	}
}

func TestRestoreFailsIfItCannotStore(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	if out, _ := runRestore.want(t, 1, "-data", file, sampleBackup); strings.Contains(out, "was added") {
		t.Errorf("it says %s", out)
	}
}

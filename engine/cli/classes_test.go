package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlour/engine/locale"
)

const classesSample = "../records/classes/testdata/classes1"

func runClasses(args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = Console{Stdout: &out, Stderr: &errs, Language: locale.English}.Command("classes")(args)
	return status, out.String(), errs.String()
}

func TestClasses(t *testing.T) {
	const heading = "class,pupil,homework,known,words,sent,time\n"
	for _, test := range []struct {
		args   []string
		status int
		part   string
	}{
		{[]string{"-data", classesSample}, exitOK, "  =Bo, Pets: not sent\n  Ada, Pets: knows 2 of 3\n"},
		{[]string{"-data", classesSample}, exitOK, "Who is this? Zorro\n"},
		{[]string{"-csv", "-data", classesSample}, exitOK, heading + "3A,'=Bo,Pets,0,3,0,\n3A,Ada,Pets,2,3,1,2026-"},
		{[]string{"-csv", "-data", t.TempDir()}, exitOK, heading},
		{[]string{"3A"}, exitUsage, "Usage: parlour classes"},
	} {
		status, stdout, stderr := runClasses(test.args...)
		if status != test.status || !strings.Contains(stdout+stderr, test.part) {
			t.Errorf("%q: %d, %s%s", test.args, status, stdout, stderr)
		}
	}
}

func TestClassesReadsADamagedFileAndLeavesItAlone(t *testing.T) {
	dir := t.TempDir()
	name := filepath.Join(dir, "classes.json")
	whole, err := os.ReadFile(classesSample + "/classes.json")
	if err != nil {
		t.Fatal(err)
	}
	cut := whole[:len(whole)-4]
	if err := os.WriteFile(name, cut, 0o644); err != nil {
		t.Fatal(err)
	}
	_, stdout, stderr := runClasses("-data", dir)
	if !strings.Contains(stdout, "Ada, Pets") || !strings.Contains(stderr, "classes.json") {
		t.Error(stdout, stderr)
	}
	after, _ := os.ReadFile(name)
	if entries, _ := os.ReadDir(dir); len(entries) != 1 || string(after) != string(cut) {
		t.Errorf("the folder has changed: %v", entries)
	}
}

func TestClassesAreInTheBackup(t *testing.T) {
	file, from, dir := filepath.Join(t.TempDir(), "backup.zip"), t.TempDir(), t.TempDir()
	if err := os.CopyFS(from, os.DirFS(classesSample)); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	console := Console{Stdout: &out, Stderr: &out, Language: locale.English}
	if console.Backup([]string{"-data", from, "-o", file}) != exitOK ||
		console.Restore([]string{"-data", dir, file}) != exitOK {
		t.Fatal(&out)
	}
	_, want, _ := runClasses("-data", classesSample)
	if _, got, _ := runClasses("-data", dir); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

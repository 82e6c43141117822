//go:build e2e

package e2e

import (
	"encoding/csv"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlour/e2e/desk"
)

// room is one test's own screen, game folder and data directory.
type room struct {
	*desk.Desk
	t       *testing.T
	folder  string // the working directory
	data    string
	env     []string
	wrapper []string // a command that the program is started through
}

// newRoom also lets the test run beside others.
func newRoom(t *testing.T, options desk.Options) *room {
	t.Helper()
	t.Parallel()
	return newQuietRoom(t, options)
}

func newQuietRoom(t *testing.T, options desk.Options) *room {
	t.Helper()
	r := &room{t: t, folder: t.TempDir(), data: t.TempDir()}
	var err error
	r.Desk, err = desk.Open(options)
	must(t, err)
	t.Cleanup(r.Close)
	return r
}

// put writes a file in the game folder.
func (r *room) put(name, content string) string {
	r.t.Helper()
	path := filepath.Join(r.folder, name)
	must(r.t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(r.t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

// words writes a word list, and returns the flag that plays it.
func (r *room) words(words ...string) string {
	return "-words=" + r.put("list.txt", strings.Join(words, "\n")+"\n")
}

func (r *room) command(args ...string) desk.Command {
	line := slices.Concat(r.wrapper, []string{program, "-data", r.data}, args)
	return desk.Command{Path: line[0], Args: line[1:], Dir: r.folder, Env: r.env}
}

func (r *room) start(args ...string) *game {
	r.t.Helper()
	app, err := r.Start(r.command(args...))
	must(r.t, err)
	return &game{App: app, room: r, t: r.t}
}

// scores is the stored Hangman runs as `parlour scores` tells them: "name points games".
func (r *room) scores() (rows []string) {
	r.t.Helper()
	var problems strings.Builder
	command := exec.Command(program, "scores", "-csv", "-data", r.data)
	command.Env, command.Stderr = r.Environment(), &problems
	output, err := command.Output()
	if err != nil || problems.Len() > 0 {
		r.t.Fatalf("parlour scores: %v\n%s", err, &problems)
	}
	records, err := csv.NewReader(strings.NewReader(string(output))).ReadAll()
	must(r.t, err)
	for _, record := range records[1:] {
		rows = append(rows, strings.Join(record[1:4], " "))
	}
	return rows
}

// awaitScores waits until just these are stored, in this order.
func (r *room) awaitScores(want ...string) {
	r.t.Helper()
	if err := desk.Until("the scores", func() bool { return slices.Equal(r.scores(), want) }); err != nil {
		r.t.Fatalf("%v: got %q, want %q", err, r.scores(), want)
	}
}

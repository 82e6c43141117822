//go:build !js

package storage

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"parlour/engine/rules/scores"
)

func open(files Files) *Keeper {
	k := Open(files, func() {})
	k.Flush(time.Minute)
	return k
}

func run(name string, points, games int) *scores.Score {
	return &scores.Score{Name: name, Points: points, Games: games}
}

func stored(t *testing.T, files Files) string {
	t.Helper()
	table, _, err := ReadScores(files)
	if err != nil {
		t.Fatal(err)
	}
	var rows []string
	for _, score := range table.Runs() {
		rows = append(rows, fmt.Sprint(score.Name, " ", score.Points))
	}
	return strings.Join(rows, ", ")
}

func told(k *Keeper) string {
	k.Flush(time.Minute)
	_, problems := k.News()
	return fmt.Sprint(errors.Join(problems...))
}

// failing is Files that take only so many more writes, as if killed or full.
type failing struct {
	Files
	writes atomic.Int32
}

func (f *failing) Write(name string, data []byte) error {
	if f.writes.Add(-1) < 0 {
		return syscall.ENOSPC
	}
	return f.Files.Write(name, data)
}

func (f *failing) Remove(name string) error {
	if f.writes.Add(-1) < 0 {
		return syscall.ENOSPC
	}
	return f.Files.Remove(name)
}

func (f *failing) Update(name string, change func([]byte) ([]byte, error)) error {
	return Rewrite(f, name, change)
}

func TestARunIsRecordedOnceWheneverTheKillComes(t *testing.T) {
	for writes, want := range []string{"", "Ada 3", "Ada 8", "Ada 8", "Ada 8", "Ada 8, Bo 2", "Ada 8, Bo 2", "Ada 8, Bo 2"} {
		disk := new(Volatile)
		dying := &failing{Files: disk}
		dying.writes.Store(int32(writes))
		k := open(dying)
		for _, step := range []func(){
			func() { k.Keep("hangman", "a", 1, run("Ada", 3, 1)) },
			func() { k.Finish("hangman", "a", run("Ada", 8, 2)) },
			func() { k.Keep("hangman", "b", 1, run("Bo", 2, 1)) },
			func() { k.Keep("hangman", "c", 1, nil) },
		} {
			step()
			k.Flush(time.Minute)
		}
		next := open(disk)
		next.GiveUp("hangman")
		if next.Flush(time.Minute); stored(t, disk) != want {
			t.Errorf("killed after %d writes: %q, want %q", writes, stored(t, disk), want)
		}
	}
}

func TestAFailedWriteIsToldOnceAndTriedAgain(t *testing.T) {
	disk := &failing{Files: new(Volatile)}
	k := open(disk)
	k.Finish("hangman", "a", run("Ada", 3, 1))
	first := told(k)
	k.Finish("hangman", "b", run("Bo", 2, 1))
	if second := told(k); !strings.Contains(first, "no space left") || second != "<nil>" || len(k.Scores().Runs()) != 2 {
		t.Errorf("told %q, and then %q", first, second)
	}
	disk.writes.Store(100)
	for stored(t, disk) != "Ada 3, Bo 2" { // With no prompting.
		time.Sleep(10 * time.Millisecond)
	}
}

func TestTwoProgramsLoseNoScore(t *testing.T) {
	dir := Dir(t.TempDir())
	var programs sync.WaitGroup
	for _, name := range []string{"a", "b"} {
		programs.Go(func() {
			k := open(dir)
			for i := range 15 {
				k.Keep("hangman", name+strconv.Itoa(i), 0, run(name, 1, 1))
				k.Flush(time.Minute)
				k.Finish("hangman", name+strconv.Itoa(i), run(name, 2, 2))
				k.Flush(time.Minute)
			}
		})
	}
	programs.Wait()
	if rows := stored(t, dir); strings.Count(rows, "a 2") != 15 || strings.Count(rows, "b 2") != 15 || strings.Contains(rows, " 1") {
		t.Error(rows)
	}
}

func TestADamagedFileIsSetAsideAndItsWholeScoresAreKept(t *testing.T) {
	whole := string(encodeScores([]scores.Score{{ID: "a", Name: "Ada", Points: 3, Games: 1}, {ID: "b", Name: "Bo", Points: 2, Games: 1}}))
	for damaged, want := range map[string]string{
		whole[:len(whole)-12]:                        "Ada 3",
		strings.Replace(whole, "Ada", "\x00\x00", 1): "Bo 2",
		strings.Replace(whole, ":3", `:"3"`, 1):      "Bo 2",
		"garbage":                                    "",
		"{}":                                         "",
	} {
		files := new(Volatile)
		_ = files.Write(scoresFile, []byte(damaged))
		message := told(open(files))
		names, _ := files.List(".")
		aside, _ := files.Read(names[len(names)-1])
		if string(aside) != damaged || stored(t, files) != want || !strings.Contains(message, "scores.json: the file is damaged") {
			t.Errorf("%q: %q, %v, %s", damaged, stored(t, files), names, message)
		}
		if again := told(open(files)); again != "<nil>" {
			t.Errorf("the next start is told %s", again)
		}
	}
}

func TestADamagedSaveKeepsItsPoints(t *testing.T) {
	files := new(Volatile)
	k := open(files)
	k.Keep("hangman", "a", strings.Repeat("x", 50), run("Ada", 3, 1))
	k.Flush(time.Minute)
	data, _ := files.Read("games/hangman.json")
	_ = files.Write("games/hangman.json", data[:len(data)-30])
	k = open(files)
	names, _ := files.List("games")
	if stored(t, files) != "Ada 3" || len(k.Unfinished()) != 0 || len(names) != 1 || !strings.Contains(names[0], "damaged") {
		t.Errorf("%q, %v", stored(t, files), names)
	}
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	const newer = `{"version": 2, "scores": {"shape": "unknown"}, "id": 7}`
	files := new(Volatile)
	names := []string{scoresFile, "games/hangman.json"}
	for _, name := range names {
		_ = files.Write(name, []byte(newer))
	}
	k := open(files)
	k.Finish("hangman", "a", run("Ada", 3, 1))
	k.Keep("hangman", "b", 1, nil)
	message := told(k)
	for _, name := range names {
		if kept, _ := files.Read(name); string(kept) != newer || !strings.Contains(message, name+": the file is from a newer version") {
			t.Errorf("%s is now %s; told %s", name, kept, message)
		}
	}
	if stored(t, files) != "Ada 3" || len(open(files).Unfinished()) != 1 {
		t.Error("what was played meanwhile is lost")
	}
}

func TestWriteLeavesNoTemporaryFileAndKeepsTheMode(t *testing.T) {
	dir := Dir(t.TempDir())
	if err := errors.Join(dir.Write("a", []byte("1")), os.Chmod(dir.Path("a"), 0o600), dir.Write("a", []byte("2"))); err != nil {
		t.Fatal(err)
	}
	_ = os.Mkdir(dir.Path("folder"), 0o755)
	err := dir.Write("folder", nil)
	names, _ := dir.List(".")
	if info, _ := os.Stat(dir.Path("a")); err == nil || len(names) != 2 || info.Mode()&0o600 != 0o600 || os.PathSeparator == '/' && info.Mode() != 0o600 {
		t.Errorf("%v, %v, %v", err, names, info.Mode())
	}
}

func FuzzScores(f *testing.F) {
	f.Add(encodeScores([]scores.Score{{ID: "a", Name: `{"id":"x","games":1}`, Games: 1}}))
	f.Add([]byte(`{"version": 1, "scores": [{"id":"a","guesses":3,"board":{"rows":2`))
	f.Fuzz(func(t *testing.T, data []byte) {
		all, _ := parseScores(data)
		if again, err := parseScores(encodeScores(all)); err != nil || len(again) != len(all) {
			t.Errorf("%d scores were read, but %d written: %v", len(all), len(again), err)
		}
	})
}

func many(count int) Files {
	all := make([]scores.Score, count)
	for i := range all {
		all[i] = scores.Score{ID: NewID(), Name: "Ada", Points: i % 977, Games: 1 + i%9}
	}
	files := new(Volatile)
	_ = files.Write(scoresFile, encodeScores(all))
	return files
}

func BenchmarkOpen100000Scores(b *testing.B) {
	files := many(100_000)
	for b.Loop() {
		open(files)
	}
}

// This much of recording a score runs on the game loop.
func BenchmarkRecordAmong100000Scores(b *testing.B) {
	table := open(many(100_000)).Scores()
	for b.Loop() {
		table.With(scores.Score{ID: "new", Points: 500, Games: 1})
	}
}

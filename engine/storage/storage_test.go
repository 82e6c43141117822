//go:build !js

package storage_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"parlour/engine/storage"
	"parlour/engine/storage/storagetest"
)

// program is one running program's view of a list of numbers.
type program struct {
	*storage.Document[[]int]
	queue *storage.Queue

	mu   sync.Mutex
	news []error
}

func start(files storage.Files) *program {
	p := &program{}
	p.queue = storage.NewQueue(func(problems ...error) {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.news = append(p.news, problems...)
	})
	p.Document = storage.NewDocument(p.queue, files, "numbers.json", storage.JSON[[]int]("numbers", 1))
	p.Reload()
	p.queue.Wait(time.Minute)
	return p
}

func (p *program) add(number int) {
	p.Update(func(old []int) []int { return append(slices.Clip(old), number) })
}

// told waits for the writes, and returns what has gone wrong since it was last asked.
func (p *program) told() string {
	p.queue.Wait(time.Minute)
	p.mu.Lock()
	defer p.mu.Unlock()
	told := fmt.Sprint(p.news)
	p.news = nil
	return told
}

func want(t *testing.T, got []int, want ...int) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func TestChangesShowAtOnceAndAreWrittenInOrder(t *testing.T) {
	disk := storagetest.New()
	p, release := start(disk), disk.Hold()
	for i := range 3 {
		p.add(i)
	}
	want(t, p.Value(), 0, 1, 2)
	want(t, p.Stored())
	release()
	p.told()
	want(t, start(disk).Value(), 0, 1, 2)
}

func TestTwoProgramsLoseNoneOfEachOthersChanges(t *testing.T) {
	dir := storage.Dir(t.TempDir())
	var programs sync.WaitGroup
	for first := range 2 {
		programs.Go(func() {
			p := start(dir)
			for i := first; i < 30; i += 2 {
				p.add(i)
				p.told()
			}
		})
	}
	programs.Wait()
	if all := slices.Compact(slices.Sorted(slices.Values(start(dir).Value()))); len(all) != 30 {
		t.Error(all)
	}
}

func TestAFailedWriteIsToldOnceAndTriedAgain(t *testing.T) {
	disk := storagetest.New()
	p := start(disk)
	disk.FailAfter(0)
	p.add(1)
	first := p.told()
	p.add(2)
	if !strings.Contains(first, "numbers.json: could not be saved (there is no space left)") || p.told() != "[]" {
		t.Errorf("told %s", first)
	}
	want(t, p.Value(), 1, 2)
	for disk.Recover(); len(p.Stored()) == 0; { // With no prompting.
		time.Sleep(10 * time.Millisecond)
	}
	want(t, start(disk).Value(), 1, 2)
}

func TestADamagedFileIsSetAside(t *testing.T) {
	disk := storagetest.New()
	_ = disk.Write("numbers.json", []byte("garbage"))
	told := start(disk).told()
	names, _ := disk.List(".")
	aside, _ := disk.Read(names[1])
	if string(aside) != "garbage" || !strings.Contains(told, "damaged") || start(disk).told() != "[]" {
		t.Errorf("%v; told %s", names, told)
	}
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	const newer = `{"version": 2, "numbers": {"shape": "unknown"}}`
	disk := storagetest.New()
	_ = disk.Write("numbers.json", []byte(newer))
	p := start(disk)
	p.add(7)
	told := p.told()
	if kept, _ := disk.Read("numbers.json"); string(kept) != newer || strings.Count(told, "newer version") != 1 {
		t.Errorf("it is now %s; told %s", kept, told)
	}
	want(t, start(disk).Value(), 7)
}

func TestWriteLeavesNoTemporaryFileAndKeepsTheMode(t *testing.T) {
	dir := storage.Dir(t.TempDir())
	if err := errors.Join(
		dir.Write("a", []byte("1")),
		os.Chmod(dir.Path("a"), 0o600),
		dir.Write("a", []byte("2")),
	); err != nil {
		t.Fatal(err)
	}
	_ = os.Mkdir(dir.Path("folder"), 0o755)
	err := dir.Write("folder", nil)
	names, _ := dir.List(".")
	info, _ := os.Stat(dir.Path("a"))
	if err == nil || len(names) != 2 || info.Mode()&0o600 != 0o600 || os.PathSeparator == '/' && info.Mode() != 0o600 {
		t.Errorf("%v, %v, %v", err, names, info.Mode())
	}
}

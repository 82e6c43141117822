//go:build !js

package records

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"parlour/engine/records/saves"
	"parlour/engine/records/scores"
	"parlour/engine/records/stamp"
	"parlour/engine/storage"
	"parlour/engine/storage/storagetest"
)

const scoresFile = "scores.json"

// program is one running program.
type program struct {
	*Records
	saves *saves.Saves

	mu   sync.Mutex
	told string
}

func start(files storage.Files) *program {
	p := &program{}
	queue := storage.NewQueue(func(problems ...error) {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.told += fmt.Sprint(problems)
	})
	p.Records, _ = Open(files, queue, []string{"hangman", "memory"})
	p.saves = p.Saves("hangman")
	return p.written()
}

func (p *program) written() *program {
	p.queue.Wait(time.Minute)
	return p
}

func run(name string, points, games int) *scores.Score {
	return &scores.Score{Name: name, Value: points, Rounds: games}
}

func wantScores(t *testing.T, files storage.Files, want string) {
	t.Helper()
	all, _, err := saves.ReadScores(files, []string{"hangman", "memory"})
	var rows []string
	for _, score := range all {
		rows = append(rows, fmt.Sprint(score.Name, " ", score.Value))
	}
	if got := strings.Join(rows, ", "); got != want || err != nil {
		t.Errorf("the scores are %q, want %q; %v", got, want, err)
	}
}

func TestARunIsRecordedOnceWheneverTheKillComes(t *testing.T) {
	for writes, want := range []string{"", "", "Ada 3", "Ada 8", "Ada 8", "Ada 8", "Ada 8", "Ada 8, Bo 2", "Ada 8, Bo 2", "Ada 8, Bo 2", "Ada 8, Bo 2"} {
		dying := storagetest.New()
		dying.KillAfter(writes)
		p := start(dying)
		first := p.saves.Begin(saves.Setup{}, 0)
		p.written()
		first.Keep(1, run("Ada", 3, 1))
		p.written()
		first.Finish(run("Ada", 8, 2))
		second := p.written().saves.Begin(saves.Setup{}, 0)
		p.written()
		second.Keep(1, run("Bo", 2, 1))
		p.written().saves.Begin(saves.Setup{}, 0)
		p.written()

		next := start(dying.Files)
		next.GiveUpAll()
		next.written()
		wantScores(t, dying.Files, want)
	}
}

func TestTwoProgramsLoseNoScore(t *testing.T) {
	dir := storage.Dir(t.TempDir())
	var programs sync.WaitGroup
	for _, name := range []string{"a", "b"} {
		programs.Go(func() {
			p := start(dir)
			for range 15 {
				play := p.saves.Begin(saves.Setup{}, 0)
				play.Keep(1, run(name, 1, 1))
				p.written()
				play.Finish(run(name, 2, 2))
				p.written()
			}
		})
	}
	programs.Wait()
	all := start(dir).Scores.All()
	if len(all) != 30 || slices.ContainsFunc(all, func(s scores.Score) bool { return s.Value != 2 }) {
		t.Error(all)
	}
}

func TestTwoProgramsEachKeepTheirOwnGame(t *testing.T) {
	disk := storagetest.New()
	first, second := start(disk), start(disk)
	first.saves.Begin(saves.Setup{}, "first")
	first.written()
	second.saves.Begin(saves.Setup{}, "second")
	next := start(second.written().files)
	for _, want := range []string{`"second"`, `"first"`} {
		if got := next.saves.Latest(); string(got.State) != want {
			t.Fatalf("%s, want %s", got.State, want)
		}
		next.saves.Resume(next.saves.Latest(), saves.Setup{}).Finish(nil)
	}
}

func TestAStaleFinishLeavesNoScore(t *testing.T) {
	disk := storagetest.New()
	stale := start(disk)
	old := stale.saves.Begin(saves.Setup{}, 0)
	old.Keep(1, run("Ada", 5, 1))
	other := start(stale.written().files)
	other.saves.Resume(other.saves.Latest(), saves.Setup{}).Keep(2, run("Ada", 37, 4))
	other.written()
	old.Finish(run("Ada", 5, 2))
	stale.written()
	if !old.Outdated() || old.AbandonForNewerSave().Earned.Value != 37 {
		t.Fatal("it did not catch up")
	}
	wantScores(t, stale.written().files, "")
}

func TestADamagedFileKeepsItsWholeScores(t *testing.T) {
	for _, whole := range []string{
		`{"version": 2, "scores": [
{"id":"a","game":"hangman","name":"Ada","value":3},
{"id":"b","game":"hangman","name":"Bo","value":2}
]}`,
		`{"version": 1, "scores": [{"id":"a","name":"Ada","points":3,"games":1},{"id":"b","name":"Bo","points":2,"games":1}]}`,
	} {
		for damaged, want := range map[string]string{
			whole[:len(whole)-12]:                        "Ada 3",
			strings.Replace(whole, "Ada", "\x00\x00", 1): "Bo 2",
			strings.Replace(whole, ":3", `:"3"`, 1):      "Bo 2",
			strings.Replace(whole, "version", "vers", 1): "Ada 3, Bo 2",
			"garbage": "", "{}": "",
		} {
			disk := storagetest.New()
			_ = disk.Write(scoresFile, []byte(damaged))
			told := start(disk).told
			names, _ := disk.List(".")
			aside, _ := disk.Read(names[len(names)-1])
			if string(aside) != damaged || !strings.Contains(told, "scores.json: the file is damaged") {
				t.Errorf("%q: %v, %s", damaged, names, told)
			}
			wantScores(t, disk, want)
		}
	}
}

func TestADamagedSaveKeepsItsPoints(t *testing.T) {
	disk := storagetest.New()
	p := start(disk)
	p.saves.Begin(saves.Setup{}, 0).Keep(strings.Repeat("x", 50), run("Ada", 3, 1))
	current, _ := p.written().files.Read("games/hangman.json")
	released := `{"version":1,"id":"a","earned":{"id":"a","name":"Ada","points":3,"games":1},"state":"` + strings.Repeat(
		"x",
		50,
	)
	for _, data := range [][]byte{current, []byte(released)} {
		disk := storagetest.New()
		_ = disk.Write("games/hangman.json", data[:len(data)-30])
		p = start(disk)
		wantScores(t, disk, "Ada 3")
		names, _ := disk.List("games")
		if len(p.Unfinished()) != 0 || len(names) != 1 || !strings.Contains(names[0], "damaged") {
			t.Error(names)
		}
	}
}

func TestAMigrationThatIsKilledLosesNothing(t *testing.T) {
	for writes := range 8 {
		dying := storagetest.New()
		_ = dying.Write(scoresFile, []byte(`{"version": 1, "scores": [{"id":"a","name":"Ada","points":3,"games":1}]}`))
		_ = dying.Write(
			"scores.v1.json",
			[]byte(`{"version": 1, "scores": [{"id":"b","name":"Bo","board":{"rows":2,"columns":2},"guesses":4}]}`),
		)
		_ = dying.Write(
			"games/hangman.json",
			[]byte(`{"version":1,"id":"c","finished":true,"earned":{"id":"c","name":"Cy","points":5,"games":1}}`),
		)
		dying.KillAfter(writes)
		start(dying)
		var names []string
		for _, score := range start(dying.Files).Scores.All() {
			names = append(names, score.Name+" "+score.Game+score.Table)
		}
		slices.Sort(names)
		if !slices.Equal(names, []string{"Ada hangman", "Bo memory2x2", "Cy hangman"}) {
			t.Errorf("killed after %d writes: %q", writes, names)
		}
	}
}

func TestLoadedScoresSurviveTheDeletionOfTheirFile(t *testing.T) {
	disk := storagetest.New()
	p := start(disk)
	p.saves.Begin(saves.Setup{}, 0).Finish(run("Ada", 3, 1))
	_ = p.written().files.Remove(scoresFile)
	p.Scores.Reload()
	p.written().saves.Begin(saves.Setup{}, 0).Finish(run("Bo", 2, 1))
	wantScores(t, p.written().files, "Ada 3, Bo 2")
}

func BenchmarkOpen100000Scores(b *testing.B) {
	all := make([]scores.Score, 100_000)
	for i := range all {
		all[i] = scores.Score{ID: stamp.NewID(), Game: "hangman", Name: "Ada", Value: i % 977, Rounds: 1 + i%9}
	}
	disk := storagetest.New()
	_ = disk.Write(scoresFile, storage.Lines("scores", 2, scores.Score.IsValid).Encode(all))
	for b.Loop() {
		start(disk)
	}
}

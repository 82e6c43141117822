//go:build !js

package records

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"parlour/engine/cards"
	"parlour/engine/records/players"
	"parlour/engine/records/progress"
	"parlour/engine/records/scores"
	"parlour/engine/records/stamp"
	"parlour/engine/storage"
	"parlour/engine/storage/storagetest"
)

// practise answers a card rightly.
func (p *program) practise(playerID, set string, card cards.ID) {
	shown := cards.Card{ID: card, Texts: []string{fmt.Sprint("word", card), fmt.Sprint("hint", card)}}
	label, question := progress.SetLabel{Identity: set}, progress.Question{Shown: 1}
	p.Progress.ForPlayer(playerID).Answer(label, shown, question, func(c progress.Card) progress.Card {
		c.Right++
		c.Level = c.Right % 3
		return c
	})
}

func (p *program) win(player players.Player, gameID string, rounds int) {
	p.Scores.Add(scores.Score{
		ID: gameID, Time: stamp.Now(), Game: "hangman", Value: rounds, Rounds: rounds,
		Player: player.ID, Name: player.Name, Picture: player.Picture,
	})
}

func (p *program) changePlayer(id, name, picture string) {
	p.Players.Change(id, func(player players.Player) players.Player {
		player.Name = cmp.Or(name, player.Name)
		player.Picture = cmp.Or(picture, player.Picture)
		return player
	})
}

// wantPlayers checks each player's name, picture and number of practised words, as a command and a new start see them.
func wantPlayers(t *testing.T, files storage.Files, want ...string) {
	t.Helper()
	read, _, _ := players.Read(files)
	for _, all := range [][]players.Player{read, start(files).Players.All()} {
		var got []string
		for _, player := range all {
			learnt, _, _ := progress.Read(files, player.ID)
			got = append(got, fmt.Sprint(player.Name, " ", player.Picture, " ", len(learnt.Set("a").Cards)))
		}
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Errorf("the players are %q, want %q", got, want)
		}
	}
}

func TestPlayersAreFoundAgainByTheirProgressAndScores(t *testing.T) {
	for harm, content := range map[string][]byte{"emptied": {}, "cut": []byte(`{"version": 1, "pla`), "deleted": nil} {
		t.Run(harm, func(t *testing.T) {
			files := new(storage.Volatile)
			p := start(files)
			ada, bo, cy := p.Players.Enter("Ada"), p.Players.Enter("Bo"), p.Players.Enter("Cy")
			p.practise(ada.ID, "a", 1)
			p.win(bo, "1", 1)
			p.practise(cy.ID, "a", 1)
			p.written().changePlayer(ada.ID, "Adele", "bee")
			p.changePlayer(bo.ID, "Bosse", "")
			leftOver, _ := files.Read(players.ProgressFile(cy.ID))
			p.ForgetPlayer(cy.ID)
			p.written()
			_ = files.Write(players.ProgressFile(cy.ID), leftOver) // A kill has cut the deletion short.

			_ = files.Update("players.json", func([]byte) ([]byte, error) { return content, nil })
			wantPlayers(t, files, "Adele bee 1", "Bosse owl 0")
		})
	}
}

func TestProgressWithNoNameIsFoundUnderAScoresNameOrAStandIn(t *testing.T) {
	files := new(storage.Volatile)
	for _, id := range []string{"ada", "bo", "cy"} {
		_ = files.Write(players.ProgressFile(id), []byte(`{"version": 1, "progress": [{"set":"a","card":1}]}`))
	}
	_ = files.Write(
		scoresFile,
		[]byte(`{"version":2,"scores":[{"id":"1","game":"hangman","name":"Ada","player":"ada"}]}`),
	)
	p := start(files)
	if ada, bo, cy := p.Players.Named(
		"Ada",
	), p.Players.Named(
		"?",
	), p.Players.Named(
		"? 2",
	); ada.ID+bo.ID+cy.ID != "adabocy" {
		t.Fatal(p.Players.All())
	}

	p.changePlayer("ada", "", "bee")
	p.changePlayer("bo", "Bo", "fox")
	backup := new(storage.Volatile)
	_ = backup.Write("players.json", []byte(`{"version":1,"players":[{"id":"cy","name":"1st","picture":"ant"}]}`))
	p.Players.Merge(backup)
	p.written()
	wantPlayers(t, files, "1st ant 1", "Ada bee 1", "Bo fox 1")
}

func TestUndoBringsBackAPlayerBesideANamesake(t *testing.T) {
	files := new(storage.Volatile)
	p := start(files)
	ada := p.Players.Enter("Ada")
	p.practise(ada.ID, "a", 1)
	p.written()
	other := start(files)
	other.practise(ada.ID, "a", 2)
	other.written()

	undo := p.ForgetPlayer(ada.ID)
	namesake := p.Players.Enter("ada")
	undo()
	if p.Players.Enter("ADA").ID != ada.ID || p.Players.Enter("Ada 2").ID != namesake.ID {
		t.Error(p.Players.All())
	}
	p.changePlayer(namesake.ID, "", "bee")
	p.written()
	wantPlayers(t, files, "Ada fox 2", "ada 2 bee 0")

	p.changePlayer(ada.ID, "Adele", "")
	p.written()
	wantPlayers(t, files, "Adele fox 2", "ada bee 0")
}

func TestTwoWindowsThatAddOneNameEndWithOnePlayer(t *testing.T) {
	files := new(storage.Volatile)
	one, two := start(files), start(files)
	first := one.Players.Enter("Ada")
	one.practise(first.ID, "a", 1)
	one.written()

	wait := make(chan struct{})
	two.queue.Add(func() { <-wait })
	second := two.Players.Enter("Ada")
	two.practise(second.ID, "a", 2)
	two.win(second, "1", 1)
	close(wait)
	two.written().practise(second.ID, "a", 3)
	two.written()

	if ids := players.IDsWithProgress(files); !slices.Equal(ids, []string{first.ID}) {
		t.Errorf("progress belongs to %q", ids)
	}
	if all, _, _ := scores.Read(files); len(all) != 1 || all[0].Player != first.ID {
		t.Errorf("the scores are %v", all)
	}
	wantPlayers(t, files, "Ada fox 3")
}

func TestProgressThatAFullDiskRefusedIsInABackup(t *testing.T) {
	disk := storagetest.New()
	p := start(disk)
	disk.FailAfter(0)
	p.practise(p.Players.Enter("Ada").ID, "a", 1)
	elsewhere := new(storage.Volatile)
	start(elsewhere).mergePeople(p.written().queue.WithUnsaved(disk))
	wantPlayers(t, elsewhere, "Ada fox 1")
}

func (p *program) mergePeople(from storage.Files) (changed int) {
	for _, merge := range []func(storage.Files) (int, []error){p.Players.Merge, p.Progress.Merge, p.Scores.Merge} {
		count, _ := merge(from)
		changed += count
	}
	p.written()
	return changed
}

// people is all that can be seen of the players, their progress and their scores.
func (p *program) people() string {
	all, _, _ := players.Read(p.files)
	recorded, _, _ := scores.Read(p.files)
	seen := fmt.Sprintln(all)
	for _, score := range scores.WithPresentNames(recorded, all) {
		seen += fmt.Sprintln(score.ID, score.Name, score.Value)
	}
	for _, player := range all {
		learnt, _, _ := progress.Read(p.files, player.ID)
		seen += fmt.Sprintln(learnt)
	}
	return seen
}

func (p *program) actAtRandom(t *rapid.T) {
	name := rapid.SampledFrom([]string{"Ada", "Bo", "Ada 2"})
	player := p.Players.Enter(name.Draw(t, "player"))
	number := rapid.IntRange(1, 3).Draw(t, "number")
	switch rapid.IntRange(0, 4).Draw(t, "action") {
	case 0:
		p.changePlayer(player.ID, name.Draw(t, "new name"), "")
	case 1:
		p.changePlayer(player.ID, "", players.Portraits[number])
	case 2:
		p.win(player, player.ID, number)
	default:
		p.practise(player.ID, rapid.SampledFrom([]string{"a", "b"}).Draw(t, "set"), cards.ID(number))
	}
	p.written()
}

func TestPeopleMergeAlikeInAnyOrderAndTwiceIsOnce(t *testing.T) {
	mergedFrom := func(sources ...*program) *program {
		p := start(new(storage.Volatile))
		for _, source := range sources {
			p.mergePeople(source.files)
		}
		return p
	}
	rapid.Check(t, func(t *rapid.T) {
		devices := []*program{mergedFrom(), mergedFrom(), mergedFrom()}
		for range rapid.IntRange(1, 10).Draw(t, "steps") {
			device := devices[rapid.IntRange(0, 2).Draw(t, "device")]
			device.mergePeople(devices[rapid.IntRange(0, 2).Draw(t, "source")].files)
			device.actAtRandom(t)
		}
		a, b, c := devices[0], devices[1], devices[2]
		all := mergedFrom(a, b, c)
		want := all.people()
		if changed := all.mergePeople(b.files); changed > 0 || all.people() != want {
			t.Errorf("merging again changed %d things:\n%s\nwant\n%s", changed, all.people(), want)
		}
		a.mergePeople(mergedFrom(c, b).files)
		if got := a.people(); got != want {
			t.Errorf("another order gave\n%s\nwant\n%s", got, want)
		}
	})
}

func TestPracticeOnTwoDevicesIsKept(t *testing.T) {
	home, school := start(new(storage.Volatile)), start(new(storage.Volatile))
	ada := home.Players.Enter("Ada").ID
	school.mergePeople(home.written().files)
	home.practise(ada, "a", 1)
	home.practise(ada, "a", 1)
	home.practise(ada, "a", 2)
	home.changePlayer(ada, "", "bee")
	school.practise(ada, "a", 1)
	school.changePlayer(ada, "Adele", "")
	home.mergePeople(school.written().files)

	wantPlayers(t, home.files, "Adele bee 2")
	if both := home.Progress.ForPlayer(ada).Value()[0].Cards[1]; both.Card != 1 || both.Right != 2 || both.Level != 1 {
		t.Errorf("got %+v, want the count from home and the later schedule from school", both)
	}
}

// rowsOfExport lists all that an export holds. The rows are sorted, since a merge puts them in an order of its own.
func rowsOfExport(t *testing.T, data []byte) []string {
	var export playerExport
	if err := json.Unmarshal(data, &export); err != nil {
		t.Fatal(err)
	}
	rows := []string{fmt.Sprint(export.Player, export.Progress, export.Results)}
	for _, score := range export.Scores {
		rows = append(rows, fmt.Sprint(score))
	}
	for _, tally := range export.Tallies {
		rows = append(rows, fmt.Sprint(tally))
	}
	slices.Sort(rows)
	return rows
}

func TestAPlayersExportComesBackWhole(t *testing.T) {
	export := func(p *program, id string) []byte {
		var data bytes.Buffer
		if err := p.ExportPlayer(&data, id); err != nil {
			t.Fatal(err)
		}
		return data.Bytes()
	}
	p := start(new(storage.Volatile))
	ada := p.Players.Enter("Ada")
	p.practise(ada.ID, "a", 2)
	p.practise(ada.ID, "a", 1)
	p.win(ada, "1", 1)
	p.Tallies.Add("memory", []string{ada.ID, "computer 2"}, "2", ada.ID)
	released, err := os.ReadFile("../../scenes/testdata/release-2/player.json")
	if err != nil {
		t.Fatal(err)
	}

	for id, data := range map[string][]byte{ada.ID: export(p, ada.ID), "6adffc8f504d393c": released} {
		elsewhere := start(new(storage.Volatile))
		for _, isNews := range []bool{true, false, true} {
			changed, problems, err := importPlayer(elsewhere.Records, data)
			if !IsPlayerExport(data) || changed > 0 != isNews || errors.Join(append(problems, err)...) != nil {
				t.Errorf("%d changes; %v %v", changed, problems, err)
			}
			got := export(start(elsewhere.written().files), id)
			if !slices.Equal(rowsOfExport(t, got), rowsOfExport(t, data)) {
				t.Errorf("got\n%s\nwant\n%s", got, data)
			}
			if !isNews { // The export also brings back a player who has been deleted.
				elsewhere.ForgetPlayer(id)
			}
		}
	}

	cut := released[:len(released)/2]
	if _, err := OpenPlayerExport(cut); !IsPlayerExport(cut) || !errors.Is(err, storage.ErrDamaged) {
		t.Errorf("half an export: %v", err)
	}
	if data, _ := p.written().files.Read(players.ProgressFile(ada.ID)); IsPlayerExport(data) {
		t.Error("a progress file was taken for an export")
	}
}

// importPlayer merges a player's export as a restore does, and counts what was new or changed.
func importPlayer(r *Records, data []byte) (changed int, problems []error, err error) {
	from, err := OpenPlayerExport(data)
	if err != nil {
		return 0, nil, err
	}
	for _, merge := range []func(storage.Files) (int, []error){
		r.Players.Merge,
		r.Progress.Merge,
		r.Scores.Merge,
		r.Tallies.Merge,
		r.Results.Merge,
	} {
		count, more := merge(from)
		changed += count
		problems = append(problems, more...)
	}
	return changed, problems, nil
}

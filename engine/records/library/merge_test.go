//go:build !js

package library

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"parlour/engine/cards"
	"parlour/engine/storage"
	"parlour/engine/storage/storagetest"
)

func (p *program) restore(t testing.TB, from *program) int {
	t.Helper()
	changed, problems, err := p.Library.Merge(t.Context(), from.written().files, nil)
	must(t, errors.Join(append(problems, err)...))
	return changed
}

func (p *program) addWord(t testing.TB, at int, word string) {
	id := p.Library.Items()[at].ID
	_, err := p.Library.Read(id)
	must(t, err)
	p.Library.Edit(id, func(set cards.Set) cards.Set {
		return withCard(set, cards.Card{ID: cards.IDOf(word), Texts: []string{word}})
	})
	p.written()
}

// words is the first column of each set, in no order that depends on the device.
func (p *program) words(t testing.TB) (lines []string) {
	for _, set := range p.sets(t) {
		line := set.Name + ":"
		for _, card := range set.Cards {
			line += " " + card.Text(cards.WordSide)
		}
		lines = append(lines, line)
	}
	return slices.Sorted(slices.Values(lines))
}

func (p *program) wantWords(t testing.TB, want ...string) {
	t.Helper()
	if got := p.words(t); !slices.Equal(got, want) {
		t.Fatalf("the library holds %q, want %q", got, want)
	}
}

func schoolAndHome(t testing.TB) (school, home *program) {
	school, home = start(storagetest.New()), start(storagetest.New())
	school.Library.Create(cards.Set{Name: "A"}.WithColumns(2))
	home.restore(t, school)
	return school, home
}

func TestABackupThatIsCarriedEveryDayUpdatesInPlace(t *testing.T) {
	school, home := schoolAndHome(t)
	id := school.Library.Items()[0].ID
	for day := range 3 {
		school.addWord(t, 0, fmt.Sprint("s", day))
		home.restore(t, school)
		home.addWord(t, 0, fmt.Sprint("h", day))
		if first, second := school.restore(t, home), school.restore(t, home); first != 1 || second != 0 {
			t.Errorf("%d and then %d sets were changed", first, second)
		}
	}
	school.wantWords(t, "A: s0 h0 s1 h1 s2 h2")
	if got := home.Library.Items()[0].ID; got != id {
		t.Errorf("the ID is %s, want %s", got, id)
	}
}

func TestEditsInBothPlacesAreKeptUntilOneIsDeleted(t *testing.T) {
	school, home := schoolAndHome(t)
	school.addWord(t, 0, "s")
	home.addWord(t, 0, "h")
	for range 2 {
		home.restore(t, school)
		school.restore(t, home)
	}
	school.wantWords(t, "A: h", "A: s")
	if items := school.Library.Items(); items[0].Mark == items[1].Mark || items[0].Identity() != items[1].Identity() {
		t.Errorf("the items are %v", items)
	}

	undo := school.Library.Delete(school.Library.Items()[0].ID)
	school.written()
	undo()
	school.restore(t, home)
	school.wantWords(t, "A: h", "A: s")

	school.Library.Delete(school.Library.Items()[0].ID)
	school.restore(t, home)
	home.restore(t, school)
	school.wantWords(t, "A: h")
	home.wantWords(t, "A: h")
}

func TestARestoreReadsEveryVersionAndMendsDamage(t *testing.T) {
	for _, version := range []string{"version1", "version2"} {
		backup, p := start(sample(t, version)), start(storagetest.New())
		p.restore(t, backup)
		wantHeld(t, p.files, dropped...)

		items, deck := p.Library.Items(), p.sets(t)[1]
		cutShort := func(name string) error {
			data, err := p.files.Read(name)
			return errors.Join(err, p.files.Write(name, data[:len(data)-20]))
		}
		must(t, cutShort(itemPath(items[0].ID)))
		must(t, p.files.Remove(folderPath(items[1].ID)+"/"+deck.Cards[0].Picture.Path))
		must(t, cutShort(folderPath(items[1].ID)+"/"+deck.Cards[1].Picture.Path))
		if changed := start(p.files).restore(t, backup); changed != 2 {
			t.Errorf("%s: %d sets were mended", version, changed)
		}
		wantHeld(t, p.files, dropped...)
	}
}

func TestWhatIsLeftOfADamagedSetReplacesNoWholeOne(t *testing.T) {
	school, home := schoolAndHome(t)
	school.addWord(t, 0, "a")
	school.addWord(t, 0, "b")
	home.restore(t, school)
	school.addWord(t, 0, "c")
	name := itemPath(school.Library.Items()[0].ID)
	must(t, school.files.Update(name, func(old []byte) ([]byte, error) { return old[:len(old)-40], nil }))
	if _, problems, _ := home.Library.Merge(t.Context(), school.files, nil); !errors.Is(
		errors.Join(problems...), storage.ErrDamaged) {
		t.Errorf("problems = %v", problems)
	}
	home.wantWords(t, "A: a", "A: a b")
}

func TestMergingKeepsEveryEditInAnyOrder(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		school, home := schoolAndHome(t)
		devices := []*program{school, home, start(storagetest.New())}
		devices[2].restore(t, school)
		pick := func() *program { return devices[rapid.IntRange(0, 2).Draw(r, "device")] }
		var added []string
		for range rapid.IntRange(0, 10).Draw(r, "steps") {
			p, word := pick(), rapid.SampledFrom([]string{"", "", "a", "b", "c", "d"}).Draw(r, "word")
			if word == "" {
				p.restore(t, pick())
				continue
			}
			p.addWord(t, rapid.IntRange(0, len(p.Library.Items())-1).Draw(r, "item"), word)
			added = append(added, word)
		}
		one, other := start(storagetest.New()), start(storagetest.New())
		for i := range devices {
			one.restore(t, devices[i])
			other.restore(t, devices[2-i])
		}
		got := one.words(t)
		if one.restore(t, other) != 0 || !slices.Equal(got, other.words(t)) ||
			len(slices.Compact(slices.Clone(got))) != len(got) {
			r.Fatalf("%q and %q", got, other.words(t))
		}
		for _, word := range added {
			if !slices.ContainsFunc(one.sets(t), func(set cards.Set) bool { return set.Index(cards.IDOf(word)) >= 0 }) {
				r.Fatalf("%q lacks %q", got, word)
			}
		}
	})
}

func TestUndoBringsBackADeletedSetAfterAnEarlierOneWasRestored(t *testing.T) {
	school, home := schoolAndHome(t)
	school.addWord(t, 0, "s")
	undo := school.Library.Delete(school.Library.Items()[0].ID)
	school.restore(t, home)
	undo()
	school.written().wantWords(t, "A: s")
}

func TestARestoreThatFailsSaysSoAndTheNextOneCompletesIt(t *testing.T) {
	backup := start(sample(t, "version2"))
	for writes := range 4 {
		disk := storagetest.New()
		disk.FailAfter(writes)
		if _, _, err := start(disk).Library.Merge(t.Context(), backup.files, nil); err == nil {
			t.Errorf("no error after %d writes", writes)
		}
		disk.FailAfter(100)
		start(disk).restore(t, backup)
		wantHeld(t, disk, dropped...)
	}
}

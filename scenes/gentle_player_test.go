package scenes_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"parlour/engine/records/players"
)

// playsGently starts Hangman for a name, and reports whether it has large text and the tremor filter.
func (r *room) playsGently(name string) bool {
	p := r.start("-scene", "hangman", "-name", name)
	defer p.end()
	screen := p.stage.Screen()
	if isLarge := screen.Viewport.Zoom > 1; isLarge != screen.ToleratesTremor {
		r.t.Errorf("large text is %t, and the tremor filter %t", isLarge, screen.ToleratesTremor)
	}
	return screen.ToleratesTremor
}

// switchGentle presses the switch on the first player's page.
func (r *room) switchGentle() *player {
	p := r.start()
	p.click("players", "player-1", "gentle", "close", "menu")
	p.program.Shell.Storage.Wait(time.Minute)
	return p
}

func TestOneResidentHasGentlePlayAndTheNextDoesNot(t *testing.T) {
	t.Parallel()
	r := newRoom(t)
	same(t, []bool{r.playsGently("Ada")}, false)
	r.switchGentle()
	same(t, []bool{r.playsGently("Ada"), r.playsGently("Bo")}, true, false)

	r.playsGently("Ada")
	p := r.start()
	isGentleAfter := func(clicks ...string) bool {
		p.click(clicks...)
		return p.program.Shell.IsGentle()
	}
	same(t, []bool{isGentleAfter("hangman"), isGentleAfter("cancel")}, true, false)
}

func TestAPlayerWhoHasNeverChosenFollowsTheDevice(t *testing.T) {
	t.Parallel()
	r := newRoom(t)
	r.playsGently("Ada")
	r.write("settings.json", `{"gentle": true}`)
	same(t, []bool{r.playsGently("Ada")}, true)
	r.switchGentle()
	same(t, []bool{r.playsGently("Ada"), r.playsGently("Bo")}, false, true)
}

func TestTheLaterChoiceOfGentlePlayWinsAMergeAndIsExported(t *testing.T) {
	t.Parallel()
	r, elsewhere := newRoom(t), newRoom(t).start()
	r.playsGently("Ada")
	p := r.switchGentle()
	var export bytes.Buffer
	ada := p.program.Records.Players.Named("Ada")
	if err := p.program.Records.ExportPlayer(&export, ada.ID); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(export.String(), `"gentle": true`) {
		t.Errorf("the export is %s", &export)
	}
	theirs := elsewhere.program.Records.Players
	merged := func() players.Player {
		if _, problems := theirs.Merge(r.data); len(problems) > 0 {
			t.Fatal(problems)
		}
		return theirs.Named("Ada")
	}
	same(t, []bool{merged().Gentle}, true)
	theirs.SetGentle(ada.ID, false)
	same(t, []bool{merged().Gentle}, false)
}

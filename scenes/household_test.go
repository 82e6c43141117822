//go:build !js

package scenes_test

import (
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"parlour/engine/formats/share"
	"parlour/engine/input"
	"parlour/engine/records/saves"
	"parlour/engine/storage"
	"parlour/engine/storage/storagetest"
)

// This file runs a household: three programs on one store and a fourth on another, which are used at random.
// What they do is in household_actions_test.go, and what must then hold is in household_oracle_test.go.

var (
	householdSeed  = flag.Uint64("household-seed", 1, "the seed of the first household")
	householdCount = flag.Uint64("households", 3, "how many households are tried, each with the next seed")
	householdSteps = flag.Int("household-steps", 120, "how many actions each household takes")
)

func TestAHouseholdLosesNothingAndHasNothingTwice(t *testing.T) {
	t.Parallel()
	for i := range *householdCount {
		seed := *householdSeed + i
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			h := newHousehold(t, seed)
			defer func() {
				if t.Failed() {
					const report = "The steps were:\n%s\nRepeat with -household-seed %d -households 1 -household-steps %d"
					t.Logf(report, strings.Join(h.log, "\n"), seed, *householdSteps)
				}
			}()
			for range *householdSteps {
				h.step()
			}
			h.finish()
		})
	}
}

// household is some devices, and all that has been done on them.
type household struct {
	t        *testing.T
	random   *rand.Rand
	users    []*user
	focused  *user
	backups  []carriedBackup
	homework []share.Homework // each link that has been shown
	log      []string
	names    int // how many have been made up

	replaced map[fact]bool    // the words and names of sets that have been removed or corrected, as portable facts
	ended    map[string]bool  // the IDs of the games that have ended somewhere
	editors  map[string]*user // by a set's identity; nil if edits may have been made apart from each other
}

// device is one store, with the programs that are open on it.
type device struct {
	*room
	users      []*user
	updating   sync.Mutex
	isFull     bool
	closedTabs []string
	stored     facts   // as of the last check
	claims     []claim // since the last check at which all was saved
}

// carriedBackup is a backup, and what it is known to hold.
type carriedBackup struct {
	file  fs.FS
	holds facts
}

// user is someone at one window. The program in it is replaced at each restart.
type user struct {
	*player
	house   *household
	device  *device
	name    string
	tabID   string
	files   *processFiles
	isDying bool

	gameID       string // of the game that was last started or resumed
	setID        string // of the set that was last opened
	typed        string // last
	done, undone map[string][]undoStep
}

// processFiles is one program's way to a store, so that it can be killed while the others go on.
type processFiles struct {
	*storagetest.Faulty
	updating *sync.Mutex
	isDead   atomic.Bool
}

// Update implements storage.Files. A dead program's writes go nowhere, so that it stops retrying them.
func (f *processFiles) Update(name string, change func([]byte) ([]byte, error)) error {
	if f.isDead.Load() {
		return new(storage.Volatile).Update(name, change)
	}
	f.updating.Lock()
	defer f.updating.Unlock()
	return f.Faulty.Update(name, change)
}

func newHousehold(t *testing.T, seed uint64) *household {
	h := &household{
		t:        t,
		random:   rand.New(rand.NewPCG(seed, 22)),
		replaced: map[fact]bool{},
		ended:    map[string]bool{},
		editors:  map[string]*user{},
	}
	const settings = `{"memory": {"rows": 1, "columns": 4, "delaySeconds": 0.2}}`
	for _, names := range [][]string{{"home-1", "home-2", "home-3"}, {"school"}} {
		d := &device{room: newRoom(t, "settings.json", settings, "Words/a.txt", weekList)}
		d.glances = true
		d.settings = noAnimation
		for _, name := range names {
			u := &user{house: h, device: d, name: name, tabID: name}
			d.users = append(d.users, u)
			h.users = append(h.users, u)
			u.launch()
		}
	}
	h.focused = h.users[0]
	return h
}

// step takes one action in the window that has the focus, and checks the stores.
func (h *household) step() {
	u, chosen := h.focused, h.draw(householdActions)
	h.log = append(h.log, fmt.Sprintf("%3d %s, %s:", len(h.log)+1, u.name, chosen.name))
	chosen.do(u)
	u.dismissErrors()
	if u.has("unsaved") {
		u.note("(unsaved)")
	}
	for _, each := range h.users {
		each.noteLostLearner()
		each.trace = nil
	}
	h.focused.device.check()
}

// finish makes room on the disks, so that all that was ever shown has to be on them.
func (h *household) finish() {
	h.log = append(h.log, "The end:")
	for _, u := range h.users {
		u.makeRoom()
		u.restart()
		u.device.check()
	}
}

func (h *household) draw(actions []action) action {
	total := 0
	for _, a := range actions {
		total += a.weight
	}
	at := 0
	for dice := h.random.IntN(total); dice >= actions[at].weight; at++ {
		dice -= actions[at].weight
	}
	return actions[at]
}

// newName makes up a word that has not been used, so that whatever has it can be followed.
func (h *household) newName(prefix string) string {
	h.names++
	return fmt.Sprintf("%s%c%c%c", prefix, 'a'+h.names/676%26, 'a'+h.names/26%26, 'a'+h.names%26)
}

func (u *user) launch() {
	d := u.device
	u.files = &processFiles{Faulty: &storagetest.Faulty{Files: d.disk}, updating: &d.updating}
	d.data = u.files
	// The IDs are copied, since the program asks off the game loop. A later one belongs to a window that is open.
	closed := slices.Clone(d.closedTabs)
	d.tab = saves.Window{ID: u.tabID, IsOpen: func(id string) bool { return !slices.Contains(closed, id) }}
	u.player = d.start()
	u.isDying = false
	u.forgetSteps()
}

func (u *user) note(text string) { u.house.log[len(u.house.log)-1] += " " + text }

func (u *user) oneIn(n int) bool { return u.house.random.IntN(n) == 0 }

func (u *user) canPress(id string) bool {
	node, found := u.find(id)
	return found && !node.Behind && !node.Disabled
}

// dismissErrors fails the test at a message that no failing write explains.
func (u *user) dismissErrors() {
	for u.last.Dialog == "error" {
		if !u.device.isFull && !u.isDying {
			u.t.Fatal(u)
		}
		u.note("[" + u.node("message").Label + "]")
		u.click("ok")
	}
}

// tap presses nodes in turn, past the messages that a failing write puts in the way.
func (u *user) tap(ids ...string) {
	u.t.Helper()
	for _, id := range ids {
		u.dismissErrors()
		u.note(id)
		u.click(id)
	}
	u.dismissErrors()
}

// tapFirst presses the first of the nodes that is there, and reports whether there was one.
func (u *user) tapFirst(ids ...string) bool {
	u.t.Helper()
	i := slices.IndexFunc(ids, u.canPress)
	if i >= 0 {
		u.tap(ids[i])
	}
	return i >= 0
}

// anyNumber draws one of the numbers for which a node can be pressed. It is 0 if there is none.
func (u *user) anyNumber(idFormat string) int {
	var numbers []int
	for _, node := range u.last.Nodes {
		var number int
		if _, err := fmt.Sscanf(node.ID, idFormat, &number); err == nil && u.canPress(node.ID) {
			numbers = append(numbers, number)
		}
	}
	if len(numbers) == 0 {
		return 0
	}
	return numbers[u.house.random.IntN(len(numbers))]
}

// fill replaces the text of the field that has the focus.
func (u *user) fill(text string) {
	u.typed = text
	u.note("“" + text + "”")
	u.do(input.Event{Kind: input.SetText, ID: u.last.Focus, Text: text})
	u.dismissErrors()
}

// reply answers a dialog that asks for a name.
func (u *user) reply(text string) {
	u.fill(text)
	u.tap("ok")
}

// goTo walks to a scene with no dialog open.
func (u *user) goTo(scene string) {
	u.t.Helper()
	for tries := 0; u.last.Scene != scene || u.last.Dialog != ""; tries++ {
		if u.last.Scene == "menu" && u.last.Dialog == "" {
			u.forgetSteps()
			u.tap(scene)
		} else if u.canPress("keep-playing") { // Hangman wants an answer first.
			u.mayChange(u.gameID)
			u.tap("keep-playing")
		} else if tries > 10 || !u.tapFirst("close", "cancel", "menu", "item-main-menu", "menu-game") {
			u.t.Fatalf("no way to %s from %s", scene, u)
		}
	}
}

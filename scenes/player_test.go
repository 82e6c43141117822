package scenes_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	"unicode/utf8"

	"parlour/engine"
	"parlour/engine/cli"
	"parlour/engine/formats/pictures/picturetest"
	"parlour/engine/formats/recording/mp3"
	"parlour/engine/game"
	"parlour/engine/input"
	"parlour/engine/locale"
	"parlour/engine/platform"
	"parlour/engine/prefs"
	"parlour/engine/records/saves"
	"parlour/engine/sound"
	"parlour/engine/storage"
	"parlour/engine/storage/storagetest"
	"parlour/engine/ui"
	"parlour/scenes"
)

// room is what outlasts one start of the program: its game folder and its data.
type room struct {
	t        testing.TB
	dir      string
	disk     *storagetest.Faulty
	data     storage.Files // the disk, unless a test gives another
	games    []game.Definition
	viewport ui.Viewport
	browser  bool
	link     string
	reloaded bool // the page has been played in before
	course   *platform.Course
	unseeded bool
	tab      saves.Window // of the next start
	settings prefs.Values // laid over the flags
	// glances has only the last screen of each wait described, and not every frame of its motions.
	glances bool
	// forbidden is why there is no storage, or nil.
	forbidden error
	edition   fs.FS // nil for a program that was built without one
}

// newRoom has a game folder with the files, which are given as name and content in turn.
func newRoom(t testing.TB, files ...string) *room {
	r := &room{
		t:        t,
		dir:      t.TempDir(),
		disk:     storagetest.New(),
		games:    scenes.Games,
		viewport: ui.Viewport{Width: 1024, Height: 700, Density: 1},
	}
	r.data = r.disk
	for i := 0; i < len(files); i += 2 {
		r.write(files[i], files[i+1])
	}
	return r
}

func (r *room) write(name, content string) {
	r.t.Helper()
	if err := storage.Dir(r.dir).Write(name, []byte(content)); err != nil {
		r.t.Fatal(err)
	}
}

func (r *room) settingsFile() string {
	r.t.Helper()
	data, err := os.ReadFile(filepath.Join(r.dir, "settings.json"))
	if err != nil {
		r.t.Fatal(err)
	}
	return string(data)
}

// picture is a small PNG that differs for each number.
func picture(number int) string {
	pixels := image.NewPaletted(image.Rect(0, 0, 40, 30), color.Palette{color.RGBA{uint8(number), 90, 160, 255}})
	return string(picturetest.PNG(pixels))
}

const pageAddress = "https://example.org/parlour/"

// window stands in for the platform.
type window struct {
	fullscreen atomic.Bool
	size       image.Point
	browser    bool
	played     []sound.Name
	voice      []byte // what the speaker's voice last got
	copied     string
	picks      fs.FS // what the file picker gives
	refuses    bool  // to copy, and to enter fullscreen
	exported   bytes.Buffer
	microphone microphone
	scanner    scanner
}

func (w *window) Fullscreen() bool            { return w.fullscreen.Load() }
func (w *window) SetFullscreen(on bool)       { w.fullscreen.Store(on) }
func (w *window) SetKiosk(on bool)            { w.fullscreen.Store(on) }
func (w *window) MaxSize() (int, int)         { return 1728, 972 }
func (w *window) Fit(width, height int)       { w.size = image.Pt(width, height) }
func (w *window) Play(name sound.Name, _ int) { w.played = append(w.played, name) }

func (w *window) QueueVoice(pcm []byte, _ int) { w.voice = append(w.voice, pcm...) }
func (w *window) PlayVoice(pcm []byte, _ int)  { w.voice = pcm }

func (w *window) Device() platform.Device {
	device := platform.Device{
		Browser: w.browser,
		Export: func(name string, write func(io.Writer) error) (string, error) {
			w.exported.Reset()
			return name, write(&w.exported)
		},
	}
	device.Speech.DecodeMP3 = mp3.Decode
	if !w.microphone.isUnsupported {
		device.OpenMicrophone = w.microphone.open
	}
	if w.browser {
		device.Address = pageAddress
		device.Scanner = &w.scanner
		device.PickFiles = func(string) (fs.FS, error) { return w.picks, nil }
		device.Copy = func(text func() (string, error)) (err error) {
			if w.refuses {
				return locale.NewMessage("web.not-copied")
			}
			w.copied, err = text()
			return err
		}
		device.ToggleFullscreen = func() bool {
			if !w.refuses {
				w.SetFullscreen(!w.Fullscreen())
			}
			return !w.refuses
		}
	}
	return device
}

// player plays one start of the program, with no display.
type player struct {
	*room
	program  *scenes.Program
	stage    *engine.Stage
	window   *window
	messages strings.Builder
	trace    []ui.Description
	last     ui.Description
	clock    time.Duration

	touched   bool // something has been pressed, other than the operator's corner or keys
	impatient bool // ticks do not wait for work off the loop
}

func (r *room) start(args ...string) *player {
	r.t.Helper()
	flags, err := cli.ParseFlags(append([]string{"-seed", "1"}, args...), r.games)
	if err != nil {
		r.t.Fatal(err)
	}
	maps.Copy(flags.Settings, r.settings)
	if r.unseeded {
		flags.Seed = nil
	}
	folder, err := scenes.OpenGameFolder(r.dir)
	if err != nil {
		r.t.Fatal(err)
	}
	p := &player{room: r, window: &window{browser: r.browser}}
	p.program = scenes.Prepare(scenes.Start{
		Games:       r.games,
		Flags:       flags,
		Link:        r.link,
		Course:      r.course,
		Window:      r.tab,
		Reloaded:    r.reloaded,
		Folder:      folder,
		Data:        r.data,
		Edition:     r.edition,
		DataFailure: r.forbidden,
		Language:    locale.English,
		Messages:    &p.messages,
		Wake:        func() {},
	})
	p.window.SetKiosk(p.program.Shell.Kiosk.On())
	p.stage = p.program.Stage
	r.t.Cleanup(p.end)
	p.program.Shell.Storage.Wait(time.Minute)
	p.program.Begin(p.window, p.window, func(d ui.Description) { p.trace, p.last = append(p.trace, d), d })
	p.do()
	return p
}

// end lets all be written, as the program does when it quits.
func (p *player) end() { p.program.End(time.Minute) }

// tick is one tick, in which all work off the loop has time to finish, unless the player is impatient.
func (p *player) tick(events ...input.Event) { p.stage.Tick(p.viewport, p.beforeTick(events)) }

// pass is a tick that another follows before anything is looked at.
func (p *player) pass(events ...input.Event) {
	if p.glances {
		p.stage.Advance(p.viewport, p.beforeTick(events))
	} else {
		p.tick(events...)
	}
}

// beforeTick waits for work off the loop, and gives the events their times.
func (p *player) beforeTick(events []input.Event) []input.Event {
	if !p.impatient {
		p.program.Shell.Jobs.Wait(time.Minute)
		p.program.Shell.Storage.Wait(time.Minute)
	}
	events = slices.Clone(events)
	for i := range events {
		e, corner := events[i], 80*p.viewport.Scale()
		p.touched = p.touched || e.Kind == input.Down && max(e.X, e.Y) >= corner ||
			!e.Pointer() && e.Kind != input.Operator
		if events[i].At == 0 { // Unless a test says when, presses are too far apart to be double taps.
			p.clock += time.Second
			events[i].At = p.clock
		}
	}
	return events
}

// slowDisk holds back every write, and lets play go on meanwhile, until release is called.
func (p *player) slowDisk() (release func()) {
	open := p.disk.Hold()
	p.t.Cleanup(open)
	p.impatient = true
	return func() {
		open()
		p.impatient = false
		p.do()
	}
}

// saved fills state from a game's save.
func (p *player) saved(game string, state any) {
	p.t.Helper()
	if err := json.Unmarshal(p.program.Records.Saves(game).Latest().State, state); err != nil {
		p.t.Fatalf("%s has no save: %s", game, p)
	}
}

func (p *player) wait(ticks int) {
	for left := ticks; left > 0; left-- {
		if left > 1 {
			p.pass()
		} else {
			p.tick()
		}
	}
}

// do sends events, and ticks until they and the work that they start are through.
func (p *player) do(events ...input.Event) {
	p.pass(events...)
	p.wait(len(events) + 3)
}

// until ticks until something holds. It leaves time for pictures to be decoded.
func (p *player) until(what string, holds func() bool) {
	p.t.Helper()
	for ticks := 0; !holds(); ticks++ {
		p.tick()
		if ticks > 20_000 {
			p.t.Fatalf("never came: %s; %s", what, p)
		} else if ticks > 1000 {
			time.Sleep(time.Millisecond)
		}
	}
}

func (p *player) String() string {
	var ids []string
	for _, node := range p.last.Nodes {
		if !node.Behind {
			ids = append(ids, node.ID)
		}
	}
	message, _ := p.find("message")
	return fmt.Sprintf("scene %q, dialog %q %q, nodes %v", p.last.Scene, p.last.Dialog, message.Label, ids)
}

func (p *player) find(id string) (ui.NodeDescription, bool) {
	if i := slices.IndexFunc(p.last.Nodes, func(n ui.NodeDescription) bool { return n.ID == id }); i >= 0 {
		return p.last.Nodes[i], true
	}
	return ui.NodeDescription{}, false
}

func (p *player) has(id string) bool {
	_, found := p.find(id)
	return found
}

func (p *player) node(id string) ui.NodeDescription {
	p.t.Helper()
	node, found := p.find(id)
	if !found {
		p.t.Fatalf("no node %q; %s", id, p)
	}
	return node
}

func tap(node ui.NodeDescription) []input.Event {
	x, y := float64(node.X+node.W/2), float64(node.Y+node.H/2)
	return []input.Event{{Kind: input.Down, X: x, Y: y}, {Kind: input.Up, X: x, Y: y}}
}

func (p *player) click(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		p.do(tap(p.node(id))...)
	}
}

// doubleTap is two taps on a node, 150 ms apart.
func (p *player) doubleTap(id string) {
	p.t.Helper()
	node := p.node(id)
	p.clock += time.Second
	p.tapAfter(0, node)
	p.tapAfter(150*time.Millisecond, node)
}

func (p *player) tapAfter(pause time.Duration, node ui.NodeDescription) {
	p.clock += pause
	events := tap(node)
	events[0].At, events[1].At = p.clock, p.clock
	p.do(events...)
}

func (p *player) press(keys ...input.Kind) {
	for _, key := range keys {
		p.do(input.Event{Kind: key})
	}
}

func (p *player) typeText(text string) {
	var events []input.Event
	for _, r := range text {
		events = append(events, input.Event{Kind: input.Char, Text: string(r)})
	}
	p.do(events...)
}

// typeAtOnce takes as many ticks as typeText, but no screen is described between the letters.
func (p *player) typeAtOnce(text string) {
	p.pass(input.Event{Kind: input.Char, Text: text})
	p.wait(utf8.RuneCountInString(text) + 3)
}

func (p *player) drop(files fs.FS) { p.do(input.Event{Kind: input.Drop, Files: files}); p.do() }

// at fails unless the scene and dialog are these.
func (p *player) at(scene, dialog string) {
	p.t.Helper()
	if p.last.Scene != scene || p.last.Dialog != dialog {
		p.t.Fatalf("want scene %q and dialog %q; have %s", scene, dialog, p)
	}
}

// expect fails unless nodes have values, given as ID and value in turn.
func (p *player) expect(pairs ...string) {
	p.t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if got := p.node(pairs[i]).Value; got != pairs[i+1] {
			p.t.Fatalf("%s is %q, want %q", pairs[i], got, pairs[i+1])
		}
	}
}

// reads fails unless a node's label has all the parts.
func (p *player) reads(id string, parts ...string) {
	p.t.Helper()
	for _, part := range parts {
		if label := p.node(id).Label; !strings.Contains(label, part) {
			p.t.Fatalf("%s reads %q, which lacks %q", id, label, part)
		}
	}
}

func (p *player) lacks(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		if p.has(id) {
			p.t.Fatalf("there is a node %q; %s", id, p)
		}
	}
}

func same[T comparable](t testing.TB, got []T, want ...T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

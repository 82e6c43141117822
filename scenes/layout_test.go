package scenes_test

import (
	"flag"
	"fmt"
	"image"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"parlour/engine/input"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

var windows = []image.Point{
	{320, 568},
	{568, 320},
	{375, 667},
	{667, 375},
	{768, 1024},
	{760, 560},
	{1280, 720},
	{3840, 2160},
}

var everySize = flag.Bool("every-size", false, "tour every language at every window size")

// TestEveryScreenFitsEveryWindow tries one language in every window. The
// other languages differ only in their texts, so by default they get the two smallest layouts.
func TestEveryScreenFitsEveryWindow(t *testing.T) {
	t.Parallel()
	run := func(name string, size image.Point, language string, settings prefs.Values) {
		t.Run(fmt.Sprintf("%dx%d/%s", size.X, size.Y, name), func(t *testing.T) {
			newTour(t, size, language, settings).everywhere()
		})
	}
	for _, language := range locale.Codes() {
		sizes := windows[2:4]
		if language == "sv" || *everySize {
			sizes = windows
		}
		for _, size := range sizes {
			run(language, size, language, nil)
		}
	}
	run("long-texts", image.Pt(760, 560), "uk", nil) // The least room that is laid out generously.
	for size, settings := range map[image.Point]prefs.Values{
		{375, 667}:   {"textSize": 200, "theme": "contrast"},
		{3840, 2160}: {"textSize": 200, "theme": "dark"},
		{1024, 768}:  {"textSize": 200, "colours.table": "#777777", "colours.cardBack": "#ffee00", "colours.accent": "#ff66aa"},
	} {
		run("largest", size, "sv", settings)
	}
}

func newTour(t *testing.T, size image.Point, language string, settings prefs.Values) tour {
	viewport := ui.Viewport{Width: size.X, Height: size.Y, Density: 1}
	return tour{
		t:        t,
		language: language,
		viewport: viewport,
		seen:     map[string]bool{},
		settings: settings,
	}
}

var tourParts = []func(tour){
	tour.hangman,
	tour.unfinished,
	tour.fullMenu,
	tour.memory,
	tour.practice,
	tour.quiz,
	tour.look,
	tour.dueWords,
	tour.wordSearch,
	tour.together,
	tour.library,
	tour.findPictures,
	tour.preview,
	tour.update,
	tour.unsuited,
	tour.print,
	tour.sharing,
	tour.handOut,
	tour.publishing,
	tour.results,
	tour.classLists,
	tour.pupil,
	tour.collect,
	tour.term,
	tour.stickers,
	tour.kiosk,
	tour.startKiosk,
	tour.access,
	tour.museum,
	tour.own,
	tour.backups,
	tour.folders,
}

func (o tour) everywhere() {
	o.t.Parallel()
	for _, part := range tourParts {
		part(o)
	}
	for _, screen := range strings.Fields(`menu/ menu/error menu/still-there menu/pin menu/operator attract/
		hangman/ hangman/name hangman/list hangman/solved hangman/run-over
		memory/ memory/size memory/players memory/seat memory/seat-name memory/pairs memory/deck memory/time memory/finished
		scores/ scores/confirm settings/ own/ own/sets settings/exported library/restore library/restored library/ library/preview library/column library/language library/encoding library/list library/item
		players/ players/player players/player-name players/send players/results players/pupil players/paste
		library/share library/site library/qr menu/updated
		library/item-name library/editor library/card library/crop library/drawing library/columns library/paste library/confirm library/exported library/progress`) {
		if !o.seen[screen] {
			o.t.Errorf("the tour missed %s", screen)
		}
	}
}

type tour struct {
	t        *testing.T
	language string
	viewport ui.Viewport
	seen     map[string]bool
	settings prefs.Values
	// inspect is called with each screen, in place of the checks of its layout. It may be nil.
	inspect func(*player)
}

func (o tour) room(files ...string) *room {
	r := newRoom(o.t, files...)
	r.viewport, r.settings = o.viewport, o.settings
	r.glances = true
	return r
}

// visit checks the screen as it is, and after each click.
func (o tour) visit(p *player, clicks ...string) {
	o.t.Helper()
	o.check(p)
	for _, id := range clicks {
		p.click(id)
		o.check(p)
	}
}

func (o tour) hangman() {
	const name, hint = "Anne-Margrethe Bjørnsen", "Something that is said when one wants to use all the letters there are"
	for _, word := range []string{"the quick brown fox jumps over a lazy dog, ok", "menneskerettighetsorganisasjon"} {
		p := o.room("Words/long.txt", word+"\t"+hint).start("-lang", o.language, "-scene", "hangman")
		p.typeAtOnce(name)
		o.visit(p, "start", "hint", "menu-game", "menu-settings", "item-sound")
		o.checkTiles(p)
		p.typeAtOnce(word)
		o.visit(p, "stop", "scores", "tab-memory", "menu")
	}
	p := o.room().start("-lang", o.language)
	o.visit(p, "hangman", "list", "pick-default", "start")
	for range 14 {
		p.typeAtOnce(p.secret())
		o.visit(p, "keep-playing")
		o.visit(p, "hint")
	}
	p.typeText("qzxwjvycbfhmpgdk")
	o.visit(p)
	p.program.Shell.GoToMenu()
	p.do()
	o.visit(p, "settings", "figure-balloons", "save")
}

// checkTiles wants a long word's tiles large enough to read.
func (o tour) unfinished() {
	r := o.room()
	for _, name := range []string{"hangman", "practice"} {
		leaveUnfinished(r, name, 12)
	}
	p := r.startTab("a")
	o.check(p)
	o.visit(p, "unfinished-hangman", "cancel")
	p.click("hangman")
	o.visit(p, "start")
	p.at("hangman", "too-many")
}

func (o tour) checkTiles(p *player) {
	for _, shape := range p.stage.Screen().Shapes {
		if width := shape.Box.W * o.viewport.Scale(); shape.Color == ui.Recess && width < 17 {
			o.t.Errorf("a tile is only %.1f px wide", width)
			return
		}
	}
}

func (o tour) memory() {
	r := o.room()
	p := r.start("-lang", o.language, "-scene", "memory", "-rows", "11", "-columns", "11", "-delay", "0.2s")
	o.visit(
		p,
		"rows-more",
		"deck",
		"cancel",
		"pairs",
		"pick-word-hint",
		"seats",
		"players-more",
		"players-more",
		"players-more",
		"players-more",
		"seat-1-name",
		"cancel",
		"seat-2",
		"pick-medium",
		"ok",
		"start",
	)
	p.turn(p.hidden(true))
	o.visit(p)
	p.awaitOutcome()
	o.visit(
		p,
		"menu-settings",
		"item-time",
		"ok",
		"menu-settings",
		"item-players",
		"ok",
		"menu-settings",
		"item-size",
		"ok",
		"menu-game",
		"item-main-menu",
	)
	for _, board := range [][3]int{{1, 2, 1}, {2, 2, 2}, {4, 4, 1}, {6, 6, 6}, {6, 7, 3}, {10, 10, 2}, {8, 12, 6}, {12, 1, 4}, {1, 12, 5}, {12, 8, 1}} {
		p := r.start("-lang", o.language, "-scene", "memory", "-delay", "0.2s",
			"-rows", strconv.Itoa(board[0]), "-columns", strconv.Itoa(board[1]), "-players", strconv.Itoa(board[2]))
		p.guess(true)
		o.visit(p)
		// The bar and the players need some of the window too.
		across, down := o.viewport.Width-board[1]*(ui.MinTouchSize+2), o.viewport.Height-board[0]*(ui.MinTouchSize+2)
		allows := across >= 0 && down >= 220 || across >= 200 && down >= 72
		if side := p.node("card-0").W; o.wantsFingers() && allows && side < ui.MinTouchSize {
			o.t.Errorf("the cards of %v are %d px", board, side)
		}
	}
}

func (o tour) library() {
	r := o.room()
	r.browser = true
	p := r.start("-lang", o.language)
	o.visit(p, "library")
	dropped := fstest.MapFS{
		"Week 12.csv": {Data: []byte("word;hint;level\napple;A fruit;1\nbridge;Over water;2\n1234;None;3\n")},
	}
	for i := range 8 {
		dropped[fmt.Sprintf("holiday photo %c.png", 'a'+i)] = &fstest.MapFile{Data: []byte(picture(i))}
		dropped[fmt.Sprintf("IMG_%d.heic", i)] = &fstest.MapFile{
			Data: []byte("\x00\x00\x00\x18ftypheic" + strings.Repeat("\x00", 40)),
		}
	}
	p.drop(dropped)
	o.visit(
		p,
		"column",
		"cancel",
		"language-2",
		"pick-sv",
		"problems",
		"ok",
		"keep",
		"item-2",
		"rename",
		"cancel",
		"delete",
		"cancel",
		"export-item",
		"ok",
		"edit",
		"picture-1",
		"record-voice",
		"start-recording",
		"stop",
		"close",
		"crop",
		"zoom-less",
		"cancel",
		"choose-drawing",
		"search-keys",
		"cancel",
		"close",
		"remove-1",
		"columns",
		"add-column",
		"add-column",
		"ok",
		"more",
		"close",
	)
	p.click("add-word")
	p.typeText("cloud")
	o.visit(p)
	o.visit(p, "close", "close", "paste", "cancel", "select", "item-2", "select")
	if p.has("built-in") {
		o.visit(p, "built-in", "pick-drawings", "close", "close")
	}
	release := p.startSlowWork()
	o.visit(p)
	release()
	p.program.Shell.GoToMenu()
	p.do()
	o.visit(p, "memory", "start")
}

// preview drops all that a preview can have at once.
func (o tour) preview() {
	p := o.room().start("-lang", o.language)
	p.drop(dropped(
		"A list with a long name.csv",
		"da\xf0;mountain;berg;Berg;montagne;monte;vuori\n12;3\nev;a building that people live in, with a roof and walls;hus;Haus;maison;casa;talo",
		"b.txt",
		"cat\t\U0010FFFD",
		"fox.png",
		picture(1),
	))
	o.visit(p, "more-columns", "encoding", "pick-Windows-1254")
	for _, choice := range []string{"hint-column", "separator"} {
		if p.has("reading") {
			o.visit(p, "reading")
		}
		o.visit(p, choice, "cancel")
	}
	o.visit(p, "list", "pick-2", "column-1", "cancel")
}

func (o tour) kiosk() {
	r := o.room(
		"settings.json",
		`{"sound": 3, "kiosk": {"pin": "12", "idleSeconds": 5, "title": "The Natural History Museum", "logo": "logo.png"}}`,
		"logo.png",
		picture(1),
	)
	var rows []string
	for i := range 30 {
		rows = append(
			rows,
			fmt.Sprintf(
				`{"id":"h%d","name":"Anne-Margrethe","points":%d,"games":120},{"id":"m%d","name":"Ola","board":{"rows":4,"columns":%d},"guesses":%d}`,
				i,
				1000-i,
				i,
				4+i%2,
				100+i,
			),
		)
	}
	_ = r.data.Write("scores.json", []byte(`{"version": 1, "scores": [`+strings.Join(rows, ",")+`]}`))
	p := r.start("-lang", o.language, "-kiosk")
	o.visit(
		p,
		"ok",
		"hangman",
		"nickname-hedgehog",
		"start",
		"menu-game",
		"item-main-menu",
		"memory",
		"seats",
		"ok",
		"start",
		"main-menu",
	)
	o.visit(
		p,
		"memory",
		"rows-less",
		"rows-less",
		"rows-less",
		"columns-less",
		"columns-less",
		"seats",
		"players-less",
		"ok",
		"start",
	)
	p.clearBoard()
	o.visit(p, "nickname-owl", "menu")
	p.press(input.Operator)
	o.visit(p, "pin-key-9", "ok")
	p.wait(tick.In(1))
	o.visit(
		p,
		"pin-key-1",
		"pin-key-2",
		"ok",
		"operator-settings",
		"kiosk",
		"menu",
		"operator-scores",
		"tab-memory",
		"delete-1",
		"cancel",
		"menu",
		"operator-close",
	)
	p.wait(tick.In(6))
	o.visit(p)
	p.wait(tick.In(10))
	o.visit(p)
	p.wait(tick.In(17))
	o.visit(p)
}

func (o tour) wantsFingers() bool { return min(o.viewport.Width, o.viewport.Height) >= 375 }

func (o tour) check(p *player) {
	o.t.Helper()
	if !p.stage.Screen().Locked {
		p.wait(ui.Slow)
	}
	if o.inspect != nil {
		o.inspect(p)
		return
	}
	screen := p.last.Scene + "/" + p.last.Dialog
	o.seen[screen] = true
	complain := func(format string, args ...any) {
		o.t.Helper()
		o.t.Errorf("%s: %s", screen, fmt.Sprintf(format, args...))
	}
	for _, text := range p.stage.Screen().Overflowing {
		complain("no room for %q", text)
	}
	least := map[bool]float64{true: 7, false: 4.5}[o.settings["theme"] == "contrast"]
	for i, shape := range p.stage.Screen().Shapes {
		if o.settings != nil && shape.Text != "" && ui.Contrast(shape.Color, p.stage.Screen().BackgroundOf(i)) < least {
			complain("%q has too little contrast", shape.Text)
		}
	}
	box := func(n ui.NodeDescription) image.Rectangle { return image.Rect(n.X, n.Y, n.X+n.W, n.Y+n.H) }
	for i, node := range p.last.Nodes {
		if node.Label == "" || box(node).Empty() ||
			!box(node).In(image.Rect(0, 0, o.viewport.Width, o.viewport.Height)) {
			complain("%s, labelled %q, lies at %v", node.ID, node.Label, box(node))
		}
		if node.Role == ui.RoleButton && o.wantsFingers() && !strings.HasPrefix(node.ID, "card-") &&
			min(node.W, node.H) < ui.MinTouchSize {
			complain("%s is %d×%d", node.ID, node.W, node.H)
		}
		for _, other := range p.last.Nodes[:i] {
			if other.ID == node.ID || other.Behind == node.Behind && box(other).Overlaps(box(node)) {
				complain("%s at %v clashes with %s at %v", node.ID, box(node), other.ID, box(other))
			}
		}
	}
	if p.last.Dialog != "" && p.last.Dialog != "still-there" && p.stage.Screen().Back == nil {
		complain("Esc does not leave it")
	}
	for _, id := range unreachable(p.stage.Screen()) {
		complain("the arrow keys never reach %s", id)
	}
}

// unreachable is the buttons that a gamepad cannot get to.
func unreachable(screen *ui.Screen) (ids []string) {
	s := *screen
	s.Locked = false
	reached := map[string]bool{s.Focus: true}
	for queue := []string{s.Focus}; len(queue) > 0; queue = queue[1:] {
		for _, arrow := range []input.Kind{input.North, input.South, input.West, input.East} {
			s.Focus = queue[0]
			if next := new(ui.Controls).Handle(&s, input.Event{Kind: arrow, Gamepad: true}); !reached[next] {
				reached[next], queue = true, append(queue, next)
			}
		}
	}
	for _, node := range s.Nodes {
		if node.Press != nil && !node.Disabled && !reached[node.ID] {
			ids = append(ids, node.ID)
		}
	}
	return ids
}

package scenes_test

import (
	"slices"
	"strings"
	"testing"

	"parlour/engine/formats/recording/recordingtest"
	"parlour/engine/input"
	"parlour/engine/prefs"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

const flashCards = "cat\tkatt\ndog\thund\nowl\tuggla\n"

// lookAt starts Look with the room's main set.
func (r *room) lookAt(args ...string) *player {
	r.t.Helper()
	r.glances = true
	return r.start(append([]string{"-scene", "look", "-name", "Ada"}, args...)...)
}

// photoAlbum is a room whose photos Look shows.
func photoAlbum(t testing.TB, files ...string) *room {
	r := newRoom(t, append(files, "CardImages/Anna.png", picture(1), "CardImages/Boat.png", picture(2))...)
	r.settings = prefs.Values{"look.words": "pictures/"}
	return r
}

// swipeCard pulls the card so many pixels to the right, and lets go.
func (p *player) swipeCard(pixels float64) {
	events := tap(p.node("card"))
	events[1].X += pixels
	p.do(events[0], input.Event{Kind: input.Move, X: events[1].X, Y: events[1].Y}, events[1])
}

func (p *player) spokenWords() (words []string) {
	for _, d := range p.trace {
		if d.Spoke != nil {
			words = append(words, d.Spoke.Text)
		}
	}
	return words
}

func TestAFlashCardShowsItsHintAndTurnsOver(t *testing.T) {
	t.Parallel()
	r := newRoom(t, "Words/a.txt", flashCards)
	r.settings = prefs.Values{"speech": true}
	p := r.lookAt()
	p.at("look", "")
	p.expect("card", "katt")
	p.click("turn-over")
	p.expect("card", "cat")
	p.click("next", "card")
	p.expect("card", "dog")
	same(t, p.spokenWords(), "katt", "cat", "hund", "dog")
	p.click("next", "next")
	p.at("look", "")
	p.expect("card", "katt")
	p.click("previous")
	p.expect("card", "uggla")
	if scores := p.program.Records.Scores.All(); len(scores) > 0 {
		t.Errorf("there are scores: %v", scores)
	}
}

func TestSwipesAndArrowsGoOnInTheDirectionOfReading(t *testing.T) {
	t.Parallel()
	for language, way := range map[string]struct {
		swipe    float64
		on, back input.Kind
	}{"en": {-150, input.East, input.West}, "ar": {150, input.West, input.East}} {
		p := newRoom(t, "Words/a.txt", flashCards).lookAt("-lang", language)
		p.swipeCard(way.swipe)
		p.expect("card", "hund")
		p.swipeCard(-way.swipe)
		p.expect("card", "katt")
		p.swipeCard(10)
		p.expect("card", "cat")
		p.press(way.on, way.on, way.back)
		p.expect("card", "hund")
		p.press(input.Space)
		p.expect("card", "uggla")

		p.do(tap(p.node("card"))[0], input.Event{Kind: input.Up, X: -1, Y: -1}) // The system cancels a touch.
		p.expect("card", "uggla")
	}
}

func TestInGentlePlayAHeldKeyIsOneStepAndASlipIsNoSwipe(t *testing.T) {
	t.Parallel()
	r := newRoom(t, "Words/a.txt", flashCards)
	r.settings = prefs.Values{"gentle": true}
	p := r.lookAt()
	p.do(input.Event{Kind: input.East}, input.Event{Kind: input.East, Repeat: true})
	p.expect("card", "hund")
	p.swipeCard(-70)
	p.expect("card", "dog")
}

func TestAPictureCardShowsItsNameUnlessThePictureComesFirst(t *testing.T) {
	t.Parallel()
	p := photoAlbum(t, "CardImages/captions.csv", "file,name,fact\nAnna.png,Anna,She is your sister.\n").lookAt()
	p.expect("card", "Anna")
	p.reads("card", "She is your sister.")
	p.click("menu-game", "item-new-game", "picture-first", "start", "so-far")
	p.expect("card", "", "seen-1", "")
	p.click("ok", "turn-over")
	p.expect("card", "Anna")
}

func TestAFactWithNoRoomCanBeReadInFull(t *testing.T) {
	t.Parallel()
	fact := strings.Repeat("WE WOULD ROW HOME. ", 15) + "The end."
	r := photoAlbum(t, "CardImages/captions.csv", "file,name,fact\nAnna.png,Anna,"+fact)
	r.viewport.Width, r.viewport.Height = 667, 375
	p := r.lookAt()
	p.click("read-all")
	p.reads("message", fact)
}

func TestASongIsHeardOutBeforeTheCardGoesOn(t *testing.T) {
	t.Parallel()
	r := photoAlbum(t, "CardImages/Anna.wav", string(recordingtest.WAV(400, 25)))
	r.settings["look.seconds"] = 3
	p := r.lookAt()
	p.until("the song", func() bool { return len(p.window.voice) > 0 })
	p.click("turn-over", "turn-over")
	p.wait(tick.In(5))
	p.expect("card", "Anna")
	same(t, p.spokenWords(), "Anna")
	p.reads("listen", "Stop")
	p.click("listen")
	p.wait(tick.In(3.1))
	p.expect("card", "Boat")
	p.click("previous")
	p.until("the song again", func() bool { return len(p.window.voice) > 0 })
	p.click("next")
	if p.window.voice != nil {
		t.Error("the song goes on under the next card")
	}
}

func TestCardsGoOnByThemselvesWhileTheLoopSleeps(t *testing.T) {
	t.Parallel()
	p := newRoom(t, "Words/a.txt", flashCards).lookAt()
	p.click("by-itself", "pick-5")
	p.wait(tick.In(4.8))
	p.expect("card", "katt")
	if !p.stage.Resting() || p.stage.Due() == 0 {
		t.Errorf("resting is %v, until %d", p.stage.Resting(), p.stage.Due())
	}
	p.wait(tick.In(0.3))
	p.expect("card", "cat")
	p.click("so-far")
	p.wait(tick.In(20))
	p.click("ok")
	p.expect("card", "cat")
	p.wait(tick.In(5.1))
	p.expect("card", "hund")
}

func TestABingoCallerResumesWithTheCallsSoFar(t *testing.T) {
	t.Parallel()
	words := strings.Fields("ant bee cat dog eel fox gnu hen")
	r := newRoom(t, "Words/a.txt", strings.Join(words, "\n"))
	p := r.lookAt()
	p.click("shuffle")
	var calls []string
	for i := range words {
		if i == 4 {
			p.end()
			p = r.start()
			p.click("resume", "so-far")
			p.expect("shuffle", "on", "seen-1", calls[0], "seen-4", calls[3])
			p.lacks("seen-6")
			p.click("ok")
		}
		calls = append(calls, p.node("card").Value)
		p.click("next")
	}
	same(t, slices.Sorted(slices.Values(calls)), words...)
	if slices.IsSorted(calls) {
		t.Error("the calls were not shuffled")
	}
	p.click("so-far", "seen-3")
	p.at("look", "")
	p.expect("card", calls[2])
	p.click("menu-game", "item-new-game", "start")
	p.expect("shuffle", "on", "so-far", "1")
}

func TestOneSwitchGoesOnAfterALongLook(t *testing.T) {
	t.Parallel()
	r := newRoom(t, "Words/a.txt", flashCards)
	r.settings = oneSwitch()
	p := r.lookAt()
	for _, text := range []string{"cat", "hund", "dog", "uggla"} {
		p.wait(7 * scanTicks)
		p.pressSwitch(false)
		p.expect("card", text)
	}
	p.choose("previous")
	p.expect("card", "hund")
	p.choose("menu-game")
	p.choose("item-main-menu")
	p.at("menu", "")
}

func TestAKioskWaitsForASongButNotForASlideShow(t *testing.T) {
	t.Parallel()
	r := photoAlbum(t,
		"CardImages/Anna.wav", string(recordingtest.WAV(400, 25)),
		"settings.json", `{"kiosk": {"idleSeconds": 5, "games": ["look"]}, "look": {"seconds": 3}}`,
	)
	r.glances = true
	p := r.start("-kiosk")
	p.click("look", "start")
	p.until("the song", func() bool { return len(p.window.voice) > 0 })
	p.wait(tick.In(20))
	p.at("look", "")
	p.click("next")
	p.program.Shell.Prefs.KeepAll(prefs.Values{"sound": false})
	p.wait(tick.In(16))
	p.at("attract", "")
}

func TestADamagedPhotoDoesNotStopTheAlbum(t *testing.T) {
	t.Parallel()
	r := photoAlbum(t)
	broken := picture(99)
	r.write("CardImages/Zoo.png", broken[:len(broken)-20])
	p := r.lookAt()
	p.click("previous")
	p.wait(ui.Slow)
	p.at("look", "")
	p.expect("card", "Zoo")
	isNote := func(shape ui.Shape) bool { return strings.Contains(shape.Text, "cannot be shown") }
	if !slices.ContainsFunc(p.stage.Screen().Shapes, isNote) {
		t.Error("nothing tells of the damaged picture")
	}
}

func (o tour) look() {
	long := strings.Repeat("We rowed out to the island every July. ", 7)
	p := o.room(
		"CardImages/Anna.png", picture(1),
		"CardImages/Boat.png", picture(2),
		"CardImages/captions.csv", "file,name,fact\nAnna.png,Anne-Margrethe Bjørnsen,"+long,
		"settings.json", `{"look": {"words": "animals"}}`,
	).start("-lang", o.language, "-scene", "look")
	o.visit(p, "start", "turn-over", "by-itself", "pick-60", "next", "so-far", "ok")
	prefs.Text("look.words").Set(p.program.Shell.Prefs, "pictures/")
	p.click("menu-game", "item-new-game")
	o.visit(p, "start")
}

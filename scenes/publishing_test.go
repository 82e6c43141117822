package scenes_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/prefs"
	"parlour/engine/publish"
	"parlour/engine/publish/publishtest"
	"parlour/engine/ui"
)

func publishingRoom(t *testing.T, files ...string) *room {
	r := newRoom(t, files...)
	r.browser, r.edition = true, publishtest.Edition()
	return r
}

func unzipped(t testing.TB, data []byte) fs.FS {
	t.Helper()
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// savedGame is the game folder in the site that was last saved.
func (p *player) savedGame() fs.FS {
	p.t.Helper()
	game, err := fs.ReadFile(unzipped(p.t, p.window.exported.Bytes()), publish.GameFile)
	if err != nil {
		p.t.Fatal(err)
	}
	return unzipped(p.t, game)
}

// roomWith is another device, which has only a game folder.
func roomWith(t *testing.T, game fs.FS) *room {
	t.Helper()
	r := browserRoom(t)
	if err := os.CopyFS(r.dir, game); err != nil {
		t.Fatal(err)
	}
	return r
}

// allText is the names and the contents of all the files.
func allText(t *testing.T, files fs.FS) string {
	t.Helper()
	var all strings.Builder
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		all.WriteString(name + "\n" + string(data) + "\n")
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all.String()
}

func (p *player) goToOwn() {
	p.program.Shell.Stage.Go(ui.OwnScene)
	p.do()
}

func (p *player) keepFinds() {
	p.t.Helper()
	var files []string
	for i, name := range []string{"axe", "ring", "comb", "urn"} {
		files = append(files, "Finds/"+name+".png", picture(i+1))
	}
	p.drop(dropped(files...))
	p.click("keep")
}

// keepListWithPhotos adds four words. Some have photos, and the next one has an emoji.
func (p *player) keepListWithPhotos(count int) {
	p.t.Helper()
	set := numberedSet("Pets", 1, 4).Set
	for i := range set.Cards {
		name := strconv.Itoa(i) + ".png"
		if i < count {
			set.Cards[i].Picture = &cards.Picture{
				File: cards.File{FS: dropped(name, picture(i)), Path: name, Name: name},
			}
		} else if i == count {
			set.Cards[i].Picture = cards.DrawingPicture("🦊")
		}
	}
	if _, _, err := p.program.Records.Library.Import(p.t.Context(), []cards.Set{set}, "", nil, nil); err != nil {
		p.t.Fatal(err)
	}
}

// setTile is the ID of a set's tile in the dialog "publish".
func (p *player) setTile(title string) string {
	p.t.Helper()
	for number := 1; ; number++ {
		if node := p.node("set-" + strconv.Itoa(number)); node.Label == title {
			return node.ID
		}
	}
}

func (p *player) playedSet() *catalog.Set {
	p.t.Helper()
	ref := catalog.Parse(*p.program.Records.Saves(p.last.Scene).Latest().Setup.Set)
	sets := catalog.New(p.program.Folder, p.program.Records.Library)
	return sets.Read(ref, &catalog.Reading{Context: p.t.Context(), Language: "en"})
}

func TestASavedGameHasTheChosenSetsAndTheLookButNobodysData(t *testing.T) {
	t.Parallel()
	const title = `Finds </script><!--"&]]>`
	const settings = `{"textSize": 150, "share": {"site": ""}, "colours": {"table": "#112233"}, // Ask Gunvor.
		"hangman": {"words": "animals", "figure": "balloons"}, "kiosk": {"pin": "8642", "logo": "our logo.png"}}`
	r := publishingRoom(t, "settings.json", settings, "our logo.png", picture(9))
	p := r.start().withClasses("Hedgehogs")
	p.program.Records.Players.Enter("Zebedee")
	prefs.Title.Keep(p.program.Shell.Prefs, title)
	p.keepFinds()
	p.drop(dropped("Secrets.txt", "surprise\nbirthday\n"))
	p.click("keep")
	p.goToOwn()
	p.click("save-site")
	p.reads("contents", "2 sets", "4 photos", "MB")
	p.click(p.setTile("Secrets"))
	p.reads("contents", "1 set ")
	p.click("save", "copy-embed")
	p.at("own", "published")
	p.expect("embed", p.window.copied)
	p.reads("embed", "<iframe", "&lt;/script&gt;")

	text := allText(t, p.savedGame())
	for _, private := range strings.Fields("Zebedee Hedgehogs Ada Secrets surprise 8642 Gunvor textSize animals library/") {
		if strings.Contains(text, private) {
			t.Errorf("the game has %q", private)
		}
	}
	visitor := roomWith(t, p.savedGame()).start()
	visitor.at("menu", "")
	screen, look := visitor.stage.Screen(), visitor.program.Shell.Prefs
	same(t, []string{screen.Sign.Title, prefs.TableColour.Get(look), visitor.messages.String()}, title, "#112233", "")
	same(t, []bool{screen.Sign.Logo != nil, prefs.KioskStart.Get(look)}, true, false)
	visitor.click("hangman", "start")
	same(t, []string{visitor.playedSet().Name}, "Finds")
}

func TestASavedGameKnowsTheLanguageOfItsWords(t *testing.T) {
	t.Parallel()
	keepList := func(p *player) {
		p.drop(dropped("Finds.txt", "axe\nring\ncomb\nurn\n"))
		p.click("keep")
	}
	for kind, keep := range map[string]func(*player){"deck": (*player).keepFinds, "list": keepList} {
		p := publishingRoom(t).start()
		keep(p)
		p.click("item-1", "own-language")
		p.goToOwn()
		p.click("save-site", "save")
		visitor := roomWith(t, p.savedGame()).start()
		visitor.click("hangman", "start")
		if language := visitor.playedSet().Language(cards.WordSide); language != "en" {
			t.Errorf("the language of the %s is %q", kind, language)
		}
	}
}

func TestThePinGoesOnlyIntoAKioskAndThatIsSaid(t *testing.T) {
	t.Parallel()
	p := publishingRoom(t, "settings.json", `{"kiosk": {"pin": "8642"}}`, "Words/Tools.txt", "axe\ncomb\n").start()
	p.goToOwn()
	p.click("save-site")
	p.reads("message", "the PIN do not")
	p.click("as-kiosk")
	p.reads("message", "Your PIN goes in")
	p.click("save")
	settings := roomWith(t, p.savedGame()).start().program.Shell.Prefs
	same(t, []any{prefs.Pin.Get(settings), prefs.KioskStart.Get(settings)}, "8642", true)
	same(t, prefs.KioskSets.Get(settings), "", "Tools.txt")
}

func TestAKioskIsNotSavedWithAPinThatCannotBeRead(t *testing.T) {
	t.Parallel()
	p := publishingRoom(t, "settings.json", `{"kiosk": {"pin": ["8642"]}}`).start()
	p.click("ok")
	p.goToOwn()
	p.click("save-site", "as-kiosk", "ok")
	p.expect("as-kiosk", "off")
}

func TestTheSetsThatTheOwnerHasChosenAreTheOnesThatAreTicked(t *testing.T) {
	t.Parallel()
	const settings = `{"kiosk": {"sets": ["Tools", "pictures/"]}}`
	p := publishingRoom(t, "settings.json", settings, "Words/Tools.txt", "axe\n", "Words/Staff.txt", "Gunvor\n").start()
	p.goToOwn()
	p.click("save-site")
	p.reads("contents", "2 sets")
	p.click("save")
	folder := roomWith(t, p.savedGame()).start().program.Folder
	same(t, []int{len(folder.Lists), len(folder.Decks)}, 1, 1)
	same(t, []string{folder.Lists[0].Name}, "Tools")
}

func TestAListIsSharedAsAGameWithItsPhotosAndEmoji(t *testing.T) {
	t.Parallel()
	p := publishingRoom(t).start()
	p.keepListWithPhotos(1)
	p.click("library", "item-1", "share", "share-game", "as-site")
	p.reads("contents", "1 set", "1 photo")
	p.click("save", "ok")
	p.at("library", "share")

	pupil := roomWith(t, p.savedGame()).start()
	same(t, []string{pupil.stage.Screen().Sign.Title, pupil.messages.String()}, "Pets", "")
	pupil.click("memory", "start")
	played := pupil.playedSet()
	same(t, []any{played.Name, played.Summary().Pictures, played.Cards[1].Picture.Drawing}, "Pets", 2, "🦊")
}

func TestAProgramWithNoEditionSaysSoBeforeAnythingIsChosen(t *testing.T) {
	t.Parallel()
	p := teacher(t)
	p.click("share", "share-game")
	p.at("library", "error")
	p.reads("message", publish.ErrNoEdition.Error())
}

func TestChoicesOutlastASaveThatFails(t *testing.T) {
	t.Parallel()
	r := publishingRoom(t, "Words/Tools.txt", "axe\n")
	delete(r.edition.(fstest.MapFS), "program.bin")
	p := r.start()
	p.goToOwn()
	p.click("save-site", "as-kiosk", "save")
	p.at("own", "error")
	p.click("ok")
	p.expect("as-kiosk", "on")
}

func (o tour) publishing() {
	r := o.room("settings.json", `{"kiosk": {"pin": "8642"}}`)
	r.browser, r.edition = true, publishtest.Edition()
	p := r.start("-lang", o.language).withClasses("3A")
	p.keepFinds()
	o.visit(p, "item-1", "share", "share-game", "as-scorm", "as-site", "save")
	p.click("ok", "close")
	o.visit(p, "homework", "save-file")
	p.goToOwn()
	o.visit(p, "save-site", "as-kiosk", "sets-next")
}

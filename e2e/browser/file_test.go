//go:build e2e

package browser

import (
	"bytes"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/publish"
)

// onDisk points a tab at an empty folder, in place of its host.
func (b *tab) onDisk() (folder string) {
	folder = filepath.Join(b.t.TempDir(), "USB stick")
	b.host.stop()
	b.host.home = (&url.URL{Scheme: "file", Path: filepath.ToSlash(folder) + "/"}).String()
	return folder
}

// oneFile is a game as one file. Its folder may be nil.
func (b *tab) oneFile(game publish.Game, folder publish.Files) []byte {
	b.t.Helper()
	if folder != nil {
		var packed bytes.Buffer
		b.must(folder.WriteZip(&packed))
		game.Zip = packed.Bytes()
	}
	var page bytes.Buffer
	b.must(publish.Write(b.t.Context(), &page, publish.File, os.DirFS(plainSite), game))
	return page.Bytes()
}

// startsWorklet starts the microphone's worklet by itself, since only Chromium can be given a microphone.
const startsWorklet = `await new OfflineAudioContext(1, 1, 44100).audioWorklet.addModule(
	"data:text/javascript;base64," + document.querySelector("[data-path='bundle/microphone-worklet.js']").textContent)`

func TestOneFilePlaysFromADiskAndKeepsItsProgress(t *testing.T) {
	const title = `</script><!--"&]]>`
	photos := photoFolder(t)
	inEachBrowser(t, plainSite, desktop, func(t *testing.T, b *tab) {
		photo := func(name string) []byte {
			data, err := os.ReadFile(filepath.Join(photos, name))
			b.must(err)
			return data
		}
		path := filepath.Join(b.onDisk(), "zoo.html")
		game := publish.Game{Title: title, Emoji: []string{"🦓"}}
		folder := publish.Files{
			"settings.json":      []byte(`{"kiosk": {"title": "The zoo"}}`),
			"Words/zoo.txt":      []byte("zebra\t🦓\n"),
			"CardImages/sea.jpg": photo("sea.jpg"),
			"CardImages/bay.jpg": photo("sand.jpg"),
		}
		writeFile(t, path, b.oneFile(game, folder))

		b.open("zoo.html?scene=hangman&name=Ada")
		b.untilValue("word", "_____")
		b.write("ze")
		b.untilStored("games/hangman.json", `"guesses":"ze"`)
		b.expect(script(`document.querySelector(".loading h1").textContent === §`, []any{title}))
		b.run(startsWorklet)
		if !strings.HasSuffix(t.Name(), "/webkit") { // There the program's own decoders stand in for the worker.
			b.run(`await parlourPage.shrink((await parlourPage.emojiPicture("🦓")).slice(), 64)`)
		}

		folder["Words/zoo.txt"] = []byte("zebra\t🦓\nlion\n")
		writeFile(t, path, b.oneFile(game, folder))
		b.open("zoo.html?lang=sv&rows=2&columns=2&players=1&delay=0.2s")
		b.untilText("resume", "Fortsätt")
		b.screenshot("menu")
		b.press("resume")
		b.untilValue("word", "ze___")

		b.open("zoo.html?scene=memory&name=Ada&rows=2&columns=2&players=1&delay=0.2s")
		b.clearBoard(4, func(id string) { b.press(id) })
		b.screenshot("finished")
	})
}

func TestOneFileIsUnderTenMegabytes(t *testing.T) {
	size := len((&tab{t: t}).oneFile(publish.Game{}, nil))
	t.Logf("the file has %d bytes", size)
	if size > 9_000_000 {
		t.Errorf("%d bytes leave less than a megabyte for words and emoji", size)
	}
}

func TestFilesKeepTheirProgressApartAndTakeItAlong(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	disk := b.onDisk()
	save := func(name, words string) {
		list := publish.Files{"Words/words.txt": []byte(words)}
		writeFile(t, filepath.Join(disk, name), b.oneFile(publish.Game{}, list))
	}
	save("first.html", "zebra\ntiger\nhorse\nmouze\n")
	save("other.html", "apple\nlemon\n")
	save("moved/corrected.html", "zebra\ntiger\nhorse\nmouse\n")

	b.open("first.html?scene=hangman&name=Ada")
	b.untilValue("word", "_____")
	b.write("e")
	b.untilStored("games/hangman.json", `"guesses":"e"`)
	b.open("other.html")
	b.expect(`!document.getElementById("resume")`)
	b.open("moved/corrected.html")
	b.centre("resume")
}

func TestHomeworkInAFileEndsInATextToSendEvenWithNoStorage(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	set := cards.Set{Name: "Sea", Columns: []cards.Column{{Language: "en"}, {Language: "sv"}}}
	set.Cards = []cards.Card{{ID: 1, Texts: []string{"otter", "utter"}}, {ID: 2, Texts: []string{"whale", "val"}}}
	homework, err := share.EncodeHomework(share.Homework{
		ID:     "week1",
		Title:  "Week 1",
		Mode:   share.Learn,
		Shown:  cards.HintSide,
		Pupils: []share.Pupil{{ID: "p1", Name: "Alma"}},
		Sets:   []share.Link{{Identity: share.IdentityOf("Sea"), Revised: 1, Set: set}},
	})
	b.must(err)
	writeFile(t, filepath.Join(b.onDisk(), "week.html"), b.oneFile(publish.Game{Homework: homework}, nil))
	b.inject(forbidStorage)
	b.inject(`navigator.share = async (shared) => void (window.shared = shared)`)

	b.open("week.html")
	b.untilText("message", "cannot be stored")
	b.press("ok")
	b.untilScreen("menu", "who")
	b.press("pupil-1")
	b.practise(map[string]string{"utter": "otter", "val": "whale"}, nil)
	b.untilFocus("send")
	b.press("send", "send-link")
	b.screenshot("send")
	b.until(`shared.text && !shared.url`)

	fragment, isText := strings.CutPrefix(get[string](b, `shared.text`), "Parlour#")
	result, err := share.DecodeResult(fragment)
	if !isText || err != nil || result.Name != "Alma" || result.Known() != 2 {
		t.Errorf("%s is %+v (%v)", fragment, result, err)
	}
}

func TestAFileThatIsCutShortSaysSo(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	page := b.oneFile(publish.Game{}, nil)
	writeFile(t, filepath.Join(b.onDisk(), "half.html"), page[:len(page)/2])
	b.visit("half.html")
	b.until(`document.querySelector(".failure").textContent.includes("damaged")`)
}

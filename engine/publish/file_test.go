package publish

import (
	"bytes"
	"compress/zlib"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"html"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"
)

// bundledEdition is an edition with what the one-file form needs.
func bundledEdition() fstest.MapFS {
	files := Files{
		HomePage: []byte(
			`<head></head><body data-site="{}"><img src="icon-192.png"><h1>Parlour</h1></body>`,
		),
		ServiceWorker:               []byte("worker"),
		smallIcon:                   []byte("icon"),
		noticesFile:                 []byte("Copyright <someone>"),
		"program.bin":               {0, 1, 2, 0xff},
		BundledScript:               []byte("start({title})"),
		BundledStyle:                []byte("a{}"),
		BundledExtras:               []byte("emoji/en.tsv"),
		BundleFolder + "-worker.js": []byte("work()"),
	}
	extras := Files{"emoji/en.tsv": []byte("words"), EmojiPath("🦊"): []byte("fox"), EmojiPath("🐳"): []byte("whale")}
	edition := fstest.MapFS{ListFile: {Data: List(files, extras)}}
	for _, some := range []Files{files, extras} {
		for name, data := range some {
			edition[name] = &fstest.MapFile{Data: data}
		}
	}
	return edition
}

func oneFile(t rapid.TB, edition fstest.MapFS, game Game) string {
	var page strings.Builder
	if err := Write(context.Background(), &page, File, edition, game); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

var embeddedElement = regexp.MustCompile(`data-path="(.*?)" data-deflated="(\w+)">(.*?)</script>`)

// embeddedIn reads the files of a page, as its script does.
func embeddedIn(t *testing.T, page string) fstest.MapFS {
	files := fstest.MapFS{}
	for _, element := range embeddedElement.FindAllStringSubmatch(page, -1) {
		content := base64.NewDecoder(base64.StdEncoding, strings.NewReader(element[3]))
		var err error
		if element[2] == "true" {
			content, err = zlib.NewReader(content)
		}
		if err != nil {
			t.Fatal(err)
		}
		data, err := io.ReadAll(content)
		if err != nil {
			t.Fatal(err)
		}
		files[element[1]] = &fstest.MapFile{Data: data}
	}
	return files
}

func TestAFileHoldsItsGameAndCanPublishItselfAgain(t *testing.T) {
	game := Game{Title: "Zoo", Zip: zipOfList(t, "fox"), Emoji: []string{"🦊"}}
	page := oneFile(t, bundledEdition(), game)
	held := embeddedIn(t, page)
	if !bytes.Equal(held[GameFile].Data, game.Zip) || held[EmojiPath("🦊")] == nil || held["emoji/en.tsv"] == nil {
		t.Errorf("something of the game is missing from %s", page)
	}
	if held[EmojiPath("🐳")] != nil {
		t.Error("it holds an emoji that nothing needs")
	}
	if oneFile(t, held, game) != page {
		t.Error("the file publishes another file than the edition did")
	}
	if embeddedIn(t, oneFile(t, held, Game{}))[GameFile] != nil {
		t.Error("its own game has gone along into another file")
	}
	for _, form := range []Form{Site, File} {
		if err := Write(t.Context(), io.Discard, form, held, Game{Emoji: []string{"🐳"}}); err != nil {
			t.Errorf("as %s, with an emoji that it lacks: %v", form, err)
		}
	}
}

func TestAFileAllowsOnlyItsOwnScriptAndStyle(t *testing.T) {
	page := oneFile(t, bundledEdition(), Game{})
	for _, inline := range []string{`<script type="module">(.*)</script>`, `<style>(.*)</style>`} {
		source := regexp.MustCompile(inline).FindStringSubmatch(page)[1]
		if !strings.Contains(page, policyHash([]byte(source))) {
			t.Errorf("the policy forbids %s", source)
		}
	}
	for _, link := range regexp.MustCompile(` (?:src|href)="(.*?)"`).FindAllStringSubmatch(page, -1) {
		if !strings.HasPrefix(link[1], "data:") {
			t.Errorf("the page asks for %s", link[1])
		}
	}
}

func TestTextsStayTextInAFile(t *testing.T) {
	edition := bundledEdition()
	markup := regexp.MustCompile(`[<>"]`)
	plain := markup.FindAllString(oneFile(t, edition, Game{}), -1)
	pieces := rapid.SampledFrom([]string{"</script>", "<!--", `"`, "&amp;", "]]>", "{script}", "</title>", "å"})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(pieces, 1, 5).Draw(t, "text"), "")
		page := oneFile(t, edition, Game{Title: text, Language: text, Homework: text})
		if !slices.Equal(markup.FindAllString(page, -1), plain) {
			t.Fatalf("the markup has changed: %s", page)
		}
		if title := regexp.MustCompile(`<title>(.*)</title>`).FindStringSubmatch(page)[1]; html.UnescapeString(
			title,
		) != text {
			t.Fatalf("the title is %s", title)
		}
	})
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestAFileThatCannotBeWrittenIsAFailure(t *testing.T) {
	if err := Write(t.Context(), fullDisk{}, File, bundledEdition(), Game{}); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("the failure is %v", err)
	}
}

func zipOfList(t *testing.T, words ...string) []byte {
	var packed bytes.Buffer
	files := Files{"settings.json": []byte("{}"), "Words/words.txt": []byte(strings.Join(words, "\n") + "\n")}
	if err := files.WriteZip(&packed); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

func TestACorrectedListKeepsMostOfItsSample(t *testing.T) {
	var words []string
	for i := range 200 {
		words = append(words, fmt.Sprint("word ", i))
	}
	first := strings.Fields(sample(Game{Zip: zipOfList(t, words[:100]...)}))
	shared := func(words ...string) int {
		marks := strings.Fields(sample(Game{Zip: zipOfList(t, words...)}))
		return len(slices.DeleteFunc(marks, func(mark string) bool { return !slices.Contains(first, mark) }))
	}
	if count := shared(words[3:105]...); count <= sampleSize/2 {
		t.Errorf("a corrected list shares only %d marks", count)
	}
	if count := shared(words[100:]...); count > 0 {
		t.Errorf("another list of the same name shares %d marks", count)
	}
}

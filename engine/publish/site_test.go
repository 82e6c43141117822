package publish_test

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"html"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"parlour/engine/locale"
	"parlour/engine/publish"
	"parlour/engine/publish/publishtest"
)

const markup = `</script><!--"&]]> $1`

func zippedSite(t *testing.T, edition fs.FS, game publish.Game) []byte {
	t.Helper()
	var zipped bytes.Buffer
	if err := publish.Write(t.Context(), &zipped, publish.Site, edition, game); err != nil {
		t.Fatal(err)
	}
	return zipped.Bytes()
}

func siteOf(t *testing.T, edition fs.FS, game publish.Game) fs.FS {
	t.Helper()
	zipped := zippedSite(t, edition, game)
	site, err := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	if err != nil {
		t.Fatal(err)
	}
	return site
}

func textIn(site fs.FS, name string) string {
	data, _ := fs.ReadFile(site, name)
	return string(data)
}

// matchIn is the text that a pattern's group finds in HTML.
func matchIn(page, pattern string) string {
	found := append(regexp.MustCompile(pattern).FindStringSubmatch(page), "", "")
	return html.UnescapeString(found[1])
}

func TestASiteHasTheWholeEditionAndItsGame(t *testing.T) {
	t.Parallel()
	edition := publishtest.Edition()
	warn := func(err error) { t.Error(err) }
	site := siteOf(t, edition, publish.Game{Zip: []byte("game"), Warn: warn})
	for name := range edition {
		if info, err := fs.Stat(site, name); err != nil || info.Mode() != 0o644 {
			t.Fatalf("%s is %v (%v)", name, info, err)
		}
	}
	if got := textIn(site, publish.GameFile); got != "game" {
		t.Errorf("the game is %q", got)
	}
}

func TestAPublishedSiteIsTheSameEdition(t *testing.T) {
	t.Parallel()
	edition := publishtest.Edition()
	published := siteOf(t, edition, publish.Game{Title: "Private", Zip: []byte("private"), Homework: "homework=1.x"})
	if !bytes.Equal(zippedSite(t, published, publish.Game{}), zippedSite(t, edition, publish.Game{})) {
		t.Error("something of the first game is in the second site")
	}
}

func TestTextsStayTextInASite(t *testing.T) {
	t.Parallel()
	site := siteOf(t, publishtest.Edition(), publish.Game{Title: markup, Homework: markup})
	page, lines := textIn(site, publish.HomePage), publish.EmbedLines(markup, markup)
	var app struct{ Name string }
	if err := json.Unmarshal([]byte(textIn(site, "manifest.json")), &app); err != nil {
		t.Fatal(err)
	}
	for what, got := range map[string]string{
		"the tab":             matchIn(page, `<title>([^<]*)</title>`),
		"the heading":         matchIn(page, `<h1>([^<]*)</h1>`),
		"the homework":        matchIn(page, `"parlour-homework" content="([^"<]*)">`),
		"the app":             app.Name,
		"the frame's title":   matchIn(lines, `title="([^"<]*)"`),
		"the frame's address": matchIn(lines, `src="([^"<]*)"`),
	} {
		if got != markup {
			t.Errorf("%s is %q", what, got)
		}
	}
}

func TestAnotherTitleIsAnotherRelease(t *testing.T) {
	t.Parallel()
	var releases []string
	for _, title := range []string{"Zoo", "Farm"} {
		site := siteOf(t, publishtest.Edition(), publish.Game{Title: title})
		release := matchIn(textIn(site, publish.ServiceWorker), `"id":"(\w+)"`)
		if slices.Contains(releases, release) || !strings.Contains(textIn(site, publish.HomePage), release) {
			t.Errorf("%s has the release %q, after %q", title, release, releases)
		}
		releases = append(releases, release)
	}
}

func TestASiteWithFewerPicturesSaysSo(t *testing.T) {
	t.Parallel()
	edition, warnings := publishtest.Edition(), 0
	delete(edition, publish.EmojiPath("🦊"))
	siteOf(t, edition, publish.Game{Warn: func(error) { warnings++ }})
	if warnings != 1 {
		t.Errorf("there are %d warnings", warnings)
	}
}

func TestADamagedEditionPublishesNothing(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, content string }{
		{"program.bin", "<html>Log in to use this network"},
		{publish.ListFile, "<html>Not found"},
		{publish.ListFile, `{"version": 2}`},
	} {
		edition := publishtest.Edition()
		edition[c.name] = &fstest.MapFile{Data: []byte(c.content)}
		var written bytes.Buffer
		err := publish.Write(t.Context(), &written, publish.Site, edition, publish.Game{})
		if err == nil || !strings.Contains(locale.English.Explain(err), c.name) || written.Len() > 0 {
			t.Errorf("%s as %q wrote %d bytes: %v", c.name, c.content, written.Len(), err)
		}
	}
}

func TestPublishingCanBeCancelled(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := publish.Write(ctx, io.Discard, publish.Site, publishtest.Edition(), publish.Game{})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("the failure is %v", err)
	}
}

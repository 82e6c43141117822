package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlour/engine/formats/pictures"
	"parlour/engine/publish"
)

// siteWith is the real page around a stand-in for the program.
func siteWith(t *testing.T, program string) site {
	t.Helper()
	files, err := siteParts{source: os.DirFS("../../assets/web"), program: []byte(program)}.assemble()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestThePageNamesOnlyItsOwnFiles(t *testing.T) {
	files := siteWith(t, "program")
	home := string(files[homePage])
	for _, link := range regexp.MustCompile(`(?:href|src)="([^"]*)"`).FindAllStringSubmatch(home, -1) {
		if _, ok := files[link[1]]; !ok {
			t.Errorf("the page names %s, which the site lacks", link[1])
		}
	}
	inline := regexp.MustCompile(`<script[^>]*>[^<]|<style| style=| on\w+=|'unsafe-inline'`).FindString(home)
	if inline != "" {
		t.Errorf("the page has %q", inline)
	}
	for name := range files {
		if name != serviceWorker && !bytes.Contains(files[serviceWorker], []byte(`"`+name+`"`)) {
			t.Errorf("%s would be missing offline", name)
		}
	}
}

func TestLittleSharesTheLineWithTheProgram(t *testing.T) {
	files := siteWith(t, "program")
	var early []string
	listed := regexp.MustCompile(`"files":(\[.*?\])`).FindSubmatch(files[serviceWorker])
	if err := json.Unmarshal(listed[1], &early); err != nil {
		t.Fatal(err)
	}
	size := 0
	for _, name := range early {
		size += len(files[name])
	}
	if len(early) > 12 || size > 160_000 {
		t.Errorf("a first visit waits for %d bytes in %v", size, early)
	}
}

// A host such as IIS refuses any ending that it does not know, and one refused file keeps the site from being stored.
func TestEveryFileHasAnEndingThatIISServes(t *testing.T) {
	known := strings.Fields(".html .js .css .json .png .txt .tsv .zip .bin")
	for name := range siteWith(t, "program") {
		if !slices.Contains(known, filepath.Ext(name)) {
			t.Errorf("%s would not be served", name)
		}
	}
}

func TestASiteWithAGameIsStillTheStockEdition(t *testing.T) {
	parts := siteParts{source: os.DirFS("../../assets/web"), program: []byte("program"), game: []byte("private")}
	published := func(edition site) publish.Files {
		return succeeds(publish.SiteFiles(t.Context(), edition.fileSystem(), publish.Game{Title: "Zoo"}))
	}
	files := published(succeeds(parts.assemble()))
	if !maps.EqualFunc(files, published(siteWith(t, "program")), bytes.Equal) {
		t.Error("something of the site's own game is published with the next")
	}
	if home := string(files[homePage]); !strings.Contains(home, "<title>Zoo") || !strings.Contains(home, "<h1>Zoo") {
		t.Errorf("the title is not in %.2000s", home)
	}
}

func TestANewSiteReplacesTheOldOneAndNothingElse(t *testing.T) {
	dir, old, next := t.TempDir(), siteWith(t, "old"), siteWith(t, "new")
	if bytes.Equal(old[serviceWorker], next[serviceWorker]) {
		t.Error("browsers would not notice the release")
	}
	if !maps.EqualFunc(old, siteWith(t, "old"), bytes.Equal) {
		t.Error("the same sources give two releases")
	}
	for _, files := range []site{{"CNAME": nil, "page-notes/a.txt": nil}, old, next} {
		if err := files.write(dir); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]int{"*.bin": 1, "CNAME": 1, "page-notes/*": 1} {
		if found, _ := fs.Glob(os.DirFS(dir), name); len(found) != want {
			t.Errorf("%s is %v", name, found)
		}
	}
}

func TestThePageHasItsTextsInEveryLanguage(t *testing.T) {
	texts, err := pageTexts()
	if err != nil {
		t.Fatal(err)
	}
	for name, data := range siteWith(t, "program") {
		if strings.HasPrefix(name, "language-") {
			continue
		}
		for _, key := range regexp.MustCompile(`"(web\.[a-z-]+)"`).FindAllSubmatch(data, -1) {
			for language, own := range texts {
				if own[string(key[1])] == "" {
					t.Errorf("%s uses %s, which %s lacks", name, key[1], language)
				}
			}
		}
	}
}

func packGame(path string, warnings io.Writer) ([]byte, error) {
	reader := console
	reader.Stderr = warnings
	game, err := reader.ReadGame(context.Background(), path, publish.Site, "")
	return game.Zip, err
}

func TestAGameGetsSmallPhotosAndKeepsItsPin(t *testing.T) {
	var photo, warnings bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 2048, 1024)), nil); err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := (site{"CardImages/sea.jpg": photo.Bytes(), "settings.json": []byte(`{"kiosk": {"pin": "4711"}}`)}).write(
		dir,
	); err != nil {
		t.Fatal(err)
	}
	packed, err := packGame(dir, &warnings)
	if err != nil {
		t.Fatal(err)
	}
	game, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	if card, err := pictures.Read(game, "CardImages/sea.jpg"); err != nil || card.Width != pictures.SharpSize {
		t.Errorf("the photo is %d wide (%v)", card.Width, err)
	}
	settings, _ := fs.ReadFile(game, "settings.json")
	if !bytes.Contains(settings, []byte("4711")) || !strings.Contains(warnings.String(), "pin") {
		t.Errorf("the settings are %s, and the warnings %q", settings, &warnings)
	}
	mistyped := t.TempDir()
	if err := (site{"Words/a.txt": []byte("cat\n"), "settings.json": []byte(`{"kiosk": {"pin": 0420}}`)}).write(
		mistyped,
	); err != nil {
		t.Fatal(err)
	}
	if _, err := packGame(mistyped, io.Discard); !strings.Contains(fmt.Sprint(err), "PIN cannot be read") {
		t.Errorf("a site is made with no lock: %v", err)
	}
	for _, useless := range []string{t.TempDir(), filepath.Join(dir, "missing.zip")} {
		if _, err := packGame(useless, io.Discard); err == nil {
			t.Errorf("%s is taken for a game", useless)
		}
	}
}

func TestServeCompresses(t *testing.T) {
	handler := site{homePage: []byte("home"), "a.wasm": []byte("program")}.handler()
	get := func(path string, headers ...string) *httptest.ResponseRecorder {
		request, response := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
		for pair := range slices.Chunk(headers, 2) {
			request.Header.Set(pair[0], pair[1])
		}
		handler.ServeHTTP(response, request)
		return response
	}
	response := get("/a.wasm", "Accept-Encoding", "gzip, br")
	unpacked, err := gzip.NewReader(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	body, _ := io.ReadAll(unpacked)
	if string(body) != "program" || response.Header().Get("Content-Type") != "application/wasm" {
		t.Errorf("got %q with %v", body, response.Header())
	}
	if again := get("/a.wasm", "If-None-Match", response.Header().Get("ETag")); again.Code != http.StatusNotModified {
		t.Errorf("an unchanged file has status %d", again.Code)
	}
	if home, other := get("/"), get("/go.mod"); home.Body.String() != "home" || other.Code != http.StatusNotFound {
		t.Errorf("got %q, and status %d for a file that is not the site's", home.Body, other.Code)
	}
}

func TestServeListensOnLoopback(t *testing.T) {
	listener, err := listenOnLoopback(":0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	if address := listener.Addr().String(); !strings.HasPrefix(address, "127.0.0.1:") {
		t.Errorf("it listens on %s", address)
	}
}

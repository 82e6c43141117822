package engine

import (
	"bytes"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// sessionServices is what only the session may use on a game's behalf.
var sessionServices = []string{
	"engine/session",
	"engine/shell",
	"engine/kiosk",
	"engine/jobs",
	"engine/notices",
	"engine/storage",
	"engine/records",
}

// isGame reports whether a package is a game's. Only games have texts of their own.
func isGame(dir string) bool {
	_, err := os.Stat("../" + dir + "/locales")
	return err == nil && strings.HasPrefix(dir, "scenes/")
}

func TestNoGameMentionsTheKiosk(t *testing.T) {
	files, _ := filepath.Glob("../scenes/*/*.go")
	checked := 0
	for _, file := range files {
		if !isGame(strings.TrimPrefix(filepath.ToSlash(filepath.Dir(file)), "../")) {
			continue
		}
		checked++
		source, err := os.ReadFile(file)
		if err != nil || bytes.Contains(bytes.ToLower(source), []byte("kiosk")) {
			t.Errorf("%s mentions it, or cannot be read: %v", file, err)
		}
	}
	if checked == 0 {
		t.Fatal("no game was found")
	}
}

// forbidden says why a package may not import another, or is "".
func forbidden(from, to string) string {
	under := func(dir, top string) bool { return dir == top || strings.HasPrefix(dir, top+"/") }
	own, isOwn := strings.CutPrefix(to, "parlour/")
	switch {
	case to == "net/http":
		return "it is too large for the browser"
	case strings.Contains(to, "/oto/") || strings.HasSuffix(to, "/oto") || strings.HasSuffix(to, "/go-mp3"):
		return "sound goes through ebiten/v2/audio"
	case under(to, audioPackage) && from == "engine/formats/recording/mp3":
		return "" // Decoding needs neither a window nor a device.
	case under(to, audioPackage) && from != "engine/platform":
		return "only the sound process may open the device, whose loss would end the game"
	case isOwn && (under(own, "tools") || under(own, "e2e")):
		return "the program needs no tool"
	case isOwn && under(own, "scenes") && !under(own, from) && from != "." && from != "scenes":
		return "only the wiring knows the scenes"
	case own == "engine" && under(from, "engine"), isOwn && from == "assets":
		return "imports run down"
	case strings.Contains(to, "ebiten") && path.Base(to) != "purego" && !slices.Contains([]string{".", "engine", "engine/paint", "engine/platform"}, from):
		return "it has to work with no window"
	case under(from, "engine/formats") && slices.Contains([]string{"engine/ui", "engine/prefs", "engine/game"}, own):
		return "reading and writing files needs no screen, settings or game"
	case from == "engine/catalog" && own == "engine/ui", from == "engine/printed" && own == "engine/game":
		return "content knows nothing of how it is played"
	case slices.Contains([]string{"engine/prefs", "engine/platform"}, from) && under(own, "engine/formats"):
		return "it is given the readers that it needs"
	case under(from, "engine/records") && from != "engine/records" && own == "engine/records":
		return "each kind of record stands alone"
	case isGame(from) && slices.Contains(sessionServices, own):
		return "a game gets all that it needs through package game"
	case path.Base(from) == "rules" && (slices.Contains([]string{"os", "time", "io/fs"}, to) || isOwn && own != "engine/alphabet" && own != "engine/answers"):
		return "rules are plain values"
	}
	return ""
}

func TestImportsRunDown(t *testing.T) {
	checked := 0
	err := fs.WalkDir(os.DirFS(".."), ".", func(name string, entry fs.DirEntry, err error) error {
		if name == "tools" || name == "e2e" || name == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../"+name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, imported := range file.Imports {
			checked++
			if why := forbidden(path.Dir(name), strings.Trim(imported.Path.Value, `"`)); why != "" {
				t.Errorf("%s imports %s, but %s", name, imported.Path.Value, why)
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("%d imports were checked: %v", checked, err)
	}
}

func TestTheEngineNamesNoGame(t *testing.T) {
	names := regexp.MustCompile(`(?i)hangman|"memory|\bmemory\.[A-Z]|Memory (game|board|result)|"practice`)
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") ||
			name == "records/scores/version1.go" {
			return err
		}
		source, err := os.ReadFile(name)
		if found := names.Find(bytes.ReplaceAll(source, []byte("KHangMan"), nil)); found != nil {
			t.Errorf("%s has %s", name, found)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

package publish

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"parlour/engine/locale"
)

// The files of a site that are known by name.
const (
	ListFile      = "edition.json"
	HomePage      = "index.html"
	ServiceWorker = "sw.js"
	GameFile      = "game.zip"
)

const (
	listVersion = 1
	// readsAtOnce hides the network's delay, when the edition is fetched from a site.
	readsAtOnce = 12
)

// Files is files by their slash-separated paths.
type Files map[string][]byte

// list is the content of ListFile. It is needed since a web host does not list its folders.
type list struct {
	Version int `json:"version"`
	// Texts has the stock form of the files that publishing a game changes, so that a published site is an
	// edition too.
	Texts map[string]string `json:"texts"`
	// Files has the size of each other file that the site needs.
	Files map[string]int `json:"files"`
	// Extras has the size of each file that a visit fetches only when it is used: the emoji and their words.
	Extras map[string]int `json:"extras"`
}

// List is the ListFile that makes a site an edition.
func List(files, extras Files) []byte {
	made := list{Version: listVersion, Texts: map[string]string{}, Files: sizes(files), Extras: sizes(extras)}
	for name, data := range files {
		if name == HomePage || name == ServiceWorker || isAppManifest(name) {
			made.Texts[name] = string(data)
			delete(made.Files, name)
		}
	}
	encoded, _ := json.Marshal(made) // Plain values always can be.
	return encoded
}

func sizes(files Files) map[string]int {
	all := map[string]int{}
	for name, data := range files {
		all[name] = len(data)
	}
	return all
}

// An Edition is the stock site, with the list of its files.
type Edition struct {
	fsys    fs.FS
	list    list
	encoded []byte
}

// Open reads an edition's list. Fsys may be nil.
func Open(fsys fs.FS) (*Edition, error) {
	if fsys == nil {
		return nil, ErrNoEdition
	}
	encoded, err := fs.ReadFile(fsys, ListFile)
	edition := &Edition{fsys: fsys, encoded: encoded}
	if err != nil || json.Unmarshal(encoded, &edition.list) != nil || edition.list.Version != listVersion {
		return nil, unreadable(ListFile)
	}
	return edition, nil
}

func unreadable(name string) error { return locale.NewMessage("edition.unreadable", name) }

// Names is the files that the site needs, sorted. ListFile is one of them.
func (e *Edition) Names() []string {
	names := slices.AppendSeq([]string{ListFile}, maps.Keys(e.list.Texts))
	names = slices.AppendSeq(names, maps.Keys(e.list.Files))
	slices.Sort(names)
	return names
}

// Extras is the files that a visit fetches only when it uses them, sorted.
func (e *Edition) Extras() []string { return slices.Sorted(maps.Keys(e.list.Extras)) }

// ReadFile reads one file. It fails if that is not the file of the list, as when a host answers with a page.
func (e *Edition) ReadFile(name string) ([]byte, error) {
	if name == ListFile {
		return e.encoded, nil
	}
	if text, ok := e.list.Texts[name]; ok {
		return []byte(text), nil
	}
	data, err := fs.ReadFile(e.fsys, name)
	size, isNeeded := e.list.Files[name]
	if !isNeeded {
		size = e.list.Extras[name]
	}
	if err != nil || len(data) != size {
		return nil, unreadable(name)
	}
	return data, nil
}

// Read reads the files that are needed, and those of the wanted ones that can be had.
// A page that is offline, or is one file, has only some of the extras.
func (e *Edition) Read(ctx context.Context, needed, wanted []string) (Files, error) {
	files := Files{}
	var lock sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(readsAtOnce)
	for i, name := range slices.Concat(needed, wanted) {
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			data, err := e.ReadFile(name)
			if err == nil {
				lock.Lock()
				defer lock.Unlock()
				files[name] = data
			} else if i < len(needed) {
				return err
			}
			return nil
		})
	}
	err := group.Wait()
	return files, err
}

// EmojiPath is where a site has an emoji's picture.
func EmojiPath(emoji string) string {
	var codePoints []string
	for _, r := range emoji {
		codePoints = append(codePoints, fmt.Sprintf("%x", r))
	}
	return "emoji/" + strings.Join(codePoints, "-") + ".png"
}

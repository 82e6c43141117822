package look

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/pixels"
	"parlour/engine/ui"
	"parlour/scenes/look/rules"
)

// openedFiles notes which files are asked for.
type openedFiles map[string]bool

func (o openedFiles) Open(name string) (fs.File, error) {
	o[name] = true
	return nil, fs.ErrNotExist
}

// pictureTable is a table with only what painting a card needs.
type pictureTable struct {
	game.Table
	loader *pixels.Loader
}

func (t pictureTable) Pictures() *pixels.Loader { return t.loader }
func (t pictureTable) Gentle() bool             { return false }

func TestAHugeAlbumReadsOnlyTheCardAndItsNeighbours(t *testing.T) {
	opened := openedFiles{}
	set := &cards.Set{}
	for i := range 5000 {
		name := fmt.Sprint(i, ".jpg")
		photo := &cards.Picture{File: cards.File{FS: opened, Path: name, Key: name}}
		set.Cards = append(set.Cards, cards.Card{ID: cards.ID(i), Picture: photo})
	}
	a := newAlbum(game.Source{Set: &catalog.Set{Set: set}})
	loader := pixels.NewLoader(nil, func(work func() func()) { work()() })
	v := &viewing{Pile: rules.New(a.ids), album: a, table: pictureTable{loader: loader}}
	v.describeCard(&ui.Screen{Language: locale.English}, ui.Rect{W: 800, H: 600}, nil)
	if len(opened) != 3 || !opened["4999.jpg"] || !opened["1.jpg"] {
		t.Errorf("%d files were read", len(opened))
	}
}

func TestSavesOpenOrAreRefused(t *testing.T) {
	set := &catalog.Set{Set: &cards.Set{
		Columns: make([]cards.Column, 2),
		Cards:   []cards.Card{{ID: 1, Texts: []string{"cat", "katt"}}, {ID: 2, Texts: []string{"dog", "hund"}}},
	}}
	const sample = `{"pile": {"card": 2, "seen": [1, 2], "shuffled": true, "seed": 7, "unshuffled": 1},
		"turned": true, "seconds": 5, "pictureFirst": true}`
	state, err := restore(json.RawMessage(sample), game.Source{Set: set})
	if err != nil {
		t.Fatal(err)
	}
	if text := state.(*viewing).face().text; text != "dog" || state.Result().Finished != 1 {
		t.Errorf("it shows %q, and stands at %+v", text, state.Result())
	}
	if _, err := restore(json.RawMessage(sample), game.Source{}); !errors.Is(err, game.ErrUnreachable) {
		t.Errorf("with its set gone: %v", err)
	}
	for _, damaged := range []string{
		`null`,
		`[]`,
		`{"pile": {"card": 2, "seen": [1]}}`,
		`{"pile": {"card": 1, "seen": [1, 1]}}`,
		`{"pile": {"card": 1, "seen": [1], "unshuffled": 2}}`,
		`{"pile": {"card": 1, "seen": [1]}, "seconds": -1}`,
	} {
		if _, err := restore(json.RawMessage(damaged), game.Source{Set: set}); !errors.Is(err, game.ErrDamaged) {
			t.Errorf("%s: %v", damaged, err)
		}
	}
}

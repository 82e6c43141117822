package publishing

import (
	"bytes"
	"context"
	"io/fs"
	"maps"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/drawings"
	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	"parlour/engine/game"
	"parlour/engine/prefs"
	"parlour/engine/problem"
	"parlour/engine/publish"
	"parlour/engine/shell"
	"parlour/engine/sound"
)

// order is all that a saved game is made from. It is taken on the game loop and packed off it. It has no way to
// players, results or classes, so they cannot get in.
type order struct {
	game     publish.Game
	sets     []cards.Set
	games    []game.Definition
	settings *prefs.Prefs // a copy, which packing changes
	owner    shell.Owner
	sounds   map[string][]byte // the player's own, by file name

	isOwners, isKiosk bool
	leftOut           []error
}

func (d *draft) order() *order {
	o := &order{
		game:     publish.Game{Title: d.title, Language: string(d.shell.Prefs.Language()), Homework: d.fragment},
		games:    d.publisher.Games,
		settings: d.shell.Prefs.Copy(),
		owner:    d.shell.Owner,
		sounds:   d.shell.Effects.CustomFiles(),
		isOwners: d.isOwners,
		isKiosk:  d.isKiosk,
	}
	for _, each := range d.chosen() {
		o.sets = append(o.sets, asPacked(*each.set))
		o.game.Emoji = append(o.game.Emoji, drawings.EmojiOn(each.set.Cards)...)
	}
	if d.homework != nil {
		for _, link := range d.homework.Sets {
			o.game.Emoji = append(o.game.Emoji, drawings.EmojiOn(link.Set.Cards)...)
		}
	}
	slices.Sort(o.game.Emoji)
	o.game.Emoji = slices.Compact(o.game.Emoji)
	return o
}

// asPacked leaves out the library's folder, whose name is the owner's business.
func asPacked(set cards.Set) cards.Set {
	set.Folder = ""
	return set
}

// pack makes the game's zip. What cannot be read is left out and noted, unless no set would be left.
func (o *order) pack(ctx context.Context, progress func(float64)) (publish.Game, error) {
	total := 0
	for _, set := range o.sets {
		total += set.Summary().Pictures
	}
	var zip bytes.Buffer
	hasSets := false
	topFiles := func(folder formats.Folder) map[string][]byte {
		hasSets = len(folder.Lists)+len(folder.Decks) > 0
		return o.topFiles(folder)
	}
	packed, err := formats.PackGame(ctx, &zip, slices.Values(o.sets), topFiles, total, progress)
	if err != nil {
		return publish.Game{}, err
	}
	o.leftOut = append(problem.Errors(packed.Problems), o.leftOut...)
	if !hasSets && len(packed.Problems) > 0 {
		return publish.Game{}, o.leftOut[0]
	}
	o.game.Warn = func(err error) { o.leftOut = append(o.leftOut, err) }
	o.game.Zip = zip.Bytes()
	return o.game, nil
}

// topFiles returns what lies beside the sets that have been packed: the settings, their pictures, and the sounds.
func (o *order) topFiles(folder formats.Folder) map[string][]byte {
	files := map[string][]byte{}
	if !o.isOwners {
		prefs.Language.Set(o.settings, o.game.Language)
		prefs.Title.Set(o.settings, o.game.Title)
		files[settingsFile] = o.settingsFor(folder)
		return files
	}
	o.settings.EndVisit() // What was chosen for a single game is not the owner's setting.
	o.addPicture(files, "logo", prefs.Logo)
	o.addPicture(files, "card-back", prefs.CardBack)
	o.addSound(files, sound.Yes, o.owner.Folder.Yes)
	o.addSound(files, sound.No, o.owner.Folder.No)
	maps.Copy(files, o.sounds)
	files[settingsFile] = o.settingsFor(folder)
	return files
}

// addPicture packs the picture that a setting names, and makes the setting name the packed file.
func (o *order) addPicture(files map[string][]byte, stem string, key prefs.Key[string]) {
	name := key.Get(o.settings)
	if name == "" {
		return
	}
	key.Set(o.settings, "")
	picture, err := o.owner.Picture(name)
	var card pictures.Card
	if err == nil {
		card, err = picture.Card(nil)
	}
	if err != nil {
		o.leftOut = append(o.leftOut, err)
		return
	}
	name = stem + "." + card.Extension
	files[name] = card.Data
	key.Set(o.settings, name)
}

// addSound packs a sound of the game folder, where path is "" if that has none.
func (o *order) addSound(files map[string][]byte, name sound.Name, path string) {
	if path == "" {
		return
	}
	data, err := fs.ReadFile(o.owner.Folder.FS, path)
	if err != nil {
		o.leftOut = append(o.leftOut, problem.From(path, err))
		return
	}
	files[name.File()] = data
}

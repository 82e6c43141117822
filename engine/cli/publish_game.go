package cli

import (
	"bytes"
	"cmp"
	"context"
	"io/fs"
	"slices"

	"parlour/engine/drawings"
	"parlour/engine/formats"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/problem"
	"parlour/engine/publish"
)

// ReadGame packs a list, a folder or a zip anew, since a browser should neither download nor decode photos of full
// size. It warns of what is left out, and fails if writing output would replace an original. With no path, the game
// is the stock Parlour.
func (c Console) ReadGame(ctx context.Context, path string, form publish.Form, output string) (publish.Game, error) {
	if path == "" {
		return publish.Game{Language: string(c.Language)}, nil
	}
	found, err := c.inspect(ctx, path)
	if err != nil {
		return publish.Game{}, err
	}
	defer func() { c.warnAll(found.Problems) }()
	if wouldReplaceSource(output, form, path, found) {
		return publish.Game{}, problem.New(output, "pack.is-source")
	}
	if err := c.checkPin(path); err != nil {
		return publish.Game{}, err
	}
	if err := c.keepPin(found.Settings, form); err != nil {
		return publish.Game{}, err
	}
	var zip bytes.Buffer
	packed, err := formats.Pack(ctx, &zip, found, nil)
	found.AddProblems(packed.Problems...)
	if err == nil && packed.IsEmpty() {
		err = problem.New(path, "pack.nothing")
	}
	described := c.describeGame(found)
	described.Zip = zip.Bytes()
	return described, err
}

// describeGame is all of a game but its zip. With no title of its own, a game of one set is named after that.
func (c Console) describeGame(found formats.Found) publish.Game {
	described := publish.Game{Language: string(c.Language), Warn: c.warn}
	sets := found.Sets()
	for _, set := range sets {
		described.Emoji = append(described.Emoji, drawings.EmojiOn(set.Cards)...)
	}
	slices.Sort(described.Emoji)
	described.Emoji = slices.Compact(described.Emoji)
	if len(sets) == 1 {
		described.Title = sets[0].Name
	}
	if found.Settings == nil {
		return described
	}
	values := found.Settings.Values
	if chosen := prefs.Language.In(values); chosen != prefs.Auto {
		described.Language = chosen
	}
	described.Title = cmp.Or(prefs.Titles.In(values)[described.Language], prefs.Title.In(values), described.Title)
	return described
}

// checkPin refuses a folder whose kiosk would have no lock, though it was meant to.
func (c Console) checkPin(path string) error {
	folder, err := formats.OpenPath(path)
	if err != nil {
		return nil //nolint:nilerr // A single list or picture has no settings.
	}
	if err := game.Schema(c.Games).PinFailure(folder, formats.IndexParts(folder).Settings); err != nil {
		return locale.NewMessage("edition.pin-unreadable", err)
	}
	return nil
}

// keepPin undoes what packing does to settings with a PIN, where a kiosk may need it. Any site can be opened as a
// kiosk. A file or a course is handed out, so it has the PIN only if it starts as one.
func (c Console) keepPin(settings *formats.FoundSettings, form publish.Form) (err error) {
	if settings == nil || prefs.Pin.In(settings.Values) == "" {
		return nil
	}
	if form == publish.Site || prefs.KioskStart.In(settings.Values) {
		c.warn(locale.NewMessage("edition.holds-pin"))
		settings.Portable, err = fs.ReadFile(settings.FS, settings.File)
	}
	return err
}

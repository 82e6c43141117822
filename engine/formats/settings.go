package formats

import (
	"io/fs"
	"path"
	"slices"

	"parlour/engine/formats/pictures"
	"parlour/engine/formats/problem"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

// FoundSettings is a settings file that can be parsed.
type FoundSettings struct {
	FS       fs.FS
	File     string
	Values   prefs.Values
	Portable []byte             // the file without the PIN and the comments
	Pictures []pictures.Picture // the logo and the card back, as far as it names any that can be read
}

func (in *inspection) readSettings(ref Ref) {
	if in.Settings != nil {
		in.note(problem.Minor(ref.Path, "content.settings-unused"))
		return
	}
	data, err := prefs.Load(ref.FS, ref.Path)
	if err != nil {
		in.report(ref.Path, err)
		return
	}
	values, problems := in.schema.Check(ref.Path, data)
	for _, each := range problems {
		in.report(ref.Path, each)
	}
	if portable := prefs.Portable(data); portable != nil {
		in.Settings = &FoundSettings{FS: ref.FS, File: ref.Path, Values: values, Portable: portable}
		for _, name := range slices.Compact([]string{prefs.Logo.In(values), prefs.CardBack.In(values)}) {
			if picture := in.named(ref.FS, ref.Path, name); picture != nil {
				in.Settings.Pictures = append(in.Settings.Pictures, *picture)
			}
		}
	}
	in.checkColours(ref.Path, values)
}

// checkColours warns of cards or buttons that can hardly be told from the table.
func (in *inspection) checkColours(file string, values prefs.Values) {
	const leastContrast = 1.5
	colour := func(key prefs.Key[string], usual ui.Color) ui.Color {
		if own, isSet := ui.ParseColor(key.In(values)); isSet {
			return own
		}
		return usual
	}
	table := ui.Table
	if prefs.Theme.In(values) != prefs.Theme.Default {
		table = ui.Ink // About as dark as the other themes' tables.
	}
	for _, key := range []prefs.Key[string]{prefs.CardBackColour, prefs.AccentColour} {
		isOwn := key.In(values) != "" || prefs.TableColour.In(values) != ""
		if isOwn && ui.Contrast(colour(key, ui.Blue), colour(prefs.TableColour, table)) < leastContrast {
			in.report(file, locale.NewMessage("owner.too-alike", key.Path, prefs.TableColour.Path))
		}
	}
}

// named decodes the picture too, since Found.Verify looks only at decks.
func (in *inspection) named(fsys fs.FS, settings, name string) *pictures.Picture {
	if name == "" {
		return nil
	}
	if name = path.Clean(name); !fs.ValidPath(name) {
		in.report(settings, locale.NewMessage("content.logo-outside", name))
		return nil
	}
	name = Find(fsys, path.Join(path.Dir(settings), name))
	in.usedBySettings = append(in.usedBySettings, name)
	logo, err := pictures.Read(fsys, name)
	if err == nil {
		_, err = logo.Decode()
	}
	if err != nil {
		in.report(name, err)
		return nil
	}
	return &logo
}

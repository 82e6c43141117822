package formats

import (
	"io/fs"
	"path"

	"parlour/engine/formats/pictures"
	"parlour/engine/locale"
	"parlour/engine/prefs"
)

// FoundSettings is a settings file that can be parsed.
type FoundSettings struct {
	FS       fs.FS
	File     string
	Values   prefs.Values
	Portable []byte            // the file without the PIN and the comments
	Logo     *pictures.Picture // nil if it names none that can be read
}

func (in *inspection) planSettings(fsys fs.FS, name string) {
	in.steps = append(in.steps, func(func(float64)) {
		data, err := prefs.Load(fsys, name)
		if err != nil {
			in.report(name, err)
			return
		}
		values, problems := in.schema.Check(name, data)
		for _, each := range problems {
			in.report(name, each)
		}
		if portable := prefs.Portable(data); portable != nil && in.Settings == nil {
			in.Settings = &FoundSettings{fsys, name, values, portable, in.logo(fsys, name, prefs.Logo.In(values))}
		}
	})
}

// logo decodes the picture too, since Found.Verify looks only at decks.
func (in *inspection) logo(fsys fs.FS, settings, name string) *pictures.Picture {
	if name == "" {
		return nil
	}
	if name = path.Clean(name); !fs.ValidPath(name) {
		in.report(settings, locale.NewMessage("content.logo-outside", name))
		return nil
	}
	logo, err := pictures.Read(fsys, Find(fsys, path.Join(path.Dir(settings), name)))
	if err == nil {
		_, err = logo.Decode()
	}
	if err != nil {
		in.report(name, err)
		return nil
	}
	return &logo
}

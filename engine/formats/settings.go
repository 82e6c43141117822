package formats

import (
	"io/fs"
	"path"

	"parlour/engine/formats/pictures"
	"parlour/engine/formats/problem"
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
		in.Settings = &FoundSettings{ref.FS, ref.Path, values, portable, in.logo(ref.FS, ref.Path, prefs.Logo.In(values))}
	}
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

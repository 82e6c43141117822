package formats

import (
	"io/fs"
	"path"

	"parlour/engine/formats/pictures"
	"parlour/engine/locale"
	"parlour/engine/problem"
)

// SettingsReader knows what a settings file means.
type SettingsReader interface {
	// Read returns what a file sets, and the file as it may be handed on. That is nil if it cannot be parsed.
	Read(fsys fs.FS, name string) (values map[string]any, portable []byte, problems []error)
	// Pictures lists the files that some settings name. A name may be "".
	Pictures(values map[string]any) []string
}

// FoundSettings is a settings file that can be parsed.
type FoundSettings struct {
	FS       fs.FS
	File     string
	Values   map[string]any     // by the settings' paths
	Portable []byte             // the file without the PIN and the comments
	Pictures []pictures.Picture // the logo and the card back, as far as it names any that can be read
}

func (in *inspection) readSettings(ref Ref) {
	if in.Settings != nil {
		in.addProblems(problem.Minor(ref.Path, "content.settings-unused"))
		return
	}
	values, portable, problems := in.settings.Read(ref.FS, ref.Path)
	for _, each := range problems {
		in.report(ref.Path, each)
	}
	if portable == nil {
		return
	}
	in.Settings = &FoundSettings{FS: ref.FS, File: ref.Path, Values: values, Portable: portable}
	for _, name := range in.settings.Pictures(values) {
		if picture := in.readSettingsPicture(ref.FS, ref.Path, name); picture != nil {
			in.Settings.Pictures = append(in.Settings.Pictures, *picture)
		}
	}
}

// readSettingsPicture reads a picture that the settings name, or returns nil. It decodes the picture too,
// since Found.Verify checks only decks.
func (in *inspection) readSettingsPicture(fsys fs.FS, settings, name string) *pictures.Picture {
	if name == "" {
		return nil
	}
	name = path.Clean(name)
	if !fs.ValidPath(name) {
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

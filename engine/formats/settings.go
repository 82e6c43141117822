package formats

import (
	"io"
	"io/fs"
	"path"

	"parlour/engine/config"
	"parlour/engine/formats/pictures"
	"parlour/engine/locale"
)

// FoundSettings is a settings file that can be parsed.
type FoundSettings struct {
	FS       fs.FS
	File     string
	Portable []byte            // the file without the PIN and the comments
	Logo     *pictures.Picture // nil if it names none that can be read
}

func (in *inspection) planSettings(fsys fs.FS, name string) {
	in.steps = append(in.steps, func(func(float64)) {
		data, err := loadSettings(fsys, name)
		if err != nil {
			in.report(name, err)
			return
		}
		problems := config.Check(name, data)
		in.Problems = append(in.Problems, problems...)
		portable, err := config.Portable(data)
		switch {
		case err != nil && len(problems) == 0:
			in.report(name, err)
		case err == nil && in.Settings == nil:
			in.Settings = &FoundSettings{fsys, name, portable, in.logo(fsys, name, config.Logo(data))}
		}
	})
}

func loadSettings(fsys fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, err
	}
	if info.Size() > config.MaxBytes {
		return nil, locale.NewMessage("content.settings-bytes", int(config.MaxBytes>>20))
	}
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, config.MaxBytes))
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

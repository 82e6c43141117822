package shell

import (
	"cmp"
	"errors"
	"image"
	"io/fs"

	"parlour/engine/filetree"
	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/problem"
	"parlour/engine/records/logos"
	"parlour/engine/ui"
)

// Owner holds an owner's pictures, such as a logo and a card back. They are stored, or lie in the game folder.
type Owner struct {
	Folder  formats.Folder
	Logos   *logos.Logos
	decoded map[string]image.Image // by name; nil while one is on its way, or if it has failed
}

// Picture finds the picture that the setting of the logo or of the card back names. It may block, and any goroutine
// may call it.
func (o *Owner) Picture(name string) (pictures.Picture, error) {
	file, err := o.Logos.Read(name)
	if err == nil {
		return pictures.Read(filetree.OneFile(name, file), name)
	}
	if o.Folder.FS == nil || !errors.Is(err, fs.ErrNotExist) {
		return pictures.Picture{}, problem.Problem{File: name, Cause: err}
	}
	return pictures.Read(o.Folder.FS, formats.Find(o.Folder.FS, name))
}

func (o *Owner) decode(name string) (image.Image, error) {
	picture, err := o.Picture(name)
	if err != nil {
		return nil, err
	}
	return picture.Decode()
}

// TitleIn returns the game's title in a language. With none, it is the title that all languages fall back to.
func (sh *Shell) TitleIn(language locale.Language) string {
	return cmp.Or(prefs.Titles.Get(sh.Prefs)[string(language)], prefs.Title.Get(sh.Prefs), "Parlour")
}

func (sh *Shell) prepareOwner(s *ui.Screen) {
	s.CardBackPicture = sh.OwnPicture(prefs.CardBack.Get(sh.Prefs))
	s.Sign = ui.Sign{
		Title: sh.TitleIn(s.Language),
		Logo:  sh.OwnPicture(prefs.Logo.Get(sh.Prefs)),
	}
}

// OwnPicture returns one of the owner's pictures. The first call starts decoding it in the background, and the
// result is nil until that is done.
func (sh *Shell) OwnPicture(name string) image.Image {
	picture, isAskedFor := sh.Owner.decoded[name]
	if name == "" || isAskedFor {
		return picture
	}
	if sh.Owner.decoded == nil {
		sh.Owner.decoded = map[string]image.Image{}
	}
	sh.Owner.decoded[name] = nil
	sh.Jobs.Background(func() func() {
		picture, err := sh.Owner.decode(name)
		return func() {
			sh.Notices.Report(err)
			if err == nil {
				sh.Owner.decoded[name] = picture
			}
		}
	})
	return nil
}

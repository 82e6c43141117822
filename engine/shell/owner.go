package shell

import (
	"cmp"
	"image"

	"parlour/engine/formats"
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

// Owner holds the pictures that an owner's game folder supplies, such as a logo and a card back.
type Owner struct {
	Folder  formats.Folder
	decoded map[string]image.Image // by name; nil while one is on its way, or if it has failed
}

func (sh *Shell) prepareOwner(s *ui.Screen) {
	s.Sign = ui.Sign{Title: "Parlour"}
	s.CardBackPicture = sh.ownPicture(prefs.CardBack.Get(sh.Prefs))
	if sh.Kiosk.On() {
		s.Sign.Title = cmp.Or(prefs.Titles.Get(sh.Prefs)[string(s.Language)], prefs.Title.Get(sh.Prefs), s.Sign.Title)
		s.Sign.Logo = sh.ownPicture(prefs.Logo.Get(sh.Prefs))
	}
}

// ownPicture returns a picture from the game folder. The first call starts decoding it in the background, and the
// result is nil until that is done.
func (sh *Shell) ownPicture(name string) image.Image {
	picture, isAskedFor := sh.Owner.decoded[name]
	if name == "" || isAskedFor {
		return picture
	}
	if sh.Owner.decoded == nil {
		sh.Owner.decoded = map[string]image.Image{}
	}
	sh.Owner.decoded[name] = nil
	folder := sh.Owner.Folder
	sh.Jobs.Background(func() func() {
		picture, err := folder.Picture(name)
		return func() {
			sh.Notices.Report(err)
			if err == nil {
				sh.Owner.decoded[name] = picture
			}
		}
	})
	return nil
}

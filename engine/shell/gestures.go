package shell

import (
	"io/fs"

	"parlour/engine/ui"
)

// PickButton is a button that asks for files, and hands them to picked. See
// ui.PickGesture for accept. It needs a Device that has PickFiles.
func (sh *Shell) PickButton(b ui.Button, accept string, picked func(fs.FS)) ui.Button {
	b.Gesture = ui.PickGesture(accept)
	b.Press = func() {
		pick := sh.Window.Device().PickFiles
		visit := sh.Kiosk.VisitNumber()
		sh.Jobs.Background(func() func() {
			files, err := pick(accept)
			return func() {
				switch {
				case visit != sh.Kiosk.VisitNumber(): // A kiosk has gone on to its next visitor.
				case err != nil:
					sh.Notices.Show(err)
				case files != nil:
					picked(files)
				}
			}
		})
	}
	return b
}

// CopyButton makes b copy a text to the clipboard. The text is made in the background. Afterwards it shows the
// message whose key is copied, or else the error.
func (sh *Shell) CopyButton(b ui.Button, copied string, text func() (string, error)) ui.Button {
	return sh.CopyButtonThen(b, text, func() { sh.Notices.Toast(sh.Prefs.Translate(copied)) })
}

// CopyButtonThen is a CopyButton that calls copied in place of showing a message.
func (sh *Shell) CopyButtonThen(b ui.Button, text func() (string, error), copied func()) ui.Button {
	b.Gesture = ui.CopyGesture
	b.Press = func() {
		toClipboard := sh.Window.Device().Copy
		sh.Jobs.Background(func() func() {
			err := toClipboard(text)
			return func() {
				sh.Notices.Report(err)
				if err == nil {
					copied()
				}
			}
		})
	}
	return b
}

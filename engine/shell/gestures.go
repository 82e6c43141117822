package shell

import (
	"io/fs"

	"parlour/engine/ui"
)

// PickButton is a button that asks for files, and hands them to picked. See
// ui.PickGesture for accept. It needs a Device that has PickFiles.
func (sh *Shell) PickButton(b ui.Button, accept string, picked func(fs.FS)) ui.Button {
	b.Gesture, b.Press = ui.PickGesture(accept), func() {
		pick, visit := sh.Window.Device().PickFiles, sh.Kiosk.Visit()
		sh.Jobs.Background(func() func() {
			files, err := pick(accept)
			return func() {
				switch {
				case visit != sh.Kiosk.Visit(): // A kiosk has gone on to its next visitor.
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

// CopyButton is a button that copies a text, which is made off the loop. It
// then shows the sentence with the key copied, or else what went wrong.
func (sh *Shell) CopyButton(b ui.Button, copied string, text func() (string, error)) ui.Button {
	b.Gesture, b.Press = ui.CopyGesture, func() {
		toClipboard := sh.Window.Device().Copy
		sh.Jobs.Background(func() func() {
			err := toClipboard(text)
			return func() {
				sh.Notices.Report(err)
				if err == nil {
					sh.Notices.Toast(sh.Prefs.Translate(copied))
				}
			}
		})
	}
	return b
}

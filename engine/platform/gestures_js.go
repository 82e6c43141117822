package platform

import (
	"io/fs"
	"syscall/js"

	"parlour/engine/locale"
	"parlour/engine/ui"
)

// claim is the Begun of assets/web/page/gestures.js, for the press that is being handled.
func claim(g ui.Gesture) js.Value { return page.Call("claimGesture", g.Kind, g.Detail) }

func pickFiles(accept string) fs.FS {
	files, err := await(claim(ui.PickGesture(accept)).Get("outcome"))
	if err != nil || files.Length() == 0 {
		return nil
	}
	return newBlobFS(files)
}

func copyText(text func() (string, error)) error {
	begun := claim(ui.CopyGesture)
	ready, err := text()
	if err != nil {
		begun.Call("abandon")
		return err
	}
	begun.Call("supply", ready)
	if _, err := await(begun.Get("outcome")); err != nil {
		return locale.NewMessage("web.not-copied")
	}
	return nil
}

func toggleFullscreen() (allowed bool) {
	outcome, err := await(claim(ui.FullscreenGesture).Get("outcome"))
	return err == nil && outcome.Bool()
}

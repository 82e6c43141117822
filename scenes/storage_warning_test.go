package scenes_test

import (
	"image"
	"testing"

	"parlour/engine/platform"
	"parlour/engine/tick"
)

// forgetfulBrowser is a window whose storage may be deleted, as Safari's may.
type forgetfulBrowser struct {
	*window
	hasWarned bool
}

func (b *forgetfulBrowser) Device() platform.Device {
	device := b.window.Device()
	device.NeedsStorageWarning = func() bool { return !b.hasWarned }
	device.NoteStorageWarning = func() { b.hasWarned = true }
	return device
}

func TestTheStorageWarningHasAPlaceOfItsOwn(t *testing.T) {
	t.Parallel()
	for _, size := range []image.Point{{320, 568}, {568, 320}, {1280, 800}} {
		o := newTour(t, size, "de", nil)
		p := o.room().start("-lang", o.language)
		browser := &forgetfulBrowser{window: p.window}
		p.program.Shell.Window = browser
		o.visit(p, "scores")
		p.lacks("storage-warning")
		o.visit(p, "menu", "storage-warning", "ok")
		p.lacks("storage-warning")
		if !browser.hasWarned {
			t.Error("the warning would come back at the next visit")
		}
	}
}

func TestTheStorageWarningStaysUntilTheMenuIsLeft(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start()
	p.program.Shell.Window = &forgetfulBrowser{window: p.window}
	p.wait(tick.In(6))
	p.reads("storage-warning", "browser")
	p.click("scores", "menu")
	p.lacks("storage-warning")
}

package platform

import (
	"syscall/js"

	"parlour/engine/locale"
	"parlour/engine/ui"
)

// shareSheet is Device.Send, which is nil in a browser that has no sheet.
func shareSheet() func(ui.Gesture) error {
	if !js.Global().Get("navigator").Get("share").Truthy() {
		return nil
	}
	return func(gesture ui.Gesture) error {
		if _, err := await(claim(gesture).Get("outcome")); err != nil {
			return locale.NewMessage("share.not-sent")
		}
		return nil
	}
}

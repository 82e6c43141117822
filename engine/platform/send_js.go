package platform

import (
	"context"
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
		isSent, err := await(claim(gesture).Get("outcome"))
		if err != nil {
			return locale.NewMessage("share.not-sent")
		}
		if !isSent.Truthy() {
			return context.Canceled
		}
		return nil
	}
}

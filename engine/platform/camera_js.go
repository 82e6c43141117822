package platform

import (
	"syscall/js"

	"parlour/engine/locale"
)

// pageScanner is the CodeScanner of assets/web/page/camera.js.
type pageScanner struct{}

func (pageScanner) IsAvailable() bool { return page.Call("canScanCodes").Bool() }

func (pageScanner) Start(nodeID string, seen func(string), failed func(error)) (stop func()) {
	onSeen := js.FuncOf(func(_ js.Value, args []js.Value) any {
		seen(args[0].String())
		return nil
	})
	onFailed := js.FuncOf(func(_ js.Value, args []js.Value) any {
		failed(cameraError(args[0].String()))
		return nil
	})
	scanner := page.Call("scanCodes", nodeID, onSeen, onFailed)
	return func() {
		scanner.Call("stop")
		onSeen.Release()
		onFailed.Release()
	}
}

func cameraError(name string) error {
	if name == "NotAllowedError" || name == "SecurityError" {
		return locale.NewMessage("collect.camera-refused")
	}
	return locale.NewMessage("collect.camera-stopped")
}

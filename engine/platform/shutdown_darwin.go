package platform

import "github.com/ebitengine/purego/objc"

// allowShutdown sets whether macOS may end the program unasked when it shuts down or logs out. Otherwise it asks
// the program to quit, which looks just like a visitor's Cmd+Q, and a kiosk's refusal would stop the shutdown.
// The system counts the calls, so they have to alternate.
func allowShutdown(allowed bool) {
	method := "disableSuddenTermination"
	if allowed {
		method = "enableSuddenTermination"
	}
	process := objc.ID(objc.GetClass("NSProcessInfo")).Send(objc.RegisterName("processInfo"))
	process.Send(objc.RegisterName(method))
}

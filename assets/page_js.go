package assets

import "syscall/js"

// page is web/page/bridge.js, which fetches what a page's program is built without.
var page = js.Global().Get("parlourPage")

// await waits for a promise that is never rejected.
func await(promise js.Value) js.Value {
	arrived := make(chan js.Value, 1)
	take := js.FuncOf(func(_ js.Value, args []js.Value) any {
		arrived <- args[0]
		return nil
	})
	defer take.Release()
	promise.Call("then", take)
	return <-arrived
}

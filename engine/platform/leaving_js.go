package platform

import "syscall/js"

// AskBeforeLeaving has the browser ask before it leaves the page, whenever mustAsk reports true.
// MustAsk must not block.
func (w *Window) AskBeforeLeaving(mustAsk func() bool) {
	js.Global().Call("addEventListener", "beforeunload", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if event := args[0]; mustAsk() {
			event.Call("preventDefault")
			event.Set("returnValue", true) // Older browsers ask only if this is set.
		}
		return nil
	}))
}

package platform

import (
	"errors"
	"io/fs"
	"syscall"
	"syscall/js"
)

// page is what assets/web/page/bridge.js offers the program.
var page = js.Global().Get("parlourPage")

// await waits for a promise. It must not be called from a JavaScript callback.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	fulfilled := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer fulfilled.Release()
	rejected := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = goError(args[0])
		close(settled)
		return nil
	})
	defer rejected.Release()
	promise.Call("then", fulfilled, rejected)
	<-settled
	return value, err
}

// goError converts a JavaScript exception. Those that a player can do something about become
// standard errors, for which there are translated messages.
func goError(thrown js.Value) error {
	if thrown.Type() == js.TypeObject {
		switch thrown.Get("name").String() {
		case "QuotaExceededError":
			return syscall.ENOSPC
		case "SecurityError", "NotAllowedError":
			return fs.ErrPermission
		case "NotFoundError":
			return fs.ErrNotExist
		}
	}
	return errors.New(js.Global().Call("String", thrown).String())
}

// jsBytes copies data to a Uint8Array. Nil becomes null.
func jsBytes(data []byte) js.Value {
	if data == nil {
		return js.Null()
	}
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// awaitBytes waits for a Uint8Array, and copies it. Null becomes nil.
func awaitBytes(promise js.Value) ([]byte, error) {
	array, err := await(promise)
	if err != nil || !array.Truthy() {
		return nil, err
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data, nil
}

func goStrings(array js.Value) []string {
	texts := make([]string, array.Length())
	for i := range texts {
		texts[i] = array.Index(i).String()
	}
	return texts
}

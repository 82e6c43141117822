//go:build !js

package platform

import (
	"runtime"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"parlour/engine/input"
)

var keyMeanings = map[ebiten.Key]input.Kind{
	ebiten.KeyEnter: input.Confirm, ebiten.KeyNumpadEnter: input.Confirm,
	ebiten.KeyEscape: input.Back, ebiten.KeyBackspace: input.Erase, ebiten.KeyTab: input.Next,
	ebiten.KeyArrowUp: input.North, ebiten.KeyArrowDown: input.South,
	ebiten.KeyArrowLeft: input.West, ebiten.KeyArrowRight: input.East,
	ebiten.KeyPageUp: input.PageUp, ebiten.KeyPageDown: input.PageDown,
	ebiten.KeyHome: input.Home, ebiten.KeyEnd: input.End, ebiten.KeyDelete: input.Delete,
	ebiten.KeyF10: input.Menu, ebiten.KeyF11: input.Fullscreen,
}

// shortcuts is the letters that mean something with Ctrl, or with Command on a Mac.
var shortcuts = map[string]input.Kind{
	"a": input.SelectAll, "x": input.Cut, "c": input.Copy, "v": input.Paste, "z": input.Undo, "y": input.Redo,
}

func (w *Window) appendKeys(events []input.Event) []input.Event {
	pressed := inpututil.AppendJustPressedKeys(nil)
	w.keysDown = inpututil.AppendPressedKeys(w.keysDown[:0])
	typed := string(ebiten.AppendInputChars(nil))

	// Ebitengine does not report the order within a tick, so it is inferred. A key that is still down
	// came after one that is already up. Otherwise letters go first, since Enter usually follows them.
	var up, down []input.Event
	lettersDown := 0
	for _, key := range pressed {
		if !slices.Contains(w.keysDown, key) {
			up = append(up, keyEvent(key, typed))
			continue
		}
		down = append(down, keyEvent(key, typed))
		if isLetterKey(key) {
			lettersDown++
		}
	}
	letters := letterEvents(typed, len(pressed) == 0 && len(w.keysDown) > 0)
	early := max(0, len(letters)-lettersDown)
	events = slices.Concat(events, letters[:early], up, letters[early:], down)

	for _, key := range w.keysDown {
		if held := inpututil.KeyPressDuration(key); held > 1 && makesEvent(held, repeats(key)) {
			e := keyEvent(key, typed)
			e.Repeat = true
			events = append(events, e)
		}
	}
	return events
}

func letterEvents(typed string, repeat bool) (events []input.Event) {
	for _, char := range typed {
		if char == ' ' {
			events = append(events, input.Event{Kind: input.Space, Repeat: repeat})
		} else {
			events = append(events, input.Event{Kind: input.Char, Text: string(char), Repeat: repeat})
		}
	}
	return events
}

func isLetterKey(key ebiten.Key) bool {
	return key >= ebiten.KeyA && key <= ebiten.KeyZ || key >= ebiten.KeyDigit0 && key <= ebiten.KeyDigit9 ||
		key == ebiten.KeySpace
}

// keyEvent returns the event for a key. It needs the text that was typed in this tick: a key that
// typed its letter was pressed after Ctrl had been released, and so is not a shortcut.
func keyEvent(key ebiten.Key, typed string) input.Event {
	const onMac = runtime.GOOS == "darwin"
	held := func(modifier ebiten.Key) bool {
		return ebiten.IsKeyPressed(modifier) || inpututil.IsKeyJustPressed(modifier) ||
			inpututil.IsKeyJustReleased(modifier)
	}
	// Alt counts only on a Mac, since elsewhere it can seem to stay down after Alt+Tab.
	// On Windows, AltGr is reported as Ctrl together with the right Alt.
	control, shift := held(ebiten.KeyControl) && !held(ebiten.KeyAltRight), held(ebiten.KeyShift)
	command, byWord := control, control
	if onMac {
		command, byWord = held(ebiten.KeyMeta), held(ebiten.KeyAlt)
	}
	isShortcut := func() bool {
		letter := latinLetter(key)
		return shortcuts[letter] != 0 && !strings.Contains(strings.ToLower(typed), letter)
	}
	kind, known := keyMeanings[key]
	switch {
	case key == ebiten.KeyO && held(ebiten.KeyControl) && shift:
		kind = input.Operator
	case !known && command && isShortcut():
		kind = shortcuts[latinLetter(key)]
		if kind == input.Undo && shift {
			kind = input.Redo
		}
	case key == ebiten.KeyInsert && shift:
		kind = input.Paste
	case !known:
		kind = input.OtherKey
	case kind == input.Next && shift:
		kind = input.Previous
	case kind == input.West && onMac && command:
		kind = input.Home
	case kind == input.East && onMac && command:
		kind = input.End
	}
	return input.Event{Kind: kind, Extend: shift, ByWord: byWord}
}

// latinLetter is the letter on a key. A keyboard for another script has its shortcuts where an American one does.
func latinLetter(key ebiten.Key) string {
	if name := ebiten.KeyName(key); len(name) == 1 {
		return name
	}
	return strings.ToLower(key.String())
}

func repeats(key ebiten.Key) bool {
	kind := keyMeanings[key]
	return kind >= input.Erase && kind <= input.PageDown || kind == input.Delete
}

package game

import (
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

// Flag is a command-line flag that sets a setting for one start.
type Flag struct {
	Name    string
	Setting *prefs.Setting
	// Read turns what is typed into what settings.json would hold, and Allowed
	// says what may be typed. Both are left out where the two are the same.
	Read    func(typed string) string
	Allowed locale.Message
}

// Option is a setting with a few values. Its buttons are the nodes ID-VALUE.
// Its title and its values' labels are keys of texts.
type Option struct {
	ID, Title string
	Key       prefs.Key[string]
	Values    []ui.Option
}

// Switch is a setting that is on or off. Its title is the key of a text.
type Switch struct {
	ID, Title string
	Key       prefs.Key[bool]
}

// Count is a setting that is a number from 1 up. Its title is the key of a text.
type Count struct {
	ID, Title string
	Key       prefs.Key[int]
	Max       int
}

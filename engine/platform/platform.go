// Package platform is the window, the input and the devices, on a desktop and in a browser.
// Files that end in _desktop.go and _js.go offer the same names.
package platform

import (
	"image"
	"io"
	"io/fs"

	"parlour/engine/storage"
	"parlour/engine/ui"
	"parlour/engine/voice/speech"
)

// Options is how the window is to open.
type Options struct {
	Title      string
	Size       image.Point // the zero value lets the window follow the board
	Fullscreen bool
	Kiosk      bool
	Icon       []byte // a PNG
	// These are the longest sides, in pixels, for Device.Shrink and Device.ShrinkForBoard.
	PhotoSize, BoardPhotoSize int
}

// Device is what only some platforms can do. A function is nil where it cannot be done.
type Device struct {
	// Browser is true where there is no program to quit and no window to fit.
	Browser bool
	// ReducedMotion reports whether the system asks for reduced motion.
	ReducedMotion func() bool
	// WantsContrast reports whether it asks for more contrast.
	WantsContrast func() bool
	// Address is the page's, without parameters or fragment. It is "" on the desktop.
	Address string
	// Send completes a ui.SendGesture, and blocks. It is nil where there is no share sheet. If the player
	// closes the sheet, the error is context.Canceled.
	Send func(ui.Gesture) error
	// Speech is the system's voices.
	Speech speech.System
	// Scanner is nil on the desktop.
	Scanner CodeScanner
	// NeedsStorageWarning reports whether the browser may delete what is stored, and the user has yet to be told.
	NeedsStorageWarning func() bool
	// NoteStorageWarning notes that the user has been told.
	NoteStorageWarning func()

	// These three block, and each completes its ui.Gesture. The shell has the buttons for them.

	// PickFiles asks for files. They are nil if the player cancels. The error says what to do instead.
	PickFiles func(accept string) (fs.FS, error)
	// Copy makes a text, and puts it on the clipboard. No platform lacks it.
	Copy func(text func() (string, error)) error
	// ToggleFullscreen is for a platform that may refuse.
	ToggleFullscreen func() (allowed bool)

	// OpenMicrophone blocks, and completes ui.MicrophoneGesture. Its error says what to do.
	OpenMicrophone func() (Microphone, error)

	// CopySelection puts a field's text on the clipboard, without waiting. A page's fields do that themselves.
	CopySelection func(text string)
	// Shrink turns a photo into an upright one of at most Options.PhotoSize. It may block.
	Shrink func(original []byte) ([]byte, error)
	// ShrinkForBoard is Shrink to Options.BoardPhotoSize.
	ShrinkForBoard func(original []byte) ([]byte, error)
	// Export hands the user a file, and returns where it went. It may block.
	Export func(name string, write func(io.Writer) error) (string, error)
	// ShowPage opens an exported HTML file in the system's browser, without waiting.
	ShowPage func(path string)
}

// FolderOpener is how a game folder is told from other folders, and how one is opened.
type FolderOpener struct {
	IsGameFolder func(fs.FS) bool
	OpenPath     func(path string) (fs.FS, error)
	OpenZip      func(fsys fs.FS, name string) (fs.FS, error)
}

// GameFolder is the game folder that the program was started with.
type GameFolder struct {
	FS fs.FS // nil if there is none
	// IsGuessed is set if no path was given, so that the folder may hold much else.
	IsGuessed bool
	// IsNew is set at the first visit that opens a site's game.zip.
	IsNew bool
	// Writable is the folder if a file in it can be replaced, and otherwise nil.
	Writable func(name string) storage.Files
}

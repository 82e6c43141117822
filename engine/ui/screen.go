// Package ui describes a screen as data: nodes, which can be found, read out
// and pressed, and shapes, which can be painted. It needs no window.
//
// A scene describes itself anew whenever something has changed. Widgets are
// methods of Screen that add a node together with its shapes.
package ui

import (
	"image"
	"math"

	"parlour/engine/locale"
	"parlour/engine/tick"
)

// Viewport is the window's size in pixels. Density is the number of pixels per CSS pixel.
type Viewport struct {
	Width, Height int
	Density       float64
	Zoom          float64 // the factor by which the player wants everything enlarged; 0 for none
	Footer        float64 // the height, in layout units, of a strip along the bottom that is no part of the Area
}

// Scale is the pixels to a layout unit. Small windows shrink the unit, so that
// a layout always has at least 375 by 667 units, one way round or the other.
// Large windows grow it, so that a wall screen looks like a desktop window.
func (v Viewport) Scale() float64 {
	long, short := float64(max(v.Width, v.Height, 1)), float64(max(min(v.Width, v.Height), 1))
	leastLong, leastShort := 667.0, 375.0
	if v.Height > v.Width {
		leastLong += v.Footer
	} else {
		leastShort += v.Footer
	}
	return min(max(v.Density, min(long/1100, short/720))*max(1, v.Zoom), long/leastLong, short/leastShort)
}

// Area is the window in layout units, without its footer.
func (v Viewport) Area() Rect {
	return Rect{W: float64(v.Width) / v.Scale(), H: float64(v.Height)/v.Scale() - v.Footer}
}

// Role is what kind of thing a node is, to a screen reader.
type Role string

// The roles.
const (
	RoleButton  Role = "button"
	RoleField   Role = "textbox"
	RoleHeading Role = "heading"
	RoleText    Role = "text"
)

// Node is an element of the screen that can be found by ID, read out and perhaps pressed.
type Node struct {
	ID       string
	Role     Role // by default a button if it has Press, and otherwise text
	Label    string
	Value    string
	Language string // of its text, if that need not be the interface's
	Box      Rect
	Radius   float64 // of the focus ring's corners
	Disabled bool
	Behind   bool // under a dialog or a menu, and so disabled too

	Press      func()
	Gesture    Gesture // what a web page begins as it is pressed
	Instant    bool    // pressed as the finger lands, not as it lifts
	Focusable  bool    // takes the focus, though it cannot be pressed
	KeepsFocus bool    // a click on it leaves the focus where it was
	Swipes     bool    // a swipe that begins on it calls the screen's Page, in place of Press

	// Drag follows the pointer while it is down on the node. Buttons beside it must do the same for keys.
	Drag func(Point)
	// Release is called when the pointer lifts, wherever that is, after it went down on the node. It reports whether
	// it took that for the end of a stroke. If not, the node is pressed as usual.
	Release func(at Point) (isStroke bool)
	// SkippedBySwitches keeps a switch's scan off the node, on a board that has too many to wait for.
	SkippedBySwitches bool

	box *textBox // of a node with RoleField
}

// Screen is the description of one moment.
type Screen struct {
	Viewport        Viewport
	Area            Rect
	Scene           string
	Language        locale.Language
	Now             tick.Moment
	ReducedMotion   bool // animations jump straight to their end
	Mirrored        bool // the interface runs from the right; see Mirror
	Covered         bool // what is added now lies behind a dialog or a menu
	Pointer         Pointer
	Sign            Sign
	CardBackPicture image.Image // nil for the usual back
	Theme           Theme
	TextGrowth      float64 // how much larger than their TextStyle says texts are set, where they have room
	ToleratesTremor bool    // for unsteady hands: a press that slides or repeats counts once
	Focused         string  // the node that has had the focus, or is about to get it
	UsesKeys        bool    // keys or a gamepad were used last
	// UsesSwitches makes the focus ring bolder, since the player has nothing else to go by.
	UsesSwitches bool
	// NeedsScreenKeys is set when typing needs on-screen keys: a gamepad was used last, or a kiosk has seen no keyboard.
	NeedsScreenKeys bool
	// HasSystemKeyboard is set where a tapped field gets the device's own keyboard, as in a browser.
	HasSystemKeyboard bool
	// Copy puts a text on the clipboard, without waiting. It may be nil.
	Copy func(text string)

	Nodes       []Node
	Shapes      []Shape
	Dialog      string
	IsGame      bool        // the scene is played, with keys of its own
	IsSheet     bool        // the dialog fills the window
	Focus       string      // a scene or dialog sets where the focus starts
	Group       []string    // nodes that have the focus ring together, while no single one has it
	Moving      bool        // the next tick will look different
	Due         tick.Moment // a later tick at which the screen will change; 0 for none
	Overflowing []string    // texts that had no room, for the layout test
	Missing     []rune      // characters that are painted as boxes, for want of a font
	Handlers

	isOnPanel bool // what is added now lies flat on a Panel
	titleRoom Rect // the part of the bar between its buttons
}

// Handlers take the input that is aimed at no node. Any of them may be nil.
type Handlers struct {
	Locked  bool // no input does anything
	Back    func()
	Leave   func()       // the browser's Back, where that is to do other than Back
	Typed   func(rune)   // while no field takes the typing
	Erase   func()       // while no field takes the typing
	Paste   func(string) // while no field has the focus
	Undo    func()
	Redo    func()
	Page    func(step int)
	Outside func(Point) // a press that hit no node
	// ArrowsTurnPages gives a keyboard's left and right arrows to Page. Tab and a gamepad still reach every node.
	ArrowsTurnPages bool
	// SwitchStop is the one node that a game needs now. One switch stays on it, and comes to the others less often.
	SwitchStop string
	// FormerFocus is the ID that the focused node had until it was moved. A web page may still send text to that.
	FormerFocus string
}

// Translate is the text for key in the player's language.
func (s *Screen) Translate(key string, args ...any) string { return s.Language.Translate(key, args...) }

// ReserveFooter takes a strip along the bottom out of the Area. It is called before anything is added.
func (s *Screen) ReserveFooter(height float64) {
	s.Viewport.Footer = height
	s.Area = s.Viewport.Area()
}

// Footer is the strip that has been reserved.
func (s *Screen) Footer() Rect { return Rect{Y: s.Area.H, W: s.Area.W, H: s.Viewport.Footer} }

// Short reports whether the window is as low as a phone on its side.
func (s *Screen) Short() bool { return s.Area.H < 520 }

// Narrow reports whether the window is as narrow as an upright phone.
func (s *Screen) Narrow() bool { return s.Area.W < 560 }

// Spacing picks a length for a phone, or for a window with room to spare.
func (s *Screen) Spacing(tight, roomy float64) float64 {
	if s.Short() || s.Narrow() {
		return tight
	}
	return roomy
}

// ProgressSince is the progress, from 0 to 1, of a motion that began at start.
func (s *Screen) ProgressSince(start tick.Moment, ticks int) float64 {
	if s.ReducedMotion {
		return 1
	}
	progress := tick.Progress(start, s.Now, ticks)
	s.Moving = s.Moving || progress < 1
	return progress
}

// Add lists a node, and tells how the pointer touches it.
func (s *Screen) Add(node Node) Touch {
	if node.Role == "" {
		node.Role = RoleText
		if node.Press != nil {
			node.Role = RoleButton
		}
	}
	node.Behind = s.Covered
	node.Disabled = node.Disabled || node.Behind
	s.Nodes = append(s.Nodes, node)
	switch {
	case node.Disabled || node.Press == nil || s.Locked || !node.Box.Contains(s.PointerAt()):
		return Resting
	case s.Pointer.Holding == node.ID:
		return Held
	default:
		return Hovered
	}
}

// BeginTopLayer starts the top layer. Nothing beneath it takes input any more.
func (s *Screen) BeginTopLayer() {
	s.Covered = false
	s.Focus = ""
	s.Dialog = ""
	s.IsSheet = false
	s.Handlers = Handlers{}
}

// Node is the node with an ID, or nil.
func (s *Screen) Node(id string) *Node {
	for i := range s.Nodes {
		if s.Nodes[i].ID == id {
			return &s.Nodes[i]
		}
	}
	return nil
}

// Pixels is a box in window pixels. Its edges are rounded, not its size, so
// boxes that do not overlap in units do not in pixels.
func (s *Screen) Pixels(box Rect) (x, y, w, h int) {
	scale := s.Viewport.Scale()
	round := func(units float64) int { return int(math.Floor(units*scale + 0.501)) }
	x, y = round(box.X), round(box.Y)
	return x, y, round(box.Right()) - x, round(box.Bottom()) - y
}

package ui

// Gesture is something that a browser allows only inside the event of a player's
// click or key, which is over before the next tick. So the description tells the
// page, which begins it there, and the node's Press then sees it through.
// The zero value is none. assets/web/page/gestures.js has each kind.
type Gesture struct {
	Kind   string `json:"kind"`
	Detail string `json:"detail,omitempty"`
}

// The gestures that need no detail.
var (
	CopyGesture       = Gesture{Kind: "copy"}
	FullscreenGesture = Gesture{Kind: "fullscreen"}
)

// PickGesture opens the file picker. Accept is as a file input has it, such as "image/*", or "" for all files.
func PickGesture(accept string) Gesture { return Gesture{Kind: "pick", Detail: accept} }

// SendGesture opens the system's share sheet with a link.
func SendGesture(title, url string) Gesture { return Gesture{Kind: "send", Detail: url + "\n" + title} }

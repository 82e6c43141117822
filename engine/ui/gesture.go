package ui

// Gesture is an action that a browser allows only while it handles a click or a key, which is over before the next
// tick. The description therefore tells the page about it. The page starts the action in its event handler, and
// the node's Press completes it. The zero value means no gesture. assets/web/page/gestures.js implements each
// kind.
type Gesture struct {
	Kind   string `json:"kind"`
	Detail string `json:"detail,omitempty"`
}

// The gestures that need no detail.
var (
	CopyGesture       = Gesture{Kind: "copy"}
	FullscreenGesture = Gesture{Kind: "fullscreen"}
	MicrophoneGesture = Gesture{Kind: "microphone"}
)

// PickGesture opens the file picker. Accept is as a file input has it, such as "image/*", or "" for all files.
func PickGesture(accept string) Gesture { return Gesture{Kind: "pick", Detail: accept} }

// SendGesture opens the system's share sheet with a link.
func SendGesture(title, url string) Gesture { return Gesture{Kind: "send", Detail: url + "\n" + title} }

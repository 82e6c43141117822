package ui

import (
	"slices"
	"strings"
)

// Description is a screen in the form that the trace and the web page read.
type Description struct {
	Tick     int    `json:"tick"`
	Scene    string `json:"scene"`
	Dialog   string `json:"dialog"`
	Focus    string `json:"focus"`
	Language string `json:"lang"`
	Heard
	Nodes []NodeDescription `json:"nodes"`
	Page  PageNeeds         `json:"-"`
}

// PageNeeds is what a web page must know of a screen before it passes an event on.
type PageNeeds struct {
	CanGoBack  bool `json:"canGoBack"` // otherwise the browser's Back leaves the site
	Mirrored   bool `json:"mirrored"`
	IsGame     bool `json:"isGame"`     // so a screen reader is to pass letters and arrows on
	TakesPaste bool `json:"takesPaste"` // otherwise pasted text is a dropped file
}

// Heard is what was announced, played and spoken in one tick.
type Heard struct {
	Say   string  `json:"say,omitempty"`
	Sound string  `json:"sound,omitempty"`
	Spoke *Speech `json:"spoke,omitempty"`
}

// Speech is speech that was asked for, whether or not it could be heard.
type Speech struct {
	Text     string `json:"text"`
	Language string `json:"lang"`
}

// NodeDescription is a node in a Description. Its box is in window pixels.
type NodeDescription struct {
	ID       string  `json:"id"`
	Role     Role    `json:"role"`
	Label    string  `json:"label"`
	Value    string  `json:"value,omitempty"`
	Language string  `json:"lang,omitempty"`
	X        int     `json:"x"`
	Y        int     `json:"y"`
	W        int     `json:"w"`
	H        int     `json:"h"`
	Disabled bool    `json:"disabled,omitempty"`
	Behind   bool    `json:"behind,omitempty"`
	Gesture  Gesture `json:"gesture,omitzero"`
	FieldDescription
}

// FieldDescription is a field's state other than its text. See Field.
type FieldDescription struct {
	Limit    int       `json:"limit,omitempty"`
	Offered  bool      `json:"offered,omitempty"`
	Secret   bool      `json:"secret,omitempty"`
	IsAnswer bool      `json:"isAnswer,omitempty"`
	HasKeys  bool      `json:"hasKeys,omitempty"` // the player has opened an answer's on-screen keys
	Anchor   int       `json:"anchor,omitempty"`
	Caret    int       `json:"caret,omitempty"`
	Look     FieldLook `json:"look,omitzero"`
}

// FieldLook lets a web page's input element look like the field. Lengths are in window pixels.
type FieldLook struct {
	Size        float64 `json:"size"`
	PromptSize  float64 `json:"promptSize"`
	Bold        bool    `json:"bold"`
	Padding     float64 `json:"padding"`
	Border      float64 `json:"border"`
	Radius      float64 `json:"radius"`
	Scroll      float64 `json:"scroll"` // from the side that the text is read from
	RightToLeft bool    `json:"rightToLeft,omitempty"`
	Ground      string  `json:"ground"` // the background, as a CSS colour
	Ink         string  `json:"ink"`
}

// Description describes the screen's nodes, focus and dialog.
func (s *Screen) Description() Description {
	nodes := make([]NodeDescription, len(s.Nodes))
	for i, n := range s.Nodes {
		x, y, w, h := s.Pixels(n.Box)
		nodes[i] = NodeDescription{
			ID:       n.ID,
			Role:     n.Role,
			Label:    n.Label,
			Value:    n.Value,
			Language: n.Language,
			X:        x,
			Y:        y,
			W:        w,
			H:        h,
			Disabled: n.Disabled,
			Behind:   n.Behind,
		}
		if !n.Disabled && !s.Locked && len(s.Group) == 0 {
			nodes[i].Gesture = n.Gesture
		}
		if n.box != nil {
			nodes[i].FieldDescription = n.box.described(s)
		}
	}
	return Description{
		Tick:     int(s.Now),
		Scene:    s.Scene,
		Dialog:   s.Dialog,
		Focus:    s.shownFocus(),
		Language: string(s.Language),
		Nodes:    nodes,
		Page: PageNeeds{
			Mirrored:   s.Mirrored,
			IsGame:     s.IsGame,
			CanGoBack:  s.Back != nil || s.Leave != nil || s.Dialog != "",
			TakesPaste: s.Paste != nil || s.typingField() != nil,
		},
	}
}

// ChangedStepperText returns the focused stepper's label if its value has changed, or else "". The focus is on the stepper's
// button, so a screen reader would not announce the change by itself.
func (d Description) ChangedStepperText(before Description) string {
	id := strings.TrimSuffix(strings.TrimSuffix(d.Focus, "-less"), "-more")
	is := func(n NodeDescription) bool { return n.ID == id && !n.Behind }
	now, then := slices.IndexFunc(d.Nodes, is), slices.IndexFunc(before.Nodes, is)
	if id == d.Focus || now < 0 || then < 0 || d.Nodes[now].Value == before.Nodes[then].Value {
		return ""
	}
	return d.Nodes[now].Label
}

// HasNewsSince reports whether d has a sound or announcement, or differs from the previous description.
func (d Description) HasNewsSince(before Description) bool {
	return d.Heard != Heard{} || d.Scene != before.Scene || d.Dialog != before.Dialog ||
		d.Focus != before.Focus || d.Page != before.Page || !slices.Equal(d.Nodes, before.Nodes)
}

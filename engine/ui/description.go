package ui

import "slices"

// Description is a screen as others read it: the trace, and the web page.
type Description struct {
	Tick     int    `json:"tick"`
	Scene    string `json:"scene"`
	Dialog   string `json:"dialog"`
	Focus    string `json:"focus"`
	Language string `json:"lang"`
	Heard
	Nodes []Described `json:"nodes"`
}

// Heard is what was announced and played in one tick.
type Heard struct {
	Say   string `json:"say,omitempty"`
	Sound string `json:"sound,omitempty"`
}

// Described is a node in a Description. Its box is in window pixels.
type Described struct {
	ID       string `json:"id"`
	Role     Role   `json:"role"`
	Label    string `json:"label"`
	Value    string `json:"value,omitempty"`
	X        int    `json:"x"`
	Y        int    `json:"y"`
	W        int    `json:"w"`
	H        int    `json:"h"`
	Disabled bool   `json:"disabled,omitempty"`
	Behind   bool   `json:"behind,omitempty"`
	Limit    int    `json:"limit,omitempty"`   // of a field; see Field
	Offered  bool   `json:"offered,omitempty"` // likewise
}

// Description describes the screen's nodes, focus and dialog.
func (s *Screen) Description() Description {
	nodes := make([]Described, len(s.Nodes))
	for i, n := range s.Nodes {
		x, y, w, h := s.Pixels(n.Box)
		nodes[i] = Described{n.ID, n.Role, n.Label, n.Value, x, y, w, h, n.Disabled, n.Behind, 0, false}
		if n.Field != nil {
			nodes[i].Limit, nodes[i].Offered = n.Field.Limit, n.Field.Offered
		}
	}
	return Description{Tick: int(s.Now), Scene: s.Scene, Dialog: s.Dialog, Focus: s.Focus, Language: string(s.Language), Nodes: nodes}
}

// News reports whether d tells anything that the one before did not.
func (d Description) News(before Description) bool {
	return d.Heard != Heard{} || d.Scene != before.Scene || d.Dialog != before.Dialog ||
		d.Focus != before.Focus || !slices.Equal(d.Nodes, before.Nodes)
}

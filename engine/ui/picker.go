package ui

import (
	"cmp"
	"slices"
	"strings"
)

// Option is one thing to pick.
type Option struct {
	ID, Label string
	Language  string // of the label, if that need not be the interface's
}

// LabelOf is the label of the option with an ID.
func LabelOf(options []Option, id string) string {
	if i := indexOf(options, id); i >= 0 {
		return options[i].Label
	}
	return id
}

func indexOf(options []Option, id string) int {
	return slices.IndexFunc(options, func(o Option) bool { return o.ID == id })
}

// PickID is the node of an option in a picker. It has no spaces, since it is also an element's ID in a browser.
func PickID(option string) string {
	return "pick-" + strings.ReplaceAll(cmp.Or(option, "default"), " ", "%20")
}

// picker is a dialog that picks one of some options, as the nodes pick-ID.
func picker(id, title string, options []Option, current string, pick func(id string), cancel func()) func(*Screen) {
	pager := &Pager{At: indexOf(options, current)}
	return func(s *Screen) {
		add := func(i int, box Rect) {
			option := options[i]
			button := Button{
				ID:       PickID(option.ID),
				Label:    option.Label,
				Language: option.Language,
				Press:    func() { pick(option.ID) },
			}
			s.Button(box, button.Choice(option.ID == current))
		}
		s.ShowDialog(Dialog{
			ID: id, Title: title, Width: 680, Focus: PickID(current), Back: cancel,
			Body: []Block{s.Paged(pager, Items{
				ID: "page", Count: len(options), Width: s.Spacing(160, 190), Height: s.ButtonHeight(), Add: add,
			})},
			Buttons: []Button{{ID: "cancel", Label: s.Translate("button.cancel"), Style: OnPaper, Press: cancel}},
		})
	}
}

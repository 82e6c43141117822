package ui

import "slices"

// Option is one thing to pick.
type Option struct{ ID, Label string }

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

// Picker is a dialog that picks one of some options, as the nodes pick-ID.
func Picker(id, title string, options []Option, current string, pick func(id string), cancel func()) func(*Screen) {
	pager := &Pager{At: indexOf(options, current)}
	return func(s *Screen) {
		add := func(i int, box Rect) {
			option := options[i]
			button := Button{
				ID: "pick-" + option.ID, Label: option.Label, Value: OnOff(option.ID == current),
				Press: func() { pick(option.ID) },
			}
			if option.ID == current {
				button.Finish, button.Icon = Chosen, IconTick
			}
			s.Button(box, button)
		}
		s.ShowDialog(Dialog{
			ID: id, Title: title, Width: 680, Focus: "pick-" + current, Back: cancel,
			Body: []Block{s.Paged(pager, Items{
				ID: "pick-page", Count: len(options), Width: s.Spacing(160, 190), Height: s.ButtonHeight(), Add: add,
			})},
			Buttons: []Button{{ID: "cancel", Label: s.Say("button.cancel"), Finish: OnPaper, Press: cancel}},
		})
	}
}

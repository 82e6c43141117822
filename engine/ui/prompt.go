package ui

// Prompt is a dialog that asks for one line of text.
type Prompt struct {
	ID, Title, Label string
	Field            Field
	// Done takes the text. If it returns an error, that is shown, and the dialog stays.
	Done  func(text string) error
	close func()
	// err is why Done refused a text. It is shown until that text is changed.
	err     error
	refused string
}

// describe adds the dialog, whose field is the node "text".
func (p *Prompt) describe(s *Screen) {
	done := func() {
		p.refused = p.Field.Value()
		p.err = p.Done(p.refused)
		if p.err == nil {
			p.close()
		}
	}
	body := []Block{Fixed(s.ButtonHeight(), func(box Rect) { s.FieldWithKeys(box, "text", p.Label, &p.Field, done) })}
	if p.err != nil {
		body = append(body, Fixed(s.Spacing(36, 44), func(box Rect) {
			if p.Field.Value() == p.refused { // Its room stays, so that no key moves under a finger.
				s.Label("message", box, s.Language.Explain(p.err), TextStyle{Size: 16, Color: Red, Align: Centre})
			}
		}))
	}
	if s.NeedsKeys(&p.Field) {
		body = append(body, s.FieldKeys("text", &p.Field))
	}
	s.ShowDialog(Dialog{
		ID: p.ID, Title: p.Title, Width: 680, Focus: "text", Back: p.close,
		Body: body,
		Buttons: []Button{
			{ID: "ok", Label: s.Translate("button.ok"), Press: done},
			{ID: "cancel", Label: s.Translate("button.cancel"), Press: p.close},
		},
	})
}

package engine

import (
	"slices"

	"parlour/engine/ui"
)

// Pick opens a dialog that picks one of some options.
func (st *Stage) Pick(id, title string, options []ui.Option, current string, picked func(id string)) {
	st.Open(ui.Picker(id, title, options, current, func(id string) {
		st.Close()
		picked(id)
	}, st.Close))
}

// Ask opens a dialog that asks for a line of text. An error from done is shown, and it stays open.
func (st *Stage) Ask(prompt ui.Prompt) {
	done, asking := prompt.Done, &layer{describe: prompt.Describe}
	prompt.Cancel = st.Close
	prompt.Done = func(text string) error {
		err := done(text)
		if err == nil {
			st.layers = slices.DeleteFunc(st.layers, func(l *layer) bool { return l == asking })
		}
		return err
	}
	st.layers, st.stale = append(st.layers, asking), true
}

// Confirm opens a dialog that asks before something is deleted.
func (st *Stage) Confirm(question string, yes func()) {
	st.Open(func(s *ui.Screen) {
		s.Confirm(s.Say("button.ask-delete"), question, s.Say("button.delete"), func() {
			st.Close()
			yes()
		}, st.Close)
	})
}

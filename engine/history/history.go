// Package history keeps the steps that Undo takes back and Redo makes again, for their buttons and their keys alike.
package history

import (
	"parlour/engine/locale"
	"parlour/engine/ui"
)

// Subject is what some steps have changed, such as one set. Only a screen that shows it offers those steps.
type Subject string

// Scene is the subject of what a scene shows with no dialog open.
const Scene Subject = ""

// Step is one thing that the user did.
type Step struct {
	Name locale.Message // completes "Undo: …"
	// Undo and Redo bring what they change into view. They report false if there is nothing left to change,
	// because it has been changed since, as in another window. Redo is nil for a step that cannot be made again.
	Undo, Redo func() bool
}

// Named returns the name of a step that quotes a user's text, which is cut short if it is long.
func Named(key, text string) locale.Message {
	const longest = 32
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest-1]) + "…"
	}
	return locale.NewMessage(key, text)
}

// History is the steps that have been made in the present scene. It is a ui.Service.
type History struct {
	ui.NoopService
	toast        func(locale.Message)
	done, undone map[Subject][]*Step // the latest last
}

// New returns an empty history, which confirms each Undo and Redo through toast.
func New(toast func(locale.Message)) *History {
	return &History{toast: toast, done: map[Subject][]*Step{}, undone: map[Subject][]*Step{}}
}

// Add records a step that has been made. What was undone before it can no longer be redone.
func (h *History) Add(subject Subject, step *Step) {
	h.done[subject] = append(h.done[subject], step)
	delete(h.undone, subject)
}

// Do makes a change and records it. Redo makes the same change again.
func (h *History) Do(subject Subject, name locale.Message, change func() (undo func())) {
	undo := change()
	h.Add(subject, &Step{
		Name: name,
		Undo: func() bool {
			undo()
			return true
		},
		Redo: func() bool {
			undo = change()
			return true
		},
	})
}

// Clear forgets every step.
func (h *History) Clear() {
	clear(h.done)
	clear(h.undone)
}

// BeforeSceneChange implements ui.Service.
func (h *History) BeforeSceneChange(string) { h.Clear() }

func (h *History) undo(subject Subject) {
	step := pop(h.done, subject)
	if step == nil {
		return
	}
	if !step.Undo() {
		h.toast(locale.NewMessage("history.changed-elsewhere", step.Name))
		return
	}
	if step.Redo != nil {
		h.undone[subject] = append(h.undone[subject], step)
	}
	h.toast(locale.NewMessage("history.undone", step.Name))
}

func (h *History) redo(subject Subject) {
	step := pop(h.undone, subject)
	if step == nil {
		return
	}
	if !step.Redo() {
		h.toast(locale.NewMessage("history.changed-elsewhere", step.Name))
		return
	}
	h.done[subject] = append(h.done[subject], step)
	h.toast(locale.NewMessage("history.redone", step.Name))
}

func latest(steps []*Step) *Step {
	if len(steps) == 0 {
		return nil
	}
	return steps[len(steps)-1]
}

func pop(stacks map[Subject][]*Step, subject Subject) *Step {
	steps := stacks[subject]
	stacks[subject] = steps[:max(0, len(steps)-1)]
	return latest(steps)
}

// Offer gives a screen the keys for a subject's steps, and returns their buttons, with Undo first.
func (h *History) Offer(s *ui.Screen, subject Subject) (buttons []ui.Button) {
	s.Undo = func() { h.undo(subject) }
	s.Redo = func() { h.redo(subject) }
	done, undone := latest(h.done[subject]), latest(h.undone[subject])
	if done != nil {
		buttons = append(buttons, ui.Button{
			ID:      "undo",
			Caption: s.Translate("button.undo"),
			Label:   done.Name.In(s.Language),
			Icon:    ui.IconUndo,
			Style:   ui.Chosen,
			Press:   s.Undo,
		})
	}
	redo := ui.Button{ID: "redo", Label: s.Translate("button.redo"), Icon: ui.IconRedo, IconOnly: true, Press: s.Redo}
	switch {
	case undone != nil:
		redo.Caption, redo.Label = redo.Label, undone.Name.In(s.Language)
	case done != nil && done.Redo != nil:
		// It holds its place, or it would appear under a finger that is pressing Undo again and again.
		redo.Disabled = true
	default:
		return buttons
	}
	return append(buttons, redo)
}

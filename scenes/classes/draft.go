package classes

import (
	"context"
	"io/fs"
	"slices"

	"parlour/engine/formats/roster"
	"parlour/engine/input"
	"parlour/engine/jobs"
	"parlour/engine/locale"
	"parlour/engine/ui"
)

// mostPupils is the size of the largest class.
const mostPupils = 300

// draft is a new class, or more pupils for one, before OK is pressed.
type draft struct {
	classID   string   // "" for a new class
	known     []string // the names that the class has already
	name      ui.Field
	typed     ui.Field // names that have not been added yet
	names     []string
	isLeftOut map[int]bool // by the index in names
	note      error        // about the latest thing that was done; may be nil
	pager     ui.Pager
	close     func()
	made      func(classID string) // is told of a new class; may be nil
}

// addText adds the names in a text that was pasted.
func (d *draft) addText(text string) { d.add(roster.Parse(text)) }

// addTyped adds the names that stand in the field, and empties it.
func (d *draft) addTyped() {
	if text := d.typed.Value(); text != "" {
		d.typed.Set("")
		d.addText(text)
	}
}

func (d *draft) add(found []string) {
	d.name.HideKeys() // The keys would cover the names.
	if len(found) > 1 {
		d.typed.HideKeys()
	}
	names := asTyped(found)
	listed := slices.Concat(d.known, d.kept())
	fresh := roster.WithoutKnown(listed, names)
	room := max(0, mostPupils-len(listed))
	switch {
	case len(names) == 0:
		d.note = locale.NewMessage("classes.no-names")
	case len(fresh) > room:
		d.note = locale.NewMessage("classes.too-many", len(fresh)-room)
		fresh = fresh[:room]
	case len(fresh) < len(names):
		d.note = locale.NewMessage("classes.already-here", len(names)-len(fresh))
	default:
		d.note = nil
	}
	d.pager.At = len(d.names)
	d.names = append(d.names, fresh...)
}

// asTyped returns names as a field would hold them.
func asTyped(found []string) (names []string) {
	for _, name := range found {
		field := ui.Field{Limit: longestPupilName}
		field.Set(name)
		if field.Value() != "" {
			names = append(names, field.Value())
		}
	}
	return names
}

// flip leaves a name out, or takes it in again. It keeps its place, so that a double tap cannot hit the next one.
func (d *draft) flip(index int) {
	d.addTyped() // The field's names are shown too, and may be the one that is meant.
	d.isLeftOut[index] = !d.isLeftOut[index]
	d.pager.At = index
	d.note = nil
}

// kept returns the names that have not been left out.
func (d *draft) kept() (names []string) {
	for i, name := range d.names {
		if !d.isLeftOut[i] {
			names = append(names, name)
		}
	}
	return names
}

// withTyped returns the draft as it would be with the field's names added.
func (d *draft) withTyped() *draft {
	whole := *d
	whole.names = slices.Clone(d.names)
	whole.addTyped()
	return &whole
}

// addFiles reads a class list in the background, and adds its names.
func (c *Classes) addFiles(d *draft, files fs.FS) {
	c.shell.Jobs.Start(jobs.Job{Title: "work.reading", Run: func(ctx context.Context, _ func(float64)) func() {
		names, problems := roster.Read(ctx, files)
		return func() {
			d.add(names)
			c.shell.Notices.Show(problems...)
		}
	}})
}

// ListDrops returns the service that takes a class list which is dropped on its dialog. It must come before those
// that take other drops.
func (c *Classes) ListDrops() ui.Service { return listDrops{classes: c} }

type listDrops struct {
	ui.NoopService
	classes *Classes
}

// HandleEvent implements ui.Service.
func (l listDrops) HandleEvent(e input.Event, s *ui.Screen) bool {
	isOnDraft := s.Dialog == newClassDialog || s.Scene == ui.ClassesScene && s.Dialog == addPupilsDialog
	if e.Kind != input.Drop || !isOnDraft {
		return false
	}
	l.classes.addFiles(l.classes.draft, e.Files)
	return true
}

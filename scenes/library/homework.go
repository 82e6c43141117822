package library

import (
	"cmp"
	"context"
	"slices"

	"parlour/engine/formats/share"
	"parlour/engine/records/classes"
	"parlour/engine/records/library"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

// assigning is the dialog that gives some sets to a class as homework. The homework is stored as soon as its link is
// shown, since nobody can tell when a QR code has been scanned.
type assigning struct {
	scene *scene
	shell *shell.Shell
	// material is asLink or asFile. The first is nil if a link could carry no words.
	material, asLink, asFile *material
	// homework has what is chosen. It has no ID or class until it is stored.
	homework classes.Homework
	// made has the homework that this dialog has added, by class. It keeps its ID if it is taken back and given again.
	made     map[string]string
	fragment string // of the link; "" while no class is chosen
	err      error  // why there can be no link
	close    func()

	url  string // the address that the QR code was made for
	code *ui.QR
}

// assignItems opens the dialog for some sets of the library.
func (l *scene) assignItems(title string, items []library.Item) {
	l.assign(title, func() (links []share.Link, _ error) {
		for _, item := range library.InNaturalOrder(slices.Clone(items)) {
			set, err := l.read(item, item.Name)
			if err != nil {
				return nil, err
			}
			links = append(links, item.Link(set, ""))
		}
		return links, nil
	})
}

// assign opens the dialog for the sets that read returns. That is called off the game loop.
func (l *scene) assign(title string, read func() ([]share.Link, error)) {
	d := &assigning{scene: l, shell: l.shell, homework: classes.Homework{Title: title}, made: map[string]string{}}
	language := l.shell.Prefs.Language()
	l.runJob("work.packing", func(context.Context, func(float64)) error {
		links, err := read()
		if err != nil {
			return err
		}
		l.shell.Storage.Report(l.Classes.Load()...)
		d.asLink, _ = newMaterial(links, false, language) // What it fails at, a file either can do or fails at too.
		d.asFile, err = newMaterial(links, true, language)
		return err
	}, func() {
		d.use(cmp.Or(d.asLink, d.asFile))
		d.setWay(share.Learn, d.material.usual)
		d.begin()
		d.close = l.shell.Stage.Open(d.describe)
	})
}

// begin chooses the class that has had the homework last, or the only class. It does not guess among several, which
// would give one of them homework by mistake.
func (d *assigning) begin() {
	all := d.scene.Classes.All()
	var latest classes.Homework
	for _, class := range all {
		if given := d.scene.Classes.HomeworkFor(class.ID, d.homework.Identities()); given.Time > latest.Time {
			latest = given
		}
	}
	if latest.ID != "" {
		d.chooseClass(latest.Class)
	} else if len(all) == 1 {
		d.chooseClass(all[0].ID)
	}
}

// chooseClass shows the link that a class has had for the sets, or else gives them to it in the chosen way.
func (d *assigning) chooseClass(class string) {
	if class == d.homework.Class {
		return
	}
	if given := d.scene.Classes.HomeworkFor(class, d.homework.Identities()); given.ID != "" {
		d.homework.HidesNames = given.HidesNames
		if d.needsFile(given) {
			d.use(d.asFile)
		}
		d.setWay(given.Mode, direction{given.Asked, given.Shown})
	} else if earlier := d.scene.Classes.HomeworkOf(class); len(earlier) > 0 && earlier[len(earlier)-1].HidesNames {
		// A teacher who has kept a class's names out does not have to remember that every week.
		d.homework.HidesNames = true
	}
	d.giveTo(class)
}

func (d *assigning) direction() direction { return direction{d.homework.Asked, d.homework.Shown} }

// setWay sets a mode and a direction, or the nearest to them that can work.
func (d *assigning) setWay(mode string, wanted direction) {
	if len(d.material.directions[mode]) == 0 {
		mode = share.Learn
	}
	way := d.material.nearest(mode, wanted)
	d.homework.Mode = mode
	d.homework.Asked, d.homework.Shown = way.asked, way.shown
}

func (d *assigning) chooseWay(mode string, wanted direction) {
	d.setWay(mode, wanted)
	d.giveTo(d.homework.Class)
}

func (d *assigning) flipNames() {
	d.homework.HidesNames = !d.homework.HidesNames
	d.giveTo(d.homework.Class)
}

// giveTo stores the homework for a class, and makes its link. It stores nothing that no link can hold.
func (d *assigning) giveTo(classID string) {
	d.chooseNoClass()
	class := d.scene.Classes.WithID(classID)
	if class.ID == "" {
		return
	}
	homework := d.homework
	homework.Class = class.ID
	homework.ID = d.reusableID(class.ID)
	isNew := homework.ID == ""
	if isNew {
		homework.ID = cmp.Or(d.takenBackID(class.ID), share.NewID())
	}
	fragment, err := share.EncodeHomework(homework.Link(class))
	if err == nil {
		_, err = d.scene.Classes.SaveHomework(homework)
	}
	if err != nil {
		d.err = err
		return
	}
	if isNew {
		d.made[class.ID] = homework.ID
	}
	d.homework, d.fragment = homework, fragment
}

func (d *assigning) chooseNoClass() {
	d.homework.ID, d.homework.Class = "", ""
	d.fragment, d.err = "", nil
}

// reusableID finds the homework that the choices are to update, or returns "". That is the class's homework with the
// same sets in the same way, or else one with no results. So results in Learn never pass for results in Spell.
func (d *assigning) reusableID(class string) (id string) {
	term := d.scene.Classes.Term(class)
	for column, given := range term.Homework {
		if !slices.Equal(given.Identities(), d.homework.Identities()) {
			continue
		}
		if given.Mode == d.homework.Mode && (direction{given.Asked, given.Shown}) == d.direction() {
			return given.ID
		}
		if !hasResults(term, column) || d.standsInFor(given) {
			id = given.ID
		}
	}
	return id
}

// standsInFor reports whether the chosen way asks what some homework did, in a direction that the sets no longer offer.
// That happens when bare words have been given pictures.
func (d *assigning) standsInFor(given classes.Homework) bool {
	way := direction{given.Asked, given.Shown}
	isOffered := slices.Contains(d.material.directions[given.Mode], way)
	return given.Mode == d.homework.Mode && way.asksTheSame(d.direction()) && !isOffered
}

func hasResults(term classes.Term, column int) bool {
	isIt := func(homework classes.Homework) bool { return homework.ID == term.Homework[column].ID }
	isWaiting := func(waiting classes.Waiting) bool { return slices.ContainsFunc(waiting.Homework, isIt) }
	return term.Sent(column) > 0 || slices.ContainsFunc(term.Waiting, isWaiting)
}

func (d *assigning) takenBackID(class string) string {
	if d.scene.Classes.HasHomework(d.made[class]) {
		return ""
	}
	return d.made[class]
}

// isNew reports whether the homework that is shown was added by this dialog.
func (d *assigning) isNew() bool {
	return d.homework.ID != "" && d.homework.ID == d.made[d.homework.Class]
}

// takeBack removes homework that has just been given. A press on its class brings the same link back.
func (d *assigning) takeBack() {
	term := d.scene.Classes.Term(d.homework.Class)
	if column := term.Column(d.homework.ID); column >= 0 && hasResults(term, column) {
		// Another window has collected some meanwhile.
		delete(d.made, d.homework.Class)
		d.shell.Notices.Toast(
			d.shell.Prefs.Translate("handout.results", term.Sent(column), len(term.Rows), term.Class.Name),
		)
		return
	}
	d.scene.Classes.DeleteHomework(d.homework.ID)
	d.shell.Notices.Toast(d.shell.Prefs.Translate("handout.taken-back", term.Class.Name))
	d.chooseNoClass()
}

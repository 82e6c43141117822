package classes

import (
	"cmp"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/records/stamp"
)

// Homework is one set or several, with a mode and a direction, for one class.
type Homework struct {
	ID, Class    string
	Title        string
	Mode         string // share.Learn, share.Spell or share.Listen
	Asked, Shown cards.Side
	HidesNames   bool  // the link has no pupils in it
	Time         int64 // when it was first handed out, in Unix milliseconds
	// Sets are as the link carries them, so the homework outlasts the library's sets. They must not be modified.
	Sets []share.Link
}

// Size is how many words the homework has.
func (h Homework) Size() (words int) {
	for _, link := range h.Sets {
		words += len(link.Set.Cards)
	}
	return words
}

// Identities returns the identities of the homework's sets, sorted.
func (h Homework) Identities() (identities []string) {
	for _, link := range h.Sets {
		identities = append(identities, link.Identity)
	}
	return union(identities)
}

// Link is what the homework's link carries to a class.
func (h Homework) Link(class Class) share.Homework {
	link := share.Homework{
		ID:    h.ID,
		Class: h.Class,
		Title: h.Title,
		Mode:  h.Mode,
		Asked: h.Asked,
		Shown: h.Shown,
		Sets:  h.Sets,
	}
	if !h.HidesNames {
		link.Pupils = class.Pupils
	}
	return link
}

// HasHomework reports whether this is the device of the teacher who made some homework. LoadLists is enough for it.
func (c *Classes) HasHomework(id string) bool {
	return c.register.Value().find(homeworkKind, id).ID != ""
}

// Homework returns the homework with an ID, or one with no ID if there is none.
func (c *Classes) Homework(id string) Homework {
	return c.homeworkIn(c.register.Value().find(homeworkKind, id))
}

// HomeworkOf returns a class's homework, the oldest first.
func (c *Classes) HomeworkOf(class string) (all []Homework) {
	for _, r := range c.register.Value() {
		if r.Kind == homeworkKind && r.Class == class {
			all = append(all, c.homeworkIn(r))
		}
	}
	slices.SortFunc(
		all,
		func(a, b Homework) int { return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.ID, b.ID)) },
	)
	return all
}

// HomeworkFor returns a class's latest homework that has just these sets, or one with no ID if there is none.
func (c *Classes) HomeworkFor(class string, identities []string) Homework {
	for _, homework := range slices.Backward(c.HomeworkOf(class)) {
		if slices.Equal(homework.Identities(), union(identities)) {
			return homework
		}
	}
	return Homework{}
}

// SaveHomework adds homework, or replaces that with its ID and keeps its results. It fills in a missing ID or time,
// and returns the homework as it is kept. It fails if the class is gone, or if no link can hold the sets.
func (c *Classes) SaveHomework(homework Homework) (Homework, error) {
	rows := c.register.Value()
	if rows.find(classKind, homework.Class).ID == "" {
		return Homework{}, locale.NewMessage("classes.gone")
	}
	saved := row{
		Kind:       homeworkKind,
		ID:         cmp.Or(homework.ID, share.NewID()),
		Name:       tidyName(homework.Title),
		Class:      homework.Class,
		Time:       cmp.Or(homework.Time, rows.find(homeworkKind, homework.ID).Time, stamp.Now()),
		Mode:       homework.Mode,
		Asked:      homework.Asked,
		Shown:      homework.Shown,
		HidesNames: homework.HidesNames,
	}
	for _, link := range homework.Sets {
		if portable, _ := share.Portable(link.Set); len(portable.Cards) == 0 {
			continue
		}
		fragment, err := share.Encode(link)
		if err != nil {
			return Homework{}, err
		}
		saved.Sets = append(saved.Sets, fragment)
	}
	if len(saved.Sets) == 0 {
		return Homework{}, locale.NewMessage("link.only-photos")
	}
	c.put(saved)
	return c.homeworkIn(saved), nil
}

// DeleteHomework removes homework with its results.
func (c *Classes) DeleteHomework(id string) (undo func()) {
	return c.remove(func(r row) bool { return r.ID == id })
}

func (c *Classes) homeworkIn(r row) Homework {
	homework := Homework{
		ID:         r.ID,
		Class:      r.Class,
		Title:      r.Name,
		Mode:       r.Mode,
		Asked:      r.Asked,
		Shown:      r.Shown,
		HidesNames: r.HidesNames,
		Time:       r.Time,
	}
	for _, fragment := range r.Sets {
		if link := c.decoded(fragment); len(link.Set.Cards) > 0 {
			homework.Sets = append(homework.Sets, link)
		}
	}
	return homework
}

// decoded unpacks each set only once. One that is damaged is reported, and has no cards.
func (c *Classes) decoded(fragment string) share.Link {
	if link, isKnown := c.links.Load(fragment); isKnown {
		return link.(share.Link)
	}
	link, err := share.Decode(fragment)
	if err != nil {
		c.queue.Add(func() { c.queue.Report(problem.Problem{File: c.files.Path(registerFile), Cause: err}) })
	}
	c.links.Store(fragment, link)
	return link
}

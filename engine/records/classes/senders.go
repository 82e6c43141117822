package classes

import "slices"

// attribution works out whose each result is, from the classes as they are at one moment.
type attribution struct {
	classes *Classes
	rows    register
	pupils  map[string]row   // by ID
	named   map[string][]row // by folded name
	senders map[string][]row // the pupils that each sender is known to be
	plain   map[string][]entry
	hasSet  map[classSet]bool
}

type classSet struct{ class, set string }

// claim is a result in some homework, and whose it is.
type claim struct {
	entry
	owner   string // a pupil's ID, or "" while it waits
	isPlain bool   // it is a plain set's result, which the results package keeps
}

func (c *Classes) attribute() *attribution {
	a := &attribution{
		classes: c,
		rows:    c.register.Value(),
		pupils:  map[string]row{},
		named:   map[string][]row{},
		senders: map[string][]row{},
		plain:   map[string][]entry{},
		hasSet:  map[classSet]bool{},
	}
	for _, pupil := range a.rows.live(pupilKind) {
		a.pupils[pupil.ID] = pupil
		a.named[folded(pupil.Name)] = append(a.named[folded(pupil.Name)], pupil)
		for _, sender := range pupil.Senders {
			a.senders[sender] = append(a.senders[sender], pupil)
		}
	}
	for _, result := range c.plain.Sent() {
		a.plain[result.Set] = append(a.plain[result.Set], entryOf(result))
	}
	if len(a.plain) > 0 {
		for _, homework := range a.rows.live(homeworkKind) {
			for _, set := range c.homeworkIn(homework).Identities() {
				a.hasSet[classSet{homework.Class, set}] = true
			}
		}
	}
	return a
}

// claims returns the results that count towards some homework or wait there, the oldest first.
func (a *attribution) claims(homework Homework) (claims []claim) {
	for _, e := range a.classes.entriesOf(homework.ID).Value() {
		owner := a.ownerOf(e, func(class string) bool { return class == homework.Class })
		claims = append(claims, claim{entry: e, owner: owner.ID})
	}
	strangers := a.rows.find(classKind, homework.Class).Senders
	for _, set := range homework.Identities() {
		for _, e := range a.plain[set] {
			// A plain result names no class, so it may be from any that has the set.
			owner := a.ownerOf(e, func(class string) bool { return a.hasSet[classSet{class, set}] })
			isOurs := owner.Class == homework.Class || slices.Contains(owner.Former, homework.Class)
			if isOurs || owner.ID == "" && !slices.Contains(strangers, e.sender()) {
				claims = append(claims, claim{entry: e, owner: owner.ID, isPlain: true})
			}
		}
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return a.compare(b.entry) })
	return claims
}

// ownerOf returns the pupil who was picked, or whom the sender is known to be, or who alone has the name in the
// classes that it may be from. Otherwise it returns an empty row.
func (a *attribution) ownerOf(e entry, mayBeFrom func(class string) bool) row {
	if picked, isThere := a.pupils[e.Pupil]; isThere {
		return picked
	}
	isIn := func(pupil row) bool { return mayBeFrom(pupil.Class) }
	wasIn := func(pupil row) bool { return slices.ContainsFunc(pupil.Former, mayBeFrom) }
	known, namesakes := a.senders[e.sender()], a.named[folded(e.Name)]
	if e.Pupil != "" { // The one who was picked has been removed, and a classmate with that name is someone else.
		namesakes = nil
	}
	for _, candidates := range [][]row{
		those(known, isIn),
		those(known, wasIn),
		those(namesakes, isIn),
		those(namesakes, wasIn),
	} {
		if len(candidates) == 1 {
			return candidates[0]
		}
		if len(candidates) > 1 {
			break
		}
	}
	return row{}
}

func those[T any](all []T, matches func(T) bool) (some []T) {
	for _, each := range all {
		if matches(each) {
			some = append(some, each)
		}
	}
	return some
}

// eachClaim visits every result in every homework.
func (a *attribution) eachClaim(visit func(Homework, claim)) {
	for _, r := range a.rows.live(homeworkKind) {
		homework := a.classes.homeworkIn(r)
		for _, found := range a.claims(homework) {
			visit(homework, found)
		}
	}
}

// rememberSenders ties the results that count by their names to their pupils, before a name or a class changes.
func (c *Classes) rememberSenders() {
	a := c.attribute()
	senders := map[string][]string{}
	a.eachClaim(func(_ Homework, found claim) {
		isByName := found.owner != "" && found.owner != found.Pupil
		if isByName && !slices.Contains(a.pupils[found.owner].Senders, found.sender()) {
			senders[found.owner] = append(senders[found.owner], found.sender())
		}
	})
	if len(senders) == 0 {
		return
	}
	c.update(func(all register) register {
		for i, r := range all {
			if len(senders[r.ID]) > 0 && !r.IsDeleted {
				all[i].Senders = union(r.Senders, senders[r.ID]...)
			}
		}
		return all
	})
}

// Assign answers "Who is this?". What the same device sends under that name later counts towards the pupil too.
func (c *Classes) Assign(waiting Waiting, pupil string) (undo func()) {
	undos := []func(){}
	// After a restore, two pupils may each be known as this sender.
	for _, other := range c.register.Value().live(pupilKind) {
		if other.Class == waiting.class && slices.Contains(other.Senders, waiting.sender) {
			c.edit(other.ID, func(r *row) { r.Senders = without(r.Senders, waiting.sender) })
			undos = append(undos, func() { c.addSender(other.ID, waiting.sender) })
		}
	}
	return inOrder(slices.Insert(undos, 0, c.addSender(pupil, waiting.sender)))
}

// Dismiss takes away results that are no pupil's. Those of plain sets stay under Players.
func (c *Classes) Dismiss(waiting Waiting) (undo func()) {
	undos := []func(){c.addSender(waiting.class, waiting.sender)}
	for _, homework := range waiting.Homework {
		undos = append(undos, c.removeEntries(homework.ID, []string{waiting.sender}))
	}
	return inOrder(undos)
}

func (c *Classes) addSender(id, sender string) (undo func()) {
	c.edit(id, func(r *row) { r.Senders = union(r.Senders, sender) })
	return func() { c.edit(id, func(r *row) { r.Senders = without(r.Senders, sender) }) }
}

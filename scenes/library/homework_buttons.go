package library

import (
	"slices"
	"strings"

	"parlour/engine/formats/share"
	"parlour/engine/records/classes"
	"parlour/engine/records/library"
	"parlour/engine/ui"
)

// standing is how many of a class have sent the latest homework that has a set.
type standing struct {
	set      string // its key
	revision int64  // of the classes, when this was worked out

	class        string // "" if the set is in no homework
	sent, pupils int
}

// loadClasses reads what a set's page tells of its homework. It blocks.
func (l *scene) loadClasses() {
	l.shell.Storage.Report(l.Classes.LoadLists())
	if len(l.Classes.All()) > 0 {
		l.shell.Storage.Report(l.Classes.Load()...)
	}
}

// homeworkHandOut is Homework on a set's page. A kiosk has none, since it collects no results.
func (l *scene) homeworkHandOut(s *ui.Screen, set loadedSet) []handOut {
	if l.shell.Kiosk.On() {
		return nil
	}
	link := set.item.Link(set.Set, "")
	button := ui.Button{
		ID:       "homework",
		Label:    s.Translate("handout.button"),
		Icon:     ui.IconBulb,
		Disabled: len(set.Cards) == 0,
		Press: func() {
			l.assign(set.Name, func() ([]share.Link, error) { return []share.Link{link}, nil })
		},
	}
	if l.standing.set != set.key() || l.standing.revision != l.Classes.Revision() {
		l.standing = l.standingOf(set.key(), link)
	}
	note := s.Translate("handout.note")
	if l.standing.class != "" {
		note = s.Translate("handout.results", l.standing.sent, l.standing.pupils, l.standing.class)
		button.Value = note
	}
	return []handOut{{button, note}}
}

func (l *scene) standingOf(key string, link share.Link) standing {
	found := standing{set: key, revision: l.Classes.Revision()}
	var given []classes.Homework
	for _, class := range l.Classes.All() {
		given = append(given, l.Classes.HomeworkOf(class.ID)...)
	}
	if len(given) == 0 {
		return found
	}
	identity, _ := identityOf(link) // A set that no link can hold is in no homework.
	var latest classes.Homework
	for _, homework := range given {
		if homework.Time > latest.Time && slices.Contains(homework.Identities(), identity) {
			latest = homework
		}
	}
	term := l.Classes.Term(latest.Class)
	if column := term.Column(latest.ID); column >= 0 {
		found.class = term.Class.Name
		found.sent, found.pupils = term.Sent(column), len(term.Rows)
	}
	return found
}

// homeworkButton gives several sets as one homework. With no title, it is named after the sets.
func (l *scene) homeworkButton(s *ui.Screen, title string, items []library.Item) ui.Button {
	return ui.Button{
		ID:       "homework",
		Label:    s.Translate("handout.button"),
		Disabled: !hasCards(items...) || l.shell.Kiosk.On(),
		Press: func() {
			if title == "" {
				title = l.titleOfSeveral(items)
			}
			l.assignItems(title, items)
		},
	}
}

func (l *scene) titleOfSeveral(items []library.Item) string {
	var titles []string
	for _, item := range library.InNaturalOrder(slices.Clone(items)) {
		titles = append(titles, l.title(item))
	}
	return truncate(strings.Join(titles, " · "), longestName)
}

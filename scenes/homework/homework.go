// Package homework is the pupil's way into homework: it takes a link, asks who is there, and starts the round.
package homework

import (
	"context"
	"slices"
	"strconv"

	"parlour/engine/cards"
	"parlour/engine/course"
	"parlour/engine/formats"
	"parlour/engine/formats/share"
	"parlour/engine/input"
	"parlour/engine/jobs"
	"parlour/engine/locale"
	"parlour/engine/pixels"
	"parlour/engine/problem"
	"parlour/engine/records"
	"parlour/engine/records/assignments"
	"parlour/engine/records/library"
	"parlour/engine/records/players"
	"parlour/engine/session"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

// Receiver takes homework links. It is also the ui.Service for those that are pasted.
type Receiver struct {
	ui.NoopService
	Shell    *shell.Shell
	Records  *records.Records
	Pictures *pixels.Loader
	Game     *session.Game  // the one that keeps progress
	Course   *course.Course // nil outside one
	Folder   formats.Folder
}

// HandleEvent implements ui.Service. A link that is pasted into a dialog or a game is left to those.
func (r *Receiver) HandleEvent(e input.Event, s *ui.Screen) bool {
	if e.Kind != input.Paste || s.Dialog != "" || s.IsGame || r.Shell.Kiosk.On() {
		return false
	}
	fragment := share.FindHomework(e.Text)
	if fragment != "" {
		r.Receive(fragment)
	}
	return fragment != ""
}

// Receive stores the sets in a link's fragment, and asks who is going to do the homework.
func (r *Receiver) Receive(fragment string) { r.open(fragment, false) }

// Reopen is Receive for a page that has been reloaded. Homework that has been begun waits on the menu instead.
func (r *Receiver) Reopen(fragment string) { r.open(fragment, true) }

func (r *Receiver) open(fragment string, isReload bool) {
	if r.Shell.Kiosk.On() {
		r.Shell.Notices.Show(locale.NewMessage("pupil.not-in-kiosk"))
		return
	}
	language := r.Shell.Prefs.Language()
	r.Shell.Jobs.Start(jobs.Job{Title: "work.reading", Run: func(ctx context.Context, _ func(float64)) func() {
		link, err := share.DecodeHomework(fragment)
		if err != nil {
			return func() { r.Shell.Notices.Show(err) }
		}
		r.Shell.Storage.Report(r.Records.Players.Load())
		r.Shell.Storage.Report(r.Records.Assignments.Load())
		isLinked := func(a assignments.Assignment) bool { return a.Homework == link.ID }
		if isReload && slices.ContainsFunc(r.Records.Assignments.All(), isLinked) {
			return func() {}
		}
		receipts, err := r.storeSets(ctx, link, language)
		if err != nil {
			return func() { r.Shell.Notices.Show(err) }
		}
		r.Shell.Storage.Report(r.Records.Classes.LoadLists())
		isTrial := r.Records.Classes.HasHomework(link.ID)
		return func() {
			r.Shell.GoToMenu()
			if r.isForCourse(link) {
				r.beginInCourse(link)
			} else {
				r.askWho(link, isTrial)
			}
			r.tellOfUpdates(receipts)
		}
	}})
}

func (r *Receiver) storeSets(
	ctx context.Context,
	link share.Homework,
	language locale.Language,
) (receipts []library.Receipt, err error) {
	asideName := func(name string) string { return language.Translate("share.aside-name", name) }
	for _, set := range link.Sets {
		if err := r.storeWithFiles(ctx, set); err != nil {
			return nil, err
		}
		receipt, err := r.Records.Library.Receive(ctx, set, asideName)
		if err != nil {
			return nil, err
		}
		receipts = append(receipts, receipt)
	}
	return receipts, nil
}

// storeWithFiles takes a set from the game folder, where homework that is handed out as a file has its photos and
// recordings. The link's own copy is then no news to the library.
func (r *Receiver) storeWithFiles(ctx context.Context, link share.Link) error {
	ref, found := r.Folder.Exported(link.Identity)
	if !found {
		return nil
	}
	set, unread := ref.ReadWhole(ctx, func(float64) {})
	r.Shell.Storage.Report(problem.Errors(unread)...)
	if len(set.Cards) == 0 || set.Origin.Revised != link.Revised {
		return nil
	}
	stored, err := r.Records.Library.Update(ctx, []cards.Set{set}, library.Newer, set.Name, nil, nil)
	r.Shell.Storage.Report(problem.Errors(stored.Problems)...)
	return err
}

func (r *Receiver) tellOfUpdates(receipts []library.Receipt) {
	for _, receipt := range receipts {
		switch name := receipt.Item.Name; {
		case receipt.SetAside.ID != "":
			r.Shell.Notices.Show(locale.NewMessage("share.set-aside", name, receipt.SetAside.Name))
		case receipt.IsUpdated:
			r.Shell.Notices.Toast(r.Shell.Prefs.Translate("share.updated", name))
		}
	}
}

func assignmentFor(link share.Homework, pupil share.Pupil) assignments.Assignment {
	assignment := assignments.Assignment{
		Homework: link.ID,
		Class:    link.Class,
		Pupil:    pupil.ID,
		Title:    link.Title,
		Mode:     link.Mode,
		Asked:    link.Asked,
		Shown:    link.Shown,
	}
	for _, set := range link.Sets {
		assignment.Sets = append(assignment.Sets, set.Identity)
	}
	return assignment
}

// try plays homework on the teacher's own device, where nobody is remembered.
func (r *Receiver) try(link share.Homework, pupil share.Pupil) {
	r.Game.Enter(session.Entrance{
		Homework: &session.Homework{Assignment: assignmentFor(link, pupil), TrialName: pupil.Name},
	})
}

// begin notes that a pupil has the homework, and starts it. A pupil who has typed a name has no ID.
func (r *Receiver) begin(link share.Homework, pupil share.Pupil) {
	assignment := assignmentFor(link, pupil)
	assignment.Player = r.playerFor(link, pupil).ID
	r.Shell.Jobs.Start(jobs.Job{Title: "work.reading", Run: func(context.Context, func(float64)) func() {
		learnt := r.Records.Progress.ForPlayer(assignment.Player)
		r.Shell.Storage.Report(learnt.Load())
		for _, identity := range assignment.Sets {
			assignment.Since = max(assignment.Since, learnt.Value().Set(identity).Changed())
		}
		return func() {
			opened := r.Records.Assignments.Open(assignment)
			r.Game.Enter(session.Entrance{Homework: &session.Homework{Assignment: opened}})
		}
	}})
}

// playerFor returns the player who has been this pupil before, whatever either is called now. Otherwise it is the
// one with the pupil's name, unless that is a classmate's.
func (r *Receiver) playerFor(link share.Homework, pupil share.Pupil) players.Player {
	known, stored := r.Records.Players, r.Records.Assignments
	if pupil.ID == "" {
		return known.Enter(pupil.Name)
	}
	earlier, _ := stored.Latest(func(a assignments.Assignment) bool { return a.Pupil == pupil.ID })
	if player := known.WithID(earlier.Player); player.ID != "" {
		return player
	}
	name := pupil.Name
	for number := 2; r.isClassmate(link, known.Named(name)); number++ {
		name = pupil.Name + " " + strconv.Itoa(number)
	}
	return known.Enter(name)
}

// isClassmate reports whether a player has already been picked as one of the link's pupils.
func (r *Receiver) isClassmate(link share.Homework, player players.Player) bool {
	return slices.ContainsFunc(r.Records.Assignments.All(), func(a assignments.Assignment) bool {
		return player.HasID(a.Player) && indexOf(link.Pupils, a.Pupil) >= 0
	})
}

func indexOf(pupils []share.Pupil, id string) int {
	return slices.IndexFunc(pupils, func(pupil share.Pupil) bool { return pupil.ID == id })
}

// Package library is the scene "My words and pictures".
package library

import (
	"context"
	"io/fs"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/formats/share"
	"parlour/engine/input"
	"parlour/engine/jobs"
	"parlour/engine/pixels"
	"parlour/engine/prefs"
	"parlour/engine/records/classes"
	"parlour/engine/records/library"
	"parlour/engine/session"
	"parlour/engine/shell"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// Library makes the scene. It is also the ui.Service that takes what is dropped on the window.
type Library struct {
	ui.NoopService
	shell    *shell.Shell
	Pictures *pixels.Loader
	Results  Results
	Classes  *classes.Classes
	// AskNewClass opens the dialog that makes a class, and calls made with its ID.
	AskNewClass func(made func(classID string))
	// FindBackup blocks, and returns what offers to restore a backup among some files, or nil if there is none.
	FindBackup func(context.Context, fs.FS) (offer func())
	// ReceiveHomework takes the fragment of a homework link that has been dropped.
	ReceiveHomework func(fragment string)
	Publisher       Publisher

	library  *library.Library
	catalog  *catalog.Catalog
	games    session.Games
	settings prefs.Schema

	// sharedGames has the game that was last chosen in Share, by the set's key.
	sharedGames map[string]string

	shown *scene // nil while another scene is shown
	// whenOpen is what another scene has come here for, or nil.
	whenOpen func(*scene)
	drops    []fs.FS // dropped files that have not been handled yet
}

// Results gives access to pupils' results, which can be dropped on the library and opened from it.
type Results interface {
	// FindResults searches files for results, and blocks. It returns a function that stores them, or nil if there
	// are none.
	FindResults(context.Context, fs.FS) (receive func())
	// HasResults reports whether anyone has a result in a set. It blocks.
	HasResults(setIdentity string) bool
	ShowResults(setIdentity string)
}

// Publisher opens the dialog that saves a game for a browser.
type Publisher interface {
	SaveSet(cards.Set)
	// SaveHomework takes the homework, its link's fragment, and those of its sets that have photos or recordings.
	SaveHomework(homework share.Homework, fragment string, withFiles []cards.Set)
}

// scene is the Library while it is shown, with all that is forgotten when it is left.
type scene struct {
	*Library
	pager    ui.Pager
	search   ui.Field
	folder   string          // the name of the one that is open, or ""
	selected map[string]bool // by ID; nil unless sets are being selected
	editor   *editor         // the latest that was opened
	recorder *recorder       // nil unless a voice is being recorded
	standing standing        // of the set whose page was last shown
	receive  func(fs.FS)     // takes the drops while a set is being edited
}

// New returns the library's scene and service.
func New(
	shell *shell.Shell,
	library *library.Library,
	catalog *catalog.Catalog,
	pictures *pixels.Loader,
	games session.Games,
	settings prefs.Schema,
) *Library {
	return &Library{
		shell:    shell,
		Pictures: pictures,
		library:  library,
		catalog:  catalog,
		games:    games,
		settings: settings,

		sharedGames: map[string]string{},
	}
}

// Open makes the scene.
func (l *Library) Open() ui.Scene {
	l.shown = &scene{Library: l}
	shown, whenOpen := l.shown, l.whenOpen
	l.whenOpen = nil
	l.shell.Jobs.Start(jobs.Job{Title: "library.title", Run: func(context.Context, func(float64)) func() {
		problems := l.library.Refresh()
		return func() {
			l.shell.Notices.Report(problems...)
			if whenOpen != nil {
				whenOpen(shown)
			}
		}
	}})
	return l.shown
}

// OpenSet comes from another scene to the page of a set.
func (l *Library) OpenSet(item library.Item) {
	l.shell.AskParent(func() {
		l.whenOpen = func(shown *scene) { shown.openItem(item, nil) }
		l.shell.Stage.Go(ui.LibraryScene)
	})
}

// HandleEvent implements ui.Service.
func (l *Library) HandleEvent(e input.Event, _ *ui.Screen) bool {
	if e.Kind == input.Drop && !l.shell.Kiosk.IsVisitor() {
		l.drops = append(l.drops, e.Files)
	}
	return e.Kind == input.Drop
}

// TakeFiles takes some files as if they had been dropped.
func (l *Library) TakeFiles(files fs.FS) { l.drops = append(l.drops, files) }

// Tick handles the next drop. It waits until no job is running and the screen is not locked, so that it interrupts
// nothing.
func (l *Library) Tick(now tick.Moment, s *ui.Screen) ui.Status {
	if l.shown != nil {
		l.shown.recorder.follow(s)
	}
	switch {
	case len(l.drops) == 0:
		return ui.Status{}
	case l.shell.Jobs.Busy() || s.Locked:
	case l.shell.IsLocked():
		drops := l.drops
		l.drops = nil
		l.shell.AskParent(func() { l.drops = append(l.drops, drops...) })
	case l.shown == nil:
		l.shell.Stage.Go(ui.LibraryScene)
	default:
		l.shown.take(l.drops[0])
		l.drops = l.drops[1:]
	}
	return ui.Status{Due: now + 1}
}

// take offers to restore a backup. Other files go to the set that is being edited, or else to the preview.
func (l *scene) take(files fs.FS) {
	l.shell.Jobs.Start(jobs.Job{Title: "work.reading", Run: func(ctx context.Context, _ func(float64)) func() {
		if offer := l.FindBackup(ctx, files); offer != nil {
			return offer
		}
		return func() {
			if l.receive != nil {
				l.receive(files)
			} else {
				l.inspect(files)
			}
		}
	}})
}

// BeforeSceneChange implements ui.Service.
func (l *Library) BeforeSceneChange(to string) {
	if l.shown != nil {
		l.shown.recorder.releaseMicrophone()
	}
	l.library.Purge()
	l.shown = nil
	if to == ui.AttractScene {
		l.drops = nil
	}
}

func (l *scene) Tick() bool { return l.recorder.tick() }

// runJob runs work off the game loop. Back on the loop, it reports work's error, or calls then if there was none.
func (l *scene) runJob(title string, work func(context.Context, func(float64)) error, then func()) {
	l.shell.Jobs.Start(jobs.Job{Title: title, Run: func(ctx context.Context, progress func(float64)) func() {
		err := work(ctx, progress)
		return func() {
			l.shell.Notices.Report(err)
			if err == nil {
				then()
			}
		}
	}})
}

// pickButton asks for files, which are then taken as if they were dropped.
func (l *scene) pickButton(b ui.Button, accept string) ui.Button {
	return l.shell.PickButton(b, accept, func(files fs.FS) { l.drops = append(l.drops, files) })
}

func play(g *session.Game, item library.Item) {
	g.Enter(session.Entrance{Set: new(catalog.InLibrary(item))})
}

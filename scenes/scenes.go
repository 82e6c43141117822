// Package scenes puts the scenes on a stage. The program and the tests that
// replay input both start here.
package scenes

import (
	"cmp"
	"image"
	"io"
	"io/fs"
	"slices"
	"strings"
	"time"

	"parlour/engine"
	"parlour/engine/catalog"
	"parlour/engine/cli"
	"parlour/engine/course"
	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/share"
	"parlour/engine/game"
	"parlour/engine/history"
	"parlour/engine/jobs"
	"parlour/engine/kiosk"
	"parlour/engine/locale"
	"parlour/engine/notices"
	"parlour/engine/platform"
	"parlour/engine/prefs"
	"parlour/engine/problem"
	"parlour/engine/records"
	"parlour/engine/records/saves"
	"parlour/engine/records/stamp"
	"parlour/engine/shell"
	"parlour/engine/sound"
	"parlour/engine/storage"
	"parlour/scenes/hangman"
	"parlour/scenes/look"
	"parlour/scenes/memory"
	"parlour/scenes/operator"
	"parlour/scenes/practice"
	"parlour/scenes/quiz"
	"parlour/scenes/wordsearch"
)

// Games is every game, in the order that they are offered.
var Games = []game.Definition{
	hangman.Definition,
	memory.Definition,
	practice.Definition,
	quiz.Definition,
	wordsearch.Definition,
	look.Definition,
}

const thumbnailBytes = 64 << 20

// Start is what the platform gives a program.
type Start struct {
	Games    []game.Definition
	Flags    cli.Flags
	Link     string           // the address's fragment, which may hold a shared set or a result
	Reloaded bool             // a page that was played in has been loaded again
	Window   saves.Window     // the zero value is a new window, beside which no other is open
	Course   *platform.Course // nil unless the page is a SCORM package
	Folder   platform.GameFolder
	Data     storage.Files
	Edition  fs.FS  // the stock site, to publish games with; it may be nil
	Home     string // the address of the release's own site, or ""
	// Why the game folder, or the data directory, could not be opened.
	FolderFailure, DataFailure error
	Language                   locale.Language // the system's
	Messages                   io.Writer       // standard error
	Wake                       func()          // asks for a tick, from any goroutine
}

// Program holds all the parts of the running program, wired together.
type Program struct {
	Shell   *shell.Shell
	Stage   *engine.Stage
	Records *records.Records
	Folder  formats.Folder

	start   Start
	catalog *catalog.Catalog
	guard   *operator.Guard
	course  *course.Course
	// resultLink takes the place of start.Link if that holds a result.
	resultLink string
	// homeworkLink does the same for homework.
	homeworkLink string
}

// OpenGameFolder opens the folder or the zip at a path. With no path, the platform looks for one.
func OpenGameFolder(path string) (platform.GameFolder, error) {
	opener := platform.FolderOpener{
		IsGameFolder: formats.IsGameFolder,
		OpenPath:     formats.OpenPath,
		OpenZip:      formats.OpenZip,
	}
	return platform.OpenGameFolder(path, opener)
}

// Prepare reads the settings and the saved games, before there is a window.
func Prepare(start Start) *Program {
	game.AddTexts(start.Games)
	var noStorage error
	if start.DataFailure != nil {
		start.Data = new(storage.Volatile)
		noStorage = locale.NewMessage("start.no-storage", start.DataFailure)
	}
	p := &Program{Stage: engine.NewStage(), start: start}
	if strings.HasPrefix(start.Link, share.ResultPrefix) {
		p.resultLink = start.Link
	}
	if strings.HasPrefix(start.Link, share.HomeworkPrefix) {
		p.homeworkLink = start.Link
	}
	if !strings.HasPrefix(start.Link, share.Prefix) {
		p.start.Link = ""
	}
	p.Shell = &shell.Shell{Stage: p.Stage, Edition: start.Edition, Home: start.Home}
	p.Shell.Notices = notices.New(
		start.Messages,
		func() locale.Language { return p.Shell.Prefs.Language() },
		func(sentence string) { p.Shell.Voice.Announce(sentence) },
	)
	p.Shell.History = history.New(func(m locale.Message) { p.Shell.Notices.Toast(m.In(p.Shell.Prefs.Language())) })
	p.Shell.Jobs = jobs.New(start.Wake, p.Shell.Notices.Report)
	p.Shell.Storage = storage.NewQueue(
		func(problems ...error) { p.Shell.Jobs.Post(func() { p.Shell.Notices.Report(problems...) }) },
	)
	p.Shell.Storage.SetNoStorage(noStorage)
	p.Shell.Effects = sound.NewEffects(start.Data, p.Shell.Storage)

	sources := prefs.Sources{
		Data:          start.Data,
		DataFailure:   noStorage,
		FolderFailure: start.FolderFailure,
		System:        start.Language,
	}
	if start.Folder.FS != nil {
		index := formats.IndexFolder
		if start.Folder.IsGuessed {
			index = formats.IndexParts
		}
		p.Folder = index(start.Folder.FS)
		sources.Folder, sources.Name = start.Folder.FS, p.Folder.Settings
	}
	if start.Folder.Writable != nil {
		sources.Writable = start.Folder.Writable(p.Folder.Settings)
	}
	var recordsProblems, settingsProblems []error
	p.Records, recordsProblems = records.Open(start.Data, p.Shell.Storage, game.Names(start.Games))
	start.Window.ID = cmp.Or(start.Window.ID, stamp.NewID())
	p.Records.SetWindow(start.Window)
	p.catalog = catalog.New(p.Folder, p.Records.Library)
	p.Records.Results.Source = p.catalog.Present
	sources.Flags = p.flagSettings()
	p.Shell.Prefs, settingsProblems = prefs.Open(game.Schema(start.Games), sources, p.Shell.Storage)
	p.Shell.Owner.Folder = p.Folder
	p.Shell.Owner.Logos = p.Records.Logos
	p.Shell.Kiosk = kiosk.New(start.Flags.Kiosk, game.KioskKeys(start.Games), p.Shell.Prefs)
	if prefs.KioskStart.Get(p.Shell.Prefs) && !start.Flags.NoKiosk {
		p.Shell.Kiosk.Start()
		p.playLinkOnly()
	}
	p.Records.HideOwner(p.Shell.Kiosk.HidesOwner())
	folderProblems := p.Folder.Problems(prefs.Logo.Get(p.Shell.Prefs), prefs.CardBack.Get(p.Shell.Prefs))
	problems := slices.Concat(
		[]error{noStorage, start.FolderFailure},
		settingsProblems,
		problem.Errors(folderProblems),
		recordsProblems,
	)
	p.Shell.Notices.Report(problems...)
	p.course = course.Join(start.Course, p.Shell, p.Records)
	return p
}

// Reload reads what another window has stored meanwhile, in the background, and then shows it.
func (p *Program) Reload() {
	p.Records.Reload()
	p.Shell.Prefs.Reload()
	p.Shell.Storage.Add(func() { p.Shell.Jobs.Post(p.Stage.Refresh) })
}

// LoadSounds reads the sound effects in the background. It calls load with them once they are read, and again
// whenever they change.
func (p *Program) LoadSounds(load func(map[sound.Name][]byte)) {
	p.Shell.Jobs.Background(func() func() {
		yes, no, problems := p.Folder.Sounds()
		custom, unread := p.Shell.Effects.ReadStored()
		return func() {
			p.Shell.Effects.Begin(map[sound.Name][]byte{sound.Yes: yes, sound.No: no}, custom, load)
			p.Shell.Notices.Report(append(problems, unread...)...)
		}
	})
}

// ShouldHidePointer reports whether a kiosk's pointer should be hidden.
func (p *Program) ShouldHidePointer() bool { return p.guard.ShouldHidePointer() }

// End waits for pending writes to be stored, and reports on standard error if some could not be.
func (p *Program) End(timeout time.Duration) {
	p.guard.CloseVisit()
	p.Shell.Voice.Close()
	p.Shell.Jobs.Cancel()
	p.Shell.Jobs.Wait(timeout)
	p.Records.Library.Purge()
	if !p.Shell.Storage.Flush(timeout) {
		p.Shell.Notices.Report(locale.NewMessage("store.unfinished"))
	}
	p.Shell.Jobs.Deliver()
}

func (p *Program) decoder() func(pictures.Picture) (image.Image, error) {
	// The browser's own decoder is quick, and does not block the page.
	if device := p.Shell.Window.Device(); device.Browser {
		return func(picture pictures.Picture) (image.Image, error) { return picture.DecodeBy(device.ShrinkForBoard) }
	}
	return pictures.NewThumbnails(p.start.Data, thumbnailBytes).Get
}

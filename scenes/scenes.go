// Package scenes puts the scenes on a stage. The program and the tests that
// replay input both start here.
package scenes

import (
	"cmp"
	"context"
	"image"
	"io"
	"io/fs"
	"maps"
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
	"parlour/engine/pixels"
	"parlour/engine/platform"
	"parlour/engine/prefs"
	"parlour/engine/problem"
	"parlour/engine/publish"
	"parlour/engine/records"
	"parlour/engine/records/saves"
	"parlour/engine/records/stamp"
	"parlour/engine/session"
	"parlour/engine/shell"
	"parlour/engine/sound"
	"parlour/engine/storage"
	"parlour/engine/switches"
	"parlour/engine/ui"
	"parlour/engine/voice"
	"parlour/scenes/attract"
	"parlour/scenes/backups"
	"parlour/scenes/classes"
	"parlour/scenes/hangman"
	"parlour/scenes/homework"
	"parlour/scenes/library"
	"parlour/scenes/look"
	"parlour/scenes/memory"
	"parlour/scenes/menu"
	"parlour/scenes/operator"
	"parlour/scenes/own"
	"parlour/scenes/players"
	"parlour/scenes/practice"
	"parlour/scenes/publishing"
	"parlour/scenes/quiz"
	"parlour/scenes/scores"
	"parlour/scenes/settings"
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

// playLinkOnly has a kiosk play the set of its link. The flags were settled before it was known to be a kiosk.
func (p *Program) playLinkOnly() {
	if p.start.Link != "" {
		p.Shell.Prefs.AddFlags(p.flagSettings())
	}
}

// flagSettings returns the settings that the flags and the link override for this run.
func (p *Program) flagSettings() prefs.Values {
	values := prefs.Values{}
	maps.Copy(values, p.start.Flags.Settings)
	words, deck := p.namedSets()
	for _, game := range p.start.Games {
		if words != nil {
			values[game.Words.Path] = words.String()
		}
		if deck != nil && game.Deck != nil {
			values[game.Deck.Path] = deck.WithoutDeckPrefix()
		}
		if p.playsCardsAsWords(game, words) {
			values[game.Words.Path] = deck.String()
		}
	}
	return values
}

// playsCardsAsWords reports whether a game that has one setting for its set takes the pictures that -cards names.
// A list that is named too comes first.
func (p *Program) playsCardsAsWords(g game.Definition, words *catalog.Ref) bool {
	return p.start.Flags.Cards != "" && words == nil && g.Words != nil && g.Deck == nil && !g.IgnoresCardsFlag
}

// namedSets returns the word list and the deck that the link, -words and -cards name. Either may be nil.
func (p *Program) namedSets() (words, deck *catalog.Ref) {
	if flags := p.start.Flags; p.start.Link != "" && !p.keepsLink() {
		if ref, _ := p.linkedSet(); ref.Deck {
			deck = &ref
		} else {
			words = &ref
		}
	} else if flags.Words != "" {
		words = new(catalog.OnDisk(flags.Words, false))
	}
	if dir := p.start.Flags.Cards; dir != "" {
		deck = new(p.catalog.AddPictureFolder(dir))
	}
	return words, deck
}

// Begin puts the scenes on the stage, and enters the first. Watch may be nil.
func (p *Program) Begin(window shell.Window, speaker voice.Speaker, watch func(ui.Description)) {
	p.Shell.Window = window
	p.Shell.Voice = voice.New(voice.Parts{
		Speaker: speaker,
		System:  window.Device().Speech,
		Prefs:   p.Shell.Prefs,
		Jobs:    p.Shell.Jobs,
		Toast:   p.Shell.Notices.Toast,
	})
	p.guard = operator.New(p.Shell, p.Records)
	pictures := pixels.NewLoader(p.decoder(), p.Shell.Jobs.Background)
	scenes := map[string]func() ui.Scene{}

	backupService := backups.New(p.Shell, p.Records, p.start.Data, game.Names(p.start.Games), p.Reload)
	p.Shell.BackUp = backupService.BackUp
	playersService := players.New(p.Shell, p.Records)
	playersService.FindBackup = backupService.Find
	classesService := classes.New(p.Shell, p.Records)
	classesService.SearchForResults = playersService.Search
	playersService.CollectForClasses = classesService.Collect
	var libraryService *library.Library
	games := session.Start(p.start.Games, session.Services{
		Shell:        p.Shell,
		Catalog:      p.catalog,
		Pictures:     pictures,
		Records:      p.Records,
		Seed:         p.start.Flags.Seed,
		PlayerName:   ui.NormalizeText(p.start.Flags.Name),
		PlayerCount:  p.start.Flags.Players,
		Course:       p.course,
		SendResults:  playersService.Send,
		SendHomework: playersService.SendHomework,
		Record:       func(setID string, done func()) { libraryService.Record(setID, done) },
	})
	libraryService = library.New(p.Shell, p.Records.Library, p.catalog, pictures, games, game.Schema(p.start.Games))
	publisher := &publishing.Publisher{Shell: p.Shell, Catalog: p.catalog, Pictures: pictures, Games: p.start.Games}
	libraryService.Publisher = publisher
	libraryService.Classes = p.Records.Classes
	libraryService.Results = playersService
	classesService.OpenSet = libraryService.OpenSet
	libraryService.FindBackup = backupService.Find
	homeworkService := &homework.Receiver{
		Shell:    p.Shell,
		Records:  p.Records,
		Pictures: pictures,
		Folder:   p.Folder,
		Game:     games.Reviewer(),
		Course:   p.course,
	}
	playersService.FindLink = libraryService.FindLink
	libraryService.ReceiveHomework = homeworkService.Receive
	scenes[ui.PlayersScene] = playersService.Open
	playersService.Reviewer = games.Reviewer()
	libraryService.AskNewClass = classesService.AskNewClass
	scenes[ui.ClassesScene] = classesService.Open
	scenes[ui.MenuScene] = menu.New(p.Shell, p.Records, games)
	scenes[ui.AttractScene] = attract.New(p.Shell, games)
	scenes[ui.ScoresScene] = scores.New(p.Shell, p.Records, games)
	var ways own.Ways
	ways.SaveFile = func() { publisher.SaveOwnersGame(publish.File) }
	ways.SaveSite = func() { publisher.SaveOwnersGame(publish.Site) }
	ways.SaveCourse = func() { publisher.SaveOwnersGame(publish.Scorm) }
	ways.StartKiosk = p.guard.AskToStart
	ownService := own.New(own.Parts{
		Shell:     p.Shell,
		Catalog:   p.catalog,
		Library:   p.Records.Library,
		Games:     games,
		Ways:      ways,
		Pictures:  pictures,
		TakeFiles: libraryService.TakeFiles,
		AskPin:    p.guard.AskNewPin,
	})
	scenes[ui.OwnScene] = ownService.Open
	scenes[ui.SettingsScene] = settings.New(p.Shell, games, backupService, ownService.GoToVisitors)
	scenes[ui.LibraryScene] = libraryService.Open
	unsaved := p.Shell.WatchUnsaved()
	storageWarning := &shell.StorageWarning{Shell: p.Shell}
	p.Stage.Parts = engine.Parts{
		Scenes: scenes,
		Services: []ui.Service{
			unsaved,
			p.guard,
			p.Shell.Jobs,
			ownService,
			classesService.ListDrops(),
			homeworkService,
			classesService,
			playersService,
			libraryService.PastedLinks(),
			libraryService,
			p.Shell.Notices,
			p.Shell.Notices.Fonts(),
			p.Shell.History,
			p.Shell,
			storageWarning,
			p.Shell.Voice,
			&switches.Scanner{Prefs: p.Shell.Prefs},
			pictures,
		},
		Prepare: func(s *ui.Screen) {
			p.Shell.Prepare(s)
			storageWarning.MakeRoom(s)
		},
		Footer: func(s *ui.Screen) {
			unsaved.DescribeSign(s)
			storageWarning.DescribeSign(s)
		},
		Decorate:  p.Shell.Notices.Decorate,
		Heard:     p.Shell.Voice.Heard,
		Activated: p.Reload,
		Watch:     watch,
	}
	// Scores are read in the background. There are usually few, so a short wait lets the first screen show them.
	p.Shell.Storage.Wait(20 * time.Millisecond)
	p.enterFirst(games, libraryService)
	if p.start.Folder.IsNew {
		go p.catalog.KeepFolderOffline(context.Background())
	}
	p.openHomework(homeworkService)
	if p.start.Course != nil && !p.course.TakesReports() {
		p.Shell.Notices.Toast(p.Shell.Prefs.Translate("course.not-reported"))
	}
	if p.resultLink != "" && !p.Shell.Kiosk.On() {
		if p.hasTakenLink() {
			playersService.ReopenLink(p.resultLink)
		} else {
			playersService.ReceiveLink(p.resultLink)
		}
	}
}

func (p *Program) openHomework(receiver *homework.Receiver) {
	switch {
	case p.homeworkLink == "":
	case p.course != nil:
		receiver.ReceiveInCourse(p.homeworkLink)
	case p.hasTakenLink():
		receiver.Reopen(p.homeworkLink)
	default:
		receiver.Receive(p.homeworkLink)
	}
}

// Reload reads what another window has stored meanwhile, in the background, and then shows it.
func (p *Program) Reload() {
	p.Records.Reload()
	p.Shell.Prefs.Reload()
	p.Shell.Storage.Add(func() { p.Shell.Jobs.Post(p.Stage.Refresh) })
}

func (p *Program) enterFirst(games session.Games, libraryService *library.Library) {
	first := p.start.Flags.Scene
	var entrance session.Entrance
	receivesLink := false
	switch {
	case p.start.Reloaded && len(p.Records.Unfinished()) > 0:
		// Following the address again would start a new game, whereas the menu offers the unfinished one.
		first = ui.MenuScene
	case p.homeworkLink != "":
		first = ui.MenuScene
	case p.keepsLink():
		receivesLink = true
		first = ui.MenuScene
	case share.IsVersion1(p.start.Link):
		first = cmp.Or(first, games[0].Name)
	case p.start.Link != "" && first != ui.MenuScene:
		ref, link := p.linkedSet()
		name := libraryService.GameFor(cmp.Or(first, link.Game), link.Set.Summary()).Name
		if p.Shell.Kiosk.Offers(name) && len(link.Set.Cards) > 0 {
			libraryService.SayIfUnsuited(cmp.Or(first, link.Game), link.Set.Summary())
			first, entrance.Set = name, &ref
		}
	}
	var entered game.Definition
	if g := games.Named(first); g != nil {
		entered = g.Definition
		g.Enter(entrance)
	} else {
		p.Shell.GoToMenu()
	}
	// Sets that the flags name for another game are read now too, so that a mistyped path is reported at once.
	words, deck := p.namedSets()
	if entered.Deck != nil || p.playsCardsAsWords(entered, words) {
		deck = nil
	} else if entered.Words != nil {
		words = nil
	}
	reading := &catalog.Reading{Context: context.Background(), Language: p.Shell.Prefs.Language()}
	p.Shell.Jobs.Background(func() func() {
		for _, ref := range []*catalog.Ref{words, deck} {
			if ref != nil {
				p.catalog.Read(*ref, reading)
			}
		}
		return func() { p.Shell.Notices.Report(reading.Problems...) }
	})
	if receivesLink && p.hasTakenLink() {
		libraryService.Reopen(p.start.Link, p.start.Flags.Scene)
	} else if receivesLink {
		libraryService.Receive(p.start.Link, p.start.Flags.Scene)
	}
}

// hasTakenLink reports whether this tab has stored what its link holds before, so that the user may have deleted it.
func (p *Program) hasTakenLink() bool { return p.start.Reloaded && p.start.DataFailure == nil }

// keepsLink reports whether the program was opened by a link whose set goes into
// the library. A kiosk only plays it, and so does everyone with a link of version 1.
func (p *Program) keepsLink() bool {
	isKiosk := p.start.Flags.Kiosk || p.Shell.Kiosk != nil && p.Shell.Kiosk.On()
	return p.start.Link != "" && !isKiosk && !share.IsVersion1(p.start.Link)
}

// linkedSet returns the link's set, for playing it without adding it to the library.
func (p *Program) linkedSet() (catalog.Ref, share.Link) {
	// A decoding error is reported later, when the set is read.
	link, _ := share.Decode(p.start.Link)
	ref := catalog.Parse(p.start.Link)
	ref.Deck = link.Set.Deck
	return ref, link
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

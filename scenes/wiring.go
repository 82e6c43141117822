package scenes

import (
	"context"
	"time"

	"parlour/engine"
	"parlour/engine/game"
	"parlour/engine/pixels"
	"parlour/engine/publish"
	"parlour/engine/session"
	"parlour/engine/shell"
	"parlour/engine/switches"
	"parlour/engine/ui"
	"parlour/engine/voice"
	"parlour/scenes/attract"
	"parlour/scenes/backups"
	"parlour/scenes/classes"
	"parlour/scenes/homework"
	"parlour/scenes/library"
	"parlour/scenes/menu"
	"parlour/scenes/operator"
	"parlour/scenes/own"
	"parlour/scenes/players"
	"parlour/scenes/publishing"
	"parlour/scenes/scores"
	"parlour/scenes/settings"
)

// features is the parts of the program that have scenes or dialogs of their own, and lead to one another.
type features struct {
	pictures  *pixels.Loader
	games     session.Games
	backups   *backups.Backups
	players   *players.Players
	classes   *classes.Classes
	library   *library.Library
	publisher *publishing.Publisher
	homework  *homework.Receiver
	own       *own.Service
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
	all := p.newFeatures()
	all.connect()
	p.Shell.BackUp = all.backups.BackUp
	p.Stage.Parts = p.stageParts(all)
	p.Stage.Watch = watch

	// Scores are read in the background. There are usually few, so a short wait lets the first screen show them.
	p.Shell.Storage.Wait(20 * time.Millisecond)
	p.enterFirst(all.games, all.library)
	if p.start.Folder.IsNew {
		go p.catalog.KeepFolderOffline(context.Background())
	}
	p.openHomework(all.homework)
	if p.start.Course != nil && !p.course.TakesReports() {
		p.Shell.Notices.Toast(p.Shell.Prefs.Translate("course.not-reported"))
	}
	p.openResult(all.players)
}

func (p *Program) newFeatures() *features {
	f := &features{}
	f.pictures = pixels.NewLoader(p.decoder(), p.Shell.Jobs.Background)
	f.backups = backups.New(p.Shell, p.Records, p.start.Data, game.Names(p.start.Games), p.Reload)
	f.players = players.New(p.Shell, p.Records)
	f.classes = classes.New(p.Shell, p.Records)
	f.games = session.Start(p.start.Games, session.Services{
		Shell:        p.Shell,
		Catalog:      p.catalog,
		Pictures:     f.pictures,
		Records:      p.Records,
		Seed:         p.start.Flags.Seed,
		PlayerName:   ui.NormalizeText(p.start.Flags.Name),
		PlayerCount:  p.start.Flags.Players,
		Course:       p.course,
		SendResults:  f.players.Send,
		SendHomework: f.players.SendHomework,
		Record:       func(setID string, done func()) { f.library.Record(setID, done) },
	})
	f.library = library.New(p.Shell, p.Records.Library, p.catalog, f.pictures, f.games, game.Schema(p.start.Games))
	f.library.Classes = p.Records.Classes
	f.publisher = &publishing.Publisher{Shell: p.Shell, Catalog: p.catalog, Pictures: f.pictures, Games: p.start.Games}
	f.homework = &homework.Receiver{
		Shell:    p.Shell,
		Records:  p.Records,
		Pictures: f.pictures,
		Folder:   p.Folder,
		Game:     f.games.Reviewer(),
		Course:   p.course,
	}
	f.own = own.New(own.Parts{
		Shell:   p.Shell,
		Catalog: p.catalog,
		Library: p.Records.Library,
		Games:   f.games,
		Ways: own.Ways{
			SaveFile:   func() { f.publisher.SaveOwnersGame(publish.File) },
			SaveSite:   func() { f.publisher.SaveOwnersGame(publish.Site) },
			SaveCourse: func() { f.publisher.SaveOwnersGame(publish.Scorm) },
			StartKiosk: p.guard.AskToStart,
		},
		Pictures:  f.pictures,
		TakeFiles: f.library.TakeFiles,
		AskPin:    p.guard.AskNewPin,
	})
	return f
}

// connect hands each feature what it needs of the others, since no scene imports another.
func (f *features) connect() {
	f.players.FindBackup = f.backups.Find
	f.players.FindLink = f.library.FindLink
	f.players.CollectForClasses = f.classes.Collect
	f.players.Reviewer = f.games.Reviewer()

	f.classes.SearchForResults = f.players.Search
	f.classes.OpenSet = f.library.OpenSet

	f.library.Publisher = f.publisher
	f.library.Results = f.players
	f.library.FindBackup = f.backups.Find
	f.library.ReceiveHomework = f.homework.Receive
	f.library.AskNewClass = f.classes.AskNewClass
}

func (p *Program) stageParts(f *features) engine.Parts {
	unsaved := p.Shell.WatchUnsaved()
	storageWarning := &shell.StorageWarning{Shell: p.Shell}
	return engine.Parts{
		Scenes: map[string]func() ui.Scene{
			ui.MenuScene:     menu.New(p.Shell, p.Records, f.games),
			ui.AttractScene:  attract.New(p.Shell, f.games),
			ui.ScoresScene:   scores.New(p.Shell, p.Records, f.games),
			ui.SettingsScene: settings.New(p.Shell, f.games, f.backups, f.own.GoToVisitors),
			ui.PlayersScene:  f.players.Open,
			ui.ClassesScene:  f.classes.Open,
			ui.LibraryScene:  f.library.Open,
			ui.OwnScene:      f.own.Open,
		},
		Services: []ui.Service{
			unsaved,
			p.guard,
			p.Shell.Jobs,
			f.own,
			f.classes.ListDrops(),
			f.homework,
			f.classes,
			f.players,
			f.library.PastedLinks(),
			f.library,
			p.Shell.Notices,
			p.Shell.Notices.Fonts(),
			p.Shell.History,
			p.Shell,
			storageWarning,
			p.Shell.Voice,
			&switches.Scanner{Prefs: p.Shell.Prefs},
			f.pictures,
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
	}
}

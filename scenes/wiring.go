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

// Parlour is Hangman and Memory for a desktop window, a browser and a kiosk.
package main

import (
	"fmt"
	"os"
	"runtime/debug"
	"time"

	"parlour/assets"
	"parlour/engine"
	"parlour/engine/cli"
	"parlour/engine/formats/pictures"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/platform"
	"parlour/engine/prefs"
	"parlour/engine/publish/stock"
	"parlour/engine/records/saves"
	"parlour/engine/shell"
	"parlour/engine/sound"
	"parlour/engine/typeface"
	"parlour/engine/ui"
	"parlour/scenes"
)

// memoryLimit keeps the heap from growing to twice what the largest list or picture needs, which is over 1 GiB.
const memoryLimit = 640 << 20

func main() { os.Exit(run(platform.Start(), locale.Match(platform.Languages()...))) }

func run(args []string, system locale.Language) (status int) {
	debug.SetMemoryLimit(memoryLimit)
	game.AddTexts(scenes.Games)
	console := cli.Console{
		Stdout:   platform.TextWriter(os.Stdout),
		Stderr:   platform.TextWriter(os.Stderr),
		Exact:    os.Stdout,
		Language: system,
		Games:    scenes.Games,
		Edition:  stock.Edition(),
	}
	if !platform.Browser && len(args) > 0 && console.Command(args[0]) != nil {
		return console.Command(args[0])(args[1:])
	}
	flags, err := cli.ParseFlags(args, scenes.Games)
	if chosen := prefs.Language.In(flags.Settings); chosen != prefs.Auto {
		console.Language = locale.Language(chosen)
	}
	if err != nil && !platform.Browser { // A page shows what was wrong, and goes on.
		return console.Misuse(err)
	}
	if flags.Version {
		fmt.Println(cli.Version())
		return 0
	}
	if err := play(flags, system, cli.Causes(err)); err != nil {
		fmt.Fprintln(console.Stderr, "parlour:", console.Language.Explain(err))
		return 1
	}
	return 0
}

func play(flags cli.Flags, system locale.Language, problems []error) error {
	if !platform.HasDisplay() {
		return locale.NewMessage("start.no-display")
	}
	if !platform.Browser { // The page does this itself, before the program starts.
		putOffCollecting()
	}
	// Play goes on without the game folder or the data directory, if it must.
	folder, folderErr := scenes.OpenGameFolder(flags.Dir)
	data, dataErr := platform.DataFiles(flags.Data)
	typeface.LoadInBackground(platform.FontIndex(data), platform.Wake)
	program := scenes.Prepare(scenes.Start{
		Games: scenes.Games, Flags: flags, Link: platform.Fragment(), Reloaded: platform.Reloaded(),
		Window: saves.Window{ID: platform.WindowID(), IsOpen: platform.IsWindowOpen},
		Folder: folder, FolderFailure: folderErr, Data: data, DataFailure: dataErr,
		Language: system, Messages: os.Stderr, Wake: platform.Wake, Course: platform.FindCourse(),
		Edition: stock.Edition(), Home: stock.Home(),
	})
	program.Shell.Notices.Report(problems...)
	window := platform.Open(platform.Options{
		Title:          "Parlour",
		Icon:           assets.Icon,
		Size:           flags.Size,
		Fullscreen:     prefs.Fullscreen.Get(program.Shell.Prefs),
		Kiosk:          program.Shell.Kiosk.On(),
		PhotoSize:      pictures.SharpSize,
		BoardPhotoSize: pictures.CardSize,
	})
	watch, err := watcher(window, flags.Trace)
	if err != nil {
		return err
	}
	speaker := sound.NewSpeaker(platform.SoundOutput())
	program.Begin(window, speaker, watch)
	// A game reads who plays, and then its set. The set can so be read while the window opens.
	program.Shell.Jobs.FinishIfBrief()
	program.LoadSounds(speaker.Load)
	go platform.RemoveTemporaryFiles(data)

	loop := &engine.Loop{
		Stage:             program.Stage,
		Shell:             program.Shell,
		Window:            window,
		Speaker:           speaker,
		ShouldHidePointer: program.ShouldHidePointer,
	}
	err = loop.Run()
	program.End(shell.ShutdownTimeout)
	return err
}

// putOffCollecting collects no garbage during the start, unless there is much of it. Most of what is read then is
// kept, so to look through it would only take a core from the reading.
func putOffCollecting() {
	usualPercent := debug.SetGCPercent(-1)
	debug.SetMemoryLimit(200 << 20)
	time.AfterFunc(1500*time.Millisecond, func() {
		debug.SetMemoryLimit(memoryLimit)
		debug.SetGCPercent(usualPercent)
	})
}

// watcher is who reads the screen description: the trace, or the web page.
func watcher(window *platform.Window, trace string) (func(ui.Description), error) {
	if trace != "" {
		return engine.OpenTrace(trace)
	}
	return window.Mirror(), nil
}

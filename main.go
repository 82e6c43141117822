// Parlour is Hangman and Memory for a desktop window, a browser and a kiosk.
package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"parlour/assets"
	"parlour/engine"
	"parlour/engine/cli"
	"parlour/engine/locale"
	"parlour/engine/platform"
	"parlour/engine/sound"
	"parlour/engine/storage"
	"parlour/engine/ui"
	"parlour/scenes"
)

// patience is how long the end of the program waits for a slow disk.
const patience = 3 * time.Second

func main() { os.Exit(run(platform.Start(), locale.Match(platform.Languages()...))) }

func run(args []string, system locale.Language) (status int) {
	commands := map[string]func([]string, io.Writer, io.Writer, locale.Language) int{
		"check": cli.Check, "pack": cli.Pack, "scores": cli.Scores,
	}
	if !platform.Browser && len(args) > 0 && commands[args[0]] != nil {
		return commands[args[0]](args[1:], os.Stdout, os.Stderr, system)
	}
	flags, err := cli.ParseFlags(args)
	language := cmp.Or(locale.Language(flags.Language), system)
	if err != nil && !platform.Browser { // A page shows what was wrong, and goes on.
		return cli.Misuse(err, os.Stdout, os.Stderr, language)
	}
	if flags.Version {
		fmt.Println(cli.Version())
		return 0
	}
	if err := play(flags, system, cli.Causes(err)); err != nil {
		fmt.Fprintln(os.Stderr, "parlour:", language.Explain(err))
		return 1
	}
	return 0
}

func play(flags cli.Flags, system locale.Language, problems []error) error {
	if !platform.HasDisplay() {
		return locale.NewMessage("start.no-display")
	}
	setup := prepare(flags, problems)
	window := platform.Open(platform.Options{
		Title: "Parlour", Icon: assets.Icon, Size: flags.Size, Fullscreen: setup.Config.Current.Fullscreen, Kiosk: flags.Kiosk,
	})
	watch, err := watcher(window, flags.Trace)
	if err != nil {
		return err
	}
	speaker := sound.NewSpeaker(platform.SoundOutput())
	stage := setup.Stage(engine.Parts{
		Host: window, Speaker: speaker, Language: system, Messages: os.Stderr, Wake: ebiten.ScheduleFrame, Watch: watch,
	})
	setup.Begin(stage)
	stage.Background(func() func() {
		sounds, problems := setup.Shelf.Sounds()
		platform.Tidy(setup.Data)
		return func() {
			speaker.Load(sounds)
			stage.Report(problems...)
		}
	})

	loop := &engine.Loop{Stage: stage, Window: window, Speaker: speaker}
	err = loop.Run()
	stage.Finish(patience)
	setup.Keeper.Flush(patience)
	_, problems = setup.Keeper.News()
	stage.Report(problems...)
	if err != nil {
		return locale.NewMessage("start.no-window", err)
	}
	return nil
}

// prepare finds the game folder and the data directory, and goes on without
// either if it must.
func prepare(flags cli.Flags, problems []error) *scenes.Setup {
	folder, folderErr := platform.OpenGameFolder(flags.Dir)
	data, err := platform.DataFiles(flags.Data)
	if err != nil {
		data, problems = new(storage.Volatile), append(problems, locale.NewMessage("start.no-storage", err))
	}
	setup := scenes.Prepare(flags, platform.SharedList(), folder, data, ebiten.ScheduleFrame)
	if platform.Reloaded() && len(setup.Keeper.Unfinished()) > 0 {
		setup.Flags.Scene = engine.MenuScene // The address would start afresh, and give the game up.
	}
	setup.Problems = append(append(problems, folderErr), setup.Problems...)
	return setup
}

// watcher is who reads the screen description: the trace, or the web page.
func watcher(window *platform.Window, trace string) (func(ui.Description), error) {
	if trace != "" {
		return engine.OpenTrace(trace)
	}
	return window.Mirror(), nil
}

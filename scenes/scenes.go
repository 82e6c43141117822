// Package scenes puts the scenes on a stage. The program and the tests that
// replay input both start here.
package scenes

import (
	"cmp"
	"context"
	"image"
	"math/rand/v2"
	"path/filepath"
	"time"

	"parlour/engine"
	"parlour/engine/cli"
	"parlour/engine/config"
	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	storedlibrary "parlour/engine/library"
	"parlour/engine/platform"
	"parlour/engine/shelf"
	"parlour/engine/storage"
	"parlour/scenes/attract"
	"parlour/scenes/hangman"
	"parlour/scenes/library"
	"parlour/scenes/memory"
	"parlour/scenes/menu"
	"parlour/scenes/scores"
	"parlour/scenes/settings"
)

const thumbnailBytes = 64 << 20

// Setup is what a start has found, before there is a window.
type Setup struct {
	Flags    cli.Flags
	Data     storage.Files
	Config   *config.Config
	Keeper   *storage.Keeper
	Shelf    *shelf.Shelf
	Problems []error // to be shown when the window is up

	library *storedlibrary.Library
}

// Prepare reads the settings and the saved games. Link is a shared list, or "".
func Prepare(flags cli.Flags, link string, folder platform.GameFolder, data storage.Files, wake func()) *Setup {
	s := &Setup{Flags: flags, Data: data, Keeper: storage.Open(data, wake), library: storedlibrary.New(data)}
	var index formats.Folder
	var own config.Folder
	if folder.FS != nil {
		index = formats.IndexFolder(folder.FS)
		own = config.Folder{FS: folder.FS, Name: index.Settings}
	}
	if folder.Writable != nil {
		own.Writable = folder.Writable(index.Settings)
	}
	settings, problems := config.Open(own, data)
	s.Config, s.Shelf = settings, shelf.New(index, s.library)
	s.Problems = shelf.Errors(append(problems, index.Problems...))

	current := &s.Config.Current
	flags.Override(current)
	if flags.Cards != "" {
		current.Memory.Deck = s.Shelf.Bring(absolute(flags.Cards))
	}
	if flags.Words != "" {
		current.Hangman.Words = shelf.OnDisk + absolute(flags.Words)
		current.Memory.Words = current.Hangman.Words
	}
	if link != "" {
		current.Hangman.Words, current.Memory.Words, s.Flags.Scene = link, link, cmp.Or(flags.Scene, hangman.Scene)
	}
	return s
}

// absolute lets a saved game find its content from any working directory.
func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}

// Stage builds the stage from the parts that the platform gives.
func (s *Setup) Stage(parts engine.Parts) *engine.Stage {
	parts.Config, parts.Keeper, parts.Kiosk = s.Config, s.Keeper, s.Flags.Kiosk
	parts.Scenes = map[string]engine.Factory{}
	stage := engine.NewStage(parts)
	gallery := shelf.NewGallery(s.decoder(stage.Device()))
	sign := s.sign()

	games := []engine.Game{hangman.Game(), memory.Game()}
	parts.Scenes[hangman.Scene] = hangman.New(stage, s.Keeper, s.Shelf, gallery, s.random(1), s.Flags.Name)
	parts.Scenes[memory.Scene] = memory.New(stage, s.Keeper, s.Shelf, gallery, s.random(2), s.Flags.Board.Cards() > 0)
	parts.Scenes[engine.MenuScene] = menu.New(stage, s.Keeper, games, sign)
	parts.Scenes[engine.AttractScene] = attract.New(stage, games, sign)
	parts.Scenes[engine.ScoresScene] = scores.New(stage, s.Keeper)
	parts.Scenes[engine.SettingsScene] = settings.New(stage, s.Shelf)
	parts.Scenes[engine.LibraryScene] = library.New(stage, s.library, s.Shelf)

	stage.Report(s.Problems...)
	// Scores are read in the background, but the few that are usual are worth a short wait.
	s.Keeper.Flush(20 * time.Millisecond)
	return stage
}

// Begin enters the first scene. What the flags name for another scene is read
// now too, so that a mistyped path is told at once.
func (s *Setup) Begin(stage *engine.Stage) {
	first, now, language := cmp.Or(s.Flags.Scene, engine.MenuScene), stage.Settings(), stage.Language()
	stage.Go(first)
	stage.Background(func() func() {
		var listProblems, deckProblems []error
		if s.Flags.Words != "" && first != hangman.Scene {
			_, listProblems = s.Shelf.List(context.Background(), now.Hangman.Words, language, func(float64) {})
		}
		if s.Flags.Cards != "" && first != memory.Scene {
			_, deckProblems = s.Shelf.Deck(context.Background(), now.Memory.Deck, func(float64) {})
		}
		return func() { stage.Report(append(listProblems, deckProblems...)...) }
	})
}

// random gives each game numbers of its own, so that a seed deals the same
// board whatever was played before.
func (s *Setup) random(stream uint64) *rand.Rand {
	seed := rand.Uint64()
	if s.Flags.Seed != nil {
		seed = *s.Flags.Seed
	}
	return rand.New(rand.NewPCG(seed, stream))
}

func (s *Setup) decoder(device platform.Device) func(pictures.Picture) (image.Image, error) {
	if device.Browser { // Its pictures are card size already.
		return pictures.Picture.Decode
	}
	return pictures.NewThumbnails(s.Data, thumbnailBytes).Get
}

func (s *Setup) sign() engine.Sign {
	sign := engine.Sign{Title: "Parlour"}
	if kiosk := s.Config.Current.Kiosk; s.Flags.Kiosk {
		sign.Title = cmp.Or(kiosk.Title, sign.Title)
		if kiosk.Logo != "" {
			logo, err := s.Shelf.Logo(kiosk.Logo)
			sign.Logo, s.Problems = logo, append(s.Problems, err)
		}
	}
	return sign
}

// Package config reads and writes settings.json.
package config

import "parlour/engine/rules/memory"

// Settings is all that can be set.
type Settings struct {
	Language      string // a language's code, or Auto
	Sound         bool
	Volume        int // in percent
	Fullscreen    bool
	ReducedMotion bool
	Hangman       Hangman
	Memory        Memory
	Kiosk         Kiosk
}

// Hangman is the settings of that game.
type Hangman struct {
	Words  string // a list; "" for all of them
	Figure string
}

// Memory is the settings of that game.
type Memory struct {
	Size         memory.Size
	Players      int
	DelaySeconds float64
	Pairs        string
	Deck         string // "" for CardImages
	Words        string // the list, for pairs of word and hint
	Seats        [memory.MaxPlayers]Seat
}

// Seat is who sits at one place of the Memory table.
type Seat struct {
	Name     string          `json:"name,omitempty"`
	Computer memory.Strength `json:"computer,omitempty"`
}

// Kiosk is the settings that only a kiosk uses.
type Kiosk struct {
	IdleSeconds int
	Pin         Pin
	Title       string
	Logo        string   // a picture in the game folder
	Games       []string // none stands for all
}

// The values of the settings that are a choice.
const (
	Auto = "auto"

	Gallows  = "gallows"
	Balloons = "balloons"

	PicturePicture = "picture-picture"
	PictureWord    = "picture-word"
	WordHint       = "word-hint"
)

// The limits of the settings.
const (
	MinDelay = 0.2
	MaxDelay = 10.0
	MinIdle  = 5
	MaxIdle  = 3600
	MaxName  = 32 // as it is typed
)

// The choices, in the order that they are offered.
var (
	Figures   = []string{Gallows, Balloons}
	PairKinds = []string{PicturePicture, PictureWord, WordHint}
	Games     = []string{"hangman", "memory"}
)

// Defaults is the settings when there is no file.
func Defaults() Settings {
	return Settings{
		Language: Auto, Sound: true, Volume: 100,
		Hangman: Hangman{Figure: Gallows},
		Memory:  Memory{Size: memory.Size{Rows: 4, Columns: 4}, Players: 2, DelaySeconds: 1.5, Pairs: PicturePicture},
		Kiosk:   Kiosk{IdleSeconds: 60},
	}
}

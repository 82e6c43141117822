package config

import (
	"encoding/json"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"parlour/engine/locale"
	"parlour/engine/rules/memory"
)

// key is one value in settings.json.
type key struct {
	path    string
	allowed locale.Message
	set     func(s *Settings, raw []byte) (ok bool)
	get     func(s *Settings) []byte
}

var keys = []key{
	choice("language", append([]string{Auto}, locale.Codes()...), func(s *Settings) *string { return &s.Language }),
	toggle("sound", func(s *Settings) *bool { return &s.Sound }),
	whole("volume", 0, 100, func(s *Settings) *int { return &s.Volume }),
	toggle("fullscreen", func(s *Settings) *bool { return &s.Fullscreen }),
	toggle("reducedMotion", func(s *Settings) *bool { return &s.ReducedMotion }),

	text("hangman.words", func(s *Settings) *string { return &s.Hangman.Words }),
	choice("hangman.figure", Figures, func(s *Settings) *string { return &s.Hangman.Figure }),

	whole("memory.rows", 1, memory.MaxSide, func(s *Settings) *int { return &s.Memory.Size.Rows }),
	whole("memory.columns", 1, memory.MaxSide, func(s *Settings) *int { return &s.Memory.Size.Columns }),
	whole("memory.players", 1, memory.MaxPlayers, func(s *Settings) *int { return &s.Memory.Players }),
	newKey("memory.delaySeconds", locale.NewMessage("allowed.number", MinDelay, MaxDelay),
		func(s *Settings) *float64 { return &s.Memory.DelaySeconds },
		func(seconds float64) bool { return seconds >= MinDelay && seconds <= MaxDelay }),
	choice("memory.pairs", PairKinds, func(s *Settings) *string { return &s.Memory.Pairs }),
	text("memory.deck", func(s *Settings) *string { return &s.Memory.Deck }),
	text("memory.words", func(s *Settings) *string { return &s.Memory.Words }),
	newKey("memory.seats", locale.NewMessage("allowed.seats", `[{"name": "Ada"}, {"computer": "easy"}]`),
		func(s *Settings) *[memory.MaxPlayers]Seat { return &s.Memory.Seats }, validSeats),

	whole("kiosk.idleSeconds", MinIdle, MaxIdle, func(s *Settings) *int { return &s.Kiosk.IdleSeconds }),
	text("kiosk.pin", func(s *Settings) *Pin { return &s.Kiosk.Pin }),
	text("kiosk.title", func(s *Settings) *string { return &s.Kiosk.Title }),
	text("kiosk.logo", func(s *Settings) *string { return &s.Kiosk.Logo }),
	newKey("kiosk.games", locale.NewMessage("allowed.list", strings.Join(Games, ", ")),
		func(s *Settings) *[]string { return &s.Kiosk.Games },
		func(games []string) bool {
			return !slices.ContainsFunc(games, func(game string) bool { return !slices.Contains(Games, game) })
		}),
}

// alwaysSaved are the keys that Save writes even if the player left them alone.
// The kiosk's are not, so that a copy in the data directory never hides a PIN
// that is later changed in the game folder.
var alwaysSaved = []string{
	"language", "sound", "hangman.words", "hangman.figure",
	"memory.rows", "memory.columns", "memory.players", "memory.delaySeconds",
}

func newKey[T any](path string, allowed locale.Message, field func(*Settings) *T, valid func(T) bool) key {
	return key{
		path: path, allowed: allowed,
		set: func(s *Settings, raw []byte) bool {
			var value T
			if json.Unmarshal(norm.NFC.Bytes(raw), &value) != nil || valid != nil && !valid(value) {
				return false
			}
			*field(s) = value
			return true
		},
		get: func(s *Settings) []byte {
			raw, _ := json.Marshal(field(s)) // Plain values always can be.
			return raw
		},
	}
}

func toggle(path string, field func(*Settings) *bool) key {
	return newKey(path, locale.NewMessage("allowed.one-of", "true, false"), field, nil)
}

func text[T ~string](path string, field func(*Settings) *T) key {
	return newKey(path, locale.NewMessage("allowed.text"), field, nil)
}

func whole(path string, least, most int, field func(*Settings) *int) key {
	k := newKey(path, locale.NewMessage("allowed.whole", least, most), field, func(n int) bool { return n >= least && n <= most })
	return k.after(func(raw string) string { return strings.TrimSuffix(raw, ".0") })
}

func choice(path string, values []string, field func(*Settings) *string) key {
	allowed := locale.NewMessage("allowed.one-of", `"`+strings.Join(values, `", "`)+`"`)
	k := newKey(path, allowed, field, func(value string) bool { return slices.Contains(values, value) })
	return k.after(func(raw string) string { return strings.ToLower(strings.ReplaceAll(raw, " ", "")) })
}

// after is k for a value that is first tidied of what people and their tools add.
func (k key) after(tidy func(raw string) string) key {
	set := k.set
	k.set = func(s *Settings, raw []byte) bool { return set(s, []byte(tidy(string(raw)))) }
	return k
}

func validSeats(seats [memory.MaxPlayers]Seat) bool {
	return !slices.ContainsFunc(seats[:], func(seat Seat) bool {
		return seat.Computer != memory.Human && !slices.Contains(memory.Strengths, seat.Computer)
	})
}

// Pin is the operator's code.
type Pin string

// UnmarshalJSON also takes a bare number, since refusing it would leave the
// kiosk unlocked.
func (p *Pin) UnmarshalJSON(raw []byte) error {
	if strings.Trim(string(raw), "0123456789") == "" {
		*p = Pin(raw)
		return nil
	}
	return json.Unmarshal(raw, (*string)(p))
}

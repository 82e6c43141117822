package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"image"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlour/engine/config"
	"parlour/engine/locale"
	"parlour/engine/rules/memory"
)

// Flags is the command line of a start that opens a window. What was not given is zero.
type Flags struct {
	Dir, Data, Trace string
	Scene            string
	Words, Cards     string
	Name             string
	Board            memory.Size
	Players          int
	Delay            time.Duration
	Language         string
	Seed             *uint64
	Size             image.Point

	Mute, Fullscreen, Kiosk, Version bool
}

const minWindow, maxWindow = 100, 8192

// ParseFlags reads the command line. A wrong flag is left out and the rest is
// read, since a web page has to go on. The error is flag.ErrHelp, or else
// joins a message for each wrong flag.
func ParseFlags(args []string) (Flags, error) {
	var f Flags
	var wrong []error
	set := flag.NewFlagSet("parlour", flag.ContinueOnError)
	for name, text := range map[string]*string{"dir": &f.Dir, "data": &f.Data, "trace": &f.Trace, "words": &f.Words, "cards": &f.Cards, "name": &f.Name} {
		set.StringVar(text, name, "", "")
	}
	for name, on := range map[string]*bool{"mute": &f.Mute, "fullscreen": &f.Fullscreen, "kiosk": &f.Kiosk, "version": &f.Version} {
		set.BoolVar(on, name, false, "")
	}
	checked := func(name string, allowed locale.Message, take func(string) bool) {
		set.Func(name, "", func(value string) error {
			if !take(value) {
				wrong = append(wrong, locale.NewMessage("flags.bad-value", name, value, allowed))
			}
			return nil
		})
	}
	oneOf := func(name string, into *string, values []string) {
		checked(name, locale.NewMessage("allowed.one-of", strings.Join(values, ", ")), func(value string) bool {
			return takeIf(slices.Contains(values, value), into, value)
		})
	}
	count := func(name string, into *int, most int) {
		checked(name, locale.NewMessage("allowed.whole", 1, most), func(value string) bool {
			n, err := strconv.Atoi(value)
			return takeIf(err == nil && n >= 1 && n <= most, into, n)
		})
	}
	oneOf("scene", &f.Scene, append([]string{"menu"}, config.Games...))
	oneOf("lang", &f.Language, locale.Codes())
	count("rows", &f.Board.Rows, memory.MaxSide)
	count("columns", &f.Board.Columns, memory.MaxSide)
	count("players", &f.Players, memory.MaxPlayers)
	checked("delay", locale.NewMessage("allowed.duration", "0.2s", "10s"), f.takeDelay)
	checked("seed", locale.NewMessage("allowed.seed"), f.takeSeed)
	checked("size", locale.NewMessage("allowed.size", minWindow, maxWindow), f.takeSize)

	rest, err := parseFlags(set, args)
	if errors.Is(err, flag.ErrHelp) {
		return f, err
	}
	if len(rest) > 0 {
		err = locale.NewMessage("flags.unknown-command", rest[0])
	}
	return f, errors.Join(append(wrong, err)...)
}

func takeIf[T any](ok bool, into *T, value T) bool {
	if ok {
		*into = value
	}
	return ok
}

func (f *Flags) takeDelay(value string) bool {
	delay, err := time.ParseDuration(value)
	if err != nil {
		delay, err = time.ParseDuration(value + "s")
	}
	return takeIf(err == nil && delay.Seconds() >= config.MinDelay && delay.Seconds() <= config.MaxDelay, &f.Delay, delay)
}

func (f *Flags) takeSeed(value string) bool {
	seed, err := strconv.ParseUint(value, 10, 64)
	if negative, signedErr := strconv.ParseInt(value, 10, 64); signedErr == nil {
		seed, err = uint64(negative), nil
	}
	return takeIf(err == nil, &f.Seed, &seed)
}

func (f *Flags) takeSize(value string) bool {
	across, down, _ := strings.Cut(strings.ToLower(value), "x")
	width, _ := strconv.Atoi(across) // What is no number is 0, and so too small.
	height, _ := strconv.Atoi(down)
	return takeIf(min(width, height) >= minWindow && max(width, height) <= maxWindow, &f.Size, image.Pt(width, height))
}

// Override lays the flags that are settings over s.
func (f Flags) Override(s *config.Settings) {
	s.Language = cmp.Or(f.Language, s.Language)
	s.Sound = s.Sound && !f.Mute
	s.Fullscreen = s.Fullscreen || f.Fullscreen
	s.Memory.Size.Rows = cmp.Or(f.Board.Rows, s.Memory.Size.Rows)
	s.Memory.Size.Columns = cmp.Or(f.Board.Columns, s.Memory.Size.Columns)
	s.Memory.Players = cmp.Or(f.Players, s.Memory.Players)
	s.Memory.DelaySeconds = cmp.Or(f.Delay.Seconds(), s.Memory.DelaySeconds)
}

// Causes is each message in an error from ParseFlags.
func Causes(err error) []error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		return joined.Unwrap()
	}
	return nil
}

// Misuse answers an error from ParseFlags, and returns the exit status.
func Misuse(err error, stdout, stderr io.Writer, language locale.Language) int {
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(stdout, language.Text("flags.usage"))
		return exitOK
	}
	c := console{stdout, stderr, language}
	for _, cause := range Causes(err) {
		c.warn(cause)
	}
	fmt.Fprintln(stderr, "\n"+language.Text("flags.usage"))
	return exitUsage
}

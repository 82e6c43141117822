package cli

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

// Flags is the command line of a start that opens a window. What was not given is zero.
type Flags struct {
	Dir, Data, Trace string
	Scene            string
	Words, Cards     string
	Name             string
	Players          int
	Seed             *uint64
	Size             image.Point
	Kiosk, Version   bool
	NoKiosk          bool // -kiosk=false, which overrides kiosk.start
	// Settings is what the flags lay over settings.json.
	Settings prefs.Values
}

const minWindow, maxWindow = 100, 8192

// ParseFlags reads the command line. A wrong flag is left out and the rest is
// read, since a web page has to go on. The error is flag.ErrHelp, or else
// joins a message for each wrong flag.
func ParseFlags(args []string, games []game.Definition) (Flags, error) {
	f := Flags{Settings: prefs.Values{}}
	var mute, fullscreen bool
	var language string
	var wrong []error
	set := flag.NewFlagSet("parlour", flag.ContinueOnError)
	stringFlags := map[string]*string{
		"dir": &f.Dir, "data": &f.Data, "trace": &f.Trace, "words": &f.Words, "cards": &f.Cards, "name": &f.Name,
	}
	for name, text := range stringFlags {
		set.StringVar(text, name, "", "")
	}
	boolFlags := map[string]*bool{"mute": &mute, "fullscreen": &fullscreen, "kiosk": &f.Kiosk, "version": &f.Version}
	for name, on := range boolFlags {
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
			return setIf(slices.Contains(values, value), into, value)
		})
	}
	oneOf("scene", &f.Scene, append([]string{ui.MenuScene}, game.Names(games)...))
	oneOf("lang", &language, locale.Codes())
	for _, definition := range games {
		for _, own := range definition.Flags {
			allowed := own.Setting.Allowed
			if own.Read != nil {
				allowed = own.Allowed
			}
			checked(own.Name, allowed, func(typed string) bool { return f.takeSetting(own, typed) })
		}
	}
	allowedPlayers := locale.NewMessage("allowed.whole", 1, game.MaxSeats)
	checked("players", allowedPlayers, func(typed string) bool { return f.takePlayers(typed, games) })
	checked("seed", locale.NewMessage("allowed.seed"), f.takeSeed)
	checked("size", locale.NewMessage("allowed.size", minWindow, maxWindow), f.takeSize)

	rest, err := parseFlags(set, args)
	if errors.Is(err, flag.ErrHelp) {
		return f, err
	}
	set.Visit(func(given *flag.Flag) { f.NoKiosk = f.NoKiosk || given.Name == "kiosk" && !f.Kiosk })
	if language != "" {
		f.Settings[prefs.Language.Path] = language
	}
	if mute {
		f.Settings[prefs.Sound.Path] = false
	}
	if fullscreen {
		f.Settings[prefs.Fullscreen.Path] = true
	}
	if len(rest) > 0 {
		err = locale.NewMessage("flags.unknown-command", rest[0], strings.Join(commandNames(), ", "))
	}
	return f, errors.Join(append(wrong, err)...)
}

func setIf[T any](ok bool, into *T, value T) bool {
	if ok {
		*into = value
	}
	return ok
}

func (f *Flags) takeSetting(own game.Flag, typed string) bool {
	if own.Read != nil {
		typed = own.Read(typed)
	} else if number, err := strconv.Atoi(typed); err == nil {
		typed = strconv.Itoa(number) // JSON has no "04" or "+4".
	}
	value, ok := own.Setting.Parse(typed)
	if ok {
		f.Settings[own.Setting.Path] = value
	}
	return ok
}

// takePlayers also sets the number of seats in each game that has a setting for it.
func (f *Flags) takePlayers(typed string, games []game.Definition) bool {
	count, err := strconv.Atoi(typed)
	if err != nil || count < 1 || count > game.MaxSeats {
		return false
	}
	f.Players = count
	for _, definition := range games {
		if key := definition.Seating.CountKey; key != nil {
			f.Settings[key.Path] = count
		}
	}
	return true
}

func (f *Flags) takeSeed(value string) bool {
	seed, ok := parseSeed(value)
	return setIf(ok, &f.Seed, &seed)
}

func parseSeed(value string) (seed uint64, ok bool) {
	seed, err := strconv.ParseUint(value, 10, 64)
	if negative, signedErr := strconv.ParseInt(value, 10, 64); signedErr == nil {
		seed, err = uint64(negative), nil
	}
	return seed, err == nil
}

func (f *Flags) takeSize(value string) bool {
	across, down, _ := strings.Cut(strings.ToLower(value), "x")
	width, _ := strconv.Atoi(across) // A text that is not a number gives 0, which is too small.
	height, _ := strconv.Atoi(down)
	return setIf(min(width, height) >= minWindow && max(width, height) <= maxWindow, &f.Size, image.Pt(width, height))
}

// Causes is each message in an error from ParseFlags.
func Causes(err error) []error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		return joined.Unwrap()
	}
	return nil
}

// Misuse answers an error from ParseFlags, and returns the exit status.
func (c Console) Misuse(err error) int {
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(c.Stdout, c.usage())
		return exitOK
	}
	for _, cause := range Causes(err) {
		c.warn(cause)
	}
	fmt.Fprintln(c.Stderr, "\n"+c.usage())
	return exitUsage
}

// usage lists the commands and the flags, with each game's name and its own flags.
func (c Console) usage() string {
	scenes := append([]string{ui.MenuScene}, game.Names(c.Games)...)
	var gameFlags strings.Builder
	for _, definition := range c.Games {
		if len(definition.Flags) > 0 {
			gameFlags.WriteString(c.Language.Translate(definition.Name + ".usage"))
		}
	}
	return c.Language.Translate("flags.usage", strings.Join(scenes, ", "), gameFlags.String())
}

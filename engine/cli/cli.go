// Package cli has the commands that need no display, such as check, pack and backup.
//
// Each takes the arguments after its name and returns the exit status. Results
// go to standard output, and messages to standard error.
package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"

	"parlour/engine/game"
	"parlour/engine/locale"
)

// The exit statuses.
const (
	exitOK      = 0
	exitFailure = 1
	exitUsage   = 2
)

// Console holds what the commands share: their output streams, the language and the games.
type Console struct {
	Stdout, Stderr io.Writer
	// Exact is standard output for JSON and CSV, if Stdout may change the encoding.
	Exact    io.Writer
	Language locale.Language
	Games    []game.Definition
	Edition  fs.FS // the stock site, to publish games with; it may be nil
}

// Command is the command with a name, or nil.
func (c Console) Command(name string) func(args []string) (status int) { return c.commands()[name] }

func commandNames() []string { return slices.Sorted(maps.Keys(Console{}.commands())) }

func (c Console) commands() map[string]func([]string) int {
	return map[string]func([]string) int{
		"backup":   c.Backup,
		"check":    c.Check,
		"classes":  c.Classes,
		"pack":     c.Pack,
		"print":    c.Print,
		"progress": c.Progress,
		"publish":  c.Publish,
		"restore":  c.Restore,
		"scores":   c.Scores,
		"suggest":  c.Suggest,
		"visits":   c.Visits,
	}
}

func (c Console) exact() io.Writer { return cmp.Or(c.Exact, c.Stdout) }

// fail reports why the command could not be done.
func (c Console) fail(err error) int {
	c.warn(err)
	return exitFailure
}

func (c Console) warn(err error) { fmt.Fprintln(c.Stderr, locale.Printable(c.Language.Explain(err))) }

// warnEach is warn for each problem that is not nil.
func (c Console) warnEach(problems ...error) {
	for _, each := range problems {
		if each != nil {
			c.warn(each)
		}
	}
}

// misuse answers a command line that cannot be run. Err may be nil.
func (c Console) misuse(err error, usage string) int {
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(c.Stdout, usage)
		return exitOK
	}
	if err != nil {
		c.warn(err)
	}
	fmt.Fprintln(c.Stderr, usage)
	return exitUsage
}

// parseFlags returns the arguments that are not flags. Unlike the flag package,
// it takes flags after them too.
func parseFlags(flags *flag.FlagSet, args []string) ([]string, error) {
	flags.SetOutput(io.Discard)
	var paths []string
	for {
		err := flags.Parse(args)
		used, rest := args[:len(args)-flags.NArg()], flags.Args()
		switch {
		case errors.Is(err, flag.ErrHelp):
			return nil, err
		case err != nil:
			return nil, locale.NewMessage("cli.unknown-flag", args[max(len(used)-1, 0)])
		case len(rest) == 0, len(used) > 0 && used[len(used)-1] == "--":
			return append(paths, rest...), nil
		}
		paths, args = append(paths, rest[0]), rest[1:]
	}
}

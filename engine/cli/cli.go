// Package cli has the commands that need no display: check, pack and scores.
//
// Each takes the arguments after its name and returns the exit status. Results
// go to standard output, and messages to standard error.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"

	"parlour/engine/locale"
)

// The exit statuses.
const (
	exitOK      = 0
	exitFailure = 1
	exitUsage   = 2
)

// console is where a command speaks, and in which language.
type console struct {
	stdout, stderr io.Writer
	language       locale.Language
}

// fail reports why the command could not be done.
func (c console) fail(err error) int {
	c.warn(err)
	return exitFailure
}

func (c console) warn(err error) { fmt.Fprintln(c.stderr, locale.Printable(c.language.Explain(err))) }

// misuse answers a command line that cannot be run. Err may be nil.
func (c console) misuse(err error, usage string) int {
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(c.stdout, usage)
		return exitOK
	}
	if err != nil {
		c.warn(err)
	}
	fmt.Fprintln(c.stderr, usage)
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

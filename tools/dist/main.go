// Dist builds what Parlour is handed out as: the web site, and the archives of
// a release. Run it from the checkout.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
)

const usage = `usage:
  go run ./tools/dist web [-o DIR] [-game game.zip]             write the web site
  go run ./tools/dist web -as site|file|scorm [-o OUT] [PATH]   the same, or one HTML file, or a course package
  go run ./tools/dist serve [-addr HOST:PORT] [-game game.zip]  build the site, and serve it on loopback
  go run ./tools/dist release [-only SYSTEM] [-site URL]        build the archives`

// errUsage ends the program with status 2. What was wrong has been printed.
var errUsage = errors.New("wrong usage")

func main() {
	commands := map[string]func(args []string) error{"web": web, "serve": serve, "release": release}
	if len(os.Args) < 2 || commands[os.Args[1]] == nil {
		fmt.Fprintln(os.Stderr, usage)
		os.Exit(2)
	}
	switch err := commands[os.Args[1]](os.Args[2:]); {
	case err == nil, errors.Is(err, flag.ErrHelp):
	case errors.Is(err, errUsage):
		os.Exit(2)
	default:
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

// parseFlags reads a command's flags. It refuses other arguments.
func parseFlags(flags *flag.FlagSet, args []string) error {
	switch err := flags.Parse(args); {
	case err != nil:
		return asUsageError(err)
	case flags.NArg() > 0:
		fmt.Fprintf(flags.Output(), "unexpected argument %q\n", flags.Arg(0))
		flags.Usage()
		return errUsage
	}
	return nil
}

// asUsageError takes a failure that the flag package has printed.
func asUsageError(err error) error {
	if errors.Is(err, flag.ErrHelp) {
		return err
	}
	return errUsage
}

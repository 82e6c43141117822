package main

import (
	"errors"
	"flag"
)

func web(args []string) error {
	flags := flag.NewFlagSet("web", flag.ContinueOnError)
	dir := flags.String("o", "dist/web", "the `folder` to write the site to")
	game := flags.String("game", "", "a game folder, or a `zip` of one, for the site to open with")
	if err := parseFlags(flags, args); err != nil {
		return err
	}
	return buildSite(*dir, *game)
}

func serve([]string) error { return errors.ErrUnsupported }

// buildSite writes the site to dir. GameZip may be "".
func buildSite(dir, gameZip string) error { return errors.ErrUnsupported }

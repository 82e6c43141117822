package cli

import (
	"bufio"
	"context"
	"flag"
	"os"

	"parlour/engine/backup"
	"parlour/engine/filetree"
	"parlour/engine/formats"
	"parlour/engine/game"
	"parlour/engine/prefs/audit"
	"parlour/engine/problem"
)

// Check runs "parlour check [-json] PATH".
func (c Console) Check(args []string) int {
	flags := flag.NewFlagSet("check", flag.ContinueOnError)
	asJSON := flags.Bool("json", false, "")
	paths, err := parseFlags(flags, args)
	if err != nil || len(paths) != 1 || paths[0] == "" {
		return c.misuse(err, c.Language.Translate("check.usage"))
	}
	if fsys, name := filetree.Locate(paths[0]); backup.Is(fsys, name) {
		return c.checkBackup(fsys, name, *asJSON)
	}
	found, err := c.inspect(context.Background(), paths[0])
	if err == nil {
		err = found.Verify(context.Background())
	}
	if err != nil {
		return c.fail(err)
	}
	out := bufio.NewWriter(c.Stdout)
	if *asJSON {
		out.Reset(c.exact())
		writeJSON(out, found, c.Language)
	} else {
		writeSummary(out, found, paths[0], c.Language)
	}
	if err := out.Flush(); err != nil {
		return c.fail(err)
	}
	if !*asJSON || !isUsable(found) {
		c.warnAll(found.Problems)
	}
	if !isUsable(found) {
		return exitFailure
	}
	return exitOK
}

// inspect reads whatever lies at a path on the disk.
func (c Console) inspect(ctx context.Context, path string) (formats.Found, error) {
	if _, err := os.Stat(path); err != nil {
		// The whole path is named, since the mistake may be in any part of it.
		problems := []problem.Problem{{File: path, Cause: err}}
		return formats.Found{Problems: problems}, nil //nolint:nilerr // It is reported as a problem.
	}
	fsys, name := filetree.Locate(path)
	return formats.Inspect(ctx, fsys, name, audit.For(game.Schema(c.Games)), nil)
}

func isUsable(found formats.Found) bool { return !found.IsEmpty() || found.Settings != nil }

func (c Console) warnAll(problems []problem.Problem) {
	for _, each := range problems {
		c.warn(each)
	}
}

package cli

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"parlour/engine/backup"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/platform"
	"parlour/engine/prefs"
	"parlour/engine/problem"
	"parlour/engine/storage"
)

// Backup runs "parlour backup [-data DIR] -o FILE".
func (c Console) Backup(args []string) int {
	flags := flag.NewFlagSet("backup", flag.ContinueOnError)
	dir := flags.String("data", "", "")
	output := flags.String("o", "", "")
	code := flags.String("lang", string(c.Language), "")
	rest, err := parseFlags(flags, args)
	c.Language = locale.Match(*code)
	if err != nil || len(rest) > 0 || *output == "" {
		return c.misuse(err, c.Language.Translate("backup.usage"))
	}
	source, err := c.backupSource(*dir, *output)
	if err != nil {
		return c.fail(err)
	}

	// Ctrl+C must not leave the temporary file behind.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	var leftOut []error
	err = writeAtomically(*output, func(w io.Writer) (err error) {
		leftOut, err = backup.Write(ctx, w, source, nil)
		return err
	})
	switch {
	case err != nil && ctx.Err() != nil:
		return c.fail(problem.New(*output, "backup.interrupted"))
	case err != nil:
		return c.fail(err)
	case len(leftOut) > 0:
		c.warnEach(leftOut...)
		return exitFailure
	}
	backup.NoteLast(source.Files, source.Time)
	fmt.Fprintln(c.Stdout, locale.Printable(c.Language.Labelled(c.Language.Translate("backup.saved"), *output)))
	return exitOK
}

func (c Console) backupSource(dir, output string) (backup.Source, error) {
	files, err := platform.DataFiles(dir)
	if err != nil {
		return backup.Source{}, err
	}
	// After a typing mistake, an empty backup would look like a good one.
	root := files.Path(".")
	if info, err := os.Stat(root); err != nil {
		return backup.Source{}, problem.Problem{File: root, Cause: err}
	} else if !info.IsDir() {
		return backup.Source{}, problem.Problem{File: root, Cause: syscall.ENOTDIR}
	}
	own := nameInside(root, output)
	if backup.IsStored(own, game.Names(c.Games)) {
		return backup.Source{}, problem.New(output, "backup.is-data")
	}
	settings, problems := prefs.Open(game.Schema(c.Games), prefs.Sources{Data: files}, c.newQueue())
	if settings.Portable() == nil && len(problems) > 0 {
		c.warn(problem.New(files.Path("settings.json"), "backup.left-out", problem.From("", problems[0]).Cause))
	}
	return backup.Source{Files: files, Settings: settings.Portable(), Skip: own, Time: time.Now()}, nil
}

// nameInside is a path's slash-separated name in a folder, or "" if it lies elsewhere.
func nameInside(folder, path string) string {
	folder, _ = filepath.Abs(folder) // Without a working directory, Rel fails too.
	path, _ = filepath.Abs(path)
	name, err := filepath.Rel(folder, path)
	if err != nil || !filepath.IsLocal(name) {
		return ""
	}
	return filepath.ToSlash(name)
}

// newQueue returns a queue whose problems go to standard error.
func (c Console) newQueue() *storage.Queue { return storage.NewQueue(c.warnEach) }

// printParts prints a sentence, and a line for each part of a backup.
func (c Console) printParts(sentence string, parts []backup.Part) {
	lines := append([]string{locale.Printable(sentence)}, backup.Describe(parts, c.Language)...)
	fmt.Fprintln(c.Stdout, strings.Join(lines, "\n  "))
}

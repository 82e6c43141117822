package cli

import (
	"bufio"
	"cmp"
	"context"
	"flag"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"parlour/engine/backup"
	"parlour/engine/filetree"
	"parlour/engine/formats"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/platform"
	"parlour/engine/prefs"
	"parlour/engine/problem"
	"parlour/engine/records"
	"parlour/engine/sound"
	"parlour/engine/storage"
)

// Restore runs "parlour restore [-data DIR] [-settings] FILE".
func (c Console) Restore(args []string) int {
	flags := flag.NewFlagSet("restore", flag.ContinueOnError)
	dir := flags.String("data", "", "")
	takesSettings := flags.Bool("settings", false, "")
	code := flags.String("lang", string(c.Language), "")
	paths, err := parseFlags(flags, args)
	c.Language = locale.Match(*code)
	if err != nil || len(paths) != 1 || paths[0] == "" {
		return c.misuse(err, c.Language.Translate("backup.restore-usage"))
	}
	opened, err := c.openBackup(paths[0])
	if err != nil {
		return c.fail(err)
	}
	files, err := platform.DataFiles(*dir)
	if err != nil {
		return c.fail(err)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	c.Stderr = &lockedWriter{w: c.Stderr} // The queue reports from its own goroutine.
	outcome := c.restore(ctx, opened, files, *takesSettings)
	c.warnEach(outcome.Problems...)
	if ctx.Err() != nil {
		return c.fail(problem.New(paths[0], "backup.interrupted"))
	}
	c.printParts(outcome.Sentence(c.Language), outcome.CameIn)
	if !outcome.IsWhole() {
		return exitFailure
	}
	return exitOK
}

func (c Console) openBackup(path string) (*backup.Backup, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, problem.Problem{File: path, Cause: err}
	}
	fsys, name := filetree.Locate(path)
	return backup.Open(fsys, name, game.Names(c.Games))
}

func (c Console) restore(ctx context.Context, b *backup.Backup, files storage.Files, withSettings bool) backup.Outcome {
	queue := c.newQueue()
	stored, problems := records.Open(files, queue, game.Names(c.Games))
	c.warnEach(problems...)
	target := backup.Target{
		Records:        stored,
		Queue:          queue,
		Sounds:         sound.NewEffects(files, queue),
		ReplacesSounds: withSettings,
	}
	outcome := b.Restore(ctx, target, nil)
	if !withSettings || b.Settings == nil || ctx.Err() != nil {
		return outcome
	}
	// What is wrong with the present settings is reported below, if it keeps the backup's from being taken.
	settings, _ := prefs.Open(game.Schema(c.Games), prefs.Sources{Data: files}, queue)
	done := make(chan struct{})
	settings.Restore(b.SettingsName(), b.Settings, func(changed bool, problems []error) {
		outcome.AddSettings(changed, problems)
		close(done)
	})
	<-done
	return outcome
}

// checkBackup is "parlour check" for a backup or a player's export.
func (c Console) checkBackup(fsys fs.FS, name string, asJSON bool) int {
	opened, err := backup.Open(fsys, name, game.Names(c.Games))
	if asJSON {
		// It has no words or pictures to play with as it is, and that is what the lists tell of.
		what := problem.New(name, "backup.is-backup")
		if err != nil {
			what = problem.From(name, err)
		}
		out := bufio.NewWriter(c.exact())
		writeJSON(out, formats.Found{Problems: []problem.Problem{what}}, c.Language)
		err = cmp.Or(err, out.Flush())
	}
	if err != nil {
		return c.fail(err)
	}
	if !asJSON {
		c.printParts(problem.New(name, "backup.is-backup").In(c.Language), opened.Holds)
	}
	c.warnEach(opened.Problems...)
	return exitOK
}

// lockedWriter makes a writer safe for concurrent use.
type lockedWriter struct {
	mu sync.Mutex
	w  io.Writer
}

func (l *lockedWriter) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.w.Write(p)
}

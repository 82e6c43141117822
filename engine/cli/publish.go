package cli

import (
	"context"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"parlour/engine/formats"
	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/publish"
)

// Publish runs "parlour publish [-as site|file|scorm] -o OUT [PATH]".
func (c Console) Publish(args []string) int {
	flags := flag.NewFlagSet("publish", flag.ContinueOnError)
	as := flags.String("as", string(publish.Site), "")
	output := flags.String("o", "", "")
	paths, err := parseFlags(flags, args)
	form := publish.Form(*as)
	if err != nil || len(paths) > 1 || slices.Contains(paths, "") || *output == "" ||
		!slices.Contains(publish.Forms, form) {
		return c.misuse(err, c.Language.Translate("edition.usage"))
	}
	if c.Edition == nil {
		return c.fail(publish.ErrNoEdition)
	}
	// Ctrl+C must not leave the temporary file behind.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	game, err := c.ReadGame(ctx, strings.Join(paths, ""), form, *output)
	if err == nil {
		err = c.WriteGame(ctx, *output, form, game)
	}
	switch {
	case err != nil && ctx.Err() != nil:
		return c.fail(problem.New(*output, "pack.interrupted"))
	case err != nil:
		return c.fail(err)
	}
	fmt.Fprintln(c.Stdout, locale.Printable(*output))
	if form == publish.Site {
		fmt.Fprintln(c.Stderr, c.Language.Translate("edition.embed"))
		fmt.Fprintln(c.Stderr, publish.EmbedLines(locale.Printable(game.Title), uploadedFolder(*output)))
	}
	return exitOK
}

// IsSiteFolder reports whether a game is written as a folder, and not as one file.
func IsSiteFolder(output string, form publish.Form) bool {
	return form == publish.Site && !strings.EqualFold(filepath.Ext(output), ".zip")
}

// uploadedFolder is a site's address from a page beside it, if its folder keeps the name that it has here.
func uploadedFolder(output string) string {
	name := filepath.Base(output)
	if !IsSiteFolder(output, publish.Site) {
		name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	return publish.FolderAddress(name)
}

// WriteGame publishes a game with the console's edition.
func (c Console) WriteGame(ctx context.Context, output string, form publish.Form, game publish.Game) error {
	if !IsSiteFolder(output, form) {
		return writeAtomically(output, func(w io.Writer) error { return publish.Write(ctx, w, form, c.Edition, game) })
	}
	if holdsOtherSite(output) {
		return problem.New(filepath.Join(output, publish.HomePage), "edition.other-site")
	}
	files, err := publish.SiteFiles(ctx, c.Edition, game)
	if err != nil {
		return err
	}
	// The folder may be on a host already. It then serves the site before until these two are in.
	last := []string{publish.HomePage, publish.ServiceWorker}
	first := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool {
		return slices.Contains(last, name)
	})
	for _, name := range slices.Concat(first, last) {
		if err := writeInFolder(filepath.Join(output, filepath.FromSlash(name)), files[name]); err != nil {
			return problem.Problem{File: output, Cause: err}
		}
	}
	return nil
}

// holdsOtherSite reports whether a folder has a home page that is not Parlour's.
func holdsOtherSite(dir string) bool {
	page, err := os.ReadFile(filepath.Join(dir, publish.HomePage))
	return err == nil && !publish.IsHomePage(page)
}

func writeInFolder(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

// wouldReplaceSource reports whether publishing would write over one of the user's originals.
func wouldReplaceSource(output string, form publish.Form, source string, found formats.Found) bool {
	if IsSiteFolder(output, form) {
		output = filepath.Join(output, publish.GameFile)
	}
	return isSource(output, source, found)
}

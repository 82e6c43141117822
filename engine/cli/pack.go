package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"parlour/engine/formats"
	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/storage"
)

// Pack runs "parlour pack -o game.zip DIR".
func (c Console) Pack(args []string) int {
	flags := flag.NewFlagSet("pack", flag.ContinueOnError)
	output := flags.String("o", "", "")
	paths, err := parseFlags(flags, args)
	if err != nil || len(paths) != 1 || paths[0] == "" || *output == "" {
		return c.misuse(err, c.Language.Translate("pack.usage"))
	}
	// Ctrl+C must not leave the temporary file behind.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	packed, err := c.pack(ctx, paths[0], *output)
	switch {
	case err != nil && ctx.Err() != nil:
		return c.fail(problem.New(*output, "pack.interrupted"))
	case err != nil:
		return c.fail(err)
	}
	fmt.Fprintln(c.Stdout, locale.Printable(*output+": "+contents(packed, c.Language)))
	return exitOK
}

func (c Console) pack(ctx context.Context, dir, output string) (formats.Packed, error) {
	// All is found before anything is written, so the output is never packed.
	found, err := c.inspect(ctx, dir)
	if err != nil {
		return formats.Packed{}, err
	}
	packed, err := writePack(ctx, &found, dir, output)
	c.warnAll(found.Problems)
	return packed, err
}

// writePack writes the zip file. It adds the problems that it meets to found.
func writePack(ctx context.Context, found *formats.Found, dir, output string) (formats.Packed, error) {
	nothing := problem.New(dir, "pack.nothing")
	if !isUsable(*found) {
		return formats.Packed{}, nothing
	}
	if isSource(output, dir, *found) {
		return formats.Packed{}, problem.New(output, "pack.is-source")
	}
	var packed formats.Packed
	err := writeAtomically(output, func(w io.Writer) (err error) {
		packed, err = formats.Pack(ctx, w, *found, nil)
		found.AddProblems(packed.Problems...)
		if err == nil && packed.IsEmpty() {
			return nothing
		}
		return err
	})
	return packed, err
}

// isSource reports whether writing output would replace one of the user's originals.
func isSource(output, dir string, found formats.Found) bool {
	old, err := os.Stat(output)
	if err != nil {
		return false
	}
	input, err := os.Stat(dir)
	return err == nil && !old.IsDir() && os.SameFile(old, input) || found.Uses(old)
}

func contents(packed formats.Packed, language locale.Language) string {
	parts := []string{
		language.Translate("pack.lists", packed.Lists),
		language.Translate("unit.pictures", packed.Pictures),
		language.Translate("pack.sounds", packed.Sounds),
	}
	if packed.HasSettings {
		parts = append(parts, language.Translate("check.settings"))
	}
	return strings.Join(parts, ", ")
}

// writeAtomically is storage.WriteFile with a problem.Problem for an error.
func writeAtomically(path string, write func(io.Writer) error) error {
	err := storage.WriteFile(path, write)
	if err == nil || errors.As(err, new(problem.Problem)) {
		return err
	}
	return problem.Problem{File: path, Cause: err}
}

package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"syscall"

	"parlour/engine/cards"
	"parlour/engine/filetree"
	"parlour/engine/locale"
	"parlour/engine/printed"
	"parlour/engine/problem"
)

// Print runs "parlour print -o cards.html PATH".
func (c Console) Print(args []string) int {
	flags := flag.NewFlagSet("print", flag.ContinueOnError)
	output := flags.String("o", "", "")
	var sides [2]string
	flags.StringVar(&sides[0], "first", "", "")
	flags.StringVar(&sides[1], "second", "", "")
	flags.Func("lang", "", func(code string) error {
		if !slices.Contains(locale.Codes(), code) {
			return errors.ErrUnsupported
		}
		c.Language = locale.Language(code)
		return nil
	})
	paths, err := parseFlags(flags, args)
	if err != nil || len(paths) != 1 || paths[0] == "" || *output == "" {
		return c.misuse(err, c.Language.Translate("print.usage"))
	}
	// Ctrl+C must not leave the temporary file behind.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	result, err := c.print(ctx, paths[0], *output, sides)
	for _, each := range result.Problems {
		c.warn(each)
	}
	switch {
	case err != nil && ctx.Err() != nil:
		return c.fail(problem.New(*output, "print.interrupted"))
	case err != nil:
		return c.fail(err)
	}
	pairs := c.Language.Translate("print.pairs", result.Pairs)
	sheets := c.Language.Translate("print.sheets", result.Sheets)
	fmt.Fprintln(c.Stdout, locale.Printable(*output+": "+pairs+", "+sheets))
	return exitOK
}

func (c Console) print(ctx context.Context, path, output string, sides [2]string) (result printed.Result, err error) {
	found, err := c.inspect(ctx, path)
	if err != nil {
		return result, err
	}
	c.warnAll(found.Problems)
	nothing := problem.New(path, "print.nothing")
	if !found.HasSets() {
		return result, nothing
	}
	if isSource(output, path, found) {
		return result, problem.New(output, "print.is-source")
	}
	_, title := filetree.Locate(path)
	page := printed.Page{Title: title, Language: c.Language}
	for _, set := range found.Sets() {
		set.Name = cmp.Or(set.Name, page.Title)
		page.Parts = append(page.Parts, printed.Part{Set: set, Sides: printed.UsualSides(set, c.Language)})
	}
	if len(page.Parts) == 1 {
		page.Title = page.Parts[0].Set.Name
	}
	missing := c.chooseSides(page.Parts, sides)
	if missing != "" {
		return result, problem.New(path, "print.no-side", missing)
	}
	err = writeAtomically(output, func(w io.Writer) (err error) {
		result, err = page.Write(ctx, w, nil)
		if errors.Is(err, printed.ErrNothing) {
			return nothing
		}
		return err
	})
	return result, err
}

// chooseSides gives each part the named sides that it has, and returns a name that none has.
func (c Console) chooseSides(parts []printed.Part, names [2]string) (missing string) {
	for i, name := range names {
		isFound := name == ""
		for p := range parts {
			part := &parts[p]
			side, ok := c.sideNamed(part.Set, name)
			if !ok {
				continue
			}
			if names[1-i] == "" && part.Sides[1-i] == side { // The side that was not named makes way.
				part.Sides[1-i] = part.Sides[i]
			}
			part.Sides[i], isFound = side, true
		}
		if !isFound {
			return name
		}
	}
	return ""
}

// sideNamed takes "picture", "word", "hint", a column's number or its language.
func (c Console) sideNamed(set cards.Set, name string) (side cards.Side, ok bool) {
	number, err := strconv.Atoi(name)
	switch {
	case name == "picture":
		side = cards.PictureSide
	case name == "word" && set.Deck:
		side = set.SideIn(string(c.Language))
	case name == "word":
		side = cards.WordSide
	case name == "hint":
		side = cards.HintSide
	case err == nil && number > 0:
		side = cards.Side(number - 1)
	case name != "" && set.Language(set.SideIn(name)) == name:
		side = set.SideIn(name)
	default:
		return side, false
	}
	return side, slices.Contains(printed.Sides(set), side)
}

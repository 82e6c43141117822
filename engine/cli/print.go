package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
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
	page := printed.Page{Kind: printed.Cards, Seed: rand.Uint64()}
	refused := paperFlags(flags, &page)
	paths, err := parseFlags(flags, args)
	err = cmp.Or(*refused, err)
	if err != nil || len(paths) != 1 || paths[0] == "" || *output == "" {
		return c.misuse(err, c.Language.Translate("print.usage"))
	}
	// Ctrl+C must not leave the temporary file behind.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	result, err := c.print(ctx, page, paths[0], *output, sides)
	for _, each := range result.Problems {
		c.warn(each)
	}
	switch {
	case err != nil && ctx.Err() != nil:
		return c.fail(problem.New(*output, "print.interrupted"))
	case err != nil:
		return c.fail(err)
	}
	summary := c.Language.Translate("paper.sheets", result.Sheets)
	if page.Kind == printed.Cards {
		pairs := c.Language.Translate("print.pairs", result.Pairs)
		sheets := c.Language.Translate("print.sheets", result.Sheets)
		summary = pairs + ", " + sheets
	}
	fmt.Fprintln(c.Stdout, locale.Printable(*output+": "+summary))
	return exitOK
}

// paperFlags adds the flags that fill in a page. After parsing, refused tells of a value that was not allowed.
func paperFlags(flags *flag.FlagSet, page *printed.Page) (refused *error) {
	refused = new(error)
	checked := func(name, allowed string, take func(string) bool) {
		flags.Func(name, "", func(value string) error {
			if !take(value) {
				*refused = locale.NewMessage("paper.bad-flag", "-"+name, value, allowed)
			}
			return *refused
		})
	}
	checked("kind", "cards, test, match, search, bingo", func(value string) bool {
		page.Kind = printed.Kind(value)
		return slices.Contains(printed.Kinds(), page.Kind)
	})
	checked("copies", fmt.Sprint("1–", printed.MaxCopies), func(value string) bool {
		copies, err := strconv.Atoi(value)
		page.Copies = copies
		return err == nil && copies >= 1 && copies <= printed.MaxCopies
	})
	checked("seed", "0, 1, 2 …", func(value string) bool {
		seed, ok := parseSeed(value)
		page.Seed = seed
		return ok
	})
	flags.BoolVar(&page.WordsOnly, "words-only", false, "")
	return refused
}

func (c Console) print(
	ctx context.Context,
	page printed.Page,
	path, output string,
	sides [2]string,
) (result printed.Result, err error) {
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
	page.Title, page.Language = title, c.Language
	for _, set := range found.Sets() {
		set.Name = cmp.Or(set.Name, page.Title)
		page.Parts = append(page.Parts, printed.Part{Set: set, Sides: page.Kind.UsualSides(set, c.Language)})
	}
	if len(page.Parts) == 1 {
		page.Title = page.Parts[0].Set.Name
	}
	missing := c.chooseSides(page.Parts, sides)
	if missing != "" {
		return result, problem.New(path, "print.no-side", missing)
	}
	if page.Kind != printed.Cards {
		// A refusal is told here, since it is about the sets and not about the file to be written.
		_, err = page.Preview()
		if err != nil {
			return result, problem.New(path, "paper.passed-over", err)
		}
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

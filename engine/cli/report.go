package cli

import (
	"bufio"
	"flag"
	"io"

	"parlour/engine/locale"
	"parlour/engine/platform"
	"parlour/engine/storage"
)

// report is a command that prints something from the data directory.
type report[T any] struct {
	name, usage string // the usage is the key of a text
	read        func(storage.Files) (stored T, problems []error, err error)
	// These may ignore write errors, since the buffer keeps the first one for Flush.
	asText, asCSV func(Console, io.Writer, T)
}

func (r report[T]) run(c Console, args []string) int {
	flags := flag.NewFlagSet(r.name, flag.ContinueOnError)
	dir := flags.String("data", "", "")
	asCSV := flags.Bool("csv", false, "")
	code := flags.String("lang", string(c.Language), "")
	rest, err := parseFlags(flags, args)
	c.Language = locale.Match(*code)
	if err != nil || len(rest) > 0 {
		return c.misuse(err, c.Language.Translate(r.usage))
	}
	files, err := platform.DataFiles(*dir)
	if err != nil {
		return c.fail(err)
	}
	stored, problems, err := r.read(files)
	if err != nil {
		return c.fail(err)
	}
	for _, problem := range problems {
		c.warn(problem)
	}
	stdout, write := c.Stdout, r.asText
	if *asCSV {
		stdout, write = c.exact(), r.asCSV
	}
	out := bufio.NewWriter(stdout)
	write(c, out, stored)
	if err := out.Flush(); err != nil {
		return c.fail(err)
	}
	return exitOK
}

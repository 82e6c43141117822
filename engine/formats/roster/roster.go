// Package roster reads the names in a class list, as teachers type, paste and save it.
package roster

import (
	"context"
	"io/fs"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"parlour/engine/formats/csvscan"
	"parlour/engine/formats/words"
)

// The limits of one reading, which lie far beyond any class.
const (
	mostFiles = 20
	mostBytes = 1 << 20
)

// Read returns the names in some files, and what is wrong with those that cannot be read. It blocks.
func Read(ctx context.Context, files fs.FS) (names []string, problems []error) {
	count := 0
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		count++
		if count > mostFiles {
			return fs.SkipAll
		}
		text, err := words.ReadPlain(ctx, files, path)
		if err != nil {
			problems = append(problems, err)
		} else {
			names = append(names, Parse(text)...)
		}
		return ctx.Err()
	})
	if err != nil {
		problems = append(problems, err)
	}
	return names, problems
}

// Parse returns the names in a text, in its order. They may stand on lines, in a table's columns, or one after
// another with commas between. Titles, headers, numbers and addresses are left out. A name may be there twice.
func Parse(text string) (names []string) {
	text = strings.ToValidUTF8(text[:min(len(text), mostBytes)], "")
	lines := linesOf(commas.Replace(words.Decode([]byte(text))))
	for _, cell := range namesIn(rowsOf(lines)) {
		if name := tidy(cell); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// commas makes the Arabic and East Asian commas plain ones.
var commas = strings.NewReplacer("،", ",", "，", ",", "、", ",", "؛", ";")

// linesOf leaves out empty lines, rules, comments, and Excel's note of the separator.
func linesOf(text string) []string {
	return slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool {
		isComment := strings.HasPrefix(line, "# ") && !strings.ContainsAny(line, "\t;")
		return strings.Trim(line, " \t,;|-=_:\"") == "" || isComment || strings.HasPrefix(line, "sep=")
	})
}

// table is the rows of a text. None is empty, or ends in an empty cell.
type table struct {
	rows [][]string
	// isProse is set if a space follows the commas, as when a person has typed them.
	isProse bool
}

func rowsOf(lines []string) table {
	separator := separatorOf(lines)
	text := strings.Join(lines, "\n")
	t := table{isProse: separator == "," && 2*strings.Count(text, ", ") > strings.Count(text, ",")}
	scanner := csvscan.New(text, csvscan.SeparatedBy(separator))
	for scanner.NextLine() {
		row := scanner.AppendRow(nil)
		for i, cell := range row {
			row[i] = strings.Join(strings.Fields(norm.NFC.String(cell)), " ")
		}
		for len(row) > 0 && row[len(row)-1] == "" {
			row = row[:len(row)-1]
		}
		if len(row) > 0 {
			t.rows = append(t.rows, row)
		}
	}
	return t
}

// separatorOf returns the first separator that half of the lines have. A tab is never part of a name.
func separatorOf(lines []string) string {
	for _, separator := range []string{"\t", ";", "|", ","} {
		count := 0
		for _, line := range lines {
			if strings.Contains(line, separator) {
				count++
			}
		}
		if 2*count >= len(lines) {
			return separator
		}
	}
	return "\t"
}

// tidy takes the numbering and an address off a name.
func tidy(cell string) string {
	parts := strings.Fields(words.WithoutMarker(cell))
	if len(parts) > 1 {
		parts = slices.DeleteFunc(parts, isAddress)
	}
	return strings.Trim(strings.Join(parts, " "), ",; ")
}

func isAddress(text string) bool {
	user, host, _ := strings.Cut(text, "@")
	return user != "" && strings.Contains(host, ".")
}

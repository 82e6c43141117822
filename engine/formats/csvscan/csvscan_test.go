package csvscan

import (
	"fmt"
	"strings"
	"testing"
)

func TestRowsAndTheirLines(t *testing.T) {
	plain, typed := SeparatedBy(","), SeparatedBy(",")
	typed.TrimCells, typed.SkipIndent = true, true
	for name, c := range map[string]struct {
		dialect    Dialect
		text, want string
	}{
		"empty cells and lines":   {plain, "a,,b,\n\nc", "1:a||b| 2: 3:c"},
		"quotes":                  {plain, `"a,b", "say ""hi""" ,c`, `1:a,b|say "hi"|c`},
		"a cell of two lines":     {plain, "\"a\nb\",c\nd", "1:a\nb|c 3:d"},
		"a quote never closed":    {plain, "\"a,b\nc,d", `1:"a|b 2:c|d`},
		"a quote closed by luck":  {plain, "\"a,b\nc,\"d\"", `1:"a|b 2:c|d`},
		"text after a quotation":  {plain, `"a" b,c`, `1:"a" b|c`},
		"spaces are kept":         {plain, ` a , " b "`, "1: a | b "},
		"spaces and tabs dropped": {typed, "\t\" a \"\t, b ", "1:a|b"},
	} {
		var rows []string
		for s := New(c.text, c.dialect); s.NextLine(); {
			line := s.Line()
			rows = append(rows, fmt.Sprint(line, ":", strings.Join(s.AppendRow(nil), "|")))
		}
		if got := strings.Join(rows, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

package words

import (
	"context"
	"io/fs"
	"strings"

	"parlour/engine/locale"
	"parlour/engine/problem"
)

// ReadPlain returns what a file holds as plain text, with no guess at what it means. The first rows of a
// spreadsheet or a document become lines, with tabs between their cells.
func ReadPlain(ctx context.Context, fsys fs.FS, name string) (string, error) {
	data, err := load(fsys, name)
	if err != nil {
		return "", problem.Problem{File: name, Cause: err}
	}
	text, err := plainText(ctx, name, data)
	if err != nil {
		return "", problem.Problem{File: name, Cause: err}
	}
	return text, nil
}

func plainText(ctx context.Context, name string, data []byte) (string, error) {
	if isOffice(name, data) {
		t := &table{file: name, options: Options{Separator: NoSeparator}}
		err := readOffice(data, t, &progressMeter{ctx: ctx})
		lines := make([]string, len(t.sample))
		for i, r := range t.sample {
			lines[i] = strings.Join(r.cells, "\t")
		}
		return strings.Join(lines, "\n"), err
	}
	text := withPlainBreaks(Decode(data))
	if isBinary(text) || isWebPage(text) {
		return "", locale.NewMessage("words.not-text")
	}
	return text, refuseByContent(data)
}

// WithoutMarker takes a bullet or a number, such as "3." or "c)", off the start of a line. It leaves what may be
// an initial or a sign.
func WithoutMarker(line string) string {
	kind, _, rest := cutMarker(line)
	if kind == dottedLetter || kind == tightBullet {
		return line
	}
	return rest
}

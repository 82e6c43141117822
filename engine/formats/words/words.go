// Package words reads word lists as people save them.
//
// A reader for each format (text.go, own.go, kvtml.go, json.go, markdown.go,
// office.go) hands rows of cells to a table. The table studies the first rows to
// find the headings and the columns, and then turns every row into an entry or a problem.
package words

import (
	"context"
	"io/fs"

	"parlour/engine/locale"
	"parlour/engine/problem"
)

const (
	// MaxBytes is the size of the largest file, and of an unpacked workbook or document.
	MaxBytes = 64 << 20
	// MaxWords is the number of entries in the longest list.
	MaxWords = 1_500_000
	// MaxColumns is the most columns that are read.
	MaxColumns = maxColumns
	// MaxCells is the most rows times columns. A larger list keeps only its words and hints.
	MaxCells = 5_000_000
	// MaxHintLength is the number of characters that are kept of any text.
	MaxHintLength = 5000
	// MaxLength is the number of characters in the longest word.
	MaxLength = 60
)

// Column describes one column of a file, so that a person can choose it.
type Column struct {
	Title  string // from the header row, if there is one
	Sample string // the first value
}

// List is what a file holds, in its order, and what was left out of it.
type List struct {
	Entries                Entries
	Problems               []problem.Problem
	Columns                []Column   // every column of the file
	WordColumn, HintColumn int        // from 1; 0 is none
	MoreColumns            []int      // the others that are kept
	JoinedColumns          []int      // those that are joined to the next
	IsGuessed              bool       // the columns could well be meant another way, which one of the Problems says too
	FirstRows              [][]string // the first rows that are kept, with the start of the text in every column of the file

	// How it was read. Each is zero where the file leaves no choice.
	Encoding          string
	Encodings         []Encoding // the possible encodings, the likeliest first
	IsEncodingInDoubt bool       // the second fits about as well
	Separator         string
	Separators        []string // the separators that occur in the file
	Header            Header
}

// Encoding is a code page, and a word of the file as it reads there.
type Encoding struct{ Name, Example string }

// Header is whether the first row has the columns' titles.
type Header int

// AnyHeader leaves it to the reader.
const (
	AnyHeader Header = iota
	WithHeader
	NoHeader
)

const (
	// NoColumn is the HintColumn that leaves the words without hints.
	NoColumn = -1
	// NoSeparator is the Separator that leaves each line whole.
	NoSeparator = "\n"
)

// Options correct what Read would guess. A zero value leaves it to Read.
type Options struct {
	Sheet                  Sheet  // of a workbook; with none, it is the first that has cells
	Encoding               string // the name of one of a List's Encodings
	Separator              string
	Header                 Header
	WordColumn, HintColumn int                 // from 1
	Uses                   map[int]Use         // what becomes of the other columns, by their number
	IsColumnAlone          bool                // the word's column is a list of its own, which may be shorter than the others
	Progress               func(share float64) // may be nil; called every few thousand lines
}

// Read reads a word list. Its error is ctx.Err() or a problem.Problem. When no
// word is usable, the List still has its Problems and Columns.
func Read(ctx context.Context, fsys fs.FS, name string, options Options) (List, error) {
	if err := ctx.Err(); err != nil {
		return List{}, err
	}
	data, err := load(fsys, name)
	if err != nil {
		return List{}, problem.Problem{File: name, Cause: err}
	}
	return options.Sheet.mark(parse(ctx, name, data, options))
}

func parse(ctx context.Context, name string, data []byte, options Options) (List, error) {
	t := &table{file: name, options: options}
	meter := &progressMeter{ctx: ctx, report: options.Progress}
	err := readAnyFormat(data, t, meter)
	if err == nil && t.isTooWide() {
		t = &table{file: name, options: options, onlyPairs: true}
		t.report(0, locale.NewMessage("words.too-wide"))
		err = readAnyFormat(data, t, meter)
	}
	if ctx.Err() != nil {
		return List{}, ctx.Err()
	}
	if err != nil {
		return List{}, problem.Problem{File: name, Cause: err}
	}
	if options.Progress != nil {
		options.Progress(1)
	}
	list, err := t.finish()
	list.Entries.detach(len(data))
	return list, err
}

func readAnyFormat(data []byte, t *table, p *progressMeter) error {
	if isOffice(t.file, data) {
		return readOffice(data, t, p)
	}
	if err := refuseByContent(data); err != nil {
		return err
	}
	text, encoding := decode(data, t.options.Encoding)
	text = withoutColours(withPlainBreaks(text))
	t.encoding = encoding
	standard, isJSON := standardizeJSON(t.file, text)
	switch {
	case isBlank(text):
		return locale.NewMessage("words.empty")
	case isOwn(text):
		return readOwn(text, t, p)
	case isKVTML(t.file, text):
		return readKVTML(text, t, p)
	case isBinary(text), isWebPage(text):
		return locale.NewMessage("words.not-text")
	case isJSON:
		return readJSON(standard, t, p)
	case isCode(text):
		return locale.NewMessage("words.code")
	case hasCardBlocks(text):
		return locale.NewMessage("words.other-cards")
	case isMarkdown(t.file, text):
		return readDocument(markdownBlocks(text), t, p)
	default:
		return readText(text, t, p)
	}
}

// progressMeter lets long work show its progress and be cancelled.
type progressMeter struct {
	ctx    context.Context
	report func(share float64)
	steps  int
}

// step is called for each line or element. It fails once the work is cancelled.
func (p *progressMeter) step(done, total int) error {
	const stepsPerReport = 4096
	p.steps++
	if p.steps%stepsPerReport != 0 {
		return nil
	}
	if p.report != nil {
		p.report(min(1, float64(done)/float64(total)))
	}
	return p.ctx.Err()
}

// secondHalf returns a meter that reports its progress as the second half of the whole, from 0.5 to 1.
func (p *progressMeter) secondHalf() *progressMeter {
	half := &progressMeter{ctx: p.ctx}
	if p.report != nil {
		half.report = func(share float64) { p.report((1 + share) / 2) }
	}
	return half
}

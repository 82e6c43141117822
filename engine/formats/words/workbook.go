package words

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"strconv"

	"parlour/engine/problem"
)

// MaxSheets is the most sheets with cells that are read from one workbook.
const MaxSheets = 1000

// Sheet is one of a workbook's several sheets. The zero value stands for a whole file.
type Sheet struct {
	Number int // from 1, among those that are not hidden
	Name   string
}

// Part is what one sheet holds, or a whole file that does not have several.
type Part struct {
	Sheet Sheet
	List  List
	Err   error // as from Read
}

// sheetVisitor is handed the sheets that are not hidden, in the workbook's order.
type sheetVisitor struct {
	// begin returns the table for a sheet's rows, or nil to pass over the sheet.
	begin func(sheet Sheet) *table
	// end is given the filled table, and why the sheet could not be read to its end. Its error ends the visit.
	end func(sheet Sheet, t *table, err error) error
	// firstRowOnly is set when it only matters whether a sheet is empty.
	firstRowOnly bool
}

var errSeenEnough = errors.New("the rest is not needed")

func (v sheetVisitor) hasSeenEnough(t *table) bool { return v.firstRowOnly && len(t.sample) > 0 }

// visitSheets reads an .xlsx or an .ods.
func (o *office) visitSheets(v sheetVisitor) (err error) {
	if o.format == openWorkbook {
		err = o.visitOpenSheets(v)
	} else {
		err = o.visitExcelSheets(v)
	}
	if errors.Is(err, errSeenEnough) {
		return nil
	}
	return err
}

// mustStop reports whether reading has failed for the whole workbook, and not just for the sheet at hand.
func (o *office) mustStop() bool { return o.cellBytes > MaxBytes || o.progress.ctx.Err() != nil }

// readOneSheet reads the sheet that the options ask for, or else the first that has cells.
func (o *office) readOneSheet(t *table) error {
	t.spreadsheet, t.pasted = true, true
	return o.visitSheets(sheetVisitor{
		begin: func(sheet Sheet) *table {
			if wanted := t.options.Sheet.Number; wanted != 0 && wanted != sheet.Number {
				return nil
			}
			return t
		},
		end: func(_ Sheet, t *table, err error) error {
			if err == nil && len(t.sample) > 0 {
				return errSeenEnough
			}
			return err
		},
	})
}

// ReadAll is Read for every sheet of a workbook that has cells and is not hidden. The limits of one list hold
// for them all together. Any other file, and a workbook with one such sheet, gives one part with the zero Sheet.
func ReadAll(ctx context.Context, fsys fs.FS, name string, progress func(share float64)) []Part {
	data, err := load(fsys, name)
	if err != nil {
		return []Part{{Err: problem.Problem{File: name, Cause: err}}}
	}
	o := openWorkbookIn(name, data, &progressMeter{ctx: ctx, report: progress})
	if o == nil {
		list, err := parse(ctx, name, data, Options{Progress: progress})
		return []Part{{List: list, Err: err}}
	}
	parts, err := o.readAllSheets(name, data)
	switch {
	case ctx.Err() != nil:
		return []Part{{Err: ctx.Err()}}
	case err != nil:
		return []Part{{Err: problem.Problem{File: name, Cause: explainOffice(name, err)}}}
	case len(parts) == 0:
		return []Part{{Err: problem.New(name, "words.none")}}
	case len(parts) == 1:
		parts[0].Sheet = Sheet{}
	}
	for i, part := range parts {
		parts[i].List, parts[i].Err = part.Sheet.mark(part.List, part.Err)
	}
	return parts
}

func (o *office) readAllSheets(name string, data []byte) (parts []Part, err error) {
	var budget Budget
	end := func(sheet Sheet, t *table, err error) error {
		part := Part{Sheet: sheet}
		switch {
		case err == nil && len(t.sample) == 0:
			return nil
		case len(parts) == MaxSheets:
			part.Err = problem.New(name, "content.too-many-sets", MaxSheets)
			parts = append(parts, part)
			return errSeenEnough
		case err != nil:
			part.Err = problem.Problem{File: name, Cause: explainOffice(name, err)}
		case t.isTooWide():
			part.List, part.Err = parse(o.progress.ctx, name, data, Options{Sheet: sheet})
		default:
			part.List, part.Err = t.finish()
			part.List.Entries.detach(len(data))
		}
		entries := part.List.Entries
		if err := budget.Take(entries.Len(), len(entries.Columns), entries.Bytes()); err != nil {
			part.List, part.Err = List{}, problem.Problem{File: name, Cause: err}
		}
		parts = append(parts, part)
		return nil
	}
	begin := func(Sheet) *table { return &table{file: name, spreadsheet: true, pasted: true} }
	err = o.visitSheets(sheetVisitor{begin: begin, end: end})
	return parts, err
}

// Sheets returns the sheets that ReadAll would give, without reading their rows. It is nil unless there are several.
func Sheets(fsys fs.FS, name string) (sheets []Sheet) {
	if !isOneOf(extension(name), ".xlsx .xlsm .ods") {
		return nil
	}
	data, _ := load(fsys, name) // What is wrong with the file is reported when it is read.
	o := openWorkbookIn(name, data, &progressMeter{ctx: context.Background()})
	if o == nil {
		return nil
	}
	err := o.visitSheets(sheetVisitor{
		firstRowOnly: true,
		begin:        func(Sheet) *table { return &table{file: name} },
		end: func(sheet Sheet, t *table, err error) error {
			if err != nil || len(t.sample) > 0 {
				sheets = append(sheets, sheet)
			}
			if len(sheets) == MaxSheets {
				return errSeenEnough
			}
			return nil
		},
	})
	if err != nil || len(sheets) < 2 {
		return nil
	}
	return sheets
}

// openWorkbookIn returns nil unless data is a workbook that can be opened.
func openWorkbookIn(name string, data []byte, p *progressMeter) *office {
	if !isOffice(name, data) {
		return nil
	}
	o, err := openOffice(name, data, p)
	if err != nil || o.format != excelWorkbook && o.format != openWorkbook {
		return nil
	}
	return o
}

func newSheet(number int, name string) Sheet {
	return Sheet{Number: number, Name: cmp.Or(excerpt(clean(truncateCell(name))), strconv.Itoa(number))}
}

// mark names the sheet in the problems that reading it gave.
func (s Sheet) mark(list List, err error) (List, error) {
	if s == (Sheet{}) {
		return list, err
	}
	for i, each := range list.Problems {
		list.Problems[i] = each.InSheet(s.Name)
	}
	if failure, isProblem := errors.AsType[problem.Problem](err); isProblem {
		return list, failure.InSheet(s.Name)
	}
	return list, err
}

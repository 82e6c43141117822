package printed

import (
	"fmt"
	"strconv"
)

// Below its heading, a sheet has this room, in millimetres.
const (
	bodyTop    = 37.0
	bodyHeight = SheetHeight - bodyTop
	keyTop     = 24.0
)

// say is one of the program's own texts.
func (p *plan) say(key string) phrase {
	return phrase{p.page.Language.Translate(key), string(p.page.Language)}
}

// pupilSheet begins a sheet with its title, lines for a name and a date, and what to do.
func (p *plan) pupilSheet(title, corner, instruction string) Sheet {
	sheet := titled(title, corner)
	sheet.add(p.blank("paper.name", Box{0, 14, 112, 9})...)
	sheet.add(p.blank("paper.date", Box{120, 14, 60, 9})...)
	sheet.add(p.say(instruction).in(Box{0, 27, SheetWidth, 7}, bodySize, Left))
	return sheet
}

// keySheet begins a sheet for the teacher.
func (p *plan) keySheet(title, corner, heading string) Sheet {
	sheet := titled(title, corner)
	sheet.IsKey = true
	sheet.add(p.say(heading).boldIn(Box{0, 13, SheetWidth, 8}, bodySize, Left))
	sheet.add(Mark{Shape: Rule, Box: Box{0, 13, SheetWidth, 9}})
	return sheet
}

func titled(title, corner string) (sheet Sheet) {
	sheet.add(phrase{text: title}.boldIn(Box{0, 0, 148, 12}, titleSize, Left))
	if corner != "" {
		sheet.add(phrase{text: corner}.boldIn(Box{150, 1.5, 30, 9}, titleSize, Right))
	}
	return sheet
}

// blank is a line to write on, with a label at its start.
func (p *plan) blank(label string, box Box) []Mark {
	return []Mark{
		p.say(label).in(Box{box.X, box.Y + box.H - 6, 24, 6}, smallSize, Left),
		{Shape: Rule, Box: box},
	}
}

// numberOf tells which of several sheets one is, and is "" for the only one.
func numberOf(index, count int) string {
	if count == 1 {
		return ""
	}
	return fmt.Sprintf("%d/%d", index+1, count)
}

// numberWidth is the room for a question's number.
const numberWidth = 10.0

// numberIn numbers the row in a box.
func numberIn(row Box, index int) Mark {
	row.W = numberWidth - 2.5
	return phrase{text: strconv.Itoa(index + 1)}.boldIn(row, smallSize, Right)
}

// place is where a row lies among several sheets.
type place struct {
	sheet int
	box   Box
}

// flow puts rows of some heights down columns, from a top edge on, and onto as many sheets as they take.
func flow(heights []float64, columns int, top float64) (places []place, sheets int) {
	const gap, rounding = 6.0, 0.001
	width := (SheetWidth - gap*float64(columns-1)) / float64(columns)
	column, y := 0, top
	for _, height := range heights {
		height = min(height, SheetHeight-top)
		if y+height > SheetHeight+rounding {
			column++
			y = top
		}
		x := float64(column%columns) * (width + gap)
		places = append(places, place{column / columns, Box{x, y, width, height}})
		y += height
	}
	return places, column/columns + 1
}

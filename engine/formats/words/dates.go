package words

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// dateStyles tells dates from numbers. A workbook stores a date as a count of
// days, and only the cell's style says that it is one.
type dateStyles struct {
	from1904 bool           // as old Macs count
	layouts  map[int]string // for time.Format, by the number of the style
}

// readStyles finds the styles that show dates or times. It ignores errors, since the words matter more than
// the dates.
func (c *dateStyles) readStyles(o *office, part string) {
	codes := map[string]string{ // Some of the formats that are built in.
		"14": "y", "15": "y", "16": "d", "17": "y", "18": "h", "19": "h", "20": "h", "21": "h", "22": "yh",
	}
	c.layouts = map[int]string{}
	style := 0
	_ = o.walk(part, func(open elementPath) error {
		switch id := open.up(0).attribute("numFmtId"); {
		case open.endsWith("numFmts", "numFmt"):
			codes[id] = withoutLiterals(open.up(0).attribute("formatCode"))
		case open.endsWith("cellXfs", "xf"):
			if layout := layoutOf(codes[id]); layout != "" {
				c.layouts[style] = layout
			}
			style++
		}
		return nil
	})
}

// withoutLiterals strips a number format of its quoted, bracketed and escaped text.
func withoutLiterals(code string) string {
	drop := func(string) string { return "" }
	code = replaceBetween(replaceBetween(code, `"`, `"`, drop), "[", "]", drop)
	parts := strings.Split(strings.ToLower(code), `\`)
	for i := 1; i < len(parts); i++ {
		parts[i] = parts[i][min(1, len(parts[i])):]
	}
	code = strings.Join(parts, "")
	return code[:min(len(code), 255)] // Excel allows no more.
}

// layoutOf is the ISO form of a date or a time, which reads the same in every
// language, or "" for a number.
func layoutOf(code string) string {
	switch date, clock := strings.ContainsAny(code, "yd"), strings.Contains(code, "h"); {
	case date && clock:
		return time.DateOnly + " 15:04"
	case date:
		return time.DateOnly
	case clock:
		return "15:04"
	}
	return ""
}

// format returns a number as a date or a time. It returns false if the style shows an ordinary number.
func (c dateStyles) format(number float64, style string) (text string, ok bool) {
	const year9999 = 2_958_465
	index, _ := strconv.Atoi(style) // A cell with no style has the first.
	layout := c.layouts[index]
	if inRange := number >= 0 && number <= year9999; layout == "" || !inRange {
		return "", false
	}
	start := time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
	if c.from1904 {
		start = time.Date(1904, time.January, 1, 0, 0, 0, 0, time.UTC)
	}
	return time.Unix(start.Unix()+int64(math.Round(number*24*60*60)), 0).UTC().Format(layout), true
}

package words

import (
	"strconv"
	"strings"
)

const wordBody = "word/document.xml"

// wordBlocks is the paragraphs and the rows of a .docx.
func (o *office) wordBlocks() document {
	styles := o.wordStyles()
	return func(take func(block, int, int) error) error {
		line, kind := 0, paragraph
		return o.walkPart(o.mainPart, func(open elementPath, done, total int) (err error) {
			add := func(kind blockKind, text string) {
				line++
				if err == nil {
					err = take(block{kind, line, text}, done, total)
				}
			}
			switch e := open.up(0); {
			case open.inside("Fallback") != nil: // It repeats a text box, for older programs.
			case open.inside("moveFrom") != nil, open.inside("del") != nil: // A tracked change took it away.
			case open.inside("rt") != nil: // It is a guide to the pronunciation, above the word.
			case open.endsWith("r", "t"):
				open.gather("p", string(e.text))
			case open.endsWith("r", "tab"):
				open.gather("p", "\t")
			case open.endsWith("r", "br"), open.endsWith("r", "cr"):
				open.gather("p", "\n")
			case open.endsWith("r", "noBreakHyphen"):
				open.gather("p", "-")
			case open.endsWith("pPr", "pStyle"):
				kind = styles[e.attribute("val")]
			case open.endsWith("numPr", "numId") && kind != heading && e.attribute("val") != "0":
				kind = listItem
			case open.endsWith("tc", "tcPr", "gridSpan"):
				span, _ := strconv.Atoi(e.attribute("val"))
				open.inside("tc").span = min(span, maxColumns)
			case e.name == "p":
				isInCell := open.gather("tc", inOneCell(e.gathered)+" ")
				if !isInCell {
					addLines(kind, e.gathered, add)
				}
				kind = paragraph
			case e.name == "tc":
				open.gatherCell("tr", string(e.gathered)+strings.Repeat("\t", max(1, e.span)))
			case e.name == "tr":
				add(tableRow, string(e.gathered))
			}
			return err
		})
	}
}

// wordStyles says which styles make headings and lists. Their ids differ between languages, and their names do not.
func (o *office) wordStyles() map[string]blockKind {
	kinds := map[string]blockKind{
		"Title":      heading,
		"Heading1":   heading,
		"Heading2":   heading,
		"ListBullet": listItem,
		"ListNumber": listItem,
	}
	_ = o.walk("word/styles.xml", func(open elementPath) error { // The words matter more than the styles.
		if open.endsWith("style", "name") {
			switch name := strings.ToLower(strings.TrimRight(open.up(0).attribute("val"), " 123456789")); name {
			case "title", "subtitle", "heading":
				kinds[open.up(1).attribute("styleId")] = heading
			case "list bullet", "list number":
				kinds[open.up(1).attribute("styleId")] = listItem
			}
		}
		return nil
	})
	return kinds
}

// addLines makes a block of each line in a paragraph.
func addLines(kind blockKind, text []byte, add func(blockKind, string)) {
	for line := range strings.SplitSeq(withPlainBreaks(breakLines(string(text), "\r")), "\n") {
		add(kind, line)
	}
}

var breaksAsSpaces = strings.NewReplacer("\t", " ", "\n", " ")

func inOneCell(text []byte) string { return breaksAsSpaces.Replace(string(text)) }

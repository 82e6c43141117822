package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	"parlour/engine/listing"
	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/records/library"
)

// These are the items in the output of check -json. Users' scripts rely on their names.

type wordReport struct {
	Word string `json:"word"`
	Hint string `json:"hint"`
}

type pictureReport struct {
	File   string `json:"file"`
	Name   string `json:"name"`
	Fact   string `json:"fact,omitempty"`
	Width  int    `json:"width"`
	Height int    `json:"height"`

	Recording string            `json:"recording,omitempty"`
	Names     map[string]string `json:"names,omitempty"` // by language
	Facts     map[string]string `json:"facts,omitempty"`
}

type setReport struct {
	Name  string `json:"name"`
	Cards int    `json:"cards"`
}

type soundReport struct {
	File    string  `json:"file"`
	Seconds float64 `json:"seconds"`
}

type problemReport struct {
	File    string `json:"file"`
	Sheet   string `json:"sheet,omitempty"`
	Line    int    `json:"line"` // 0 for the whole file
	Message string `json:"message"`

	// These are there if the problem stands for many of its kind.
	Count  int           `json:"count,omitempty"`
	Places []placeReport `json:"places,omitempty"`
}

type placeReport struct {
	File  string `json:"file"`
	Sheet string `json:"sheet,omitempty"`
	Line  int    `json:"line"`
}

type columnReport struct {
	File  string `json:"file"`
	Sheet string `json:"sheet,omitempty"`
	Word  int    `json:"word"` // from 1
	Hint  int    `json:"hint"` // 0 for none
}

// writeJSON leaves errors to the writer's Flush.
func writeJSON(out *bufio.Writer, found formats.Found, language locale.Language) {
	j := newJSONLists(out)
	var columns []columnReport
	j.begin("words")
	for _, list := range found.Lists {
		entries := list.WithoutPictures()
		for i := range entries.Len() {
			j.add(wordReport(entries.At(i)))
		}
		if len(list.Columns) > 1 {
			columns = append(
				columns,
				columnReport{listing.UTF8(list.Path), list.Sheet.Name, list.WordColumn, list.HintColumn},
			)
		}
	}
	j.begin("pictures")
	for _, deck := range found.Decks {
		for _, p := range deck.Pictures {
			j.add(reportOfPicture(p))
		}
	}
	for _, p := range found.ListPictures {
		j.add(reportOfPicture(p))
	}
	j.begin("sounds")
	for _, sound := range slices.Concat(found.Sounds, found.Recordings) {
		j.add(soundReport{listing.UTF8(sound.File), math.Round(sound.Seconds*1e6) / 1e6})
	}
	j.begin("problems")
	for _, p := range found.Problems {
		j.add(reportOf(p, language))
	}
	j.begin("languages")
	j.add(sharedLanguage(found.Lists, cards.WordSide))
	j.add(sharedLanguage(found.Lists, cards.HintSide))
	j.begin("sets")
	for _, item := range asLibraryItems(found, language) {
		j.add(setReport{item.Name, item.Summary.Cards})
	}
	if len(columns) > 0 {
		j.begin("columns")
	}
	for _, each := range columns {
		j.add(each)
	}
	j.end()
}

// asLibraryItems is the sets with the names and the order that the library would give them.
func asLibraryItems(found formats.Found, language locale.Language) []library.Item {
	var items []library.Item
	for _, set := range found.SetSizes() {
		name := cmp.Or(set.Name, language.Translate("library.my-pictures"))
		items = append(items, library.Item{Name: name, Folder: set.Folder, Summary: cards.Summary{Cards: set.Cards}})
	}
	return library.InNaturalOrder(items)
}

// sharedLanguage is the one that all the lists have on a side, or "".
func sharedLanguage(lists []formats.FoundList, side cards.Side) (language string) {
	for i, list := range lists {
		if its := list.WithoutPictures().Columns[side].Language; i == 0 {
			language = its
		} else if its != language {
			return ""
		}
	}
	return language
}

func reportOfPicture(p pictures.Picture) pictureReport {
	report := pictureReport{
		File:      listing.UTF8(p.File),
		Name:      p.Name,
		Fact:      p.Fact,
		Width:     p.Width,
		Height:    p.Height,
		Recording: listing.UTF8(p.Recording),
		Names:     map[string]string{},
		Facts:     map[string]string{},
	}
	for _, t := range p.Translations {
		if t.Name != "" {
			report.Names[t.Language] = t.Name
		}
		if t.Fact != "" {
			report.Facts[t.Language] = t.Fact
		}
	}
	return report
}

func reportOf(p problem.Problem, language locale.Language) problemReport {
	report := problemReport{File: listing.UTF8(p.File), Line: p.Line, Message: language.Explain(p.Cause)}
	if p.Sheet != "" {
		report.Sheet = p.Sheet
		report.Message = language.Translate("problem.in-sheet", p.Sheet, p.Cause)
	}
	if all := p.AsGroup(); all.Count > 1 {
		report.Count = all.Count
		for _, each := range all.First {
			report.Places = append(report.Places, placeReport{listing.UTF8(each.File), each.Sheet, each.Line})
		}
	}
	return report
}

// jsonLists writes an object of lists, item by item. Encoded whole, the longest
// word list would take 1 GiB.
type jsonLists struct {
	out          *bufio.Writer
	item         bytes.Buffer
	encoder      *json.Encoder
	lists, items int
}

func newJSONLists(out *bufio.Writer) *jsonLists {
	j := &jsonLists{out: out}
	j.encoder = json.NewEncoder(&j.item)
	j.encoder.SetEscapeHTML(false)
	j.encoder.SetIndent("    ", "  ")
	return j
}

func (j *jsonLists) begin(name string) {
	before := "{"
	if j.lists > 0 {
		before = j.endOfList() + ","
	}
	fmt.Fprintf(j.out, "%s\n  %q: [", before, name)
	j.lists, j.items = j.lists+1, 0
}

func (j *jsonLists) add(item any) {
	j.items++
	if j.items > 1 {
		_ = j.out.WriteByte(',')
	}
	j.item.Reset()
	_ = j.encoder.Encode(item) // Encoding strings and finite numbers cannot fail.
	// JSON escapes only the control characters below U+0020, but a terminal obeys others too.
	for _, r := range "\n    " + strings.TrimSuffix(j.item.String(), "\n") {
		if r > '~' && locale.IsControl(r) {
			fmt.Fprintf(j.out, `\u%04x`, r)
		} else {
			_, _ = j.out.WriteRune(r)
		}
	}
}

func (j *jsonLists) endOfList() string {
	if j.items > 0 {
		return "\n  ]"
	}
	return "]"
}

func (j *jsonLists) end() { fmt.Fprintln(j.out, j.endOfList()+"\n}") }

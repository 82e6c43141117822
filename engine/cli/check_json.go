package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"math"

	"parlour/engine/formats"
	"parlour/engine/formats/pictures/listing"
	"parlour/engine/locale"
)

// report is the output of check -json. Users' scripts rely on its names.
type report struct {
	Words    []wordReport    `json:"words"`
	Pictures []pictureReport `json:"pictures"`
	Sounds   []soundReport   `json:"sounds"`
	Problems []problemReport `json:"problems"`
	Columns  []columnReport  `json:"columns,omitempty"` // for the lists that have several
}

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
}

type soundReport struct {
	File    string  `json:"file"`
	Seconds float64 `json:"seconds"`
}

type problemReport struct {
	File    string `json:"file"`
	Line    int    `json:"line"` // 0 for the whole file
	Message string `json:"message"`
}

type columnReport struct {
	File string `json:"file"`
	Word int    `json:"word"` // from 1
	Hint int    `json:"hint"` // 0 for none
}

func newReport(found formats.Found, language locale.Language) report {
	r := report{Words: []wordReport{}, Pictures: []pictureReport{}, Sounds: []soundReport{}, Problems: []problemReport{}}
	for _, list := range found.Lists {
		for _, entry := range list.Entries {
			r.Words = append(r.Words, wordReport(entry))
		}
		if len(list.Columns) > 1 {
			r.Columns = append(r.Columns, columnReport{listing.UTF8(list.Path), list.WordColumn, list.HintColumn})
		}
	}
	for _, deck := range found.Decks {
		for _, p := range deck.Pictures {
			r.Pictures = append(r.Pictures, pictureReport{listing.UTF8(p.File), p.Name, p.Fact, p.Width, p.Height})
		}
	}
	for _, sound := range found.Sounds {
		r.Sounds = append(r.Sounds, soundReport{listing.UTF8(sound.File), math.Round(sound.Seconds*1e6) / 1e6})
	}
	for _, p := range found.Problems {
		r.Problems = append(r.Problems, problemReport{listing.UTF8(p.File), p.Line, language.Explain(p.Cause)})
	}
	return r
}

// writeJSON leaves errors to the writer's Flush.
func writeJSON(out *bufio.Writer, found formats.Found, language locale.Language) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(newReport(found, language)) // Strings and finite numbers always can be.
	// JSON escapes only the controls below the space, and a terminal obeys more.
	for _, r := range text.String() {
		if r > '~' && locale.IsControl(r) {
			fmt.Fprintf(out, `\u%04x`, r)
		} else {
			_, _ = out.WriteRune(r)
		}
	}
}

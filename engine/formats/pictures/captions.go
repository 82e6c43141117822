package pictures

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"io"
	"io/fs"
	"slices"
	"strings"

	"parlour/engine/formats/csvscan"
	"parlour/engine/formats/words"
	"parlour/engine/listing"
	"parlour/engine/locale"
	"parlour/engine/problem"
)

// CaptionsFile lies in a deck's folder, and has rows of file, name and fact, and perhaps name_en and the like.
const CaptionsFile = "captions.csv"

// MaxCaptionBytes is the size of the largest captions file.
const MaxCaptionBytes = 8 << 20

// IsCaptions reports whether a file of this name holds a deck's captions.
// Notepad and Explorer add an extension that they then do not show.
func IsCaptions(name string) bool {
	extra, ok := strings.CutPrefix(strings.ToLower(name), CaptionsFile)
	return ok && (extra == "" || extra == ".txt" || extra == ".csv")
}

// IsMeantAsCaptions is IsCaptions, and also true for captions that were saved in another format.
func IsMeantAsCaptions(name string) bool {
	extension, ok := strings.CutPrefix(strings.ToLower(name), "captions.")
	return IsCaptions(name) || ok && slices.Contains([]string{"txt", "tsv", "xlsx", "xls", "ods", "numbers"}, extension)
}

func (d *Deck) applyCaptions(fsys fs.FS, entries []listing.Entry) {
	i := slices.IndexFunc(entries, func(e listing.Entry) bool { return !e.IsDir && IsCaptions(e.Name) })
	for at, entry := range entries {
		if at != i && !entry.IsDir && IsMeantAsCaptions(entry.Name) {
			misnamed := problem.New(entry.Path, "content.captions-misnamed", CaptionsFile)
			misnamed.IsMinor = i >= 0 // Then it is likely what the captions were saved from.
			d.Problems = append(d.Problems, misnamed)
		}
	}
	if i < 0 {
		return
	}
	text, err := loadCaptions(fsys, entries[i])
	if err != nil {
		d.Problems = append(d.Problems, problem.Problem{File: entries[i].Path, Cause: err})
		return
	}
	d.caption(entries[i].Path, text, newFileIndex(d.Pictures, entries))
}

func loadCaptions(fsys fs.FS, entry listing.Entry) (string, error) {
	if entry.Err != nil {
		return "", entry.Err
	}
	file, err := open(fsys, entry.Path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	if file.size > MaxCaptionBytes {
		return "", locale.NewMessage("content.captions-bytes", MaxCaptionBytes>>20)
	}
	data, err := io.ReadAll(file.fromStart())
	if err != nil {
		return "", err
	}
	text := words.Decode(data)
	isBinary := strings.Count(text, "\x00") > 2+len(text)/50 // A stray few are no reason to refuse it.
	if isBinary || has(data, 0, "PK\x03\x04", `{\rtf`, "%PDF-") {
		return "", locale.NewMessage("content.captions-not-text")
	}
	return text, nil
}

// caption gives the pictures their names and facts. An empty cell changes nothing.
func (d *Deck) caption(file, text string, index fileIndex) {
	const longestName, longestFact = 255, 1000
	var leftOut problem.Tally
	report := func(line int, cause error) { leftOut.Add(problem.Problem{File: file, Line: line, Cause: cause}) }
	captionedIn := map[int]int{}
	for c := range readCaptions(text, index) {
		at, _ := index.find(c.file)
		switch {
		case at == notInDeck: // The file itself has been reported.
		case at == notFound:
			report(c.line, locale.NewMessage("content.captions-unknown", oneLine(c.file, longestName)))
		case at == ambiguous:
			report(c.line, locale.NewMessage("content.captions-ambiguous", oneLine(c.file, longestName)))
		case captionedIn[at] != 0:
			report(c.line, locale.NewMessage("content.captions-twice", oneLine(c.file, longestName), captionedIn[at]))
		default:
			captionedIn[at] = c.line
			d.Pictures[at].Name = cmp.Or(oneLine(c.name, longestName), d.Pictures[at].Name)
			d.Pictures[at].Fact = oneLine(c.fact, longestFact)
			for _, t := range c.translations {
				d.Pictures[at].Translations = append(d.Pictures[at].Translations, Translation{
					t.Language,
					oneLine(t.Name, longestName),
					oneLine(t.Fact, longestFact),
				})
			}
		}
	}
	d.Problems = append(d.Problems, leftOut.Problems()...)
}

// oneLine is a cell as it is shown: NFC, single spaces, and no longer than longest.
func oneLine(cell string, longest int) string {
	text := []rune(tidy(cell))
	if len(text) > longest {
		return string(text[:longest-1]) + "…"
	}
	return string(text)
}

// invisible removes the invisible characters that often come with text copied from the web.
var invisible = strings.NewReplacer("\u200b", "", "\u00ad", "", "\u200e", "", "\u200f", "", "\u202a", "", "\u202c", "")

func tidy(text string) string {
	return strings.Join(strings.Fields(listing.DisplayName(invisible.Replace(text))), " ")
}

// Captions returns a captions file that gives these pictures their names and facts. It returns nil if the file
// names alone are enough.
func Captions(deck []Picture) []byte {
	plain, languages := WithNamesFromFiles(deck, nil), Languages(deck)
	rows := [][]string{{"file", "name", "fact"}}
	for _, language := range languages {
		rows[0] = append(rows[0], "name_"+language, "fact_"+language)
	}
	for i, picture := range deck {
		cells := []string{picture.baseName(), picture.Name, picture.Fact}
		for _, language := range languages {
			cells = append(cells, picture.In(language).Name, picture.In(language).Fact)
		}
		if picture.Name != plain[i].Name || cmp.Or(cells[2:]...) != "" {
			for column, cell := range cells {
				cells[column] = csvscan.Escape(cell)
			}
			rows = append(rows, cells)
		}
	}
	if len(rows) == 1 {
		return nil
	}
	text := bytes.NewBufferString("\ufeff") // Without it, Excel misreads UTF-8.
	_ = csv.NewWriter(text).WriteAll(rows)  // A buffer does not fail.
	return text.Bytes()
}

// WithNamesFromFiles returns the pictures as ReadDeck would name them, given their file names and a captions file, which
// may be nil.
func WithNamesFromFiles(deck []Picture, captions []byte) []Picture {
	read := Deck{Pictures: make([]Picture, len(deck))}
	for i, picture := range deck {
		read.Pictures[i] = Picture{File: picture.File, Name: nameOf(picture.baseName()), Recording: picture.Recording}
	}
	dropNumbering(read.Pictures)
	if captions != nil && len(captions) <= MaxCaptionBytes {
		read.caption(CaptionsFile, words.Decode(captions), newFileIndex(read.Pictures, nil))
	}
	return read.Pictures
}

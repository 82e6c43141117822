package words

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// unopenable has files whose size can be seen, but that cannot be read.
type unopenable struct{ fstest.MapFS }

func (unopenable) Open(string) (fs.File, error) { return nil, fs.ErrPermission }

func TestRefusedBeforeReading(t *testing.T) {
	for name, key := range map[string]string{
		"big.txt": "words.too-big", "big.xlsx": "words.too-big", "a.DOC": "words.document", "a.pdf": "words.pdf",
		"a.xls": "words.spreadsheet", "a.numbers": "words.spreadsheet", "a.pptx": "words.slides", "a.apkg": "words.anki-package",
	} {
		file := &fstest.MapFile{}
		if key == "words.too-big" {
			file.Data = make([]byte, MaxBytes+1)
		}
		_, err := Read(t.Context(), unopenable{fstest.MapFS{name: file}}, name, Options{})
		if messageKey(err) != key || !HasKnownExtension(name) {
			t.Errorf("%s: got %v, want %s", name, err, key)
		}
	}
}

func TestRefusedByContent(t *testing.T) {
	for data, key := range map[string]string{
		"":                                "words.empty",
		"\ufeff \r\n":                     "words.empty",
		"Word;Hint\n":                     "words.none",
		"1\n2\n":                          "words.none",
		"%PDF-1.7":                        "words.pdf",
		`{\rtf1 cat}`:                     "words.document",
		"\x89PNG\r\n":                     "words.not-text",
		"ab\x01\x02\x03\x05\x06\x07":      "words.not-text",
		"<!DOCTYPE html><html>cat</html>": "words.not-text",
		string(zipOf(map[string]string{"a": ""})): "words.not-text",
	} {
		wantRefusal(t, "list.txt", []byte(data), key)
	}
}

func TestLongListKeepsOrderAndDropsRepeats(t *testing.T) {
	const count = 5 * sampleRows
	text := manyLines(count, "")
	list, err := read("list.txt", []byte(text+strings.ToUpper(text)+"last\tits hint"))
	if err != nil || list.Entries.Len() != count+1 || list.Entries.At(count) != (Entry{"last", "its hint"}) {
		t.Fatalf("%d entries, %v", list.Entries.Len(), err)
	}
	for i := range count {
		if entry := list.Entries.At(i); entry.Word != numberedWord(i) {
			t.Fatalf("entry %d is %q", i, entry.Word)
		}
	}
}

func TestEndlessProblemsAreCounted(t *testing.T) {
	list, _ := read("list.txt", []byte("cat\n"+strings.Repeat("42\nCAT\n", 5007)))
	if len(list.Problems) != 2 || list.Problems[0].AsGroup().Count != 5007 || list.Problems[1].AsGroup().Count != 5007 {
		t.Errorf("problems = %v", list.Problems)
	}
}

func TestARepeatIsAMinorProblemWithItsLine(t *testing.T) {
	list, _ := read("list.txt", []byte("cat\ndog\nCat\n"))
	p := list.Problems
	if list.Entries.Len() != 2 || len(p) != 1 || p[0].Line != 3 || !p[0].IsMinor || messageKey(p[0]) != "words.repeat" {
		t.Errorf("entries = %v, problems = %v", list.Entries, p)
	}
}

func TestAnEndlessHintIsCutAndReported(t *testing.T) {
	list, _ := read("list.txt", []byte("cat\t"+strings.Repeat("å b", 100_000)))
	hint := []rune(list.Entries.At(0).Hint)
	if len(hint) != MaxHintLength || len(list.Problems) != 1 || messageKey(list.Problems[0]) != "words.long-hint" {
		t.Errorf("%d characters, problems = %v", len(hint), list.Problems)
	}
}

func TestTooManyWordsAreRefused(t *testing.T) {
	wantRefusal(t, "list.txt", []byte(manyLines(MaxWords+1, "")), "words.too-many")
}

func TestAListWithTooManyCellsKeepsItsWordsAndHints(t *testing.T) {
	const columns = 200
	text := ownHeading + "2\n" + manyLines(MaxCells/columns+2, strings.Repeat("\tx", columns-1))
	list, err := read("list.txt", []byte(text))
	if err != nil || list.Entries.Len() != MaxCells/columns+2 || len(list.Entries.Columns) != 2 ||
		messageKey(list.Problems[0]) != "words.too-wide" {
		t.Errorf("%d entries in %d columns, %v, %v", list.Entries.Len(), len(list.Entries.Columns), list.Problems, err)
	}
}

func TestAWordMayHaveAnyNumberOfMeanings(t *testing.T) {
	text := strings.ReplaceAll("\n"+manyLines(50_000, ""), "\n", "\nset\t")
	if list, err := read("list.txt", []byte("word\thint"+text+text)); err != nil || list.Entries.Len() != 50_000 {
		t.Errorf("%d entries, %v", list.Entries.Len(), err)
	}
}

// longFiles has a list of so many words in each format.
func longFiles(count int) map[string][]byte {
	plain, _ := inLatin1(manyLines(count, ""))
	return map[string][]byte{
		"plain.txt":   plain,
		"hints.csv":   []byte(manyLines(count, `;"A hint; in quotes"`)),
		"oneline.txt": []byte(strings.ReplaceAll(manyLines(count, ","), "\n", " ")),
		"own.txt":     append(Encode(Entries{}), manyLines(count, "\tA hint")...),
		"list.kvtml":  []byte("<kvtml><e><o>" + manyLines(count, "</o><t>A hint</t></e><e><o>") + "</o></e></kvtml>"),
		"list.json": []byte(
			`[{"word": "` + strings.ReplaceAll(manyLines(count, `", "hint": "A hint"}, {"word": "`), "\n", "") + `"}]`,
		),
		"list.md":   []byte("Word|Hint\n-|-\n" + manyLines(count, "|A hint")),
		"list.docx": docxOf(paragraphs(manyLines(count, " - A hint"), "")),
		"list.ods":  openDocumentOf("spreadsheet", openSheet("", manyLines(count, ";A hint"))),
		"list.xlsx": zipOf(workbookParts(inlineRows(manyLines(count, ";A hint")), "")),
	}
}

func TestProgressAndCancel(t *testing.T) {
	const count = 10_000
	for name, data := range longFiles(count) {
		var shares []float64
		list, err := readWith(name, data, Options{Progress: func(share float64) { shares = append(shares, share) }})
		if err != nil || list.Entries.Len() != count || len(shares) < 3 || !slices.IsSorted(shares) ||
			shares[len(shares)-1] != 1 {
			t.Errorf("%s: %d entries, progress %v, %v", name, list.Entries.Len(), shares, err)
		}

		ctx, cancel := context.WithCancel(t.Context())
		reports := 0
		_, err = Read(
			ctx,
			fstest.MapFS{name: {Data: data}},
			name,
			Options{Progress: func(float64) { reports++; cancel() }},
		)
		cancel()
		if !errors.Is(err, context.Canceled) || reports != 1 {
			t.Errorf("%s: %v after %d reports", name, err, reports)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	for name, data := range longFiles(100_000) {
		b.Run(name, func(b *testing.B) { benchmarkRead(b, name, data) })
	}
}

func TestKeyFollowsTurkishCase(t *testing.T) {
	for word, want := range map[string]string{"IŞIK": "ışık", "Ilık": "ılık", "İLİK": "ilik", "IRON": "iron"} {
		if got := Key(word); got != want {
			t.Errorf("%s gives %s, want %s", word, got, want)
		}
	}
}

func BenchmarkDictionary(b *testing.B) {
	data, _ := inLatin1(manyLines(1_000_000, ""))
	benchmarkRead(b, "dictionary.txt", data)
}

func BenchmarkFiveColumns(b *testing.B) {
	benchmarkRead(b, "five.csv", []byte("en;sv;de;fr;pl\n"+manyLines(1_000_000, ";ett;zwei;trois;cztery")))
}

func benchmarkRead(b *testing.B, name string, data []byte) {
	b.SetBytes(int64(len(data)))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := read(name, data); err != nil {
			b.Fatal(err)
		}
	}
}

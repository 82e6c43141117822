package words

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"parlour/engine/locale"
)

func readWith(name string, data []byte, options Options) (List, error) {
	return Read(context.Background(), fstest.MapFS{name: {Data: data}}, name, options)
}

func read(name string, data []byte) (List, error) { return readWith(name, data, Options{}) }

// summary is a list on one line: "cat (meows) / dog / !3 words.no-letters".
func summary(list List) string {
	var parts []string
	for i := range list.Entries.Len() {
		text, others := list.Entries.Row(i)[0], trimTrailingEmpty(list.Entries.Row(i)[1:])
		if len(others) > 0 {
			text += " (" + strings.Join(others, " | ") + ")"
		}
		parts = append(parts, text)
	}
	for _, p := range slices.DeleteFunc(slices.Clone(list.Problems), IsGuess) {
		parts = append(parts, fmt.Sprintf("!%d %s", p.Line, messageKey(p)))
	}
	return strings.Join(parts, " / ")
}

func messageKey(err error) string {
	var message locale.Message
	errors.As(err, &message)
	return message.Key
}

func wantList(t *testing.T, name string, data []byte, want string) {
	t.Helper()
	list, err := read(name, data)
	if got := summary(list); err != nil || got != want {
		t.Errorf("%.120q\n got %s (error: %v)\nwant %s", data, got, err, want)
	}
}

// wantLanguages takes those of all the columns, with "?" for one that is not known.
func wantLanguages(t *testing.T, name, text, want string) {
	t.Helper()
	list, err := read(name, []byte(text))
	var got []string
	for _, column := range list.Entries.Columns {
		got = append(got, cmp.Or(column.Language, "?"))
	}
	if err != nil || strings.Join(got, " ") != want {
		t.Errorf("%.200q: got %v (error: %v), want %s", text, got, err, want)
	}
}

func wantRefusal(t *testing.T, name string, data []byte, key string) {
	t.Helper()
	if _, err := read(name, data); messageKey(err) != key || !strings.Contains(err.Error(), name) {
		t.Errorf("%s, %.80q: got %v, want %s", name, data, err, key)
	}
}

func inUTF16(text string, bigEndian bool) (data []byte) {
	for _, unit := range utf16.Encode([]rune(text)) {
		pair := []byte{byte(unit), byte(unit >> 8)}
		if bigEndian {
			slices.Reverse(pair)
		}
		data = append(data, pair...)
	}
	return data
}

// inLatin1 is false if text needs more than that.
func inLatin1(text string) (data []byte, ok bool) {
	for _, r := range text {
		if r > 0xFF {
			return nil, false
		}
		data = append(data, byte(r))
	}
	return data, true
}

// inEveryEncoding is text in each way that Notepad and its like save it.
func inEveryEncoding(text string) [][]byte {
	windows := strings.ReplaceAll(text, "\n", "\r\n") + "\r\n"
	saved := [][]byte{
		[]byte(text), []byte(text + "\n\n"), []byte(strings.ReplaceAll(text, "\n", "\r")), []byte("\ufeff" + windows),
		inUTF16("\ufeff"+windows, false), inUTF16("\ufeff"+windows, true),
	}
	if ansi, ok := inLatin1(windows); ok {
		saved = append(saved, ansi)
	}
	return saved
}

// numberedWord is a different word for each number.
func numberedWord(number int) string {
	letters := []rune("abcdefghijklmnopqrstuvwxyzæøå")
	word := []rune("prøve")
	for ; number > 0; number /= len(letters) {
		word = append(word, letters[number%len(letters)])
	}
	return string(word)
}

func manyLines(count int, ending string) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(numberedWord(i) + ending + "\n")
	}
	return text.String()
}

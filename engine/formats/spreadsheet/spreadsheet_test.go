package spreadsheet

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestATableIsTabsInUTF16AndHasNoFormulas(t *testing.T) {
	var file strings.Builder
	err := Write(&file, [][]any{{"Åse 🐱", 7, ""}, nil, {"=1+1", "a\tb\nc", `Bo "B"; Li`}})
	if err != nil {
		t.Fatal(err)
	}
	got, err := unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().String(file.String())
	const want = "Åse 🐱\t7\t\r\n\r\n'=1+1\ta b c\t\"Bo \"\"B\"\"; Li\"\r\n"
	if err != nil || got != want {
		t.Errorf("%q, %v", got, err)
	}
}

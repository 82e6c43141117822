package words

import (
	"strings"
	"testing"
)

var listsByCodePage = map[string][]string{
	"Windows-1252": {
		"blåbær skjørt kjøkken",
		"søt båt",
		"høne",
		"räv björn älg",
		"père forêt garçon cœur",
		"niño árbol ¿qué?",
		"pão maçã avô",
		"Straße Käse Tür",
		"þrír maður hús",
		"città perché così",
		"ö å",
		"café",
		"BLÅBÆR SØT",
		"it’s m²",
	},
	"Windows-1250": {
		"żaba gęś słoń",
		"koń łąka",
		"řeka kůň čaj",
		"kôň ľad ťava",
		"kettő tűz erdő",
		"kuća đak čaj",
		"pâine ţară casă",
		"ŻABA GĘŚ SŁOŃ",
	},
	"Windows-1251": {
		"собака дом молоко",
		"Він їжак кінь",
		"ябълка куче котка",
		"кућа љубав ђак",
		"СОБАКА ДОМ МОЛОКО",
		"Москва Волга",
	},
	"Windows-1253": {"γάτα σκύλος νερό", "Αθήνα Κρήτη", "ΣΚΥΛΟΣ ΝΕΡΟ ΘΑΛΑΣΣΑ"},
	"Windows-1254": {"balık ağaç güneş", "kapı ayı", "İstanbul şehir güneş"},
	"Windows-1255": {"חתול כלב מים"},
	"Windows-1256": {"قطة كلب كتاب ماء", "شمس قمر بيت", "école مدرسة"},
	"Windows-1257": {"ąžuolas katė šuo", "kaķis māja ūdens", "šokolaad õun žürii"},
	"Macintosh":    {"blåbær skjørt räv"},
	"MS-DOS":       {"blåbær skjørt räv"},
}

func inCodePage(name, words string) []byte {
	page := codePages[pageNamed(name)]
	data, _ := page.table.NewEncoder().String(strings.ReplaceAll(words, " ", "\r\n")) // The test would notice.
	return []byte(data)
}

func TestCodePagesAreToldApart(t *testing.T) {
	for page, lists := range listsByCodePage {
		for _, words := range lists {
			list, _ := read("list.txt", inCodePage(page, words))
			if got := strings.Join(list.Entries.Sample(0), " "); got != words || len(list.Problems) > 0 {
				t.Errorf("%s in %s is read as %s in %s: %v", words, page, got, list.Encoding, list.Problems)
			}
		}
	}
}

func TestBytesThatFitTwoLanguagesAreReported(t *testing.T) {
	data := inCodePage("Windows-1254", "dağ")
	list, _ := read("list.txt", data)
	if len(list.Problems) != 1 || messageKey(list.Problems[0]) != "words.two-encodings" || !list.IsEncodingInDoubt {
		t.Fatalf("list = %+v", list)
	}
	chosen, _ := readWith("list.txt", data, Options{Encoding: list.Encodings[1].Name})
	if summary(chosen) != "dağ" || list.Encodings[1].Example != "dağ" {
		t.Errorf("after the choice: %s", summary(chosen))
	}
}

func TestANamedLanguageSettlesTheCodePage(t *testing.T) {
	wantList(t, "list.txt", []byte("# language: cs\nmo\xf8e"), "moře")
	wantList(t, "list.txt", []byte("Czech;English\nmo\xf8e;sea"), "moře (sea)")
}

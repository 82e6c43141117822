package answers

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parlour/engine/alphabet"
)

var english = Speller{alphabet.For("en")}

func TestWhatACardTakes(t *testing.T) {
	for _, test := range []struct{ language, card, right, wrong, accents string }{
		{"en", "(to) run", "run|to run", "to", ""},
		{"en", "colo(u)r", "color|colour", "", ""},
		{"en", "sofa; couch", "couch|sofa|couch; sofa", "", ""},
		{"en", "sofa / love seat", "love seat|sofa", "sofa seat|love", ""},
		{"en", "big/large; huge", "big/large|large|huge", "", ""},
		{"es", "el/la estudiante", "el estudiante|la estudiante", "el|estudiante", ""},
		{"es", "(el/la) artista", "la artista|artista", "la", ""},
		{"en", "he/she is tall", "he is tall|she is tall", "he|she", ""},
		{"es", "amigo/a", "amigo|amiga", "a|amig", ""},
		{"es", "el/la escritor/a", "el escritor|la escritora", "a|la escrita", ""},
		{"it", "nuovo/-a", "nuovo|nuova", "a|-a", ""},
		{"es", "cansado, -a", "cansado|cansada", "a", ""},
		{"es", "viejo, a", "vieja", "a", ""},
		{"es", "Estoy cansado/a hoy.", "estoy cansada hoy", "a hoy", ""},
		{"es", "inglés/a", "inglesa", "", ""},
		{"es", "alemán, -ana", "alemana", "ana", ""},
		{"es", "pequeño, -ña", "pequeño|pequeña", "ña", ""},
		{"es", "simpático, ca", "simpática", "ca", ""},
		{"es", "cansado/da", "cansada", "da", ""},
		{"es", "serio, -ria", "seria", "ria", ""},
		{"it", "vecchio/-ia", "vecchia", "", ""},
		{"it", "amica/-che", "amiche", "", ""},
		{"fr", "il/elle/on parle", "il parle|elle parle|on parle", "on", ""},
		{"es", "niño/niña/as", "niñas", "as", ""},
		{"fr", "cheval, -aux", "chevaux", "aux", ""},
		{"fr", "blanc, -che", "blanche", "che", ""},
		{"nb", "jente, -a, -er", "jenta|jenter", "er", ""},
		{"la", "rosa, ae", "rosa|rosae", "ae", ""},
		{"la", "dominus, -i", "domini", "i", ""},
		{"ru", "большо́й, -а́я", "большой|большая", "ая", ""},
		{"ru", "новый, ая, ое", "новая|новое", "ое", ""},
		{"ru", "гóрод", "город", "", ""}, // with a Latin ó
		{"he", "שחקן/ית", "שחקן|שחקנית", "ית", ""},
		{"", "oʻqish", "o'qish", "", ""},
		{"es", "niños/as", "niñas", "as", ""},
		{"de", "die Blume, -n", "die Blume", "-n|n", ""},
		{"de", "der Baum, ¨-e", "der Baum", "e|der Baume", ""},
		{"de", "Lehrer/in", "Lehrerin", "in", ""},
		{"de", "das Fenster, -", "das Fenster", "-", ""},
		{"fr", "joli/e", "jolie", "jole|e", ""},
		{"fr", "heureux/-se", "heureuse", "se", ""},
		{"fr", "bon, -ne", "bonne", "ne", ""},
		{"fr", "acteur/-trice", "actrice", "trice", ""},
		{"la", "bonus, -a, -um", "bona|bonum", "um", ""},
		{"ru", "новый/-ая", "новая", "ая", ""},
		{"en", "km/h", "km/h|km h", "h|km", ""},
		{"en", "m/s", "", "m|s", ""},
		{"en", "1/2", "", "1|2|12|1.2", ""},
		{"en", "3.5", "3.5!", "35|3,5", ""},
		{"en", "50%", "", "50", ""},
		{"en", "to look, to see", "to see|to look", "see", ""},
		{"en", "leave, go", "go|leave", "", ""},
		{"de", "Ja, gern", "ja gern", "ja|gern", ""},
		{"es", "sí, por favor", "sí por favor|sí,por favor", "sí|por favor", "si por favor"},
		{"en", "yes, please!", "yes please", "yes", ""},
		{"es", "Vale, ¿y ahora?", "vale y ahora", "vale", ""},
		{"en", "well-known", "well known|wellknown", "", ""},
		{"en", "don't", "dont", "", ""},
		{"en", "(hello)!", "hello", "!", ""},
		{"de", "Straße", "STRASSE|STRAẞE|straße", "", "Strasse"},
		{"de", "der FUSS", "der Fuß", "", ""},
		{"de", "Bär", "BÄR", "", "BAR"},
		{"el", "το νερό", "ΤΟ ΝΕΡΟ|το ΝΕΡΟ|ΤΟ ΝΕΡΌ", "", "το νερο|ΤΟ ΝΈΡΟ"},
		{"el", "τσάι", "ΤΣΑΪ", "", ""},
		{"el", "ΦΙΛΟΣ", "φίλος", "", ""},
		{"tr", "ılık", "ILIK", "", "ilik|İLİK"},
		{"tr", "iyi", "İYİ", "", "IYI"},
		{"fr", "sœur", "soeur|SŒUR", "", ""},
		{"ar", "وَلَدٌ", "ولد", "بلد", ""},
		{"ar", "أُمّ", "أم", "", "ام"},
		{"he", "שָׁלוֹם", "שלום", "שלומ", ""},
		{"ru", "доро́га", "дорога", "", ""},
		{"ru", "мой", "", "", "мои"},
		{"mk", "ќерка", "", "", "керка"},
		{"fa", "می\u200cدانم", "می دانم|میدانم|مي دانم", "", ""},
		{"fa", "کیف", "كيف", "", ""},
		{"", "کیف", "كيف", "", ""},
		{"ro", "școală", "şcoală", "", "scoală"},
		{"ro", "ţară", "ȚARĂ", "", ""},
		{"hi", "कुल", "", "कल", ""},
	} {
		speller := Speller{alphabet.For(test.language)}
		typed := map[Verdict]string{Right: test.card + "|" + test.right, Wrong: test.wrong, WrongAccents: test.accents}
		for want, texts := range typed {
			for _, text := range strings.FieldsFunc(texts, func(r rune) bool { return r == '|' }) {
				if got := speller.Judge(text, test.card); got != want {
					t.Errorf("%q for %q is %d, not %d; forms: %q", text, test.card, got, want, speller.Forms(test.card))
				}
			}
		}
	}
}

func TestTheWholeTextAndEveryListedFormAreRight(t *testing.T) {
	pieces := strings.Split(
		"a|word|amigo|É|ß|İ|ά|Σ|ه|ي|ָ|\u0301|\u0654|\u200c|1|(|)|[|/|/|,|;|-|¨|.|?| | |\xff|猫|ﬁ",
		"|",
	)
	languages := []string{"", "es", "tr", "el", "fa", "fr"}
	for seed := range uint64(1500) {
		random := rand.New(rand.NewPCG(seed, 0))
		text := ""
		for range 1 + random.IntN(14) {
			text += pieces[random.IntN(len(pieces))]
		}
		if strings.TrimSpace(text) == "" {
			continue
		}
		speller := Speller{alphabet.For(languages[random.IntN(len(languages))])}
		accepted := speller.Accept(text)
		for _, form := range append(speller.Forms(text), text) {
			if accepted.Judge(form) != Right || accepted.Judge("") != Wrong {
				t.Fatalf("seed %d: %q is refused for %q, or nothing is taken", seed, form, text)
			}
		}
	}
}

func TestTheFormsOfAHostileTextAreFew(t *testing.T) {
	for _, piece := range []string{"(a)", "big/large ", "(a) bb/cc; ", "word/a/", "("} {
		for _, count := range []int{25, 500} {
			text := strings.Repeat(piece, count)
			if forms := english.Forms(text); len(forms) > maxForms || english.Judge(text, text) != Right {
				t.Errorf("%d of %q have %d forms, or are refused", count, piece, len(forms))
			}
		}
	}
}

func TestTypedAnswers(t *testing.T) {
	for _, test := range []struct {
		answer, typed string
		want          Verdict
	}{
		{"ice cream", "  Ice   CREAM! ", Right}, {"ice cream", "icecream", Wrong}, {"¿Qué tal?", "qué tal", Right},
		{"(to) run", "run", Right}, {"(to) run", "to run", Right}, {"(to) run", "(to) run", Right}, {"(to) run", "to", Wrong},
		{"colo(u)r", "color", Right}, {"go (went, gone)", "gone", Wrong},
		{"big/large", "large", Right}, {"big, large", "big", Right}, {"big/large", "large, big", Right}, {"big/large", "big, small", Wrong},
		{"1/2", "2", Wrong}, {"3,5", "3", Wrong}, {"-3", "3", Wrong}, {"Yes, I am here.", "yes", Wrong},
		{"l’été", "l'été", Right}, {"été", "e\u0301te\u0301", Right}, {"été", "ete", WrongAccents}, {"łódź", "lodz", WrongAccents},
		{"cat", "", Wrong}, {"cat", ",", Wrong},
	} {
		if got := english.Judge(test.typed, test.answer); got != test.want {
			t.Errorf("%q for %q: %d", test.typed, test.answer, got)
		}
	}
	for answer, want := range map[string]bool{"12": true, "l’été": true, "cat (猫)": true, "猫": false, "🐱": false, "3 × 4": false, "": false} {
		if CanBeTyped(answer) != want {
			t.Errorf("can %q be typed: %v", answer, !want)
		}
	}
}

func TestDifferences(t *testing.T) {
	typed, solution := english.Differences("Snale", "snail")
	if !slices.Equal(typed, []bool{
		false,
		false,
		false,
		false,
		true,
	}) || !slices.Equal(solution, []bool{false, false, false, true, false}) {
		t.Error(typed, solution)
	}
}

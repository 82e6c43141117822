package alphabet

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

func TestEveryEntryIsSound(t *testing.T) {
	withLetters := 0
	for _, a := range All() {
		if For(a.Code) != a || a.Name == "" {
			t.Errorf("%q is not found by its code, or has no name", a.Code)
		}
		if a.letters != "" {
			withLetters++
		}
		for _, letter := range a.letters {
			capital := []rune(a.Upper(string(letter)))
			if !IsLetter(letter) || scriptOf(letter) != a.script() || a.Key(letter) != letter ||
				a.Key(capital[0]) != letter {
				t.Errorf("%s: %c is no key of its own, or %c does not find it", a.Code, letter, capital[0])
			}
		}
		characters := a.Characters()
		for i, r := range characters {
			if slices.Index(characters, r) != i || !a.Has(r) || !norm.NFC.IsNormalString(string(r)) {
				t.Errorf("%s: %U comes twice, is not its own, or is not in NFC", a.Code, r)
			}
		}
		for _, r := range a.telltale + a.same {
			if !a.Has(r) {
				t.Errorf("%s has no %c", a.Code, r)
			}
		}
		for _, r := range a.Name {
			if a.letters != "" && unicode.IsLetter(r) && !a.Has(r) {
				t.Errorf("%s cannot spell the %c in its name", a.Code, r)
			}
		}
	}
	if withLetters < 40 {
		t.Errorf("there are only %d alphabets", withLetters)
	}
}

func TestAlphabetsHaveTheirLength(t *testing.T) {
	for code, want := range map[string]int{
		"ar": 28, "he": 22, "fa": 32, "el": 24, "ru": 33, "uk": 33, "bg": 30, "sr": 30, "mk": 31, "be": 32, "kk": 42, "tg": 35, "ka": 33,
		"pl": 32, "tr": 29, "az": 32, "vi": 29, "es": 27, "is": 32, "fo": 29, "se": 29, "lt": 32, "lv": 33, "ro": 31, "pa": 35, "am": 34, "zh": 0,
	} {
		if got := len(For(code).Letters()); got != want {
			t.Errorf("%s has %d letters", code, got)
		}
	}
}

func TestTags(t *testing.T) {
	for tag, want := range map[string]string{
		"pl": "pl", " PL ": "pl", "pt-BR": "pt", "en_GB": "en", "sv_SE.UTF-8": "sv", "no": "nb", "nn-NO": "nn", "zh-Hant-TW": "zh",
		"sr": "sr", "sr-Cyrl": "sr", "sr-Latn-RS": "sr-Latn", "sr@ijekavianlatin": "sr-Latn", "ku-Arab": "ckb", "": "", "xx": "", "-": "", "polish": "",
	} {
		if got := For(tag).Code; got != want || Known(tag) != (want != "") {
			t.Errorf("%q gives %q", tag, got)
		}
	}
}

func TestCase(t *testing.T) {
	for _, c := range [][3]string{
		{"tr", "ılık iz", "ILIK İZ"}, {"az", "iı", "İI"}, {"", "iı", "Iı"}, {"de", "straße", "STRAßE"}, {"ka", "კატა", "კატა"}, {"uk", "їжак", "ЇЖАК"},
	} {
		if a := For(c[0]); a.Upper(c[1]) != c[2] || a.Lower(c[2]) != c[1] {
			t.Errorf("%q: %s and %s", c[0], a.Upper(c[1]), a.Lower(c[2]))
		}
	}
	if got := For("el").Upper("ΐς"); got != "Ϊ\u0301Σ" {
		t.Errorf("Greek gives %s", got)
	}
}

func TestHas(t *testing.T) {
	for _, c := range [][3]string{
		{"pl", "żÓłwqX", "éřüя1¿"}, {"fr", "éÇœ", "ñł"}, {"tr", "İIığâ", "ýðþ"}, {"vi", "ậỞđé", "üçň"},
		{"uk", "Їґ", "ыёa"}, {"el", "άΣς", "я"}, {"ar", "ةأ", "پ"}, {"am", "ድመት", "a"}, {"zh", "", "猫a"},
	} {
		for _, r := range c[1] + c[2] {
			if For(c[0]).Has(r) != strings.ContainsRune(c[1], r) {
				t.Errorf("%s is wrong about %c", c[0], r)
			}
		}
	}
}

func TestKeys(t *testing.T) {
	for _, c := range [][3]string{
		{"", "åäöæøüñßйčłőёœ", "åäöæøüñßйčłőёœ"}, {"", "ÉèêçëïÿόΣς", "eeeceiyοσσ"}, {"sv", "üéÆ", "üeæ"}, {"no", "öôñ", "öoñ"},
		{"pl", "ĄćęłńóśźżéüЙ", "ąćęłńóśźżeuй"},
		{"cs", "áčďéěíňóřšťúůýžäô", "áčďéěíňóřšťúůýžao"},
		{"tr", "çğıöşüIİâîûÎ", "çğıöşüıiaiui"},
		{"uk", "ґєіїйЇё", "ґєіїйїе"},
		{"es", "ñáéíóúü", "ñaeiouu"},
		{"fr", "àâçéèêëîïôùûüÿñ", "aaceeeeiiouuuyn"},
		{"el", "άΐϋἀὥᾳς", "αιυαωασ"},
		{"vi", "ăâđêôơưàảãáạặậệỘởữỹ", "ăâđêôơưaaaaaăâêôơưy"},
		{"ar", "أإآؤئة", "اااوية"},
		{"fa", "يكئآ", "یکیا"},
		{"he", "ךםןףץ", "כמנפצ"},
		{"", "ךأ", "כا"},
		{"ro", "şŢ", "șț"},
		{"", "ድመት", "ደመተ"},
	} {
		if got := strings.Map(For(c[0]).Key, c[1]); got != c[2] {
			t.Errorf("%q: %s are found by %s", c[0], c[1], got)
		}
	}
}

func TestKeyboard(t *testing.T) {
	const russian = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
	for _, c := range [][3]string{
		{"", "café naïve", aToZ},
		{"nb", "katt", aToZ + "æøå"},
		{"sv", "müsli Ærø", aToZ + "æøåäöü"},
		{"", "öl år ägg", aToZ + "åäö"},
		{"", "Straße über", aToZ + "ßü"},
		{"", "кот", russian},
		{"", "кот cat", aToZ + russian},
		{"", "α-particle", aToZ + "α"},
		{"", "nº oʼclock cat(猫)", aToZ},
		{"", "γάτα", "αβγδεζηθικλμνξοπρστυφχψω"},
		{"", "żółw taxi", "aąbcćdeęfghijklłmnńoóprsśtuwyzźżx"},
		{"", "кіт", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"},
		{"tr", "ILIK kâğıt", "abcçdefgğhıijklmnoöprsştuüvyz"},
		{"fr", "cœur ﬁn", aToZ},
		{"", "قطة", "ابتثجحخدذرزسشصضطظعغفقكلمنهوية"},
		{"sr", "mačka", "abcčćdđefghijklmnoprsštuvzž"},
		{"ru", "koshka", aToZ},
		{"zh", "māo", aToZ},
		{"", "बिल्ली", devanagari},
	} {
		words := slices.Values(strings.Fields(c[1]))
		if keys := string(ForList(c[0], words).Keyboard(words, IsLetter)); keys != c[2] {
			t.Errorf("%q, %s: %s", c[0], c[1], keys)
		}
	}
}

func TestGuess(t *testing.T) {
	english := strings.Repeat("cat dog house ", 30)
	for texts, want := range map[string]string{
		"łapa kot pies": "pl", "ŻÓŁW": "pl", "řeka pes": "cs", "kapı ev": "tr", "İZMİR": "tr", "їжак": "uk", "кіт собака": "uk", "cơm": "vi", "phở gà": "vi",
		"мышь кот": "ru", "воўк кіт мыш": "be", "ћуп": "sr", "qapı əl": "az", "þorp": "is", "ħobż ġobon": "mt", "γάτα": "el", "ἄνθρωπος": "el",
		"قطة باب": "ar", "باب": "ar", "گربه کتاب": "fa", "گوڵ سێو": "ckb", "لڑکا ہے": "ur", "שלום": "he", "แมว": "th", "ねこ 学校": "ja", "고양이": "ko",
		"": "", "123": "", "cat dog": "", "häst öl": "", "Straße über": "", "ñu año": "", "café": "", "кот": "", "čaj": "", "猫": "", "बिल्ली": "", "ድመት": "",
		"łapa řeka": "", "α-particle": "", "blåbær smörgås Łuk": "",
		english + "Łódź złoty Dvořák": "", english + "Diyarbakır": "", english + "γάτα": "",
		strings.Repeat("мышь кот дом ", 30) + "Київ": "ru", strings.Repeat("żółw kot dom ", 30) + "café Dvořák": "pl",
	} {
		if got := Guess(strings.FieldsSeq(texts)); got != want {
			t.Errorf("%.40s… is taken for %q", texts, got)
		}
	}
}

func TestPlayable(t *testing.T) {
	for text, want := range map[string]bool{
		"cat": true, "قطة": true, "बिल्ली": true, "แมว": true, "ድመት": true, "cat (猫)": true, "(to) go": true, "(open": true, "ಬೆಕ್ಕು": true,
		"猫": false, "卡拉OK": false, "ねこ": false, "ネコ": false, "고양이": false, "猫 (māo)": false, "(all)": false, "1º": false, "🐈": false, "": false,
	} {
		if Playable(text) != want {
			t.Errorf("%q: %t", text, !want)
		}
	}
}

func TestParts(t *testing.T) {
	for text, want := range map[string]string{
		"(to) go [away]": "<(to)> go <[away]>", "a (b (c) d) e": "a <(b (c) d)> e", "a (b (c) d (e)": "a (b <(c)> d <(e)>", "a) b (c": "a) b (c", "a（b）": "a<（b）>",
	} {
		got := ""
		for part, inBrackets := range Parts(text) {
			if inBrackets {
				part = "<" + part + ">"
			}
			got += part
		}
		if got != want {
			t.Errorf("%s is cut as %s", text, got)
		}
	}
}

func BenchmarkAMillionWords(b *testing.B) {
	words := slices.Repeat([]string{"żółwiątko", "samochodem", "dziewczyna", "przyjaciel"}, 250_000)
	b.Run("Guess", func(b *testing.B) {
		for b.Loop() {
			Guess(slices.Values(words))
		}
	})
	b.Run("Playable", func(b *testing.B) {
		for b.Loop() {
			for _, word := range words {
				Playable(word)
			}
		}
	})
}

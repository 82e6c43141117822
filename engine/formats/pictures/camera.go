package pictures

import (
	"slices"
	"strings"
	"unicode"

	"parlour/engine/formats/words"
)

// IsWord reports whether the picture's name is worth guessing or reading aloud.
func (p Picture) IsWord() bool {
	_, err := words.NewEntry(p.Name, "")
	return err == nil && !isGeneratedName(p.Name)
}

// HasWords reports whether any of a deck's files is named with a word.
func HasWords(files []string) bool {
	return slices.ContainsFunc(namedAfter(files), Picture.IsWord)
}

// placeholders are default file names that say nothing about a picture, with or without a number.
const placeholders = "img image images untitled unnamed download screenshot fullsizerender " +
	"skjermbilde skärmbild skärmavbild namnlös skærmbillede unavngivet bildschirmfoto unbenannt herunterladen " +
	"näyttökuva kuvakaappaus nimetön descarga téléchargement pobrane adsız indir завантаження"

// placeholderPhrases are such names of several words, as isGeneratedName splits them.
var placeholderPhrases = []string{
	"screen shot", "uten navn", "uden navn", "ikke navngivet", "ohne titel",
	"captura de pantalla", "sin título", "capture d écran", "sans titre", "zrzut ekranu", "bez tytułu", "bez nazwy",
	"ekran resmi", "ekran görüntüsü", "ekran alıntısı", "знімок екрана", "знімок екрану", "без назви", "без імені",
	"لقطة شاشة", "لقطة الشاشة", "بدون عنوان", "بلا عنوان",
}

// counterPrefixes are the words that devices and programs put before a number or a date.
const counterPrefixes = "photo picture pic pict scan screen capture file frame clipboard pasted received " +
	"whatsapp signal snapchat messenger facetune chatgpt dsc dscn dscf dcim pxl mvimg gopr dji pano " +
	"foto bilde bild skann skjermdump skärmdump utklipp billede udklip grafik aufnahme kuva valokuva sieppaa " +
	"imagen captura obraz zdjęcie przechwytywanie resim görüntü fotoğraf зображення фото рисунок знімок صورة"

// isGeneratedName recognises the names that cameras, phones and web sites give.
func isGeneratedName(name string) bool {
	parts := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	if len(parts) == 0 || slices.ContainsFunc(parts, isSerial) {
		return true
	}
	first := strings.TrimRightFunc(parts[0], unicode.IsDigit)
	isPlaceholder := slices.Contains(strings.Fields(placeholders), first)
	phrase := strings.Join(parts, " ")
	if !strings.ContainsFunc(name, unicode.IsDigit) {
		return isPlaceholder && len(parts) == 1 || slices.Contains(placeholderPhrases, phrase)
	}
	beginsPhrase := func(start string) bool { return strings.HasPrefix(phrase, start) }
	return isPlaceholder || slices.ContainsFunc(placeholderPhrases, beginsPhrase) ||
		slices.Contains(strings.Fields(counterPrefixes), first) || isCameraCode(name)
}

// isSerial is true for a counter, a date or a hash, but not for "2024" or "r2d2".
func isSerial(part string) bool {
	numbers := strings.FieldsFunc(part, unicode.IsLetter)
	isHex := strings.Trim(part, digits+"abcdef") == ""
	isYear := isNumber(part) && len(part) == 4 && "1000" <= part && part < "2100"
	isLong := slices.ContainsFunc(numbers, func(number string) bool { return len(number) >= 4 })
	isHash := len(numbers) > 0 && isHex && len(part) >= 8
	hasManyNumbers := len(numbers) >= 3 || len(numbers) == 2 && len(part) >= 10
	return isLong && !isYear || isHash || hasManyNumbers
}

// isCameraCode is true for the standard form "SAM 1984": three capitals or
// fewer, and four digits.
func isCameraCode(name string) bool {
	code, number, _ := strings.Cut(name, " ")
	return len(code) <= 3 && code == strings.ToUpper(code) && len(number) == 4 && isNumber(number)
}

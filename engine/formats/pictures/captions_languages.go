package pictures

import (
	"slices"
	"strings"

	"parlour/engine/alphabet"
)

// Translation is a picture's name and fact in one language. Either may be empty.
type Translation struct{ Language, Name, Fact string }

// In is the picture's translation into a language, which may have nothing in it.
func (p Picture) In(language string) Translation {
	if i := slices.IndexFunc(p.Translations, func(t Translation) bool { return t.Language == language }); i >= 0 {
		return p.Translations[i]
	}
	return Translation{Language: language}
}

// Languages returns the languages in which any picture of a deck has a name or a fact, in column order.
func Languages(deck []Picture) (languages []string) {
	isUsed := map[string]bool{}
	for _, picture := range deck {
		for _, t := range picture.Translations {
			used, isListed := isUsed[t.Language]
			isUsed[t.Language] = used || t.Name+t.Fact != ""
			if !isListed {
				languages = append(languages, t.Language)
			}
		}
	}
	return slices.DeleteFunc(languages, func(language string) bool { return !isUsed[language] })
}

// FitsHeading reports whether a language tag can be written in a column heading and read back unchanged.
func FitsHeading(language string) bool {
	read, _ := languageOf("name_" + language)
	return read == language && language != ""
}

// languageColumns is where one language's names and facts are. A column is -1 when it is absent.
type languageColumns struct {
	language   string
	name, fact int
}

// takeLanguages finds the headings that have a language, and returns the header without them.
func takeLanguages(header row) (found []languageColumns, rest row) {
	rest = row{header.line, slices.Clone(header.cells)}
	for column, cell := range header.cells {
		language, isFact := languageOf(cell)
		if language == "" {
			continue
		}
		at := slices.IndexFunc(found, func(c languageColumns) bool { return c.language == language })
		if at < 0 {
			at = len(found)
			found = append(found, languageColumns{language: language, name: -1, fact: -1})
		}
		rest.cells[column] = ""
		if isFact && found[at].fact < 0 {
			found[at].fact = column
		} else if !isFact && found[at].name < 0 {
			found[at].name = column
		}
	}
	return found, rest
}

// languageOf parses a heading such as name_en, Fact-SV, name_pt-BR or "Name (de)". For any other heading the
// language is empty.
func languageOf(heading string) (language string, isFact bool) {
	const longest = 40
	if len(heading) > longest {
		return "", false
	}
	heading = strings.ToLower(strings.TrimSpace(heading))
	parts := strings.FieldsFunc(heading, func(r rune) bool { return strings.ContainsRune("_- ()", r) })
	if len(parts) < 2 || !isHeading(parts[0], nameHeadings+" "+factHeadings) || !isLanguageTag(parts[1:]) {
		return "", false
	}
	if strings.ContainsAny(heading, " (") && !alphabet.Known(parts[1]) { // "Name (old)" is a remark.
		return "", false
	}
	if parts[1] == "no" {
		parts[1] = "nb"
	}
	for i := 2; i < len(parts); i++ {
		if upper := strings.ToUpper(parts[i]); len(upper) == len("Latn") {
			parts[i] = upper[:1] + parts[i][1:]
		} else {
			parts[i] = upper
		}
	}
	return strings.Join(parts[1:], "-"), isHeading(parts[0], factHeadings)
}

// isLanguageTag is true for a code of two or three letters, and perhaps a script and a region.
func isLanguageTag(parts []string) bool {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	isOdd := func(part string) bool {
		return len(part) < 2 || len(part) > 4 || strings.Trim(part, letters+digits) != ""
	}
	return len(parts) <= 3 && len(parts[0]) <= 3 && strings.Trim(parts[0], letters) == "" &&
		!slices.ContainsFunc(parts, isOdd)
}

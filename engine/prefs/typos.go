package prefs

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"parlour/engine/locale"
)

// typos lists the keys in a file that are nearly a known one, and reports whether
// any may have been meant as the PIN. Other unknown keys are ignored.
func (s Schema) typos(d *document) (complaints []locale.Message, hidesPin bool) {
	known := append(s.sections(), "version")
	for _, setting := range s.settings {
		known = append(known, setting.Path)
	}
	for _, path := range d.paths() {
		if slices.ContainsFunc(known, func(k string) bool { return strings.EqualFold(k, path.text) }) && !path.dotted {
			continue
		}
		meant := slices.IndexFunc(known, func(k string) bool { return isTypoOf(path.text, k) })
		if path.isSet && resemblesPin(path.name) {
			meant = slices.Index(known, Pin.Path)
			hidesPin = true
		}
		if meant >= 0 {
			complaints = append(complaints, locale.NewMessage("settings.typo", path.text, spelled(known[meant])))
		}
	}
	return complaints, hidesPin
}

// spelled is a path as it has to be written in the file.
func spelled(path string) string {
	if section, name, found := strings.Cut(path, "."); found {
		return fmt.Sprintf("%q: {%q: …}", section, name)
	}
	return strconv.Quote(path)
}

func letters(key string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || r == '.' {
			return unicode.ToLower(r)
		}
		return -1
	}, key)
}

// isTypoOf reports whether typed is the known path with a mistake in its last part, or without its section.
func isTypoOf(typed, known string) bool {
	typedSection, typedName := path.Split(strings.ReplaceAll(letters(typed), ".", "/"))
	section, name := path.Split(strings.ReplaceAll(letters(known), ".", "/"))
	if typedSection != section {
		return typedSection == "" && typedName == name
	}
	isMisspelled := editDistance(typedName, name) <= min(2, len(name)/3)
	isShortened := len(typedName) > 3 && strings.HasPrefix(name, typedName)
	return isMisspelled || isShortened
}

func resemblesPin(name string) bool {
	name = letters(name)
	name = name[strings.LastIndex(name, ".")+1:]
	prefixes := []string{"pinco", "pinko", "pinn", "passw", "passc", "passo", "lösen"}
	hasPrefix := slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
	isSynonym := slices.Contains([]string{"kioskpin", "operatorpin", "adminpin"}, name)
	return editDistance(name, "pin") <= 1 || hasPrefix || isSynonym
}

// editDistance is how many letters have to be added, removed, changed or swapped.
func editDistance(from, to string) int {
	a, b := []rune(from), []rune(to)
	steps := make([][]int, len(a)+1)
	for i := range steps {
		steps[i] = make([]int, len(b)+1)
		for j := range steps[i] {
			switch {
			case i == 0 || j == 0:
				steps[i][j] = i + j
			case a[i-1] == b[j-1]:
				steps[i][j] = steps[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				steps[i][j] = 1 + min(steps[i-2][j-2], steps[i-1][j], steps[i][j-1])
			default:
				steps[i][j] = 1 + min(steps[i-1][j-1], steps[i-1][j], steps[i][j-1])
			}
		}
	}
	return steps[len(a)][len(b)]
}

// misnamedFile is a file in a folder that was meant as its settings, or "".
// Notepad adds an extension that it then does not show.
func misnamedFile(folder fs.FS) string {
	entries, _ := fs.ReadDir(folder, ".")
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		if editDistance(strings.TrimSuffix(name, ".txt"), fileName) <= 2 || name == fileName+".json" {
			return entry.Name()
		}
	}
	return ""
}

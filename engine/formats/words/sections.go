package words

import "strings"

// sections holds what is needed to tell headings in the middle of a list from its words.
type sections struct {
	lessons  bool // a row like "Lesson 2" is a heading, since most rows are not like that
	hinted   bool // nearly every word has a hint
	lower    bool // nearly every word with a hint begins with a small letter
	lastLine int  // the last line cannot be a heading, since nothing follows it
}

func findSections(body []row, l *layout, isWhole bool) (s sections) {
	var lessons, hinted, capitals, bare int
	for _, r := range body {
		switch texts := l.pick(nil, r); {
		case namesLesson(texts[0]):
			lessons++
		case texts[1] != "":
			hinted++
			if isCapitalised(texts[0]) {
				capitals++
			}
		case !isCapitalised(texts[0]):
			bare++
		}
		if isWhole {
			s.lastLine = r.line
		}
	}
	s.lessons = 2*lessons <= len(body)
	s.hinted = 3*hinted >= 2*(len(body)-lessons) && 10*bare <= hinted && hinted > 1
	s.lower = 10*capitals <= hinted
	return s
}

func (s sections) judge(r row, word, hint string) certainty {
	if word == "" && len(r.filled()) == 1 { // A heading may stand in any column.
		word, hint = r.filled()[0], ""
	}
	switch {
	case s.lessons && namesLesson(word) && (hint == "" || isCapitalised(word)):
		return surely
	case hint != "":
		return notHeading
	case isSectionHeading(word), isFramed(word):
		return probably
	case !s.hinted || r.line == s.lastLine || len(r.filled()) > 1 || !hasLetter(word):
		return notHeading
	}
	isNumbered := endsWithDigit(word) && strings.Contains(word, " ")
	return certaintyIf(isNumbered || s.lower && isCapitalised(word), probably)
}

// namesLesson recognises "Lesson 2" and "Kapitel 3: Tiere".
func namesLesson(text string) bool {
	for i := 1; i < len(text)-1; i++ {
		if text[i] == ' ' && endsWithDigit(text[:i+2]) {
			return namesPeriod(text[:i+2])
		}
	}
	return false
}

func isSectionHeading(text string) bool { return strings.HasSuffix(text, ":") && hasLetter(text) }

// isFramed recognises "--- Food ---".
func isFramed(text string) bool {
	if text == "" || text[0] != text[len(text)-1] || !strings.Contains("-=*~_", text[:1]) {
		return false
	}
	inside := strings.Trim(text, text[:1])
	return len(text)-len(inside) >= 4 && strings.HasPrefix(inside, " ") && hasLetter(inside)
}

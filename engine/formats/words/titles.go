package words

import (
	"slices"
	"strings"
	"unicode"
)

// role is what a column's title says that it holds.
type role int

// A column with categoryRole or a later role is not taken for the hint merely
// because it stands next to the word's.
const (
	noRole role = iota
	wordRole
	answerRole // the word, unless another column has wordRole
	hintRole
	meaningRole // the hint, unless another column has hintRole
	languageRole
	categoryRole
	noteRole
	indexRole
	unrelatedRole
)

// columnTitles has English, Norwegian and Swedish titles, and the commonest in other languages.
var columnTitles = [...]string{
	wordRole: `word words term terms vocabulary vocab phrase phrases headword keyword lemma expression
		ord ordet glose gloser begrep uttrykk stikkord oppslagsord frase øveord
		glosa glosor begrepp uttryck uppslagsord fras
		wort begriff vokabel mot palabra parola palavra woord sana słowo slovo szó kelime слово λέξη`,
	answerRole: `answer answers solution name front spelling
		svar løsning løsningsord fasit navn forside
		lösning facit namn framsida`,
	hintRole: `hint hints clue clues
		ledetråd ledetråder tips
		ledtråd ledtrådar
		hinweis indice pista vihje podpowiedź ipucu подсказка підказка`,
	meaningRole: `definition definitions meaning meanings description explanation translation question back
		definisjon betydning beskrivelse forklaring oversettelse spørsmål bakside
		betydelse beskrivning förklaring översättning fråga baksida
		bedeutung übersetzung traduction définition traducción definición
		traduzione tradução vertaling oversættelse käännös
		tłumaczenie znaczenie překlad anlam перевод значение переклад`,
	categoryRole: `category categories topic theme group subject
		kategori tema emne gruppe
		ämne grupp`,
	noteRole: `note notes comment comments example sentence
		notat merknad kommentar eksempel setning
		anteckning exempel mening`,
	indexRole: `no nr num number id index rank
		nummer indeks`,
	unrelatedRole: `level difficulty grade class type tags week lesson chapter unit page
		date points count frequency length language image picture audio
		nivå vanskelighetsgrad trinn klasse ordklasse uke leksjon kapittel side
		dato poeng antall frekvens språk bilde lyd
		svårighetsgrad årskurs klass ordklass typ vecka lektion kapitel sida datum poäng antal bild ljud`,
}

// roleOf recognises a title such as "Word", "hint_1", "Ord (svenska)" or "English word".
func roleOf(title string) role {
	if title == "#" || title == "№" {
		return indexRole
	}
	title, _ = cutQualifier(title)
	parts := withoutFillers(wordsOf(title))
	if len(parts) == 0 || len(parts) > 2 || namesPeriod(title) {
		return noRole
	}
	if languageNamed(parts...) != "" {
		return languageRole
	}
	first, last := roleOfWord(parts[0]), roleOfWord(parts[len(parts)-1])
	switch {
	case first == noRole || last == noRole:
		return noRole
	case last == languageRole:
		return first
	default:
		return last
	}
}

// withoutFillers shortens "Secret word", "Hint text", "Word to guess" and "Język polski".
func withoutFillers(parts []string) []string {
	const fillers = `secret hidden target optional text tekst in på auf en po na на
		language język jezik jazyk язык мова език језик keel valoda kalba`
	if len(parts) < 2 {
		return parts
	}
	if len(parts) > 2 && len(parts) <= 4 && parts[0] != parts[2] &&
		isOneOf(parts[1], "to for å til att till för") && // not "word for word"
		isOneOf(parts[0], columnTitles[wordRole]+" "+columnTitles[hintRole]) {
		return parts[:1]
	}
	// "En" is an article in the Swedish "en fråga", and must then stay.
	hasSecondWord := func(titles string) bool { return isOneOf(parts[1], titles) }
	isArticle := parts[0] == "en" && slices.ContainsFunc(columnTitles[:], hasSecondWord)
	return slices.DeleteFunc(parts, func(part string) bool { return !isArticle && isOneOf(part, fillers) })
}

// areStandardTitles recognises headers that only make sense as a whole: the titles that
// programs make up, and those of the commonest quiz.
func areStandardTitles(titles []string) bool {
	isMadeUp := func(title string) bool {
		name := strings.TrimRightFunc(title, unicode.IsDigit)
		return name != title &&
			isOneOf(strings.ToLower(strings.TrimSpace(name)), "column col field kolonne kolumn felt fält")
	}
	return all(titles, isMadeUp) ||
		isOneOf(strings.ToLower(titles[0]+";"+titles[1]), "country;capital state;capital land;hovedstad land;huvudstad")
}

// hasRole reports whether any of the titles has any of the roles.
func hasRole(titles []string, roles ...role) bool {
	return slices.ContainsFunc(titles, func(title string) bool { return slices.Contains(roles, roleOf(title)) })
}

func roleOfWord(word string) role {
	for r, titles := range columnTitles {
		if isOneOf(word, titles) {
			return role(r)
		}
	}
	if languageNamed(word) != "" {
		return languageRole
	}
	return noRole
}

// Words that the title of a whole list is made of.
const (
	listNames = `words wordlist list vocabulary spelling spellings glossary
		ord ordliste gloser øveord diktat
		ordlista glosor gloslista stavningsord`
	periodNames = `week chapter lesson unit grade year
		uke veke kapittel leksjon trinn
		vecka v kapitel kap lektion läxa åk
		woche einheit leçon chapitre semaine unité lección capítulo semana unidad
		lezione capitolo unità lição les hoofdstuk
		uge kappale viikko lekcja rozdział tydzień lekce lecke ders ünite урок неделя тиждень розділ μάθημα الدرس`
)

// namesList recognises "Spelling words" and "Ukens ord".
func namesList(text string) bool {
	return slices.ContainsFunc(wordsOf(text), func(word string) bool { return isOneOf(word, listNames) })
}

// namesPeriod recognises "Week 12" and "Glosor v. 3", but not "V8".
func namesPeriod(text string) bool {
	text = strings.TrimRight(text, ":.) ")
	name := strings.TrimRightFunc(text, unicode.IsDigit)
	parts := wordsOf(name)
	if name == text || len(parts) == 0 {
		return false
	}
	last := parts[len(parts)-1]
	return isOneOf(last, periodNames) && (len(parts) > 1 || len(last) > 1)
}

// wordsOf is the first runs of letters in text, in lower case.
func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(excerpt(text)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsMark(r)
	})
}

func isOneOf(word, list string) bool {
	if !strings.Contains(list, word) { // This is much quicker than splitting the list.
		return false
	}
	for listed := range strings.FieldsSeq(list) {
		if listed == word {
			return true
		}
	}
	return false
}

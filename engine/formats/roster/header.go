package roster

import (
	"slices"
	"strings"
	"unicode"
)

// What the columns of a class list are called in Parlour's languages, in lower case and with letters only.
var (
	firstNameTitles = strings.Fields(`firstname first givenname forename preferredname förnamn tilltalsnamn fornavn
		vorname rufname etunimi kutsumanimi prénom prenom imię imie imiona імя الاسمالأول`)
	lastNameTitles = strings.Fields(`lastname last surname familyname efternamn efternavn etternavn nachname
		familienname sukunimi nomdefamille apellido apellidos nazwisko soyad soyadı soyadi прізвище اللقب اسمالعائلة`)
	nameTitles = strings.Fields(`name names fullname pupil pupils pupilname student students studentname child
		children namn navn navne elev elever elevnamn elevnavn elevensnamn namen schüler schülerin schülerinnen nimi
		nimet oppilas oppilaat nom noms élève élèves nomprénom nomdelélève nombre nombres nombrecompleto
		nombreyapellidos alumno alumnos alumnoa estudiante estudiantes uczeń uczniowie imięinazwisko nazwiskoiimię
		ad adı isim adsoyad adısoyadı öğrenci öğrenciler піб учень учні الاسم الأسماء الطالب اسمالطالب التلميذ`)
	classTitles = strings.Fields(`class classlist grade year group klass klasslista klasse klasseliste klassenliste
		luokka classe clase klasa sınıf клас الصف`)
)

// header is which columns hold names. Each is -1 if there is none.
type header struct{ first, last, name int }

func headerOf(row []string) header {
	find := func(titles []string) int {
		return slices.IndexFunc(row, func(cell string) bool {
			// "Pupil 1" is a pupil.
			return !strings.ContainsFunc(cell, unicode.IsDigit) && slices.Contains(titles, lettersOf(cell))
		})
	}
	return header{first: find(firstNameTitles), last: find(lastNameTitles), name: find(nameTitles)}
}

func (h header) isFound() bool { return max(h.first, h.last, h.name) >= 0 }

func (h header) hasSeveralColumns() bool {
	return min(h.first, h.last) >= 0 || min(h.name, max(h.first, h.last)) >= 0
}

// names returns each row's name, with the first name first.
func (h header) names(rows [][]string) []string {
	names := make([]string, len(rows))
	for i, row := range rows {
		first, last, name := cellAt(row, h.first), cellAt(row, h.last), cellAt(row, h.name)
		// Beside a column for one part, "Name" is either the other part or the whole.
		switch {
		case first != "" && last != "":
			names[i] = first + " " + last
		case strings.Contains(name, " ") && strings.Contains(name, first+last):
			names[i] = name
		default:
			names[i] = first + " " + name + " " + last
		}
	}
	return names
}

// isTitle recognises a line such as "Class 3A", "3A" or "My pupils:" above the names.
func isTitle(row []string) bool {
	if len(row) != 1 {
		return false
	}
	title := tidy(row[0])
	firstWord, _, _ := strings.Cut(title, " ")
	isCode := len(title) <= 3 && strings.IndexFunc(title, unicode.IsDigit) == 0 && lettersOf(title) != ""
	return isCode || strings.HasSuffix(title, ":") || slices.Contains(classTitles, lettersOf(firstWord))
}

func lettersOf(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) && !unicode.Is(unicode.Lm, r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

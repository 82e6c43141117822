package session

import (
	"cmp"
	"errors"
	"io/fs"
	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/voice"
)

// inChosenLanguage gives a word that has no language the one that was chosen for its column during this game.
func (t *table) inChosenLanguage(word voice.Utterance) voice.Utterance {
	word.Language = cmp.Or(word.Language, t.chosenLanguages[word.Column])
	return word
}

// chooseLanguage gives a column its language. A set in the library keeps it, unless a kiosk's visitor chose it.
func (t *table) chooseLanguage(column cards.ColumnID, code string) {
	if t.chosenLanguages == nil {
		t.chosenLanguages = map[cards.ColumnID]string{}
	}
	t.chosenLanguages[column] = code
	shell, library := t.scene.shell, t.scene.records.Library
	if t.set == nil || t.set.Ref.Origin != catalog.Library || shell.Kiosk.IsVisitor() {
		return
	}
	id := t.set.Ref.Name
	shell.Jobs.Background(func() func() {
		_, err := library.Read(id)
		return func() {
			if errors.Is(err, fs.ErrNotExist) { // It has been deleted since the game began.
				return
			}
			shell.Notices.Report(err)
			if err == nil {
				library.Edit(id, func(set cards.Set) cards.Set { return set.WithLanguageIfUnknown(column, code) })
			}
		}
	})
}

package hangman

import (
	"slices"
	"strings"

	"parlour/engine/alphabet"
	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/formats/words"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/ui"
	"parlour/scenes/hangman/rules"
)

// askFirstSecret starts a run in which the players type the words. That takes at least two.
func askFirstSecret(form game.Form) {
	setter := form.Seats()[0]
	if setter.IsAnonymous {
		setter.Name = form.Language().Translate("seats.player", 1)
	}
	form.Show(secretPrompt(form.Language(), setter.Name, func(secret *list) { form.StartWith(secret, 2) }))
}

// secretPrompt has a word typed, as dots.
func secretPrompt(language locale.Language, setter string, then func(*list)) game.Prompt {
	return game.Prompt{
		ID:    "secret",
		Title: language.Translate("hangman.ask-secret", setter),
		Label: language.Translate("hangman.secret"),
		Field: ui.Field{Secret: true, Limit: words.MaxLength},
		Done: func(word string) error {
			secret := secretList(word, language, nil)
			if secret == nil {
				return locale.NewMessage("hangman.needs-letters")
			}
			if needsMoreKeys(word, language) {
				return locale.NewMessage("hangman.needs-own-letters")
			}
			then(secret)
			return nil
		},
	}
}

// needsMoreKeys reports whether a word mixes the interface's letters with others, whose keys would give it away.
// A word that is all in another script gets that script's keys.
func needsMoreKeys(word string, language locale.Language) bool {
	letters := alphabet.For(string(language))
	hasKey := func(r rune) bool { return slices.Contains(letters.Letters(), letters.Key(r)) }
	lacksKey := func(r rune) bool { return alphabet.IsLetter(r) && !hasKey(r) }
	word = letters.Unjoin(word)
	return strings.ContainsFunc(word, hasKey) && strings.ContainsFunc(word, lacksKey)
}

// secretList is a list of one word, which is kept nowhere but in the saved game. It is nil if the
// word has no letters. It has the interface's keys if they can spell the word, so that they give nothing away.
func secretList(word string, language locale.Language, resumed *rules.Rule) *list {
	letters := alphabet.For(string(language))
	isForeign := func(r rune) bool {
		return alphabet.IsLetter(r) && !slices.Contains(letters.Letters(), letters.Key(r))
	}
	column := cards.Column{Language: string(language)}
	if strings.ContainsFunc(word, isForeign) {
		column.Language = ""
	}
	set := &cards.Set{Columns: []cards.Column{column}, Cards: []cards.Card{{Texts: []string{word}}}}
	entry := catalog.Entry{Title: locale.NewMessage("hangman.secret")}
	secret := newList(&catalog.Set{Entry: entry, Set: set, Summary: set.Summary}, language, resumed)
	if secret != nil {
		secret.isSecret = true
	}
	return secret
}

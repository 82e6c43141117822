package hangman

import (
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
			then(secret)
			return nil
		},
	}
}

// secretList is a list of one word, which is kept nowhere but in the saved game. It is nil if the word has no
// letters. It has the interface's keys, so that they give nothing away, unless none of them finds anything in it.
func secretList(word string, language locale.Language, resumed *rules.Rule) *list {
	rule := resumed
	own := rules.RuleFor(alphabet.For(string(language)))
	own.OnlyOwnKeys = true
	if resumed == nil && len(own.KeysFor(word)) > 0 {
		rule = &own
	}
	column := cards.Column{}
	if rule != nil {
		column.Language = rule.Language
	}
	set := &cards.Set{Columns: []cards.Column{column}, Cards: []cards.Card{{Texts: []string{word}}}}
	entry := catalog.Entry{Title: locale.NewMessage("hangman.secret")}
	secret := newList(&catalog.Set{Entry: entry, Set: set, Summary: set.Summary}, language, rule)
	if secret != nil {
		secret.isSecret = true
	}
	return secret
}

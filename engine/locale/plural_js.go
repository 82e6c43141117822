package locale

import (
	"sync"
	"syscall/js"
)

var pluralRules sync.Map

// category is CLDR's name for the form that a count takes. The browser has the rules.
func (l Language) category(count int) string {
	rules, isKnown := pluralRules.Load(l)
	if !isKnown {
		rules = js.Global().Get("Intl").Get("PluralRules").New(string(l))
		pluralRules.Store(l, rules)
	}
	return rules.(js.Value).Call("select", count).String()
}

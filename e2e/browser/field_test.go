//go:build e2e

package browser

// untilField waits until the program and the input element both have a text.
func (b *tab) untilField(id, text string) {
	b.t.Helper()
	b.untilValue(id, text)
	b.until(`document.getElementById(§).value === §`, id, text)
}

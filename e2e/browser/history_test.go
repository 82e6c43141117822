//go:build e2e

package browser

// back is the browser's Back, to a scene with nothing over it.
func (b *tab) back(scene string) {
	b.t.Helper()
	b.until(`history.state?.entry === "inner"`)
	b.run(`history.back()`)
	b.untilScreen(scene, "")
	b.until(`!document.getElementById("item-main-menu") && history.state?.entry === "inner"`)
}

const otherPage = "THIRD-PARTY-NOTICES.txt"

func (b *tab) visitOtherPage() {
	b.t.Helper()
	b.allowErrors("/favicon.ico")
	b.visit(otherPage)
}

func (b *tab) backToOtherPage() {
	b.t.Helper()
	b.run(`setTimeout(() => history.back())`)
	b.until(`location.pathname.endsWith(§)`, otherPage)
}

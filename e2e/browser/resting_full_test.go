//go:build e2e && full

package browser

import "testing"

func TestTheMenuDoesNotWaitForTheDrawingsAndTheirLossIsTold(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.inject(withholdDrawings)
	b.open("")
	b.run(`letDrawings(false)`)
	b.until(`document.querySelector("[role=alert]").textContent.includes("download")`)

	b.leave(func() { b.keys("Enter") })
	b.press("memory")
	b.run(`letDrawings(true)`)
	b.press("start", "card-0")
	b.until(`document.getElementById("card-0").dataset.value.startsWith("visible")`)
}

//go:build e2e && full

package browser

import (
	"slices"
	"testing"
)

func TestThePageSetsAnyScript(t *testing.T) {
	inChromiumAndWebKit(t, plainSite, desktop, func(t *testing.T, b *tab) {
		b.open("?scene=hangman")
		b.until(`[...document.fonts].filter((font) => font.status === "loaded").length === 2`)
		// ask calls a function of text.js for a text whose clusters are single characters.
		const ask = `((name, text, rightToLeft) => parlourPage.text[name]({text, rightToLeft}, [...text].map((c) => c.length)))`

		for _, want := range []string{"我|的|「猫」，|叫|Tom。", "قطة |صغيرة، |cat", "แมว|ชอบ|ปลา|ทะเล", "🐈|🐕"} {
			got := get[string](
				b,
				`((text) => `+ask+`("lineStarts", text).map((begins, i) => (begins ? "|" : "") + [...text][i]).join(""))(§.replaceAll("|", ""))`,
				want,
			)
			if got != want {
				t.Errorf("lines may begin at %s, want %s", got, want)
			}
		}
		order := get[[]int](
			b,
			ask+`("spans", §, true).map((span, i) => ({...span, i})).sort((a, b) => a.left - b.left).map((span) => span.rightToLeft ? -span.i : span.i)`,
			"אב ab!",
		)
		if !slices.Equal(order, []int{-5, 3, 4, -2, -1, 0}) {
			t.Errorf("the order is %v", order)
		}
		width := func(text string) float64 { return get[float64](b, ask+`("measure", §, true).width`, text) }
		if width("سلم") > 0.9*(width("س")+width("ل")+width("م")) {
			t.Error("Arabic is not joined")
		}
		const lacking = "\U0001E4D0\U00011F12\u0379"
		got := get[string](b, `[...§].filter((c) => !parlourPage.text.hasGlyph(c)).join("")`, "قחकिแ้ድ猫口🐈"+lacking)
		if got != lacking {
			t.Errorf("the missing characters are %+q", got)
		}

		b.untilFocus("name")
		b.paste("ليلى 🐈")
		b.untilField("name", "ليلى 🐈")
		b.until(`document.activeElement.dir === "rtl"`)
		b.paste("\U00011F12")
		b.untilSaid("no font for Kawi letters")
	})
}

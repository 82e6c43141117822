//go:build e2e && full

package browser

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/locale"
	"parlour/engine/printed"
)

// spilled lists the texts that are larger than their boxes.
const spilled = `[...document.querySelectorAll(".marks p, .marks b")]
	.filter(p => p.offsetHeight > p.parentNode.offsetHeight + 1 || p.scrollWidth > p.clientWidth + 1)
	.map(p => p.textContent).join("\n")`

// awkwardSet has sixty cards, with long texts, several scripts and some pictures.
func awkwardSet() cards.Set {
	set := cards.Set{Name: strings.Repeat("A long title ", 8), Columns: make([]cards.Column, 2)}
	for _, texts := range [][]string{
		{"Donaudampfschifffahrtsgesellschaftskapitän", strings.Repeat("It is large and grey, and it remembers. ", 5)},
		{"menneskerettighetene", strings.Repeat("W", 70)},
		{"مستشفى", strings.Repeat("قطة صغيرة تحب الحليب ", 6)},
		{"ありがとう", strings.Repeat("図書館で本を読みます。", 6)},
		{"विद्यालय", "โรงเรียนของฉันอยู่ใกล้บ้าน"},
		{"பள்ளிக்கூடம்", "Щоденник школяра"},
	} {
		set.Cards = append(set.Cards, cards.Card{Texts: texts}, cards.Card{Texts: []string{texts[1], texts[0]}})
	}
	for i := range 48 {
		card := cards.Card{Texts: []string{fmt.Sprintf("word%c%c", 'a'+i/26, 'a'+i%26), fmt.Sprint("hint ", i)}}
		if i%6 == 0 {
			card.Texts, card.Picture = card.Texts[:1], cards.DrawingPicture("banana")
		}
		set.Cards = append(set.Cards, card)
	}
	return set
}

func TestNothingSpillsOnAnyKindOfPaper(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.allowErrors("the page asked for file:")
	set := awkwardSet()
	for _, kind := range []printed.Kind{printed.Test, printed.Match, printed.Search, printed.Bingo} {
		for _, language := range []locale.Language{"de", "ar"} {
			part := printed.Part{Set: set, Sides: kind.UsualSides(set, language)}
			page := printed.Page{Title: set.Name, Parts: []printed.Part{part}, Language: language, Kind: kind}
			var out bytes.Buffer
			result, err := page.Write(t.Context(), &out, nil)
			b.must(err)
			name := fmt.Sprint(kind, "-", language, ".html")
			b.must(b.driver.navigate("file://" + writeFile(t, filepath.Join(t.TempDir(), name), out.Bytes())))
			b.until(fmt.Sprintf(`location.href.endsWith(%q) && document.readyState === "complete"`, name))
			b.until(`document.fonts.status === "loaded"`)
			if texts := get[string](b, spilled); texts != "" {
				t.Errorf("in %s, these spill:\n%s", name, texts)
			}
			for paper, inches := range paperSizes {
				if pages := len(pdfPage.FindAll(b.pdf(inches), -1)); pages != result.Sheets {
					t.Errorf("%s takes %d pages of %s, want %d", name, pages, paper, result.Sheets)
				}
			}
		}
	}
}

var (
	paperSizes = map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}}
	pdfPage    = regexp.MustCompile(`/Type /Page\b`)
)

func (b *tab) pdf(inches [2]float64) []byte {
	answer := b.call("Page.printToPDF", params{"paperWidth": inches[0], "paperHeight": inches[1]})
	pdf, err := base64.StdEncoding.DecodeString(answer["data"].(string))
	b.must(err)
	return pdf
}

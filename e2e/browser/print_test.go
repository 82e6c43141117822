//go:build e2e && full

package browser

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// keepDownload takes the place of the browser's download, which WebDriver cannot see.
const keepDownload = `parlourPage.download = (name, bytes) => { window.downloaded = {name, text: new TextDecoder().decode(bytes)} }`

func TestPrintedCardsFitA4AndLetter(t *testing.T) {
	list := "word\thint\nelephant\t" + strings.Repeat(
		"It is large and grey, and it remembers. ",
		4,
	) + "Trunk\ncat\tقطة صغيرة تحب الحليب\nzebra\t<script>x</script>\n"
	for i := range 17 {
		list += fmt.Sprintf("word%c\thint %d\n", 'a'+i, i)
	}
	inChromiumAndWebKit(t, plainSite, desktop, func(t *testing.T, b *tab) {
		b.open("")
		b.run(keepDownload)
		b.press("library")
		b.pick(writeFile(t, filepath.Join(t.TempDir(), "Week 12.txt"), []byte(list)))
		b.press("keep", "item-1", "print", "make-page")
		b.untilScreen("library", "printed")
		b.expect(`downloaded.name === "Week 12.html" && downloaded.text.includes(">zebra</p>")`)
		if _, isChromium := b.driver.(chromium); isChromium {
			b.checkOnPaper(get[string](b, "downloaded.text"))
		}
	})
}

func (b *tab) checkOnPaper(page string) {
	b.allowErrors("the page asked for file:")
	b.must(b.driver.navigate("file://" + writeFile(b.t, filepath.Join(b.t.TempDir(), "cards.html"), []byte(page))))
	b.until(
		`document.querySelector("table") && document.readyState === "complete" && document.fonts.status === "loaded"`,
	)
	b.expect(
		`[...document.querySelectorAll(".face p")].every(p => p.scrollHeight < p.parentNode.clientHeight && p.scrollWidth <= p.clientWidth)`,
	)
	for paper, inches := range paperSizes {
		pdf := b.pdf(inches)
		text, err := exec.Command("pdftotext", writeFile(b.t, filepath.Join(b.t.TempDir(), "cards.pdf"), pdf), "-").
			Output()
		b.must(err)
		sheets := strings.Split(strings.TrimSuffix(string(text), "\f"), "\f")
		if len(sheets) != 3 {
			b.t.Fatalf("%s has %d pages, want two of cards and the table:\n%s", paper, len(sheets), text)
		}
		for i, parts := range [][]string{{"elephant", "Trunk", "wordg"}, {"wordh", "wordq"}, {"<script>x</script>", "elephant", "wordq"}} {
			for _, part := range parts {
				if !strings.Contains(sheets[i], part) {
					b.t.Errorf("page %d of %s lacks %q:\n%s", i+1, paper, part, sheets[i])
				}
			}
		}
	}
}

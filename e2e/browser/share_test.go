//go:build e2e && full

package browser

import (
	"strings"
	"testing"

	"parlour/e2e/desk"
)

func TestAQRCodeCarriesASetToAnEmptyBrowser(t *testing.T) {
	inChromiumAndWebKit(t, plainSite, desktop, func(t *testing.T, b *tab) {
		b.inject(`navigator.share = async (data) => { window.sent = {...data, event: window.event?.type}; }`)
		b.open("")
		b.paste("otter\tutter\nseal\tsäl\n")
		b.press("keep", "item-1", "share", "game-memory")
		b.untilValue("game-memory", "on")
		b.press("send-link")
		b.until(`window.sent?.event === "click" && sent.url === §`, b.value("qr"))
		b.screenshot("share")
		b.press("qr")
		b.untilScreen("library", "qr")
		var link string
		b.must(desk.Until("the code is read", func() bool {
			picture, err := b.driver.screenshot()
			b.must(err)
			link, err = desk.ReadQR(picture)
			return err == nil
		}))
		fragment, ok := strings.CutPrefix(link, b.host.home)
		if !ok {
			t.Fatalf("the link is %s", link)
		}

		friend := b.elsewhere(phone)
		friend.open(fragment)
		friend.until(`document.getElementById("card-3") && !document.getElementById("card-4")`)
		friend.open("")
		friend.press("library")
		friend.untilText("item-1", "Pasted")
	})
}

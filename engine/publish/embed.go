package publish

import (
	"cmp"
	"html"
)

// EmbedLines is the HTML that shows a published site inside another page.
// Address is the site's, and may be relative to that page.
func EmbedLines(title, address string) string {
	return `<iframe src="` + html.EscapeString(address) + `" title="` + html.EscapeString(cmp.Or(title, "Parlour")) + `"
  allow="fullscreen; autoplay; clipboard-write"
  style="width: 100%; height: 640px; max-height: 90vh; border: 0"></iframe>`
}

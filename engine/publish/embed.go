package publish

import (
	"cmp"
	"html"
	"strings"
)

// EmbedLines is the HTML that shows a published site inside another page.
// Address is the site's, and may be relative to that page.
func EmbedLines(title, address string) string {
	return `<iframe src="` + html.EscapeString(address) + `" title="` + html.EscapeString(cmp.Or(title, "Parlour")) + `"
  allow="fullscreen; autoplay; clipboard-write"
  style="width: 100%; height: 640px; max-height: 90vh; border: 0"></iframe>`
}

// FolderAddress is the address of a site's folder, from a page that lies beside it.
func FolderAddress(name string) string {
	return "./" + strings.NewReplacer("%", "%25", "#", "%23", "?", "%3F", " ", "%20").Replace(name) + "/"
}

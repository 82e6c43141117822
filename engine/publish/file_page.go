package publish

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"html"
	"strings"
)

const (
	smallIcon   = "icon-192.png"
	noticesFile = "THIRD-PARTY-NOTICES.txt"
)

// fileHead stands in for the head of the home page. Its policy lets the page reach no address at all.
// Workers and worklets come from data addresses. With strict-dynamic, only the page's own script can start those.
const fileHead = `<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; ` +
	`script-src {script hashes} 'strict-dynamic' 'wasm-unsafe-eval' data:; worker-src data:; ` +
	`style-src {style hash}; img-src data:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="referrer" content="no-referrer">
<meta name="parlour-file" content="1" data-id="{id}" data-title="{title}" data-sample="{sample}">
<meta name="parlour-homework" content="{homework}">
{more}<title>{title}</title>
<link rel="icon" href="{icon}">
<style>{style}</style>
<script type="module">{script}</script>
</head>
`

// startOfPage is all that comes before the embedded files: a head of its own, and the body of the home page.
func startOfPage(files Files, game Game, moreHead string) (string, error) {
	_, body, hasStart := strings.Cut(string(files[HomePage]), "</head>")
	body, _, hasEnd := strings.Cut(body, "</body>")
	if !hasStart || !hasEnd {
		return "", unreadable(HomePage)
	}
	title := html.EscapeString(cmp.Or(game.Title, "Parlour"))
	cards := sample(game)
	icon := "data:image/png;base64," + base64.StdEncoding.EncodeToString(files[smallIcon])
	// A replacer does not look into what it has put in, so a title cannot name another blank.
	head := strings.NewReplacer(
		"{language}", html.EscapeString(cmp.Or(game.Language, "en")),
		"{script hashes}", policyHash(files[BundledScript])+" "+policyHash(files[BundledCheck]),
		"{style hash}", policyHash(files[BundledStyle]),
		"{id}", mark(title+" "+cards),
		"{sample}", cards,
		"{homework}", html.EscapeString(game.Homework),
		"{more}", moreHead,
		"{title}", title,
		"{icon}", icon,
		"{style}", string(files[BundledStyle]),
		"{script}", string(files[BundledScript]),
	).Replace(fileHead)
	body = strings.NewReplacer(
		`src="`+smallIcon+`"`, `src="`+icon+`"`,
		"<h1>Parlour</h1>", `<h1 dir="auto">`+title+"</h1>",
	).Replace(body)
	return head + body + "<script>" + string(files[BundledCheck]) + "</script>\n", nil
}

// endOfPage has the licences, for whoever reads the source. The page takes a file without them to be cut short.
func endOfPage(files Files) string {
	return `<pre class="notices" hidden>` + "\n" + html.EscapeString(string(files[noticesFile])) +
		"</pre>\n</body>\n</html>\n"
}

// policyHash is how a Content Security Policy names an inline script or style.
func policyHash(source []byte) string {
	sum := sha256.Sum256(source)
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

package publish

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html"
	"regexp"
	"strings"
)

// isAppManifest reports whether a file tells a browser how to install the site.
func isAppManifest(name string) bool { return name == "manifest.json" || name == "manifest-kiosk.json" }

// factsAttribute holds what assets/web/page/site.js reads.
var factsAttribute = regexp.MustCompile(`data-site="([^"]*)"`)

// IsHomePage reports whether a page is that of a Parlour site, of any release.
func IsHomePage(page []byte) bool {
	facts, err := readFacts(page)
	return err == nil && facts["program"] != nil
}

// readFacts reads the facts on a home page.
func readFacts(page []byte) (map[string]any, error) {
	var facts map[string]any
	found := factsAttribute.FindSubmatch(page)
	if found == nil || json.Unmarshal([]byte(html.UnescapeString(string(found[1]))), &facts) != nil || facts == nil {
		return nil, unreadable(HomePage)
	}
	return facts, nil
}

// withFacts is a home page with other facts.
func withFacts(page []byte, facts map[string]any) []byte {
	encoded, _ := json.Marshal(facts) // Plain values always can be.
	return factsAttribute.ReplaceAllLiteral(page, []byte(`data-site="`+html.EscapeString(string(encoded))+`"`))
}

// withTitle is a home page that shows a game's title on its tab, and while it loads.
func withTitle(page []byte, title string) []byte {
	if title == "" {
		return page
	}
	for _, tag := range []string{"title", "h1"} {
		element := func(text string) []byte { return []byte("<" + tag + ">" + text + "</" + tag + ">") }
		page = bytes.Replace(page, element("Parlour"), element(html.EscapeString(title)), 1)
	}
	return page
}

// withHomework is a home page that opens with a link's fragment. See assets/web/page/address.js.
func withHomework(page []byte, fragment string) []byte {
	if fragment == "" {
		return page
	}
	meta := `<meta name="parlour-homework" content="` + html.EscapeString(fragment) + `">`
	return bytes.Replace(page, []byte("</head>"), []byte(meta+"\n</head>"), 1)
}

// introduce tells a site's home page and manifests of its game.
func (f Files) introduce(game Game) error {
	facts, err := readFacts(f[HomePage])
	if err != nil {
		return err
	}
	// Browsers keep the home page until the service worker changes, so another page has to be another release.
	stock := fmt.Sprint(facts["release"])
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q", stock, game.Title, game.Emoji, game.Homework))
	release := fmt.Sprintf("%x", sum[:6])
	f[ServiceWorker] = bytes.ReplaceAll(f[ServiceWorker], []byte(`"`+stock+`"`), []byte(`"`+release+`"`))

	facts["release"] = release
	facts["gameEmoji"] = strings.Join(game.Emoji, " ")
	f[HomePage] = withHomework(withTitle(withFacts(f[HomePage], facts), game.Title), game.Homework)
	return f.nameApp(game.Title)
}

// nameApp sets the name that the site gets on a home screen.
func (f Files) nameApp(title string) error {
	for name := range f {
		if title == "" || !isAppManifest(name) {
			continue
		}
		var manifest map[string]any
		if json.Unmarshal(f[name], &manifest) != nil || manifest == nil {
			return unreadable(name)
		}
		manifest["name"], manifest["short_name"] = title, title
		f[name], _ = json.Marshal(manifest) // Plain values always can be.
	}
	return nil
}

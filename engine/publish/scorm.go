package publish

import (
	"archive/zip"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"html"
	"io"
	"strings"
	"unicode"
)

// manifestFile is what a course knows a package by.
const manifestFile = "imsmanifest.xml"

// courseMark has assets/web/page/course.js look for a course.
const courseMark = `<meta name="parlour-course" content="scorm-1.2">` + "\n"

// manifest describes one activity, which is the page. Its blanks are an identifier and the title.
const manifest = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="parlour-%[1]x" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>%[2]s</title>
      <item identifier="activity" identifierref="page" isvisible="true">
        <title>%[2]s</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`

// writeScorm writes a SCORM 1.2 package. It holds the one-file form, which asks nothing of a course's server: no
// file types, no service worker and no zip inside the zip.
func writeScorm(ctx context.Context, w io.Writer, edition *Edition, game Game) error {
	archive := zip.NewWriter(w)
	create := func(name string) (io.Writer, error) {
		header := zip.FileHeader{Name: name, Method: zip.Deflate, Modified: zipTime}
		header.SetMode(0o644)
		return archive.CreateHeader(&header)
	}
	file, err := create(manifestFile)
	if err != nil {
		return err
	}
	// The identifier stays the same when a word is corrected, so that a course takes the package for an update.
	identifier := sha256.Sum256([]byte(game.Title))
	if _, err := fmt.Fprintf(file, manifest, identifier[:8], manifestTitle(game.Title)); err != nil {
		return err
	}
	file, err = create(HomePage)
	if err != nil {
		return err
	}
	if err := writePage(ctx, file, edition, game, courseMark); err != nil {
		return err
	}
	return archive.Close()
}

// manifestTitle is a title as XML text, without the characters that XML cannot hold, and as long as the schema allows.
func manifestTitle(title string) string {
	const longest = 200
	words := strings.FieldsFunc(title, func(r rune) bool {
		return r == ' ' || unicode.IsControl(r) || r == 0xfffe || r == 0xffff
	})
	letters := []rune(cmp.Or(strings.Join(words, " "), "Parlour"))
	return html.EscapeString(string(letters[:min(len(letters), longest)]))
}

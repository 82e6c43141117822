package publish

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"io/fs"
	"strings"
	"testing"
)

type scormManifest struct {
	XMLName  xml.Name `xml:"http://www.imsproject.org/xsd/imscp_rootv1p1p2 manifest"`
	Version  string   `xml:"metadata>schemaversion"`
	Title    string   `xml:"organizations>organization>item>title"`
	Resource struct {
		Kind string `xml:"http://www.adlnet.org/xsd/adlcp_rootv1p2 scormtype,attr"`
		Page string `xml:"href,attr"`
	} `xml:"resources>resource"`
}

func TestAPackagesManifestLeadsToItsPageAndKeepsTheTitleAsText(t *testing.T) {
	t.Parallel()
	edition := bundledEdition()
	for title, want := range map[string]string{
		`</script><!--"&]]>%s`:   `</script><!--"&]]>%s`,
		"":                       "Parlour",
		"Vecka\x00\n1\uffff":     "Vecka 1",
		"a\xffb":                 "a\ufffdb",
		strings.Repeat("å", 300): strings.Repeat("å", 200),
	} {
		var written bytes.Buffer
		game := Game{Title: title, Homework: "homework=1.abc"}
		if err := Write(t.Context(), &written, Scorm, edition, game); err != nil {
			t.Fatal(err)
		}
		archive, err := zip.NewReader(bytes.NewReader(written.Bytes()), int64(written.Len()))
		if err != nil {
			t.Fatal(err)
		}
		var manifest scormManifest
		source, _ := fs.ReadFile(archive, "imsmanifest.xml") // Without it, there is nothing to parse.
		if err := xml.Unmarshal(source, &manifest); err != nil {
			t.Fatal(err)
		}
		if manifest.Title != want || manifest.Version != "1.2" || manifest.Resource.Kind != "sco" {
			t.Errorf("the manifest for %q is %+v", title, manifest)
		}
		page, err := fs.ReadFile(archive, manifest.Resource.Page)
		if !bytes.Contains(page, []byte(`name="parlour-course"`)) || !bytes.Contains(page, []byte(game.Homework)) {
			t.Errorf("the page looks for no course, or has no homework: %v", err)
		}
	}
}

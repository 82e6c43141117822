package publish

import (
	"archive/zip"
	"context"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"time"

	"parlour/engine/locale"
)

func writeSite(ctx context.Context, w io.Writer, edition *Edition, game Game) error {
	files, err := siteFiles(ctx, edition, game)
	if err != nil {
		return err
	}
	return files.WriteZip(w)
}

// SiteFiles is the files that Write puts in the zip of a site.
func SiteFiles(ctx context.Context, edition fs.FS, game Game) (Files, error) {
	opened, err := Open(edition)
	if err != nil {
		return nil, err
	}
	return siteFiles(ctx, opened, game)
}

// siteFiles is the stock site with the game beside it.
func siteFiles(ctx context.Context, edition *Edition, game Game) (Files, error) {
	// A page draws an emoji that its site lacks with the device's own font.
	files, err := edition.Read(ctx, edition.Names(), edition.Extras())
	if err != nil {
		return nil, err
	}
	isMissing := func(name string) bool { return files[name] == nil }
	if game.Warn != nil && slices.ContainsFunc(edition.Extras(), isMissing) {
		game.Warn(locale.NewMessage("edition.few-pictures"))
	}
	if game.Zip != nil {
		files[GameFile] = game.Zip
	}
	return files, files.introduce(game)
}

// zipTime is fixed, so that the same game gives the same bytes.
var zipTime = time.Date(2020, time.January, 1, 0, 0, 0, 0, time.UTC)

// textExtensions is the files that are worth compressing. The others are compressed already.
var textExtensions = []string{".html", ".js", ".css", ".json", ".txt", ".tsv", ".xml", ".xsd"}

// WriteZip writes the files at the top of a zip.
func (f Files) WriteZip(w io.Writer) error {
	archive := zip.NewWriter(w)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		header := zip.FileHeader{Name: name, Modified: zipTime}
		header.SetMode(0o644) // A web server has to read what is unpacked.
		if slices.Contains(textExtensions, path.Ext(name)) {
			header.Method = zip.Deflate
		}
		file, err := archive.CreateHeader(&header)
		if err != nil {
			return err
		}
		if _, err := file.Write(f[name]); err != nil {
			return err
		}
	}
	return archive.Close()
}

package publish

import (
	"bufio"
	"compress/zlib"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"html"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
)

// The files that an edition has only for the sake of the one-file form.
const (
	// BundleFolder also has each worker and worklet, with all that it imports, under its own name.
	BundleFolder = "bundle/"
	// BundledScript is the page's scripts as one.
	BundledScript = BundleFolder + "page.js"
	// BundledCheck is the script that tells a browser which is too old for that one.
	BundledCheck = BundleFolder + "check.js"
	// BundledStyle is the style sheet.
	BundledStyle = BundleFolder + "page.css"
	// BundledExtras lists the extras that every file holds, one on a line. All of them would be too large.
	BundledExtras = BundleFolder + "extras.txt"
)

// writeFile writes a page that holds the edition and the game, and so needs neither a server nor a network.
func writeFile(ctx context.Context, w io.Writer, edition *Edition, game Game) error {
	return writePage(ctx, w, edition, game, "")
}

// writePage is writeFile with more lines of HTML in the head.
func writePage(ctx context.Context, w io.Writer, edition *Edition, game Game, moreHead string) error {
	files, err := filesToEmbed(ctx, edition, game)
	if err != nil {
		return err
	}
	start, err := startOfPage(files, game, moreHead)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w) // It remembers the first failure for Flush.
	fmt.Fprint(out, start)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := errors.Join(ctx.Err(), embedFile(out, name, files[name])); err != nil {
			return err
		}
	}
	fmt.Fprint(out, endOfPage(files))
	return out.Flush()
}

func filesToEmbed(ctx context.Context, edition *Edition, game Game) (Files, error) {
	extras, err := edition.ReadFile(BundledExtras)
	if err != nil {
		return nil, err
	}
	// The page draws an emoji that it lacks with the device's own font, so none of these is a must.
	wanted := strings.Fields(string(extras))
	for _, emoji := range game.Emoji {
		wanted = append(wanted, EmojiPath(emoji))
	}
	files, err := edition.Read(ctx, edition.Names(), wanted)
	if game.Zip != nil {
		files[GameFile] = game.Zip
	}
	return files, err
}

// embedFile writes an element that assets/web/page/own.js reads a file from.
func embedFile(w io.Writer, name string, data []byte) error {
	// A browser is handed a worker's script just as it stands here.
	isDeflated := slices.Contains(textExtensions, path.Ext(name)) && !IsWorker(name)
	fmt.Fprintf(w, `<script type="text/plain" data-path="%s" data-deflated="%t">`, html.EscapeString(name), isDeflated)
	encoder := base64.NewEncoder(base64.StdEncoding, w)
	var err error
	if isDeflated {
		err = deflate(encoder, data)
	} else {
		_, err = encoder.Write(data)
	}
	err = errors.Join(err, encoder.Close())
	fmt.Fprintln(w, "</script>")
	return err
}

func deflate(w io.Writer, data []byte) error {
	packer := zlib.NewWriter(w)
	_, err := packer.Write(data)
	return errors.Join(err, packer.Close())
}

// IsWorker reports whether a script of the page runs on a thread of its own, and so is bundled by itself.
func IsWorker(name string) bool {
	return strings.HasSuffix(name, "-worker.js") || strings.HasSuffix(name, "-worklet.js")
}

// Package share puts a word list in a link's fragment, which a browser sends to
// no server. The format is "list=1." and then, as zlib in URL-safe base64, the
// list's name on a line, followed by the list as words.Encode writes it.
package share

import (
	"bytes"
	"compress/zlib"
	"context"
	"encoding/base64"
	"io"
	"strings"

	"parlour/engine/formats"
	"parlour/engine/formats/words"
	"parlour/engine/locale"
)

const (
	// Prefix starts every fragment that holds a list.
	Prefix = "list="
	// MaxLength is the longest fragment. Mail and chat programs break longer links.
	MaxLength = 32_000

	version     = "1"
	maxUnpacked = 1 << 20
)

// Encode is the fragment for a list.
func Encode(name string, entries words.Entries) (string, error) {
	text := append([]byte(strings.ReplaceAll(name, "\n", " ")+"\n"), words.Encode(entries)...)
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write(text) // A buffer does not fail.
	_ = w.Close()
	fragment := Prefix + version + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if len(fragment) > MaxLength || len(text) > maxUnpacked {
		return "", locale.NewMessage("link.list-too-long")
	}
	return fragment, nil
}

// Decode is the list in a fragment.
func Decode(fragment string) (name string, entries words.Entries, err error) {
	damaged, tooLong := locale.NewMessage("link.damaged"), locale.NewMessage("link.too-long")
	if len(fragment) > MaxLength {
		return "", entries, tooLong
	}
	payload, ok := strings.CutPrefix(fragment, Prefix+version+".")
	if !ok {
		return "", entries, damaged
	}
	unpacked, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(payload)))
	if err != nil {
		return "", entries, damaged
	}
	text, err := io.ReadAll(io.LimitReader(unpacked, maxUnpacked+1))
	if err != nil {
		return "", entries, damaged
	}
	if len(text) > maxUnpacked {
		return "", entries, tooLong
	}
	title, body, _ := bytes.Cut(text, []byte("\n"))
	list, err := words.Read(context.Background(), formats.OneFile("list.txt", body), "list.txt", words.Options{})
	if err != nil {
		return "", entries, damaged
	}
	runes := []rune(string(title))
	return string(runes[:min(len(runes), words.MaxLength)]), list.Entries, nil
}

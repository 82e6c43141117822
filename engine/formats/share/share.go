// Package share puts a set, homework or a pupil's result in a link's fragment, which a
// browser sends to no server. A fragment is "list=", "homework=" or "result=", a version, a
// dot, and zlib in URL-safe base64.
package share

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/hex"
	"hash/fnv"
	"io"
	"strconv"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/locale"
)

const (
	// Prefix starts every fragment that holds a set.
	Prefix = "list="
	// MaxLength is the longest fragment. Mail and chat programs break longer links.
	MaxLength = 32_000

	version     = 2
	maxUnpacked = 1 << 20
	maxCards    = 20_000

	payloadCharacters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
)

var (
	errDamaged     = locale.NewMessage("link.damaged")
	errTooLarge    = locale.NewMessage("link.too-long")
	errNewer       = locale.NewMessage("link.newer")
	errListTooLong = locale.NewMessage("link.list-too-long")
	errNoCards     = locale.NewMessage("link.only-photos")
)

// Link is what a link carries.
type Link struct {
	// Identity is the same in every link to one set, and is as IdentityOf makes it.
	// A link that is encoded with none is known by its content.
	Identity string
	Revised  int64  // when the set was last changed, in Unix milliseconds
	Game     string // to open; "" leaves it to the receiver
	Set      cards.Set
}

// IdentityOf returns a set's identity: 16 hexadecimal digits, hashed from a text that is unique to the set.
func IdentityOf(unique string) string {
	hash := fnv.New64a()
	hash.Write([]byte(unique))
	return hex.EncodeToString(hash.Sum(nil))
}

// IsVersion1 reports whether a fragment is of the kind that holds only a list's texts.
func IsVersion1(fragment string) bool { return strings.HasPrefix(fragment, Prefix+"1.") }

// Encode returns the fragment for a link. Only the Portable part of its set is included.
func Encode(link Link) (string, error) {
	if len(link.Set.Cards) > maxCards {
		return "", errListTooLong
	}
	link.Set, _ = Portable(link.Set)
	if len(link.Set.Cards) == 0 {
		return "", errNoCards
	}
	data := encodeVersion2(link)
	if len(data) > maxUnpacked {
		return "", errListTooLong
	}
	fragment := pack(data)
	if len(fragment) > MaxLength {
		return "", errListTooLong
	}
	return fragment, nil
}

func pack(data []byte) string { return packAs(Prefix, version, data) }

// packAs makes a fragment. The trailer follows the zlib stream, where a reader that does not know of it never looks.
func packAs(prefix string, version int, data []byte, trailer ...byte) string {
	var packed bytes.Buffer
	// No error can occur, since the level is valid and writing to a buffer does not fail.
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	_, _ = w.Write(data)
	_ = w.Close()
	packed.Write(trailer)
	return prefix + strconv.Itoa(version) + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// unpack is the data in a fragment, and its version, which is at most latest.
func unpack(fragment, prefix string, latest int) (data []byte, version int, err error) {
	data, _, version, err = unpackWithTrailer(fragment, prefix, latest)
	return data, version, err
}

// unpackWithTrailer also returns whatever follows the zlib stream.
func unpackWithTrailer(fragment, prefix string, latest int) (data, trailer []byte, version int, err error) {
	if len(fragment) > MaxLength {
		return nil, nil, 0, errTooLarge
	}
	rest, hasPrefix := strings.CutPrefix(fragment, prefix)
	number, payload, _ := strings.Cut(rest, ".")
	version, err = strconv.Atoi(number)
	if !hasPrefix || err != nil || version < 1 {
		return nil, nil, 0, errDamaged
	}
	if version > latest {
		return nil, nil, 0, errNewer
	}
	// Any text may follow a link, so an error here means nothing. The stream has a checksum of its own.
	decoded, _ := base64.RawURLEncoding.DecodeString(leading(payload, payloadCharacters+"\r\n"))
	packed := bytes.NewBuffer(decoded)
	unpacked, err := zlib.NewReader(packed)
	if err != nil {
		return nil, nil, 0, errDamaged
	}
	data, err = io.ReadAll(io.LimitReader(unpacked, maxUnpacked+1))
	switch {
	case err != nil:
		return nil, nil, 0, errDamaged
	case len(data) > maxUnpacked:
		return nil, nil, 0, errTooLarge
	}
	return data, packed.Bytes(), version, nil
}

// Decode is the link in a fragment of any version. Its set has at least one card.
func Decode(fragment string) (Link, error) {
	data, itsVersion, err := unpack(fragment, Prefix, version)
	switch {
	case err != nil:
		return Link{}, err
	case itsVersion == 1:
		return decodeVersion1(data)
	}
	return decodeVersion2(data)
}

// Portable returns a set without its own photos and recordings, which are too large for a link, and without
// the cards that depend on them. The result isWhole is true if the set had no such files.
func Portable(set cards.Set) (portable cards.Set, isWhole bool) {
	portable, isWhole = set, true
	portable.Cards = make([]cards.Card, 0, len(set.Cards))
	for _, card := range set.Cards {
		hadPhoto := hasPhoto(card)
		isWhole = isWhole && !HasOwnFiles(card)
		card.Recording = nil
		if hadPhoto {
			card.Picture = nil
		}
		if card.Picture != nil || card.Label(cards.WordSide) != "" && (!set.Deck || !hadPhoto) {
			portable.Cards = append(portable.Cards, card)
		}
	}
	return portable, isWhole
}

// HasOwnFiles reports whether a card has a photo or a recording.
func HasOwnFiles(card cards.Card) bool { return hasPhoto(card) || card.Recording != nil }

func hasPhoto(card cards.Card) bool { return card.Picture != nil && card.Picture.Drawing == "" }

// Find is the fragment of the link in a text of a few lines, such as a message or a shortcut file, or "".
func Find(text string) string { return find(text, Prefix) }

func find(text, prefix string) string {
	const maxLines = 8 // A longer text is a list that happens to have a link in it.
	text = strings.NewReplacer("%3D", "=", "%3d", "=").Replace(strings.TrimSpace(text))
	_, rest, found := strings.Cut(text, "#"+prefix)
	number, payload, _ := strings.Cut(rest, ".")
	if _, err := strconv.Atoi(number); !found || err != nil || strings.Count(text, "\n") >= maxLines {
		return ""
	}
	after := strings.TrimLeft(payload, payloadCharacters)
	return prefix + number + "." + strings.TrimSuffix(payload, after)
}

package locale

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"unicode"
)

// Message is a text whose language is not chosen yet. It is an error too, so
// code that knows no language can still report a cause that a player can read.
type Message struct {
	Key  string
	Args []any
}

// NewMessage is the message for key, with its arguments.
func NewMessage(key string, args ...any) Message { return Message{key, args} }

// In is the message in language l.
func (m Message) In(l Language) string { return l.Translate(m.Key, m.Args...) }

func (m Message) Error() string { return m.In(English) }

// Explain says what err means, in the system's own words only as a last resort.
func (l Language) Explain(err error) string {
	var translatable interface{ In(Language) string }
	var pathError *fs.PathError
	var linkError *os.LinkError
	switch {
	case errors.As(err, &translatable):
		return translatable.In(l)
	case errors.Is(err, fs.ErrNotExist):
		return l.Translate("cause.missing")
	case errors.Is(err, fs.ErrPermission):
		return l.Translate("cause.forbidden")
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return l.Translate("cause.full")
	case errors.Is(err, syscall.EROFS):
		return l.Translate("cause.read-only")
	case errors.Is(err, syscall.EISDIR):
		return l.Translate("cause.is-folder")
	case errors.Is(err, syscall.ENOTDIR):
		return l.Translate("cause.not-folder")
	case errors.As(err, &pathError):
		return pathError.Err.Error()
	case errors.As(err, &linkError):
		return linkError.Err.Error()
	default:
		return err.Error()
	}
}

// Printable keeps a user's text from moving a terminal's cursor, changing its
// colours or turning the line around.
func Printable(text string) string {
	const marks = "\u200e\u200f\u061c" // Each acts as an unseen letter, and belongs to right-to-left text.
	return strings.Map(func(r rune) rune {
		if IsControl(r) && !strings.ContainsRune(marks, r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// IsControl reports whether a terminal would act on r, and not show it.
func IsControl(r rune) bool {
	return unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Capital is text with a capital first letter.
func Capital(text string) string {
	for _, first := range text {
		return string(unicode.ToTitle(first)) + strings.TrimPrefix(text, string(first))
	}
	return ""
}

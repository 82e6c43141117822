package share

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"io"
	"slices"
	"strings"

	"parlour/engine/locale"
)

// maxListed is how many names Listed gives, which is two large classes.
const maxListed = 60

// Problems tells what a search has left out, and names each link that could not be read.
func (f FoundResults) Problems() []error {
	problems := slices.Concat(Listed("results.damaged", f.Damaged), Listed("results.newer", f.Newer))
	if f.OtherFiles > 0 {
		problems = append(problems, locale.NewMessage("results.other-files", f.OtherFiles))
	}
	if f.IsCut {
		problems = append(problems, locale.NewMessage("results.too-many"))
	}
	return problems
}

// Listed is a message that counts some links, followed by their names. It is empty if there are none.
func Listed(key string, names []string) []error {
	if len(names) == 0 {
		return nil
	}
	problems := []error{locale.NewMessage(key, len(names))}
	for i, name := range names[:min(len(names), maxListed)] {
		problems = append(problems, locale.NewMessage("results.listed", i+1, name))
	}
	return problems
}

// name tells a teacher which link could not be read: whose it is, what stands before it, or at least how it ends.
// The file may be "".
func (l resultLink) name(file string) string {
	const shownLength = 12
	facts := slices.Compact([]string{pupilInCutLink(l.start), leadIn(l.before)})
	facts = slices.DeleteFunc(facts, func(fact string) bool { return fact == "" })
	if len(facts) == 0 {
		facts = []string{"…" + l.start[max(0, len(l.start)-shownLength):]}
	}
	if file != "" {
		facts = append(facts, sanitize(file, maxNameLength))
	}
	return strings.Join(facts, " · ")
}

// pupilInCutLink is the name near the start of a link that has lost its end, or "". Other damage may have changed it.
func pupilInCutLink(fragment string) string {
	const headBytes = 1024
	_, payload, _ := strings.Cut(fragment, ".")
	// An error only means that the last few characters make no whole byte.
	packed, _ := base64.RawURLEncoding.DecodeString(payload)
	unpacked, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return ""
	}
	data, err := io.ReadAll(io.LimitReader(unpacked, headBytes))
	if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
		return ""
	}
	r := &reader{rest: data}
	r.bytes(timeBytes)
	var id, name string
	r.names(&id, &name)
	if r.err != nil {
		return ""
	}
	return name
}

// leadIn is what stands before a link's address on its line. In a chat or a form, that tells who sent it.
func leadIn(before string) string {
	const searchedBytes, shownRunes = 400, 48
	const separators = " \t,;:\"'(<"
	line := strings.ToValidUTF8(before[max(0, len(before)-searchedBytes):], "")
	line = line[strings.LastIndexAny(line, "\r\n>")+1:]
	line = line[:strings.LastIndexAny(line, " \t,;\"")+1]
	runes := []rune(sanitize(strings.Trim(line, separators), searchedBytes))
	return strings.TrimSpace(string(runes[max(0, len(runes)-shownRunes):]))
}

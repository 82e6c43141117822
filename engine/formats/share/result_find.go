package share

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"parlour/engine/locale"
)

// The limits of one search.
const (
	maxSearchBytes = 64 << 20
	maxLinks       = 10_000
	maxFoundWords  = 300_000
)

// FoundResults is the result links in some texts or files. A link that is there twice counts once.
type FoundResults struct {
	Results        []Result
	Damaged, Newer []string // a name for each link that cannot be read
	OtherFiles     int      // files with no link
	IsCut          bool     // the search stopped at one of its limits
}

// IsEmpty reports whether there was no link at all, not even a damaged one.
func (f FoundResults) IsEmpty() bool { return len(f.Results)+len(f.Damaged)+len(f.Newer) == 0 }

// FindResults searches files for result links: texts, mail, and the texts in zip
// files, which office documents and exported chats are. It blocks.
func FindResults(ctx context.Context, files fs.FS) FoundResults {
	search := resultSearch{ctx: ctx, outcomes: map[string]error{}}
	search.searchFiles(files, true)
	search.nameUnread()
	return search.FoundResults
}

// nameUnread lists the links that could not be read, in the order that they came.
func (s *resultSearch) nameUnread() {
	starts := slices.Sorted(maps.Keys(s.outcomes))
	for _, link := range s.seen {
		// Mail programs show a shortened copy of a long link beside the whole one. Such a copy is a prefix of
		// the whole link, and is not counted as damaged.
		at, _ := slices.BinarySearch(starts, link.start)
		isShortened := at+1 < len(starts) && strings.HasPrefix(starts[at+1], link.start)
		file := link.file
		if s.files == 1 {
			file = ""
		}
		switch err := s.outcomes[link.start]; {
		case err == nil || isShortened:
		case isNewer(err):
			s.Newer = append(s.Newer, link.name(file))
		default:
			s.Damaged = append(s.Damaged, link.name(file))
		}
	}
}

func isNewer(err error) bool {
	var message locale.Message
	return errors.As(err, &message) && message.Key == errNewer.Key
}

// HasResult reports whether a text has a result link, whole or not.
func HasResult(text string) bool { return len(resultLinks(text)) > 0 }

type resultSearch struct {
	FoundResults
	ctx                 context.Context
	seen                []resultLink     // one for each start
	file                string           // the outermost one that is being searched
	files               int              // outermost ones
	outcomes            map[string]error // by a link's start
	bytes, words, links int
}

func (s *resultSearch) searchFiles(files fs.FS, isOutermost bool) {
	// Errors are ignored, since a file that cannot be read simply gives no links.
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, _ error) error {
		switch {
		case s.IsCut || s.ctx.Err() != nil:
			return fs.SkipAll
		case entry == nil || !entry.Type().IsRegular() || strings.HasPrefix(entry.Name(), "."):
			return nil
		}
		if isOutermost {
			s.file = name
			s.files++
		}
		before := s.links
		s.searchFile(files, name, isOutermost)
		if isOutermost && s.links == before {
			s.OtherFiles++
		}
		return nil
	})
}

var mediaExtensions = strings.Fields(
	".jpg .jpeg .png .gif .webp .bmp .heic .heif .avif .tif .tiff .wav .mp3 .m4a .opus .ogg .mp4 .mov",
)

func (s *resultSearch) searchFile(files fs.FS, name string, opensZip bool) {
	if slices.Contains(mediaExtensions, strings.ToLower(path.Ext(name))) {
		return
	}
	file, err := files.Open(name)
	if err != nil {
		return
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || info.Size() > maxSearchBytes {
		return
	}
	data, _ := io.ReadAll(io.LimitReader(file, int64(maxSearchBytes-s.bytes+1)))
	s.bytes += len(data)
	if archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data))); err == nil && opensZip {
		s.searchFiles(archive, false)
	} else {
		text := strings.ReplaceAll(string(data), "\x00", "") // Dropping zero bytes turns a UTF-16 link into ASCII.
		s.searchText(text)
		for _, part := range base64Parts(text) {
			s.searchText(part)
		}
	}
	s.IsCut = s.IsCut || s.bytes > maxSearchBytes
}

func (s *resultSearch) searchText(text string) {
	for _, link := range resultLinks(text) {
		s.links++
		if s.links > maxLinks || s.words > maxFoundWords || s.ctx.Err() != nil {
			s.IsCut = true
			return
		}
		earlier, isSeen := s.outcomes[link.start]
		if isSeen && earlier == nil && link.start == link.joined {
			continue
		} else if !isSeen {
			link.file = s.file
			s.seen = append(s.seen, link)
		}
		result, err := DecodeResult(link.joined)
		if !isSeen || err == nil {
			s.outcomes[link.start] = err
		}
		isSame := func(other Result) bool {
			return other.Made == result.Made && other.SaysTheSame(result)
		}
		if err == nil && !slices.ContainsFunc(s.Results, isSame) {
			s.Results = append(s.Results, result)
			s.words += len(result.Words)
		}
	}
}

// resultLink is a link's fragment as found in a text. The start field holds it up to the first break. The
// joined field also has the following lines, since mail programs wrap long links. Extra text at the end does
// no harm, because zlib knows where its data ends.
type resultLink struct {
	start, joined string
	before        string // the text since the previous link
	file          string
}

// unescaper undoes what mail and link checkers do to an address.
var unescaper = strings.NewReplacer(
	"=\r\n", "",
	"=\n", "",
	"=3D", "=",
	"%3D", "=",
	"%3d", "=",
	"%23", "#",
	"&#61;", "=",
	`\u003d`, "=",
)

func resultLinks(text string) (links []resultLink) {
	const minBareLength = 40 // With no "#" before it, "result=1.5" is just text.
	if !strings.Contains(text, "result") && !strings.Contains(text, "=\n") && !strings.Contains(text, "=\r") {
		return nil
	}
	var previous string
	isFirst := true
	for part := range strings.SplitSeq(unescaper.Replace(text), ResultPrefix) {
		before := previous
		isMarked := strings.HasSuffix(before, "#")
		previous = part
		if isFirst {
			isFirst = false
			continue
		}
		number := leading(part, "0123456789")
		payload, hasDot := strings.CutPrefix(part[len(number):], ".")
		head, start := ResultPrefix+number+".", leading(payload, payloadCharacters)
		if number == "" || !hasDot || !isMarked && len(start) < minBareLength {
			continue
		}
		wrapped := leading(payload, payloadCharacters+lineBreaks)
		lines := strings.FieldsFunc(wrapped, func(r rune) bool { return strings.ContainsRune(lineBreaks, r) })
		joined := head + strings.Join(lines, "")
		links = append(
			links,
			resultLink{start: head + start, joined: joined[:min(len(joined), MaxLength)], before: before},
		)
		if len(links) > maxLinks {
			break
		}
	}
	return links
}

// lineBreaks is what comes between the lines of a wrapped link, also in a quoted reply.
const lineBreaks = "\r\n >"

// leading returns the longest prefix of text that consists only of the given characters.
func leading(text, characters string) string {
	return text[:len(text)-len(strings.TrimLeft(text, characters))]
}

// base64Parts is those parts of a saved mail that are in base64, decoded.
func base64Parts(mail string) (parts []string) {
	const characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=\n"
	for _, part := range strings.Split(mail, "ncoding: base64")[1:] { // The header's capitals vary.
		_, body, _ := strings.Cut(strings.ReplaceAll(part, "\r", ""), "\n\n")
		body, _, _ = strings.Cut(body, "\n\n")
		// The error is ignored, so that the text before any damage is still searched.
		decoded, _ := base64.StdEncoding.DecodeString(leading(body, characters))
		parts = append(parts, string(decoded))
	}
	return parts
}

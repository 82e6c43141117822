package share

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"parlour/engine/locale"
)

// The limits of one search.
const (
	mostBytes      = 64 << 20
	mostLinks      = 10_000
	mostFoundWords = 300_000
)

// FoundResults is the result links in some texts or files. A link that is there twice counts once.
type FoundResults struct {
	Results        []Result
	Damaged, Newer int  // links that cannot be read
	OtherFiles     int  // files with no link
	IsCut          bool // there was more than one search reads
}

// IsEmpty reports whether there was no link at all, not even a damaged one.
func (f FoundResults) IsEmpty() bool { return len(f.Results)+f.Damaged+f.Newer == 0 }

// FindResults searches files for result links: texts, mail, and the texts in zip
// files, which office documents and exported chats are. It blocks.
func FindResults(ctx context.Context, files fs.FS) FoundResults {
	search := resultSearch{ctx: ctx, outcomes: map[string]error{}}
	search.inFiles(files, true)
	// Mail shows a long link shortened, beside the whole one.
	var previous string
	starts := search.starts
	slices.Sort(starts)
	for _, start := range slices.Backward(starts) {
		switch err := search.outcomes[start]; {
		case err == nil || strings.HasPrefix(previous, start):
		case isNewer(err):
			search.Newer++
		default:
			search.Damaged++
		}
		previous = start
	}
	return search.FoundResults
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
	starts              []string
	outcomes            map[string]error // by a link's start
	bytes, words, links int
}

func (s *resultSearch) inFiles(files fs.FS, isOutermost bool) {
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, _ error) error { // What cannot be read has no link.
		switch {
		case s.IsCut || s.ctx.Err() != nil:
			return fs.SkipAll
		case entry == nil || !entry.Type().IsRegular() || strings.HasPrefix(entry.Name(), "."):
			return nil
		}
		before := s.links
		s.inFile(files, name, isOutermost)
		if isOutermost && s.links == before {
			s.OtherFiles++
		}
		return nil
	})
}

var mediaEndings = strings.Fields(
	".jpg .jpeg .png .gif .webp .bmp .heic .heif .avif .tif .tiff .wav .mp3 .m4a .opus .ogg .mp4 .mov",
)

func (s *resultSearch) inFile(files fs.FS, name string, opensZip bool) {
	if slices.Contains(mediaEndings, strings.ToLower(path.Ext(name))) {
		return
	}
	file, err := files.Open(name)
	if err != nil {
		return
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || info.Size() > mostBytes {
		return
	}
	data, _ := io.ReadAll(io.LimitReader(file, int64(mostBytes-s.bytes+1)))
	s.bytes += len(data)
	if archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data))); err == nil && opensZip {
		s.inFiles(archive, false)
	} else {
		text := strings.ReplaceAll(string(data), "\x00", "") // That leaves a link in UTF-16 as ASCII.
		s.inText(text)
		for _, part := range base64Parts(text) {
			s.inText(part)
		}
	}
	s.IsCut = s.IsCut || s.bytes > mostBytes
}

func (s *resultSearch) inText(text string) {
	for _, link := range resultLinks(text) {
		s.links++
		if s.links > mostLinks || s.words > mostFoundWords || s.ctx.Err() != nil {
			s.IsCut = true
			return
		}
		earlier, isSeen := s.outcomes[link.start]
		if isSeen && earlier == nil && link.start == link.joined {
			continue
		} else if !isSeen {
			s.starts = append(s.starts, link.start)
		}
		result, err := DecodeResult(link.joined)
		if !isSeen || err == nil {
			s.outcomes[link.start] = err
		}
		isSame := func(other Result) bool {
			return other.Time == result.Time && other.Pupil == result.Pupil && other.Set == result.Set &&
				slices.Equal(other.Words, result.Words)
		}
		if err == nil && !slices.ContainsFunc(s.Results, isSame) {
			s.Results, s.words = append(s.Results, result), s.words+len(result.Words)
		}
	}
}

// resultLink is a fragment in a text. Start is as far as it goes unbroken. Joined has
// the lines after it too, since mail wraps long ones; zlib knows where its data ends.
type resultLink struct{ start, joined string }

// unescaper undoes what mail and link checkers do to an address.
var unescaper = strings.NewReplacer(
	"=\r\n",
	"",
	"=\n",
	"",
	"=3D",
	"=",
	"%3D",
	"=",
	"%3d",
	"=",
	"%23",
	"#",
	"&#61;",
	"=",
	`\u003d`,
	"=",
)

func resultLinks(text string) (links []resultLink) {
	const shortestBare = 40 // With no "#" before it, "result=1.5" is just text.
	if !strings.Contains(text, "result") && !strings.Contains(text, "=\n") && !strings.Contains(text, "=\r") {
		return nil
	}
	var before string
	isFirst := true
	for part := range strings.SplitSeq(unescaper.Replace(text), ResultPrefix) {
		isMarked := strings.HasSuffix(before, "#")
		before = part
		if isFirst {
			isFirst = false
			continue
		}
		number := leading(part, "0123456789")
		payload, hasDot := strings.CutPrefix(part[len(number):], ".")
		head, start := ResultPrefix+number+".", leading(payload, payloadCharacters)
		if number == "" || !hasDot || !isMarked && len(start) < shortestBare {
			continue
		}
		joined := head + strings.Join(
			strings.FieldsFunc(leading(payload, payloadCharacters+lineBreaks), func(r rune) bool {
				return strings.ContainsRune(lineBreaks, r)
			}),
			"",
		)
		links = append(links, resultLink{head + start, joined[:min(len(joined), MaxLength)]})
		if len(links) > mostLinks {
			break
		}
	}
	return links
}

// lineBreaks is what comes between the lines of a wrapped link, also in a quoted reply.
const lineBreaks = "\r\n >"

// leading is the start of a text that has only some characters.
func leading(text, characters string) string {
	return text[:len(text)-len(strings.TrimLeft(text, characters))]
}

// base64Parts is those parts of a saved mail that are in base64, decoded.
func base64Parts(mail string) (parts []string) {
	const characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=\n"
	for _, part := range strings.Split(mail, "ncoding: base64")[1:] { // The header's capitals vary.
		_, body, _ := strings.Cut(strings.ReplaceAll(part, "\r", ""), "\n\n")
		body, _, _ = strings.Cut(body, "\n\n")
		decoded, _ := base64.StdEncoding.DecodeString(
			leading(body, characters),
		) // What comes before a fault is still searched.
		parts = append(parts, string(decoded))
	}
	return parts
}

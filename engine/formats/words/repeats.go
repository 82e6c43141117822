package words

import (
	"bytes"
	"cmp"
	"errors"
	"hash/maphash"
	"math/bits"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlour/engine/locale"
	"parlour/engine/problem"
)

// Key is the same for a word and its repeats, in any letter case.
func Key(word string) string { return string(appendKey(nil, cleanWord(word), false)) }

// IsRepeat reports whether a problem is only that rows add nothing to earlier ones.
func IsRepeat(p problem.Problem) bool {
	message, _ := errors.AsType[locale.Message](p.Cause)
	return message.Key == "words.repeat"
}

// appendKey appends a word in lower case. I becomes ı if the word is known to be Turkish, or has Turkish
// letters.
func appendKey(key []byte, word string, isTurkish bool) []byte {
	if isPlainlyLower(word) {
		return append(key, word...)
	}
	isTurkish = isTurkish || strings.Contains(word, "I") && strings.ContainsAny(word, "ıİğĞşŞ")
	for _, r := range word {
		switch {
		case r == 'I' && isTurkish:
			key = append(key, "ı"...)
		case r >= 'A' && r <= 'Z':
			key = append(key, byte(r)+'a'-'A')
		case r < utf8.RuneSelf:
			key = append(key, byte(r))
		case r == 'ς': // Greek has two small forms of Σ.
			key = utf8.AppendRune(key, 'σ')
		default:
			key = utf8.AppendRune(key, unicode.ToLower(r))
		}
	}
	return key
}

// isPlainlyLower is the quick test for a word in the small letters of Western Europe.
func isPlainlyLower(word string) bool {
	for _, r := range word {
		if r < 'a' || r > 'z' && (r < 'ß' || r > 'ÿ') {
			return false
		}
	}
	return true
}

// rowSet keeps rows in their order, and leaves out those that add nothing to an
// earlier one. It is a hash table of positions, because a map of a million keys
// takes several times the memory.
type rowSet struct {
	width   int
	anyText bool // every row is kept
	turkish bool // the words are Turkish, so ILIK repeats ılık and not ilik
	// repeated is called for each row that is left out.
	repeated func(line int, word string)

	texts   []string // the rows that are kept, and after them those that wait
	rows    int      // how many are kept
	waiting []hashed
	slots   []slot // a power of two of them, at most half in use
	key     []byte // reused from row to row
}

type hashed struct {
	hash uint32 // of the word
	line int
}

// slot is an entry in the hash table. The first row with a word is hashed by the word alone, and later rows
// with that word by all their texts.
type slot struct {
	hash     uint32
	position uint32 // among the rows, from 1; 0 is a free slot
}

var seed = maphash.MakeSeed()

func (s *rowSet) add(line int, row []string) {
	const batch = 256
	if s.isFull() {
		return
	}
	s.texts = append(s.texts, row...)
	if s.anyText {
		s.rows++
		return
	}
	s.waiting = append(s.waiting, hashed{s.hash(row[:1]), line})
	if len(s.waiting) == batch {
		s.flush()
	}
}

// isFull reports whether the rows are beyond a limit.
func (s *rowSet) isFull() bool { return s.rows > MaxWords || s.rows*s.width > MaxCells }

func (s *rowSet) hash(texts []string) uint32 {
	s.key = s.key[:0]
	for _, text := range texts {
		s.key = append(appendKey(s.key, text, s.turkish), '\t')
	}
	return uint32(maphash.Bytes(seed, s.key))
}

// all is the texts so far, row after row.
func (s *rowSet) all() []string {
	s.flush()
	return s.texts
}

func (s *rowSet) row(i int) []string { return s.texts[i*s.width : (i+1)*s.width] }

// flush looks up a batch of words in one loop, which lets their cache misses
// overlap. Cache misses take most of the time for a long list.
func (s *rowSet) flush() {
	if needed := s.rows + len(s.waiting); len(s.waiting) > 0 && 2*needed >= len(s.slots) {
		s.reserve(2 * needed)
	}
	first := s.rows
	for i, next := range s.waiting {
		row, hash := s.row(first+i), next.hash
		at, earlier := s.find(hash, row[:1])
		if earlier != nil {
			isMerged := s.merge(earlier, row)
			if !isMerged { // The word has another meaning, so the whole row is looked up.
				hash = s.hash(row)
				at, earlier = s.find(hash, row)
			}
		}
		if earlier != nil {
			s.repeated(next.line, row[0])
			continue
		}
		if s.rows < first+i {
			copy(s.row(s.rows), row)
		}
		s.rows++
		s.slots[at] = slot{hash, uint32(s.rows)}
	}
	s.texts = s.texts[:s.rows*s.width]
	s.waiting = s.waiting[:0]
}

// find gives the row that begins with these texts, or else a free slot.
func (s *rowSet) find(hash uint32, texts []string) (at uint32, row []string) {
	for at = s.wrap(hash); s.slots[at].position != 0; at = s.wrap(at + 1) {
		if used := s.slots[at]; used.hash == hash {
			row = s.row(int(used.position - 1))
			if slices.EqualFunc(row[:len(texts)], texts, s.isSame) {
				return at, row
			}
		}
	}
	return at, nil
}

// merge fills the gaps in a row from a later one, unless they differ anywhere.
func (s *rowSet) merge(row, later []string) bool {
	if !slices.EqualFunc(row, later, func(a, b string) bool { return a == "" || b == "" || s.isSame(a, b) }) {
		return false
	}
	for i, text := range row {
		row[i] = cmp.Or(text, later[i])
	}
	return true
}

func (s *rowSet) isSame(a, b string) bool {
	return a == b || bytes.Equal(appendKey(nil, a, s.turkish), appendKey(nil, b, s.turkish))
}

// reserve makes room for the given total number of rows.
func (s *rowSet) reserve(rows int) {
	old := s.slots
	s.slots = make([]slot, 2<<bits.Len(uint(rows)))
	clear(s.slots) // New memory that is read before it is written costs two page faults, and not one.
	if cells := min(rows*s.width, MaxCells); cells > cap(s.texts) {
		s.texts = append(make([]string, 0, cells), s.texts...)
	}
	for _, used := range old {
		if used.position == 0 {
			continue
		}
		at := s.wrap(used.hash)
		for s.slots[at].position != 0 {
			at = s.wrap(at + 1)
		}
		s.slots[at] = used
	}
}

func (s *rowSet) wrap(at uint32) uint32 { return at & uint32(len(s.slots)-1) }

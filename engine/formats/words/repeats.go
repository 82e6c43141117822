package words

import (
	"hash/maphash"
	"math/bits"
	"unicode"
	"unicode/utf8"
)

// Key is the same for a word and its repeats, in any letter case.
func Key(word string) string { return string(appendKey(nil, cleanWord(word))) }

func appendKey(key []byte, word string) []byte {
	for _, r := range word {
		switch {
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

// entrySet keeps the first entry for each Key, in order. It is a hash table of
// positions, because a map of a million keys takes several times the memory.
type entrySet struct {
	entries []Entry
	slots   []slot // a power of two of them, at most half in use
	key     []byte // reused from word to word
	waiting []hashed
	// repeated is told of each entry that is left out.
	repeated func(line int, word string)
}

type hashed struct {
	Entry
	hash uint32
	line int
}

type slot struct {
	hash     uint32
	position uint32 // in entries, from 1; 0 is a free slot
}

var seed = maphash.MakeSeed()

func (s *entrySet) add(line int, entry Entry) {
	const batch = 256
	if len(s.entries) > MaxWords { // The list will be refused.
		return
	}
	s.key = appendKey(s.key[:0], entry.Word)
	if s.waiting = append(s.waiting, hashed{entry, uint32(maphash.Bytes(seed, s.key)), line}); len(s.waiting) == batch {
		s.flush()
	}
}

// list is the entries so far.
func (s *entrySet) list() []Entry {
	s.flush()
	return s.entries
}

// flush looks up a batch of words in one loop, which lets their cache misses
// overlap. Cache misses take most of the time for a long list.
func (s *entrySet) flush() {
	if needed := len(s.entries) + len(s.waiting); 2*needed >= len(s.slots) {
		s.reserve(2 * needed)
	}
	for _, next := range s.waiting {
		if at, found := s.find(next); !found {
			s.entries = append(s.entries, next.Entry)
			s.slots[at] = slot{next.hash, uint32(len(s.entries))}
		} else {
			s.repeated(next.line, next.Word)
		}
	}
	s.waiting = s.waiting[:0]
}

// find gives the slot of the same word, or else a free one.
func (s *entrySet) find(entry hashed) (at uint32, found bool) {
	for at = s.wrap(entry.hash); s.slots[at].position != 0; at = s.wrap(at + 1) {
		if used := s.slots[at]; used.hash == entry.hash && isSame(s.entries[used.position-1].Word, entry.Word) {
			return at, true
		}
	}
	return at, false
}

func isSame(a, b string) bool { return a == b || Key(a) == Key(b) }

// reserve makes room for count entries in all.
func (s *entrySet) reserve(count int) {
	s.entries = append(make([]Entry, 0, count), s.entries...)
	old := s.slots
	s.slots = make([]slot, 2<<bits.Len(uint(count)))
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

func (s *entrySet) wrap(at uint32) uint32 { return at & uint32(len(s.slots)-1) }

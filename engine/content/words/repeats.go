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
}

type slot struct {
	hash     uint32
	position uint32 // in entries, from 1; 0 is a free slot
}

var seed = maphash.MakeSeed()

func (s *entrySet) add(entry Entry) {
	if 2*len(s.entries) >= len(s.slots) {
		s.reserve(2*len(s.entries) + 1)
	}
	s.key = appendKey(s.key[:0], entry.Word)
	hash := uint32(maphash.Bytes(seed, s.key))
	at := s.wrap(hash)
	for ; s.slots[at].position != 0; at = s.wrap(at + 1) {
		if used := s.slots[at]; used.hash == hash && Key(s.entries[used.position-1].Word) == string(s.key) {
			return
		}
	}
	s.entries = append(s.entries, entry)
	s.slots[at] = slot{hash, uint32(len(s.entries))}
}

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

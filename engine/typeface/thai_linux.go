package typeface

import (
	"sync"

	"github.com/ebitengine/purego"
)

// thaiDictionary finds where words begin, in runes and in order. It is the system's
// libthai, which comes with GTK, and is nil without it.
var thaiDictionary = sync.OnceValue(func() func(text []rune) []int {
	library, err := purego.Dlopen("libthai.so.0", purego.RTLD_NOW)
	if err != nil {
		return nil
	}
	if _, err := purego.Dlsym(library, "th_brk_new"); err != nil { // Versions from before 2016 lack this function.
		return nil
	}
	var open func(path *byte) uintptr
	var find func(dictionary uintptr, text []rune, starts []int32, room uintptr) int32
	purego.RegisterLibFunc(&open, library, "th_brk_new")
	purego.RegisterLibFunc(&find, library, "th_brk_wc_find_breaks")
	dictionary := open(nil)
	if dictionary == 0 {
		return nil
	}
	return func(text []rune) []int {
		starts, words := make([]int32, len(text)), []int{}
		count := find(dictionary, append(text[:len(text):len(text)], 0), starts, uintptr(len(starts)))
		for _, start := range starts[:max(0, count)] {
			words = append(words, int(start))
		}
		return words
	}
})

//go:build !linux && !js

package typeface

// thaiDictionary is only on Linux.
var thaiDictionary = func() func(text []rune) []int { return nil }

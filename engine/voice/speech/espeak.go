//go:build !js

package speech

import (
	"context"
	"regexp"
)

// espeak lists the voices of espeak-ng or espeak, from lines such as
//
//	2  en-gb  --/M  English_(Great_Britain)  gmw/en
//
// It is asked for a voice by the language, which comes second.
func (p programs) espeak(program string) func(context.Context) []Voice {
	return func(ctx context.Context) (voices []Voice) {
		line := regexp.MustCompile(`(?m)^ *\d+ +([a-z][\w-]*) `)
		for _, match := range line.FindAllStringSubmatch(p.list(ctx, program, "--voices"), -1) {
			language := match[1]
			voices = append(voices, Voice{language, func(ctx context.Context, text string, _ float64) ([]byte, error) {
				// The option -b 1 says that the input is UTF-8.
				return toPCM(p.run(ctx, text+"\n", program, "-v", language, "-b", "1", "--stdin", "--stdout"))
			}})
		}
		return voices
	}
}

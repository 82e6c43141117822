//go:build !js

package speech

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// jokeVoices sing, whisper or bleat. They come first in the alphabet, and so in the list.
const jokeVoices = ",Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Deranged,Fred,Good News," +
	"Hysterical,Jester,Junior,Kathy,Organ,Pipe Organ,Princess,Ralph,Superstar,Trinoids,Whisper,Wobble,Zarvox,"

// plainVoices exist in many languages, and sound like a machine in all.
const plainVoices = ",Eddy,Flo,Grandma,Grandpa,Jacques,Reed,Rocko,Sandy,Shelley,"

// say lists the voices of macOS, from lines such as
//
//	Alva (Premium)      sv_SE    # Hej! Jag heter Alva.
func (p programs) say(ctx context.Context) []Voice {
	var natural, lastResort []Voice
	line := regexp.MustCompile(`(?m)^(\S.*?) +([a-z]{2,3}(?:[-_]\w+)*) +#`)
	for _, match := range line.FindAllStringSubmatch(p.list(ctx, "say", "-v", "?"), -1) {
		name := match[1]
		voice := Voice{match[2], func(ctx context.Context, text string, _ float64) ([]byte, error) {
			return toPCM(p.sayToFile(ctx, name, text))
		}}
		switch firstName, _, _ := strings.Cut(name, " ("); {
		case strings.Contains(jokeVoices, ","+firstName+","):
		case strings.Contains(plainVoices, ","+firstName+","):
			lastResort = append(lastResort, voice)
		default:
			natural = append(natural, voice)
		}
	}
	return append(natural, lastResort...)
}

// sayToFile uses a temporary file, since say cannot write to a pipe.
func (p programs) sayToFile(ctx context.Context, voice, text string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "parlour-speech")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	file := filepath.Join(dir, "word.wav")
	args := []string{"-v", voice, "--file-format=WAVE", "--data-format=LEI16@22050", "-o", file, "-f", "-"}
	if _, err := p.run(ctx, text+"\n", "say", args...); err != nil {
		return nil, err
	}
	return os.ReadFile(file)
}

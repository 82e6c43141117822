//go:build !js

package speech

import (
	"context"
	"io"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// dispatcher lists Speech Dispatcher's voices, from lines of a name, a language and a variant.
// Many Linux desktops have it for their screen reader, and have no espeak-ng program.
func (p programs) dispatcher(ctx context.Context) (voices []Voice) {
	line := regexp.MustCompile(`(?m) ([a-z]{2,3}(?:[-_][\w-]+)?) +\S+ *$`)
	seen := map[string]bool{} // Each language comes in a hundred variants.
	for _, match := range line.FindAllStringSubmatch(p.list(ctx, "spd-say", "--list-synthesis-voices"), -1) {
		if language := match[1]; !seen[language] {
			seen[language] = true
			say := func(ctx context.Context, text string, gain float64) ([]byte, error) {
				return nil, p.dispatch(ctx, language, text, gain)
			}
			voices = append(voices, Voice{language, say})
		}
	}
	return voices
}

// dispatch has the server speak the text itself, since it cannot return PCM. Only the connection that
// sent a text can stop it without also silencing a screen reader, so spd-say keeps running meanwhile.
func (p programs) dispatch(ctx context.Context, language, text string, gain float64) error {
	const commandMark = "!-!" // at the start of a line
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	volume := strconv.Itoa(int(200*gain) - 100)
	args := []string{"--pipe-mode", "--application-name", "Parlour", "--language", language, "--volume", volume}
	command := p.command(ctx, "spd-say", args...)
	input, err := command.StdinPipe()
	if err == nil {
		command.Cancel = func() error {
			_, _ = io.WriteString(input, commandMark+"CANCEL SELF\n") // If it has ended, so has its speech.
			return input.Close()
		}
		err = command.Start()
	}
	if err != nil {
		cancel()
		return err
	}
	go func() {
		defer cancel()
		_ = command.Wait() // Nobody waits for the outcome any more.
	}()
	if strings.HasPrefix(text, commandMark) {
		text = " " + text
	}
	_, err = io.WriteString(input, text+"\n")
	return err
}

//go:build !js

package speech

import (
	"context"
	_ "embed"
	"strings"
)

// The script is fixed. The voice and the text reach it as data, on standard input.
//
//go:embed voices.ps1
var powerShellScript string

// powerShell lists the voices of Windows, from lines of a language, a tab and an ID.
func (p programs) powerShell(ctx context.Context) (voices []Voice) {
	const program = "powershell.exe"
	// As a command, unlike a file, it runs under the default execution policy.
	args := []string{"-NoProfile", "-NonInteractive", "-InputFormat", "None", "-Command", asOneLine(powerShellScript)}
	for line := range strings.Lines(p.list(ctx, program, args...)) {
		if language, id, ok := strings.Cut(strings.TrimSpace(line), "\t"); ok {
			voices = append(voices, Voice{language, func(ctx context.Context, text string, _ float64) ([]byte, error) {
				return toPCM(p.run(ctx, id+"\n"+text+"\n", program, args...))
			}})
		}
	}
	return voices
}

// asOneLine drops a script's comments and line breaks.
func asOneLine(script string) string {
	var lines []string
	for line := range strings.Lines(script) {
		line = strings.TrimSpace(line)
		if line != "" && !strings.HasPrefix(line, "#") {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, " ")
}

package main

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
)

const gameUsage = "a game folder, or a `zip` of one, for the site to open with"

func web(args []string) error {
	flags := flag.NewFlagSet("web", flag.ContinueOnError)
	dir := flags.String("o", filepath.Join("dist", "web"), "the `folder` to write the site to")
	game := flags.String("game", "", gameUsage)
	if err := parseFlags(flags, args); err != nil {
		return err
	}
	if err := buildSite(*dir, *game); err != nil {
		return err
	}
	fmt.Println(*dir)
	return nil
}

// buildSite writes the site to dir. GameZip may be a folder, or "".
func buildSite(dir, gameZip string) error {
	files, err := compileSite(gameZip)
	if err != nil {
		return err
	}
	return files.write(dir)
}

func compileSite(gamePath string) (site, error) {
	var parts siteParts
	var err error
	if gamePath != "" {
		parts.game, err = packGame(gamePath, os.Stderr)
		if err != nil {
			return nil, err
		}
		parts.gameEmoji, err = emojiInGame(gamePath)
		if err != nil {
			return nil, err
		}
	}
	checkout, err := commandOutput(exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "parlour"))
	if err != nil {
		return nil, err
	}
	parts.source = os.DirFS(filepath.Join(checkout, "assets", "web"))
	parts.program, parts.runtime, err = compileProgram()
	if err != nil {
		return nil, err
	}
	parts.notices, err = notices("js", "wasm")
	if err != nil {
		return nil, err
	}
	parts.onDemand, err = emojiFiles()
	if err != nil {
		return nil, err
	}
	return parts.assemble()
}

// site is files by their slash-separated paths.
type site map[string][]byte

// hashedName matches what a build names after its content.
var hashedName = regexp.MustCompile(
	`^(parlour-[0-9a-f]{12}\.(bin|wasmz?)|(game|drawings)-[0-9a-f]{12}\.zip|language-[a-z]+-[0-9a-f]{12}\.json|page-[0-9a-f]{12})$`,
)

// write replaces the release in dir, and leaves whatever else is there.
func (s site) write(dir string) error {
	old, _ := os.ReadDir(dir) // If the folder is at fault, writing to it reports that.
	for _, entry := range old {
		if hashedName.MatchString(entry.Name()) {
			if err := os.RemoveAll(filepath.Join(dir, entry.Name())); err != nil {
				return err
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s)) {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, s[name], 0o644); err != nil {
			return err
		}
	}
	return nil
}

package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"parlour/engine/cli"
	"parlour/engine/filetree"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/publish"
	"parlour/scenes"
)

const gameUsage = "a list, a game folder or a `zip` of one, for the site to open with"

// usualOutputs is where each form is written, without -o.
var usualOutputs = map[publish.Form]string{
	publish.Site:  "web",
	publish.File:  "parlour.html",
	publish.Scorm: "parlour-scorm.zip",
}

// console reads and publishes games as "parlour publish" does.
var console = cli.Console{Stdout: os.Stdout, Stderr: os.Stderr, Language: locale.English, Games: scenes.Games}

func web(args []string) error {
	flags := flag.NewFlagSet("web", flag.ContinueOnError)
	output := flags.String("o", "", "the `folder` or file to write (default: in dist)")
	gamePath := flags.String("game", "", gameUsage)
	home := homeFlag(flags)
	var form publish.Form
	flags.Func("as", "the `form`: site (the default), file or scorm", func(value string) error {
		form = publish.Form(value)
		if usualOutputs[form] == "" {
			return errors.New("it is not site, file or scorm")
		}
		return nil
	})
	if err := flags.Parse(args); err != nil {
		return asUsageError(err)
	}
	rest := flags.Args()
	if form != "" && *gamePath == "" && len(rest) > 0 { // As with "parlour publish", a path needs no flag.
		*gamePath, rest = rest[0], rest[1:]
	}
	if err := parseFlags(flags, rest); err != nil {
		return err
	}
	form = cmp.Or(form, publish.Site)
	*output = cmp.Or(*output, filepath.Join("dist", usualOutputs[form]))
	if err := publishGame(*output, form, *gamePath, *home); err != nil {
		return err
	}
	fmt.Println(*output)
	return nil
}

// homeFlag adds -site. Its value is a whole address, or "".
func homeFlag(flags *flag.FlagSet) *string {
	home := new(string)
	flags.Func("site", "the `URL` of the Parlour site that links are to lead to", func(address string) error {
		// Quotation marks could not be passed on to the linker.
		if !prefs.IsSite(address) || strings.ContainsAny(address, `"'#`) {
			return errors.New("it is not like https://example.org/parlour/")
		}
		*home = address
		return nil
	})
	return home
}

// publishGame reads the game first, so that a mistyped path is told before the long build.
func publishGame(output string, form publish.Form, gamePath, home string) error {
	ctx := context.Background()
	game, err := console.ReadGame(ctx, gamePath, form, output)
	if err != nil {
		return err
	}
	if cli.IsSiteFolder(output, form) {
		files, err := compileSite(game, home)
		if err != nil {
			return err
		}
		return files.write(output)
	}
	stock, err := compileSite(publish.Game{}, home)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(output), 0o755); err != nil {
		return err
	}
	publisher := console
	publisher.Edition = stock.fileSystem()
	return publisher.WriteGame(ctx, output, form, game)
}

func compileSite(game publish.Game, home string) (site, error) {
	parts := siteParts{game: game.Zip, gameEmoji: game.Emoji, home: home}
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

func (s site) fileSystem() fs.FS {
	tree := filetree.New()
	for name, data := range s {
		tree.Add(filetree.LeafOf(name, data))
	}
	return tree
}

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

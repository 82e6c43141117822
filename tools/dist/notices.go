package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents|ofl)(-[^.]+)?(\.txt|\.md)?$`)

const fontModule = "eliasnaur.com/font"

// fonts are found by their folder in fontModule. Their copyrights are only inside
// the TTF files, and Roboto's licence lies where no linked package is.
var fonts = []struct{ folder, title, licence string }{
	{"roboto", "The Roboto font. Copyright 2011 Google Inc. All Rights Reserved.", "roboto/ttfs/LICENSE"},
	{
		"noto/sans/arabic",
		"The Noto Sans Arabic font. Copyright 2015-2020 Google LLC. All Rights Reserved.",
		"noto/OFL.txt",
	},
}

// heicModule embeds two libraries, whose licences lie where no linked package is.
const heicModule = "github.com/gen2brain/heic"

var heicLibraries = []struct{ title, licence string }{
	{"libheif 1.18.2, under the LGPL. Source: https://github.com/strukturag/libheif", "LICENSE.libheif"},
	{"libde265 1.0.15, under the LGPL. Source: https://github.com/strukturag/libde265", "LICENSE.libde265"},
}

// linkedPackage is a package as "go list -json" describes it.
type linkedPackage struct {
	Dir    string
	Module *struct {
		Path, Version, Dir string
		Main               bool
	}
}

// A component is someone else's work in the program.
type component struct {
	dir      string
	licences []string // paths, in dir or below it
}

// notices is the licences of all that is linked into the program for one system.
func notices(goos, goarch string) ([]byte, error) {
	listing, err := commandOutput(goFor(goos, goarch, "list", "-deps", "-json=Dir,Module", "parlour"))
	if err != nil {
		return nil, err
	}
	var packages []linkedPackage
	for decoder := json.NewDecoder(strings.NewReader(listing)); decoder.More(); {
		var p linkedPackage
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		packages = append(packages, p)
	}
	goroot, err := commandOutput(goFor(goos, goarch, "env", "GOROOT"))
	if err != nil {
		return nil, err
	}
	components := linkedComponents(packages)
	components["Go "+strings.TrimPrefix(runtime.Version(), "go")] = goComponent(goroot)
	maps.Copy(components, emojiComponents(packages))
	return printNotices(components)
}

// linkedComponents gives each module, by title, the licences on the way from its root to a linked package.
func linkedComponents(packages []linkedPackage) map[string]component {
	components := map[string]component{}
	for _, p := range packages {
		if p.Module == nil || p.Module.Main {
			continue
		}
		title, root := p.Module.Path+" "+p.Module.Version, p.Module.Dir
		found := components[title].licences
		for dir := p.Dir; root != "" && strings.HasPrefix(dir, root); dir = filepath.Dir(dir) {
			found = append(found, licencesIn(dir)...)
		}
		for _, font := range fonts {
			if p.Module.Path == fontModule && strings.HasPrefix(p.Dir, filepath.Join(root, font.folder)) {
				licence := filepath.Join(root, font.licence)
				components[font.title] = component{root, []string{licence}}
				found = slices.DeleteFunc(found, func(path string) bool { return path == licence })
			}
		}
		if p.Module.Path == heicModule {
			for _, library := range heicLibraries {
				components[library.title] = component{root, []string{filepath.Join(root, "lib", library.licence)}}
			}
		}
		slices.Sort(found)
		components[title] = component{root, slices.Compact(found)}
	}
	return components
}

// emojiComponents is the emoji and their words. Every edition has them, though a site does not link them.
func emojiComponents(packages []linkedPackage) map[string]component {
	components := map[string]component{}
	for _, p := range packages {
		switch {
		case p.Module == nil:
		case p.Module.Main:
			dir := filepath.Join(p.Module.Dir, "assets", "emoji", "words")
			components["The names of emoji and countries, from Unicode CLDR"] = component{dir, licencesIn(dir)}
		case p.Module.Path == fontModule:
			dir := filepath.Join(p.Module.Dir, "noto", "emoji", "color")
			components["The Noto Color Emoji font. Copyright 2022 Google Inc."] = component{dir, licencesIn(dir)}
		}
	}
	return components
}

// goComponent also looks where package managers move Go's licence: Homebrew
// puts it one folder up, and Debian leaves only those of the vendored packages.
func goComponent(goroot string) component {
	for _, dir := range []string{goroot, filepath.Dir(goroot), filepath.Join(goroot, "src", "vendor", "golang.org", "x", "net")} {
		if found := licencesIn(dir); len(found) > 0 {
			return component{dir, found}
		}
	}
	return component{dir: goroot}
}

func licencesIn(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir) // A component with no licence is reported later.
	for _, entry := range entries {
		if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}

func printNotices(components map[string]component) ([]byte, error) {
	rule := strings.Repeat("=", 78)
	text := []byte("Parlour is built with the following works, under these licences.\n")
	for _, title := range slices.Sorted(maps.Keys(components)) {
		c := components[title]
		if len(c.licences) == 0 {
			return nil, fmt.Errorf("%s is linked, but has no licence file in %q", title, c.dir)
		}
		text = fmt.Appendf(text, "\n%s\n%s\n%s\n", rule, title, rule)
		for _, path := range c.licences {
			licence, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			name := filepath.ToSlash(strings.TrimPrefix(path, c.dir+string(filepath.Separator)))
			text = fmt.Appendf(text, "\n--- %s ---\n\n%s\n", name, bytes.Trim(licence, "\r\n"))
		}
	}
	return text, nil
}

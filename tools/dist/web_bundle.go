package main

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"parlour/assets"
	"parlour/engine/emoji"
	"parlour/engine/publish"
)

// endsInline matches what would end an inline script or style early, or keep it from ending.
var endsInline = regexp.MustCompile(`(?i)</script|</style|<!--`)

// bundleFiles joins the scripts, as the one-file form needs them, since a page on a disk may import nothing.
func bundleFiles(files site) (site, error) {
	entries := map[string]string{
		publish.BundledScript: "main.js",
		publish.BundledCheck:  "check.js",
		publish.BundledStyle:  "page.css",
	}
	for name := range files {
		if publish.IsWorker(name) {
			entries[publish.BundleFolder+name] = name
		}
	}
	bundled := site{publish.BundledExtras: []byte(strings.Join(extrasInEveryFile(), "\n"))}
	for name, entry := range entries {
		code, err := bundle(files, entry)
		if err != nil {
			return nil, fmt.Errorf("bundling %s: %w", entry, err)
		}
		bundled[name] = code
	}
	return bundled, nil
}

// pageScripts is the same joined scripts, by the names that the site's page asks for.
// Every file more would be a request, also to the service worker at a later visit.
func pageScripts(bundled site) site {
	scripts := site{
		"main.js":  bundled[publish.BundledScript],
		"check.js": bundled[publish.BundledCheck],
		"page.css": bundled[publish.BundledStyle],
	}
	for name, code := range bundled {
		if publish.IsWorker(name) {
			scripts[path.Base(name)] = code
		}
	}
	return scripts
}

// bundle joins one of the files with all that it imports.
func bundle(files site, entry string) ([]byte, error) {
	result := api.Build(api.BuildOptions{
		EntryPoints:       []string{entry},
		Bundle:            true,
		Format:            api.FormatESModule,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		Plugins:           []api.Plugin{{Name: "site", Setup: files.offerTo}},
	})
	if len(result.Errors) > 0 {
		return nil, fmt.Errorf("%s", api.FormatMessages(result.Errors, api.FormatMessagesOptions{})[0])
	}
	code := result.OutputFiles[0].Contents
	if found := endsInline.Find(code); found != nil {
		return nil, fmt.Errorf("it holds %q, so it cannot stand in a page", found)
	}
	return code, nil
}

// offerTo has esbuild read from the site, and not from the disk.
func (s site) offerTo(build api.PluginBuild) {
	build.OnResolve(api.OnResolveOptions{Filter: "."}, func(asked api.OnResolveArgs) (api.OnResolveResult, error) {
		return api.OnResolveResult{Path: path.Join(path.Dir(asked.Importer), asked.Path), Namespace: "site"}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: "."}, func(asked api.OnLoadArgs) (api.OnLoadResult, error) {
		source, ok := s[asked.Path]
		if !ok {
			return api.OnLoadResult{}, fmt.Errorf("the site has no %s", asked.Path)
		}
		return api.OnLoadResult{Contents: new(string(source)), Loader: api.LoaderDefault}, nil
	})
}

// extrasInEveryFile is the emoji that the built-in sets show, and the words by which pictures are suggested.
func extrasInEveryFile() []string {
	paths := map[string]bool{}
	for _, name := range assets.SetPaths() {
		set, _ := assets.SetFile(name) // It is built in.
		for cell := range strings.FieldsSeq(string(set)) {
			if picture, isEmoji := emoji.Name(cell); isEmoji {
				paths[publish.EmojiPath(picture)] = true
			}
		}
	}
	for _, language := range emoji.Languages() {
		paths["emoji/"+language+".tsv"] = true
	}
	return slices.Sorted(maps.Keys(paths))
}

package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"parlour/assets"
	"parlour/engine/locale"
	"parlour/engine/publish"
	"parlour/engine/scale"
)

const (
	homePage      = "index.html"
	serviceWorker = "sw.js"
	// releaseBlank is what the service worker's source has in place of a release.
	releaseBlank = `{ id: "", files: [], late: [], downloads: [] }`
)

// siteParts is what a site is put together from.
type siteParts struct {
	source                    fs.FS // assets/web
	program, runtime, notices []byte
	game                      []byte   // nil if there is none
	gameEmoji                 []string // the pictures that the game needs offline
	home                      string   // the address of the release's own site, or ""
	onDemand                  site     // what no visit fetches until it is needed
}

// download is a large file. The page needs its size for the progress bar.
type download struct {
	Path  string `json:"path"`
	Bytes int    `json:"bytes"`
}

// assemble names all that the page loads after its content, so that no cache on
// the way can mix two releases.
func (p siteParts) assemble() (site, error) {
	files, page, err := p.smallFiles()
	if err != nil {
		return nil, err
	}
	small := slices.Sorted(maps.Keys(files))
	small = slices.DeleteFunc(small, func(name string) bool { return name == serviceWorker })

	addDownload := func(pattern string, data []byte) *download {
		name := fmt.Sprintf(pattern, site{"": data}.hash())
		files[name] = data
		return &download{name, len(data)}
	}
	facts := pageFacts{Program: addDownload("parlour-%s"+packedEnding, p.program)}
	facts.Drawings = addDownload("drawings-%s.zip", zippedDrawings())
	facts.DrawingPaths = strings.Join(assets.DrawingPaths(), " ")
	downloads := []*download{facts.Program, facts.Drawings}
	facts.Languages = map[string]*download{}
	for _, code := range locale.Codes()[1:] { // English is in the program.
		packed, _ := json.Marshal(assets.Language(code)) // Plain values always can be.
		facts.Languages[code] = addDownload("language-"+code+"-%s.json", packed)
		downloads = append(downloads, facts.Languages[code])
	}
	facts.Texts, err = pageTexts()
	if err != nil {
		return nil, err
	}
	facts.Home = p.home
	small = append(small, publish.ListFile) // A page then publishes games offline too.
	facts.Late = slices.DeleteFunc(slices.Clone(small), func(name string) bool { return !isLate(name) })
	stamped, err := files.stamp(page, small, downloads, facts)
	if err != nil {
		return nil, err
	}
	// The list is made before the game is added, since it describes the stock site.
	list := publish.List(publish.Files(stamped), publish.Files(p.onDemand))
	if p.game != nil {
		facts.Game = addDownload("game-%s.zip", p.game)
		facts.GameEmoji = strings.Join(p.gameEmoji, " ")
		stamped, err = files.stamp(page, small, append(downloads, facts.Game), facts)
		if err != nil {
			return nil, err
		}
	}
	stamped[publish.ListFile] = list
	maps.Copy(stamped, p.onDemand)
	return stamped, nil
}

// isLate reports whether the first screen does without a small file, so that it need not share the line with the program.
func isLate(name string) bool {
	return name == noticesFile || name == publish.ListFile || strings.HasPrefix(name, publish.BundleFolder)
}

// stamp is a copy of the site, whose home page and service worker are told of the release.
func (s site) stamp(page string, small []string, downloads []*download, facts pageFacts) (files site, err error) {
	files = maps.Clone(s)
	facts.Release = site{s.hash(): []byte(facts.Home)}.hash()

	release, _ := json.Marshal(map[string]any{
		"id":        facts.Release,
		"files":     slices.DeleteFunc(slices.Clone(small), isLate),
		"late":      facts.Late,
		"downloads": downloads,
	}) // Plain values always can be.
	if !bytes.Contains(files[serviceWorker], []byte(releaseBlank)) {
		return nil, errors.New(serviceWorker + " has no place for the release")
	}
	files[serviceWorker] = bytes.Replace(files[serviceWorker], []byte(releaseBlank), release, 1)
	files[homePage], err = fillHomePage(files[homePage], page, facts)
	return files, err
}

// compressed is gzip.
func compressed(data []byte) []byte {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = packer.Write(data) // A buffer does not fail.
	_ = packer.Close()
	return packed.Bytes()
}

// zippedDrawings has the sets for grown-ups too, since the first screen needs them no more than the drawings.
func zippedDrawings() []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range assets.DrawingPaths() { // They are built in, and a buffer does not fail.
		drawing, _ := assets.Drawing(name)
		file, _ := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		_, _ = file.Write(drawing)
	}
	for _, name := range assets.SetPaths() {
		set, _ := assets.SetFile(name)
		file, _ := archive.Create(name)
		_, _ = file.Write(set)
	}
	_ = archive.Close()
	return packed.Bytes()
}

// smallFiles is all but the downloads, and the folder that the scripts are in.
func (p siteParts) smallFiles() (files site, page string, err error) {
	files = site{noticesFile: p.notices, "icon-512.png": assets.Icon}
	scripts := site{"wasm_exec.js": p.runtime}
	err = fs.WalkDir(p.source, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || strings.HasSuffix(name, ".d.ts"):
		case path.Dir(name) == "page":
			scripts[entry.Name()], err = fs.ReadFile(p.source, name)
		default:
			files[name], err = fs.ReadFile(p.source, name)
		}
		return err
	})
	if err != nil {
		return nil, "", err
	}
	bundled, err := bundleFiles(scripts)
	if err != nil {
		return nil, "", err
	}
	maps.Copy(files, bundled)
	joined := pageScripts(bundled)
	page = "page-" + joined.hash()
	for name, data := range joined {
		files[page+"/"+name] = data
	}
	// A kiosk that is added to a home screen would otherwise start with no lock.
	files["manifest-kiosk.json"] = bytes.Replace(
		files["manifest.json"],
		[]byte(`"start_url": "./"`),
		[]byte(`"start_url": "./?kiosk"`),
		1,
	)
	files["icon-192.png"], err = smallIcon(192)
	return files, page, err
}

func (s site) hash() string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		fmt.Fprintln(hash, name, len(s[name]))
		hash.Write(s[name])
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:6])
}

func smallIcon(side int) ([]byte, error) {
	icon, err := png.Decode(bytes.NewReader(assets.Icon))
	if err != nil {
		return nil, err
	}
	var encoded bytes.Buffer
	err = png.Encode(&encoded, scale.To(image.Pt(side, side), icon, icon.Bounds()))
	return encoded.Bytes(), err
}

// pageFacts is what assets/web/page/site.js reads.
type pageFacts struct {
	Release      string                       `json:"release"`
	Home         string                       `json:"home,omitempty"`
	Program      *download                    `json:"program"`
	Drawings     *download                    `json:"drawings"`
	DrawingPaths string                       `json:"drawingPaths"`
	Game         *download                    `json:"game,omitempty"`
	GameEmoji    string                       `json:"gameEmoji"`
	Languages    map[string]*download         `json:"languages"`
	Late         []string                     `json:"late"`
	Texts        map[string]map[string]string `json:"texts"`
}

// pageTexts is the texts that the page needs before the program runs, by language.
func pageTexts() (map[string]map[string]string, error) {
	all := map[string]map[string]string{}
	for _, language := range locale.Codes() {
		name, texts := "locales/"+language+"/web.json", map[string]string{}
		if err := json.Unmarshal([]byte(assets.Language(language)["web.json"]), &texts); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		all[language] = texts
	}
	return all, nil
}

func fillHomePage(source []byte, page string, facts pageFacts) ([]byte, error) {
	form, err := template.New(homePage).Parse(string(source))
	if err != nil {
		return nil, err
	}
	encoded, _ := json.Marshal(facts) // Plain values always can be.
	var filled bytes.Buffer
	err = form.Execute(&filled, map[string]any{
		"Page":  page,
		"Site":  string(encoded),
		"Texts": facts.Texts,
	})
	return filled.Bytes(), err
}

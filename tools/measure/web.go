package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const baselinePage = `<!doctype html><body><script src="wasm_exec.js"></script><script>
const go = new Go();
WebAssembly.instantiateStreaming(fetch("baseline.wasm.gz"), go.importObject).then(({ instance }) => go.run(instance));
</script>`

// sites builds Parlour's site, and a page for the baseline.
func (env *setup) sites() (ours, theirs string, err error) {
	ours, theirs = filepath.Join(env.scratch, "site"), filepath.Join(env.scratch, "empty-site")
	program := filepath.Join(env.scratch, "baseline.wasm")
	if err := errors.Join(
		runGo(nil, "run", "parlour/tools/dist", "web", "-o", ours),
		build(baselinePackage, program, "GOOS=js", "GOARCH=wasm"),
	); err != nil {
		return "", "", err
	}
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return "", "", err
	}
	script, scriptErr := os.ReadFile(filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js"))
	plain, programErr := os.ReadFile(program)
	packed, packErr := gzipped(plain)
	err = errors.Join(scriptErr, programErr, packErr, os.MkdirAll(theirs, 0o755))
	for name, data := range map[string][]byte{"index.html": []byte(baselinePage), "wasm_exec.js": script, "baseline.wasm.gz": packed} {
		err = errors.Join(err, os.WriteFile(filepath.Join(theirs, name), data, 0o644))
	}
	return ours, theirs, err
}

func measureWeb(env *setup) ([]row, error) {
	site, empty, err := env.sites()
	if err != nil {
		return nil, err
	}
	ours, err := gzippedSize(os.DirFS(site))
	if err != nil {
		return nil, err
	}
	theirs, err := gzippedSize(os.DirFS(empty))
	if err != nil {
		return nil, err
	}
	return []row{
		compared(
			"The web site without its emoji folder, gzipped",
			megabytes,
			float64(ours)/1e6,
			"an empty window's page",
			float64(theirs)/1e6,
			2.3,
		),
	}, nil
}

// gzippedSize counts a file only once if it also lies there compressed.
func gzippedSize(site fs.FS) (total int, err error) {
	err = fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if name == "emoji" { // No visit fetches these until they are used.
			return fs.SkipDir
		}
		if _, noTwin := fs.Stat(site, name+".gz"); err != nil || entry.IsDir() || noTwin == nil {
			return err
		}
		data, err := fs.ReadFile(site, name)
		if err == nil && !strings.HasSuffix(name, ".gz") {
			data, err = gzipped(data)
		}
		total += len(data)
		return err
	})
	return total, err
}

func gzipped(data []byte) ([]byte, error) {
	var packed bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // The level is valid.
	_, err := compressor.Write(data)
	err = errors.Join(err, compressor.Close())
	return packed.Bytes(), err
}

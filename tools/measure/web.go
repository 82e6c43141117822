package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

func measureWeb(env *setup) ([]row, error) {
	site, empty := filepath.Join(env.scratch, "site"), filepath.Join(env.scratch, "empty-site")
	if err := runGo(nil, "run", "parlour/tools/dist", "web", "-o", site); err != nil {
		return nil, err
	}
	if err := build(baselinePackage, filepath.Join(empty, "baseline.wasm"), "GOOS=js", "GOARCH=wasm"); err != nil {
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
	return []row{compared("The whole web site, gzipped", megabytes, float64(ours)/1e6, "an empty window's WebAssembly", float64(theirs)/1e6, 2.3)}, nil
}

// gzippedSize counts a file only once if it also lies there compressed.
func gzippedSize(site fs.FS) (total int, err error) {
	err = fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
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

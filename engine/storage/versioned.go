package storage

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"strconv"
	"strings"

	"parlour/engine/formats/problem"
)

// version is that of the scores file and of the saved games.
const version = 1

var errNewer = errors.New("written by a newer version")

// SetAside keeps a copy of a damaged file beside it, and returns the copy's
// name. That comes from the content, so no copy ever replaces another.
func SetAside(files Files, name string, data []byte) (string, error) {
	aside := fmt.Sprintf("%s.damaged-%08x", name, crc32.ChecksumIEEE(data))
	return aside, files.Write(aside, data)
}

// decode fills value from a file's data. It fails with errNewer if the file is
// not ours to touch, even when it cannot be parsed.
func decode(data []byte, value any, written *int) error {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	err := json.Unmarshal(data, value)
	if err != nil && *written == 0 {
		member(data, "version", written)
	}
	switch {
	case *written > version:
		return errNewer
	case err == nil && *written < 1:
		return errors.New("no version")
	}
	return err
}

// member reads the value of the first such key out of damaged JSON.
func member(data []byte, key string, value any) bool {
	_, rest, _ := bytes.Cut(data, []byte(strconv.Quote(key)+":"))
	return json.NewDecoder(bytes.NewReader(rest)).Decode(value) == nil
}

// standIn is the file that we use while a newer version's has the usual name.
func standIn(name string) string {
	return strings.TrimSuffix(name, ".json") + ".v" + strconv.Itoa(version) + ".json"
}

// reading is what came of reading one of our files.
type reading struct {
	name     string // the usual one, or its stand-in
	damaged  []byte // the file's content, if so
	problems []error
}

// readVersioned hands parse the file with a name, or its stand-in, if it exists.
func readVersioned(files Files, name string, parse func([]byte) error) (reading, error) {
	r := reading{name: name}
	data, err := files.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return r, nil
	}
	if err != nil {
		return r, problem.Problem{File: files.Path(name), Cause: err}
	}
	switch err := parse(data); {
	case errors.Is(err, errNewer):
		r, err = readVersioned(files, standIn(name), parse)
		r.problems = append(r.problems, problem.New(files.Path(name), "store.newer"))
		return r, err
	case err != nil:
		r.damaged = append([]byte{}, data...)
		r.problems = append(r.problems, problem.New(files.Path(name), "store.damaged"))
	}
	return r, nil
}

package progress

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path"
	"slices"
	"strings"

	"parlour/engine/records/players"
	"parlour/engine/storage"
)

const (
	// mostForAnswer is the most bytes that are written without making a new base.
	mostForAnswer = 26_000
	// mostBeforeRound leaves room for the answers of a round.
	mostBeforeRound = 16_000

	baseInfix = ".base-"
)

// patchedFiles stores a long progress file as a patch and a base, and shows it whole. A new base has a new name, and
// is written before the patch that names it. So the one write of the patch makes each change, whatever kills or
// other windows there are.
type patchedFiles struct {
	storage.Files
	most int // bytes in a file that is not a base
}

// ReadWhole reads a file of the data directory. A progress file comes whole, so that it needs no base.
func ReadWhole(files storage.Files, name string) ([]byte, error) {
	if path.Dir(name) != players.ProgressFolder || path.Ext(name) != ".json" {
		return files.Read(name)
	}
	return patchedFiles{files, mostForAnswer}.Read(name)
}

// IsBase reports whether a file of the data directory is one that ReadWhole makes needless.
func IsBase(name string) bool {
	return path.Dir(name) == players.ProgressFolder && strings.Contains(name, ".json"+baseInfix)
}

// errBaseReplaced means that another window has made a new base since the patch was read.
var errBaseReplaced = errors.New("the base has been replaced")

// Read implements storage.Files.
func (f patchedFiles) Read(name string) ([]byte, error) {
	for {
		stored, err := f.Files.Read(name)
		if err != nil {
			return nil, err
		}
		whole, _, err := f.expand(name, stored)
		if !errors.Is(err, errBaseReplaced) {
			return whole, err
		}
	}
}

// readPatch returns what is stored under a name if that is a patch, and otherwise "".
func (f patchedFiles) readPatch(name string) string {
	stored, _ := f.Files.Read(name) // Read reports a failure.
	if baseOf(stored) == "" {
		return ""
	}
	return string(stored)
}

// expand returns the whole file for what is stored under a name, and its base if it has a sound one.
func (f patchedFiles) expand(name string, stored []byte) ([]byte, base, error) {
	if stored == nil || bytes.HasPrefix(stored, []byte(wholeStart)) {
		return stored, base{}, nil
	}
	if id := baseOf(stored); id != "" && !strings.ContainsAny(id, `/\`) {
		data, err := f.Files.Read(name + baseInfix + id)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, base{}, err
		}
		own := base{id, data}
		if whole := own.patched(stored); whole != nil {
			return whole, own, nil
		}
		if now, _ := f.Files.Read(name); !bytes.Equal(now, stored) && data == nil {
			return nil, base{}, errBaseReplaced
		}
	}
	whole, err := f.remains(name, stored)
	return whole, base{}, err
}

// remains puts the bases before a patch that cannot be applied. That reads as a damaged file, whose rows are salvaged.
func (f patchedFiles) remains(name string, stored []byte) ([]byte, error) {
	var version int
	storage.ReadMember(stored, "version", &version)
	if version > patchVersion {
		return stored, nil
	}
	names, err := f.bases(name)
	if err != nil {
		return nil, err
	}
	if id := baseOf(stored); id == "" && len(names) == 0 {
		return stored, nil
	}
	all := []byte(wholeStart + "\n")
	for _, each := range names {
		data, err := f.Files.Read(each)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		all = append(append(all, data...), '\n')
	}
	return append(all, stored...), nil
}

// bases lists a file's base, and any that a kill has left behind.
func (f patchedFiles) bases(name string) (found []string, err error) {
	names, err := f.List(path.Dir(name))
	for _, each := range names {
		if strings.HasPrefix(each, path.Base(name)+baseInfix) {
			found = append(found, path.Join(path.Dir(name), each))
		}
	}
	return found, err
}

// Update implements storage.Files.
func (f patchedFiles) Update(name string, change func([]byte) ([]byte, error)) error {
	var written, outdated []string
	update := func(stored []byte) ([]byte, error) {
		outdated = nil
		old, own, err := f.expand(name, stored)
		if err != nil {
			return nil, err
		}
		whole, err := change(old)
		if err != nil {
			return nil, err
		}
		if bytes.Equal(whole, old) && len(stored) <= f.most && (whole == nil) == (old == nil) {
			return stored, nil
		}
		if patch := own.patchFor(whole); patch != nil && len(patch) <= f.most && len(whole) > f.most {
			return patch, nil
		}
		// These are listed before the write. A window that is about to name one of them will then have to start over.
		outdated, _ = f.bases(name) // What is not listed now is removed with the next base.
		next := base{fmt.Sprintf("%016x", rand.Uint64()), whole}
		if len(whole) <= f.most {
			return whole, nil
		}
		patch := next.patchFor(whole)
		if patch == nil { // It is not laid out as ours are, so it may need the bases.
			outdated = nil
			return whole, nil
		}
		written = append(written, name+baseInfix+next.id)
		return patch, f.Write(name+baseInfix+next.id, whole)
	}
	err := f.Files.Update(name, update)
	for errors.Is(err, errBaseReplaced) {
		err = f.Files.Update(name, update)
	}
	if err != nil {
		outdated = nil
	}
	f.removeUnused(name, slices.Concat(outdated, written))
	return err
}

// removeUnused removes some bases, but not one that the file names. A base that stays does no harm.
func (f patchedFiles) removeUnused(name string, bases []string) {
	if len(bases) == 0 {
		return
	}
	stored, err := f.Files.Read(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return
	}
	id := baseOf(stored)
	for _, each := range bases {
		if each != name+baseInfix+id {
			_ = f.Files.Remove(each)
		}
	}
}

// Remove implements storage.Files.
func (f patchedFiles) Remove(name string) error {
	bases, listErr := f.bases(name)
	err := f.Files.Remove(name)
	f.removeUnused(name, bases)
	return errors.Join(listErr, err)
}

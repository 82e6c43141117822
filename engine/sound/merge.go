package sound

import (
	"bytes"
	"errors"
	"io/fs"

	"parlour/engine/problem"
	"parlour/engine/storage"
)

// Merge stores the custom sounds of a backup, and returns how many changed. A different one that is here already
// is only replaced if the caller says so. It may block, and any goroutine may call it.
func (e *Effects) Merge(from storage.Files, replaces bool) (changed int, problems []error) {
	theirs, problems := NewEffects(from, nil).ReadStored()
	for _, name := range Names {
		path, file := ownDir+name.File(), theirs[name].file
		ours, err := e.files.Read(path)
		switch {
		case file == nil, bytes.Equal(ours, file):
			continue
		case err == nil && !replaces:
			problems = append(problems, problem.Minor(from.Path(path), "backup.sound-kept"))
			continue
		case err == nil, errors.Is(err, fs.ErrNotExist):
			err = e.files.Write(path, file)
		}
		if err != nil {
			problems = append(problems, problem.New(e.files.Path(path), "store.not-saved", err))
		} else {
			changed++
		}
	}
	return changed, problems
}

// Refresh puts to use the sounds that ReadStored has returned.
func (e *Effects) Refresh(stored map[Name]Custom) { e.apply(stored) }

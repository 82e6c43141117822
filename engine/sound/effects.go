package sound

import (
	"errors"
	"io/fs"
	"maps"

	"parlour/engine/formats/wav"
	"parlour/engine/problem"
	"parlour/engine/storage"
)

// ownDir has a folder for each version of the format, with the WAV files as they came.
const ownDir = "sounds/1/"

// Names is all the effects.
var Names = []Name{Yes, No}

// File is what the effect is called in a game folder.
func (n Name) File() string { return string(n) + ".wav" }

// Custom is a sound effect that a player has added.
type Custom struct{ file, pcm []byte }

// ReadCustom reads and decodes a player's WAV file. It may block. Its error is a problem.Problem.
func ReadCustom(fsys fs.FS, name string) (Custom, error) {
	file, err := wav.Load(fsys, name, wav.MaxBytes)
	return decodeOwn(name, file, err)
}

func decodeOwn(name string, file []byte, err error) (Custom, error) {
	var decoded wav.Sound
	if err == nil {
		decoded, err = wav.Decode(file, wav.MaxSeconds)
	}
	if err != nil {
		return Custom{}, problem.Problem{File: name, Cause: err}
	}
	return Custom{file, decoded.PCM}, nil
}

// Effects lays a player's own sounds over the standard ones, and keeps them
// between starts. It belongs to the game loop.
type Effects struct {
	files     storage.Files
	documents map[Name]*storage.Document[[]byte]

	standard map[Name][]byte
	own      map[Name]Custom
	load     func(map[Name][]byte)
}

// NewEffects returns an Effects that has not read the stored sounds yet.
func NewEffects(files storage.Files, queue *storage.Queue) *Effects {
	asItCame := storage.Format[[]byte]{
		Decode: func(file []byte) ([]byte, error) { return file, nil },
		Encode: func(file []byte) []byte { return file },
	}
	documents := map[Name]*storage.Document[[]byte]{}
	for _, name := range Names {
		documents[name] = storage.NewDocument(queue, files, ownDir+name.File(), asItCame)
	}
	return &Effects{files: files, documents: documents}
}

// ReadStored reads the player's stored sounds. It may block, and any goroutine may call it.
func (e *Effects) ReadStored() (own map[Name]Custom, problems []error) {
	own = map[Name]Custom{}
	for _, name := range Names {
		file, err := e.files.Read(ownDir + name.File())
		if read, err := decodeOwn(e.files.Path(ownDir+name.File()), file, err); err == nil {
			own[name] = read
		} else if !errors.Is(err, fs.ErrNotExist) {
			problems = append(problems, err)
		}
	}
	return own, problems
}

// Begin calls load with the sounds to use, now and again whenever they change.
func (e *Effects) Begin(standard map[Name][]byte, stored map[Name]Custom, load func(map[Name][]byte)) {
	e.standard, e.load = standard, load
	maps.Copy(stored, e.own) // These came while the stored ones were being read.
	e.apply(stored)
}

// HasCustom reports whether any effect is the player's.
func (e *Effects) HasCustom() bool { return len(e.own) > 0 }

// CustomFiles returns the player's own effects as they came, by their names in a game folder.
func (e *Effects) CustomFiles() map[string][]byte {
	files := map[string][]byte{}
	for name, each := range e.own {
		files[name.File()] = each.file
	}
	return files
}

// Use replaces some of the effects.
func (e *Effects) Use(added map[Name]Custom) (undo func()) {
	own := map[Name]Custom{}
	maps.Copy(own, e.own)
	maps.Copy(own, added)
	return e.change(own)
}

// Reset goes back to the standard sounds.
func (e *Effects) Reset() (undo func()) { return e.change(nil) }

func (e *Effects) change(own map[Name]Custom) (undo func()) {
	before := e.own
	for _, name := range Names {
		file := own[name].file
		e.documents[name].UpdateLatest("file", func([]byte) []byte { return file })
	}
	e.apply(own)
	return func() { e.change(before) }
}

func (e *Effects) apply(own map[Name]Custom) {
	e.own = own
	if e.load == nil {
		return
	}
	effective := maps.Clone(e.standard)
	for name, each := range own {
		effective[name] = each.pcm
	}
	e.load(effective)
}

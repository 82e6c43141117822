package backup

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlour/engine/formats"
	"parlour/engine/listing"
	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/records"
	"parlour/engine/records/players"
	"parlour/engine/storage"
)

// Backup is a backup or a player's export that has been opened. Its zip stays open until the garbage collector
// closes it, since a dialog that shows it can be left in many ways.
type Backup struct {
	Made   time.Time // zero if it is not known
	Player string    // the name in a player's export
	Holds  []Part
	// Settings is the settings file, or nil.
	Settings []byte
	// Problems tells what cannot come in, as far as that is known before restoring.
	Problems []error

	name  string
	files storage.Files
	kinds []kind // those that it has
}

// Part is one kind of record in a backup.
type Part struct {
	Title string // the key of a text
	Count int    // 0 for a kind that is not counted
}

// Is reports whether a file or a folder is meant as a backup or a player's export, damaged or not. It may block.
func Is(fsys fs.FS, name string) bool {
	if hasManifest(fsys, name) || beginsAsBackup(fsys, name) {
		return true
	}
	if listing.Extension(name) == "zip" { // It may have been unpacked and compressed again.
		folder, err := formats.OpenZip(fsys, name)
		return err == nil && hasManifest(folder, ".")
	}
	return readPlayerExport(fsys, name) != nil
}

// readPlayerExport returns the bytes of a player's export, or nil for any other file.
func readPlayerExport(fsys fs.FS, name string) []byte {
	const headBytes, maxBytes = 64 << 10, 1 << 30
	file, err := fsys.Open(name)
	if err != nil {
		return nil
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, headBytes))
	if err != nil || !bytes.Contains(head, []byte(`"player"`)) {
		return nil
	}
	data, err := io.ReadAll(io.MultiReader(bytes.NewReader(head), io.LimitReader(file, maxBytes)))
	if err != nil || !records.IsPlayerExport(data) {
		return nil
	}
	return data
}

// Open opens a backup, the folder that one was unpacked to, or a player's export. Games has the name of every game.
// It changes nothing, and may block. Its error is a problem.Problem.
func Open(fsys fs.FS, name string, games []string) (*Backup, error) {
	b := &Backup{name: name}
	if err := b.open(fsys); err != nil {
		return nil, problem.Problem{File: name, Cause: err}
	}
	b.survey(kinds(games))
	return b, nil
}

func (b *Backup) open(fsys fs.FS) error {
	info, err := fs.Stat(fsys, b.name)
	if err != nil {
		return err
	}
	var folder fs.FS
	if info.IsDir() {
		folder, err = fs.Sub(fsys, b.name)
	} else if export := readPlayerExport(fsys, b.name); export != nil && !beginsAsBackup(fsys, b.name) {
		return b.openPlayer(export)
	} else {
		folder, err = b.openZip(fsys)
	}
	if err != nil {
		return err
	}
	folder = folderWithManifest(folder)
	if folder == nil {
		return locale.NewMessage("backup.foreign")
	}
	b.files = readOnlyFiles{fsys: folder, name: b.name}
	b.readManifest()
	b.Settings, err = b.files.Read(settingsFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		b.report(settingsFile, err)
	}
	return nil
}

func (b *Backup) openPlayer(export []byte) (err error) {
	b.files, err = records.OpenPlayerExport(export)
	if errors.Is(err, storage.ErrDamaged) {
		return locale.NewMessage("backup.damaged")
	} else if err != nil {
		return err
	}
	all, _, err := players.Read(b.files)
	if len(all) > 0 {
		b.Player = all[0].Name
	}
	return err
}

func (b *Backup) openZip(fsys fs.FS) (fs.FS, error) {
	file, err := fsys.Open(b.name)
	if err != nil {
		return nil, err
	}
	archive, err := readIndex(file)
	if err != nil {
		file.Close()
		if beginsAsBackup(fsys, b.name) {
			return nil, locale.NewMessage("backup.damaged")
		}
		return nil, err
	}
	tree, problems := unpackLazily(archive, b.name)
	b.Problems = problem.Errors(problem.Summarize(problems))
	return tree, nil
}

// readManifest goes on after any problem, since each file has its own version and can be read without the others.
func (b *Backup) readManifest() {
	var head manifest
	data, err := b.files.Read(manifestFile)
	if err == nil {
		_, err = storage.DecodeJSON(data, manifestVersion, &head)
	}
	switch {
	case errors.Is(err, storage.ErrNewer):
		b.report(manifestFile, err)
	case err != nil:
		b.report(manifestFile, locale.NewMessage("backup.damaged-file"))
	case head.Time > 0:
		b.Made = time.UnixMilli(head.Time)
	}
}

// survey sorts the files by kind, and names those that are of none.
func (b *Backup) survey(known []kind) {
	names := make([][]string, len(known))
	var unknown []problem.Problem
	_ = Source{Files: b.files}.walk(".", func(name string, err error) error {
		i := slices.IndexFunc(known, func(k kind) bool { return k.has(name) })
		switch {
		case err != nil:
			b.report(name, err)
		case strings.Contains(name, ".damaged-"): // What could be read of such a copy is in the file beside it.
		case i < 0:
			unknown = append(unknown, problem.New(b.files.Path(name), "backup.unknown"))
		default:
			names[i] = append(names[i], name)
		}
		return nil
	})
	b.Problems = append(b.Problems, problem.Errors(problem.Summarize(unknown))...)

	for i, k := range known {
		if len(names[i]) == 0 {
			continue
		}
		b.kinds = append(b.kinds, k)
		part := Part{Title: k.title}
		if k.count != nil {
			part.Count = k.count(b.files, names[i])
		}
		if k.count == nil || part.Count > 0 {
			b.Holds = append(b.Holds, part)
		}
	}
}

func (b *Backup) report(name string, cause error) {
	b.Problems = append(b.Problems, problem.Problem{File: b.files.Path(name), Cause: cause})
}

// SettingsName is what a message calls the backup's settings.
func (b *Backup) SettingsName() string { return b.files.Path(settingsFile) }

// Describe lists some parts in a language.
func Describe(parts []Part, language locale.Language) []string {
	var lines []string
	for _, part := range parts {
		line := language.Translate(part.Title)
		if part.Count > 0 {
			line = language.Labelled(line, strconv.Itoa(part.Count))
		}
		lines = append(lines, line)
	}
	return lines
}

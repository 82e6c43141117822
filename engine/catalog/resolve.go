package catalog

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"parlour/engine/formats"
	"parlour/engine/listing"
	"parlour/engine/locale"
	"parlour/engine/problem"
)

// resolve finds what a ref means.
func (c *Catalog) resolve(ref Ref, r *Reading) (entry Entry, found bool) {
	switch ref.Origin {
	case Library:
		return Entry{Ref: ref, source: c.library}, true
	case Several, LibraryFolder:
		return c.resolveTogether(ref)
	case Disk:
		return diskEntry(ref), true
	case Link:
		return Entry{Ref: ref, source: linkSource{}}, true
	}
	offered := slices.Concat(c.Decks(), ofKind(true, builtIn{}.entries(r.Language)))
	missing := "sets.no-deck"
	if !ref.Deck {
		offered = slices.Concat(
			c.Lists(r.Language),
			c.defaultEntries(false, r.Language),
			ofKind(false, builtIn{}.entries(r.Language)),
		)
		missing = "sets.no-list"
	}
	if ref.Origin == BuiltIn {
		offered = ofKind(ref.Deck, builtIn{}.entries(r.Language))
	}
	if !ref.Deck { // A language that lacks one of these reads it in English.
		offered = append(offered, grownUpEntries(locale.English)...)
	}
	entry, found = c.lookUp(ref, offered)
	if _, isTheme := covers[ref.Name]; !found && !ref.Deck && isTheme { // Not every language has every theme.
		return c.Lists(r.Language)[0], true
	}
	if !found {
		r.Problems = append(r.Problems, problem.New(ref.Name, missing))
	}
	return entry, found
}

// lookUp takes a name as people type it: in any letter case, as a path, or as a
// file's name with or without its extension.
func (c *Catalog) lookUp(ref Ref, offered []Entry) (Entry, bool) {
	first := func(is func(Entry) bool) (Entry, bool) {
		if i := slices.IndexFunc(offered, is); i >= 0 {
			return offered[i], true
		}
		return Entry{}, false
	}
	if entry, found := first(func(e Entry) bool { return e.Ref.WithoutDeckPrefix() == ref.Name }); found {
		return entry, true
	}
	typed := path.Clean(strings.ReplaceAll(ref.Name, `\`, "/"))
	if folder := c.folder.FS; folder != nil && fs.ValidPath(typed) {
		name := formats.Find(folder, typed)
		if entry, found := first(func(e Entry) bool { return e.file.Path == name && !e.file.IsSheet() }); found {
			return entry, true
		}
		if file := (formats.Ref{FS: folder, Path: name}); exists(file) {
			return fileEntry(ref, verbatim(stem(name)), file), true
		}
	}
	if outside := diskEntry(OnDisk(ref.Name, ref.Deck)); strings.ContainsAny(ref.Name, `/\.`) && exists(outside.file) {
		return outside, true
	}
	if workbook, found := workbookNamed(ref, offered); found {
		return workbook, true
	}
	return first(func(e Entry) bool {
		return slices.ContainsFunc([]string{e.Ref.Name, stem(e.Ref.Name), e.file.Name}, func(name string) bool {
			return name != "" && name != "." && (strings.EqualFold(name, typed) || strings.EqualFold(name, stem(typed)))
		})
	})
}

func exists(file formats.Ref) bool {
	_, err := fs.Stat(file.FS, file.Path)
	return err == nil
}

func stem(name string) string { return listing.DisplayName(listing.Stem(path.Base(name))) }

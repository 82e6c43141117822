package library

import (
	"cmp"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/listing"
)

// Folder is the items that have one folder's name. It is not stored, and so lasts as long as it has any.
type Folder struct {
	Name  string
	Items []Item // in natural order
}

// InNaturalOrder returns the items by name, with the folders' first. Namesakes keep their order.
func InNaturalOrder(items []Item) []Item {
	return slices.SortedStableFunc(slices.Values(items), func(a, b Item) int {
		return cmp.Or(compareFolders(a.Folder, b.Folder), listing.CompareNames(a.Name, b.Name))
	})
}

func compareFolders(a, b string) int {
	if a == "" || b == "" {
		return cmp.Compare(b, a)
	}
	return listing.CompareNames(a, b)
}

// FoldersOf returns the folders that some items lie in, in natural order.
func FoldersOf(items []Item) (folders []Folder) {
	loose := func(item Item) bool { return item.Folder == "" }
	for _, item := range InNaturalOrder(slices.DeleteFunc(slices.Clone(items), loose)) {
		if len(folders) == 0 || folders[len(folders)-1].Name != item.Folder {
			folders = append(folders, Folder{Name: item.Folder})
		}
		last := &folders[len(folders)-1]
		last.Items = append(last.Items, item)
	}
	return folders
}

// Folder returns the folder with a name. It has no items if there is none.
func (l *Library) Folder(name string) Folder {
	isOutside := func(item Item) bool { return name == "" || item.Folder != name }
	return Folder{name, InNaturalOrder(slices.DeleteFunc(l.Items(), isOutside))}
}

// Move puts a set that has been read in a folder, or in none. That makes no new revision for those who have the set
// by a link, but a backup knows which place is the later one.
func (l *Library) Move(id, folder string) {
	l.record(id, func(old storedSet, _ int64) storedSet { return old.inFolder(cleanName(folder)) })
}

func (s storedSet) inFolder(folder string) storedSet {
	set := *s.Set
	set.Folder = folder
	s.Set = &set
	return s
}

// mayBeVersionOf is false if a sheet comes from another workbook than the item did. Many workbooks have a "Week 1".
func (item Item) mayBeVersionOf(set cards.Set) bool {
	folder := cleanName(set.Folder)
	return folder == "" || set.Origin.Identity != "" || folder == item.Folder || folder == item.Past.orEmpty().Folder
}

// placeFor returns the folder for a new set. If that has been renamed, the set joins those that came with it.
func placeFor(folder string, matches []Match) string {
	place := folder
	for _, match := range matches {
		item := match.Item
		if folder == "" || item.Folder == folder {
			return folder
		}
		if item.Past.orEmpty().Folder == folder && item.Folder != "" {
			place = item.Folder
		}
	}
	return place
}

package library

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"parlour/engine/locale"
)

// itemProblem is an error that calls an item by its name, since its file name means nothing to the user.
type itemProblem struct {
	id, name string
	cause    error
}

func (p itemProblem) In(l locale.Language) string {
	if p.name == "" {
		return l.Translate("library.about-nameless", createdAt(p.id).Format(time.DateOnly), p.cause)
	}
	return l.Translate("library.about", p.name, p.cause)
}

func (p itemProblem) Error() string { return p.In(locale.English) }

func (p itemProblem) Unwrap() error { return p.cause }

// nameIn finds the name in an item's first line, also if the rest of the line cannot be read.
func nameIn(data []byte) (name string) {
	head, _, _ := bytes.Cut(data, []byte("\n"))
	_, value, _ := bytes.Cut(head, []byte(`"name":`))
	_ = json.NewDecoder(bytes.NewReader(value)).Decode(&name) // If this fails, the name stays empty.
	return cleanName(name)
}

// FreeName returns name, with a number added if one of the items has that name already.
func FreeName(name string, items []Item, nameOf func(Item) string) string {
	free := name
	for n := 2; slices.ContainsFunc(items, func(item Item) bool { return nameOf(item) == free }); n++ {
		free = name + " " + strconv.Itoa(n)
	}
	return free
}

// markNamesakes sets the Mark of the items that share a name.
func markNamesakes(items []Item) {
	named, marked := map[string]int{}, map[[2]string]int{}
	inFolder := map[[2]string]int{}
	for _, item := range items {
		named[item.Name]++
		inFolder[[2]string{item.Folder, item.Name}]++
	}
	for i, item := range items {
		if named[item.Name] < 2 || item.Name == "" {
			continue
		}
		if inFolder[[2]string{item.Folder, item.Name}] == 1 {
			items[i].Mark = item.Folder
			continue
		}
		mark := time.UnixMilli(item.revised()).Format("2006-01-02 15:04")
		key := [2]string{item.Name, mark}
		marked[key]++
		if marked[key] > 1 {
			mark += " #" + strconv.Itoa(marked[key])
		}
		items[i].Mark = mark
	}
}

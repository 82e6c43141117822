package library

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"parlour/engine/locale"
)

// itemProblem names an item as its owner knows it, which is not by its file.
type itemProblem struct {
	id, name string
	cause    error
}

func (p itemProblem) In(l locale.Language) string {
	if p.name == "" {
		return l.Translate("library.about-nameless", madeAt(p.id).Format(time.DateOnly), p.cause)
	}
	return l.Translate("library.about", p.name, p.cause)
}

func (p itemProblem) Error() string { return p.In(locale.English) }

func (p itemProblem) Unwrap() error { return p.cause }

// nameIn finds the name in an item's first line, also if the rest of the line cannot be read.
func nameIn(data []byte) (name string) {
	head, _, _ := bytes.Cut(data, []byte("\n"))
	_, value, _ := bytes.Cut(head, []byte(`"name":`))
	_ = json.NewDecoder(bytes.NewReader(value)).Decode(&name) // Then it has none.
	return tidy(name)
}

// FreeName is a name, with a number if one of the items has it already.
func FreeName(name string, items []Item, nameOf func(Item) string) string {
	free := name
	for n := 2; slices.ContainsFunc(items, func(item Item) bool { return nameOf(item) == free }); n++ {
		free = name + " " + strconv.Itoa(n)
	}
	return free
}

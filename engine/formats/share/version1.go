package share

import (
	"bytes"
	"context"

	"parlour/engine/filetree"
	"parlour/engine/formats"
	"parlour/engine/formats/words"
)

// decodeVersion1 reads a list's name on a line, followed by the list as a text file.
func decodeVersion1(data []byte) (Link, error) {
	title, body, _ := bytes.Cut(data, []byte("\n"))
	list, err := words.Read(context.Background(), filetree.OneFile("list.txt", body), "list.txt", words.Options{})
	if err != nil {
		return Link{}, errDamaged
	}
	set := formats.ListSet(sanitize(string(title), words.MaxLength), list.Entries)
	return Link{Identity: IdentityOf(string(data)), Set: set}, nil
}

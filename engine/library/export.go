package library

import (
	"context"
	"io"

	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/words"
)

// Export writes the items to w as the zip of a game folder. Progress may be nil.
// An export may be someone's only backup, so it fails rather than lack a picture.
func (l *Library) Export(ctx context.Context, w io.Writer, items []Item, progress func(float64)) error {
	var found formats.Found
	for _, item := range items {
		ref := l.Ref(item)
		switch {
		case item.Count == 0: // A list that has only been begun.
		case item.Kind == List:
			list, err := words.Read(ctx, ref.FS, ref.Path, words.Options{})
			if err != nil {
				return err
			}
			found.Lists = append(found.Lists, formats.FoundList{Ref: ref, List: list})
		default:
			deck, err := pictures.ReadDeck(ctx, ref.FS, ref.Path, nil)
			if err != nil {
				return err
			}
			found.Decks = append(found.Decks, formats.FoundDeck{Ref: ref, Deck: deck})
		}
	}
	packed, err := formats.Pack(ctx, w, found, progress)
	if err == nil && len(packed.Problems) > 0 {
		return packed.Problems[0]
	}
	return err
}

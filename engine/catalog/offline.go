package catalog

import (
	"context"

	"parlour/engine/drawings"
)

// KeepFolderOffline has a page store the emoji that the game folder's lists have as pictures. It may block.
func (c *Catalog) KeepFolderOffline(ctx context.Context) {
	for _, list := range c.folder.Lists {
		// What is wrong with a list is reported when it is played.
		set := readList(list, list.Name, &Reading{Context: ctx, Progress: func(float64) {}})
		if set != nil {
			drawings.KeepOffline(set.Cards)
		}
	}
}

package catalog

import (
	"slices"
	"strings"
)

// IsAmong reports whether a ref is one of some sets, which are written as String writes them. Several sets are
// among them if each one is.
func (r Ref) IsAmong(chosen []string) bool {
	ids := r.ItemIDs()
	var chosenIDs []string
	for _, text := range chosen {
		ref := Parse(text).WithoutSides()
		if ids == nil && strings.EqualFold(ref.String(), r.WithoutSides().String()) {
			return true
		}
		// A set in the library goes by its ID alone, since a list becomes a deck when it gets pictures.
		chosenIDs = append(chosenIDs, ref.ItemIDs()...)
	}
	return ids != nil && !slices.ContainsFunc(ids, func(id string) bool { return !slices.Contains(chosenIDs, id) })
}

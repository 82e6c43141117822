package storage

import "slices"

// RemoveRows removes the rows that match from a document, and returns what brings them back.
func RemoveRows[T any](document *Document[[]T], matches func(T) bool) (undo func()) {
	removed := slices.DeleteFunc(slices.Clone(document.Value()), func(row T) bool { return !matches(row) })
	without := func(all []T) []T { return slices.DeleteFunc(slices.Clone(all), matches) }
	document.Update(without)
	return func() {
		document.Update(func(all []T) []T { return append(without(all), removed...) })
	}
}

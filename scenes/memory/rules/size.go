package rules

import "slices"

// MaxSide is the most rows, and the most columns, that a board can have.
const MaxSide = 12

// Size is a board's rows and columns.
type Size struct {
	Rows    int `json:"rows"`
	Columns int `json:"columns"`
}

// Cards is how many cards the board holds.
func (s Size) Cards() int { return s.Rows * s.Columns }

// Pairs is how many pictures the board needs.
func (s Size) Pairs() int { return s.Cards() / 2 }

// Odd reports whether one card would be left without a partner.
func (s Size) Odd() bool { return s.Cards()%2 != 0 }

// Works reports whether the board can be dealt from so many pictures.
func (s Size) Works(pictures int) bool {
	return s.InRange() && !s.Odd() && s.Pairs() <= pictures
}

// InRange reports whether a board can have so many rows and columns.
func (s Size) InRange() bool { return min(s.Rows, s.Columns) >= 1 && max(s.Rows, s.Columns) <= MaxSide }

// Shrunk is the board that holds the most of so many pictures, and no more cards
// than s. Among those it is the squarest, then the widest.
func (s Size) Shrunk(pictures int) Size {
	return closestSize(max(1, min(pictures, s.Pairs())), func(to Size) []int {
		return []int{-to.Cards(), absDiff(to.Rows, to.Columns), -to.Columns}
	})
}

// Nearest is the size that works and is the fewest steps from s. Among those
// it is the nearest in cards, then the squarest, then the widest. There must
// be at least one picture.
func (s Size) Nearest(pictures int) Size {
	return closestSize(pictures, func(to Size) []int {
		return []int{
			absDiff(s.Rows, to.Rows) + absDiff(s.Columns, to.Columns),
			absDiff(s.Cards(), to.Cards()),
			absDiff(to.Rows, to.Columns),
			-to.Columns,
		}
	})
}

// closestSize returns the size with the least distance, among those that can be dealt from the pictures. Distances
// are compared element by element, so the later elements only break ties.
func closestSize(pictures int, distance func(to Size) []int) Size {
	nearest := Size{Rows: 1, Columns: 2}
	for rows := 1; rows <= MaxSide; rows++ {
		for columns := 1; columns <= MaxSide; columns++ {
			size := Size{rows, columns}
			if size.Works(pictures) && slices.Compare(distance(size), distance(nearest)) < 0 {
				nearest = size
			}
		}
	}
	return nearest
}

func absDiff(a, b int) int { return max(a-b, b-a) }

package memory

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
	return min(s.Rows, s.Columns) >= 1 && max(s.Rows, s.Columns) <= MaxSide && !s.Odd() && s.Pairs() <= pictures
}

// Nearest is the size that works and is the fewest steps from s. Among those
// it is the nearest in cards, then the squarest, then the widest. There must
// be at least one picture.
func (s Size) Nearest(pictures int) Size {
	distance := func(to Size) []int {
		return []int{
			gap(s.Rows, to.Rows) + gap(s.Columns, to.Columns),
			gap(s.Cards(), to.Cards()),
			gap(to.Rows, to.Columns),
			-to.Columns,
		}
	}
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

func gap(a, b int) int { return max(a-b, b-a) }

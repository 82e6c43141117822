package lettergrid

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlour/engine/alphabet"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// placesOf finds a word by brute force. Both ways of reading a palindrome are one place.
func placesOf(grid Grid, word []string) (places []Line) {
	for _, first := range grid.Cells() {
		for _, direction := range Hard.Directions() {
			line := Line{first, first.Step(direction, len(word)-1)}
			if slices.Equal(read(grid, line), word) && !slices.ContainsFunc(places, line.Covers) {
				places = append(places, line)
			}
		}
	}
	return places
}

func read(grid Grid, line Line) (letters []string) {
	for _, cell := range line.Cells() {
		letters = append(letters, grid.At(cell))
	}
	return letters
}

func TestSpell(t *testing.T) {
	for _, c := range []struct{ language, text, want string }{
		{"en", "(to) jack-o'-lantern 2", "J A C K O L A N T E R N"},
		{"fr", "cœur d’été", "C O E U R D E T E"},
		{"cs", "léto", "L É T O"},
		{"nb", "blåbær", "B L Å B Æ R"},
		{"de", "Fuß", "F U ß"},
		{"tr", "ılık diş", "I L I K D İ Ş"},
		{"el", "ήλιος", "Η Λ Ι Ο Σ"},
		{"vi", "Việt", "V I Ê T"},
		{"he", "שָׁלוֹם", "ש ל ו מ"},
		{"ar", "أَسَد", "ا س د"},
		{"hi", "पानी", "पा नी"},
		{"am", "ሰላም", "ሰ ላ ም"},
		{"zh", "猫", ""},
	} {
		if got := strings.Join(Spell(c.text, alphabet.For(c.language)), " "); got != c.want {
			t.Errorf("%q is spelled %q, want %q", c.text, got, c.want)
		}
	}
}

// checkRandomGrid draws words from few letters, so that many are palindromes or lie inside one another.
func checkRandomGrid(t *rapid.T, letters *alphabet.Alphabet) {
	some := rapid.SliceOfN(rapid.SampledFrom(letters.Characters()), 1, 8).Draw(t, "letters")
	texts := rapid.SliceOfN(rapid.StringOfN(rapid.RuneFrom(some), 1, 10, -1), 1, 20).Draw(t, "texts")
	level := rapid.SampledFrom([]Level{Easy, Medium, Hard}).Draw(t, "level")
	side := rapid.IntRange(4, 12)
	limits := Limits{
		Rows:    side.Draw(t, "rows"),
		Columns: side.Draw(t, "columns"),
		Words:   rapid.IntRange(1, MaxWords).Draw(t, "words"),
	}
	grid := Make(texts, letters, level, limits, seeded(rapid.Uint64().Draw(t, "seed")))

	anyFits := slices.ContainsFunc(texts, func(text string) bool { return limits.Admits(len(Spell(text, letters))) })
	if grid.IsWhole() != anyFits || !limits.Holds(grid) {
		t.Fatalf("the grid is %v", grid)
	}
	allowed := Spell(string(letters.Characters()), letters)
	for _, word := range grid.Words {
		spelling := Spell(texts[word.Index], letters)
		allowed = append(allowed, spelling...)
		if places := placesOf(grid, spelling); len(places) != 1 || !slices.Equal(read(grid, word.Line), spelling) {
			t.Fatalf("%v should lie at %v, and lies at %v in %v", spelling, word.Line, places, grid.Letters)
		}
		if !slices.Contains(level.Directions(), word.Line.Direction()) {
			t.Fatalf("%v runs %v on %s", spelling, word.Line.Direction(), level)
		}
		if grid.RightToLeft != letters.RightToLeft() {
			t.Fatalf("%v is read from the wrong side", spelling)
		}
	}
	for _, cell := range grid.Cells() {
		letter := grid.At(cell)
		if !slices.Contains(allowed, letter) && !letters.Has([]rune(letter)[0]) {
			t.Fatalf("the filling has %q", letter)
		}
	}
}

func TestEachWordLiesInExactlyOnePlace(t *testing.T) {
	spelled := slices.DeleteFunc(alphabet.All(), func(a *alphabet.Alphabet) bool { return len(a.Letters()) == 0 })
	rapid.Check(t, func(t *rapid.T) {
		checkRandomGrid(t, spelled[rapid.IntRange(0, len(spelled)-1).Draw(t, "language")])
	})
}

func TestEveryAlphabetMakesAGrid(t *testing.T) {
	for _, letters := range alphabet.All() {
		var texts []string
		for word := range slices.Chunk(letters.Letters(), 4) {
			texts = append(texts, string(word))
		}
		grid := Make(texts, letters, Hard, Limits{Rows: 10, Columns: 10, Words: MaxWords}, seeded(1))
		if len(texts) > 0 && (len(grid.Words) < 5 || grid.RightToLeft != letters.RightToLeft()) {
			t.Errorf("%s has the grid %v", letters.Code, grid)
		}
		for _, word := range grid.Words {
			if places := placesOf(grid, Spell(texts[word.Index], letters)); len(places) != 1 {
				t.Errorf("%s lies at %v", texts[word.Index], places)
			}
		}
	}
}

func TestAWordThatCannotFitOrWouldLieTwiceIsLeftOut(t *testing.T) {
	texts := strings.Fields("cat caterpillars Cat scatter dog god a level قمر")
	var kept []string
	for _, word := range Make(texts, alphabet.For("en"), Easy, Limits{Rows: 8, Columns: 8, Words: MaxWords}, seeded(1)).Words {
		kept = append(kept, texts[word.Index])
	}
	if want := []string{"cat", "dog", "level"}; !slices.Equal(kept, want) {
		t.Errorf("the grid has %v, want %v", kept, want)
	}
}

const animals = "elephant giraffe penguin dolphin squirrel hedgehog rabbit turtle horse zebra otter fox"

func TestTwelveWordsFindAPlaceAndUseEveryDirection(t *testing.T) {
	for seed := range uint64(30) {
		level := []Level{Easy, Medium, Hard}[seed%3]
		newGrid := func() Grid {
			return Make(
				strings.Fields(animals),
				alphabet.For("en"),
				level,
				Limits{Rows: 14, Columns: 14, Words: MaxWords},
				seeded(seed),
			)
		}
		grid, used := newGrid(), map[Direction]bool{}
		for _, word := range grid.Words {
			used[word.Line.Direction()] = true
		}
		if len(grid.Words) != MaxWords || len(used) != len(level.Directions()) {
			t.Errorf("seed %d gives %d words in %d directions", seed, len(grid.Words), len(used))
		}
		if !reflect.DeepEqual(grid, newGrid()) {
			t.Errorf("seed %d gives two grids", seed)
		}
	}
}

func TestTheFillingSpellsNothingRude(t *testing.T) {
	texts := strings.Fields("class sheet taste six stairs")
	for seed := range uint64(100) {
		grid := Make(texts, alphabet.For("en"), Easy, Limits{Rows: 12, Columns: 12, Words: MaxWords}, seeded(seed))
		if len(grid.Words) != len(texts) {
			t.Fatalf("seed %d leaves out a word that has a rude one in it", seed)
		}
		var wordCells []Cell
		for _, word := range grid.Words {
			wordCells = append(wordCells, word.Line.Cells()...)
		}
		isFilling := func(cell Cell) bool { return !slices.Contains(wordCells, cell) }
		for _, rude := range []string{"ASS", "TIT", "SEX", "SHIT"} {
			for _, line := range placesOf(grid, strings.Split(rude, "")) {
				if slices.ContainsFunc(line.Cells(), isFilling) {
					t.Errorf("seed %d has %s at %v", seed, rude, line)
				}
			}
		}
	}
}

func BenchmarkTwelveWords(b *testing.B) {
	var alike, long []string
	for i := range 2 * MaxWords {
		alike = append(alike, strings.Repeat("a", 5+i%4)+string(rune('b'+i/4))+strings.Repeat("a", 3-i%4)+"a")
		long = append(long, strings.Repeat("ab", 7)+"a"+string(rune('c'+i)))
	}
	for name, texts := range map[string][]string{"ordinary": strings.Fields(animals), "alike": alike, "long": long} {
		b.Run(name, func(b *testing.B) {
			random := seeded(1)
			for b.Loop() {
				Make(texts, alphabet.For("en"), Hard, Limits{Rows: 16, Columns: 16, Words: MaxWords}, random)
			}
		})
	}
}

package classes

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/storage"
)

// entriesFolder has a file for each homework, so that one result does not rewrite a whole term.
const entriesFolder = "class-results"

func entriesFile(homework string) string { return entriesFolder + "/" + homework + ".json" }

// entry is the latest result that one device has sent for one pupil in one homework.
type entry struct {
	Device string  `json:"device"` // the ID of the player there
	Pupil  string  `json:"pupil,omitempty"`
	Name   string  `json:"name"`
	Time   int64   `json:"time"`
	Made   int64   `json:"made,omitempty"`
	Words  answers `json:"words"`
}

func entryOf(result share.Result) entry {
	words := slices.Clone(result.Words)
	for i, word := range words {
		words[i].Set = result.SetOf(word)
		words[i].Word = strings.ReplaceAll(word.Word, "\n", " ")
	}
	return entry{
		Device: result.Pupil,
		Pupil:  result.ClassPupil,
		Name:   result.Name,
		Time:   result.Time,
		Made:   result.Made,
		Words:  words,
	}
}

func (e entry) isValid() bool { return e.Device != "" && len(e.Words) > 0 }

// sender tells apart those who send: two children may share a device, or a name.
func (e entry) sender() string {
	if e.Pupil != "" {
		return e.Device + "#" + e.Pupil
	}
	return e.Device + " " + folded(e.Name)
}

// compare puts the older entry first. The order in which they came never decides.
func (e entry) compare(other entry) int {
	result := func(e entry) share.Result {
		return share.Result{Name: e.Name, ClassPupil: e.Pupil, Time: e.Time, Made: e.Made, Words: e.Words}
	}
	return cmp.Or(result(e).Compare(result(other)), cmp.Compare(e.Device, other.Device))
}

func (e entry) saysTheSame(other entry) bool {
	other.Made = e.Made
	return e.compare(other) == 0
}

// withEntries returns the latest entry of each sender, in an order that does not depend on how they came.
func withEntries(old []entry, added ...entry) []entry {
	latest := map[string]entry{}
	for _, e := range slices.Concat(old, added) {
		if had, isThere := latest[e.sender()]; !isThere || e.compare(had) > 0 {
			latest[e.sender()] = e
		}
	}
	return slices.SortedFunc(maps.Values(latest), entry.compare)
}

func entriesFormat() storage.Format[[]entry] {
	format := storage.Lines("results", 1, entry.isValid)
	encode := format.Encode
	format.Encode = func(entries []entry) []byte {
		if len(entries) == 0 {
			return nil
		}
		return encode(entries)
	}
	return format
}

func (c *Classes) entriesOf(homework string) *storage.Document[[]entry] {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.handedIn[homework] == nil {
		format := entriesFormat()
		format.Synced = c.noteChange
		c.handedIn[homework] = storage.NewDocument(c.queue, c.files, entriesFile(homework), format)
	}
	return c.handedIn[homework]
}

func (c *Classes) addEntries(homework string, added []entry) {
	c.entriesOf(homework).Update(func(old []entry) []entry { return withEntries(old, added...) })
	c.noteChange()
}

// answers is stored as one text, which is read several times quicker than an object for each word. A line is "=SET",
// which holds for the lines after it, or "CARD RIGHT WRONG KNOWN WORD".
type answers []share.WordResult

// MarshalText implements encoding.TextMarshaler.
func (words answers) MarshalText() (text []byte, _ error) {
	set := ""
	for _, word := range words {
		if word.Set != set {
			set = word.Set
			text = fmt.Appendf(text, "=%s\n", set)
		}
		text = fmt.Appendf(text, "%d %d %d %s %s\n", word.Card, word.Right, word.Wrong, bit(word.Known), word.Word)
	}
	return text, nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (words *answers) UnmarshalText(text []byte) error {
	lines, set := string(text), ""
	*words = make(answers, 0, strings.Count(lines, "\n"))
	for line := range strings.Lines(lines) {
		line = strings.TrimSuffix(line, "\n")
		if identity, isSet := strings.CutPrefix(line, "="); isSet {
			set = identity
			continue
		}
		var numbers [4]uint64
		for i := range numbers {
			digits, rest, _ := strings.Cut(line, " ")
			number, err := strconv.ParseUint(digits, 10, 32)
			if err != nil {
				return err
			}
			numbers[i], line = number, rest
		}
		*words = append(*words, share.WordResult{
			Set:   set,
			Card:  cards.ID(numbers[0]),
			Right: int(numbers[1]),
			Wrong: int(numbers[2]),
			Known: numbers[3] == 1,
			Word:  line,
		})
	}
	return nil
}

func bit(isSet bool) string {
	if isSet {
		return "1"
	}
	return "0"
}

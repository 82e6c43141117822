package printed

import (
	"slices"
	"strings"

	"parlour/engine/choices"
	"parlour/engine/locale"
)

// The measures of a test, in millimetres.
const (
	clueWidth      = 84.0
	mostRowHeight  = 15.0
	pictureHeight  = 22.0 // in a row among texts
	rowsPerSheet   = 25
	picturesPerRow = 2
	pictureRows    = 10
)

var versionNames = [2]string{"A", "B"}

// test lays out two versions with the same questions, so that neighbours cannot copy.
func (p *plan) test(title string, all []item) error {
	items, instruction := testQuestions(all)
	if len(items) == 0 {
		return locale.NewMessage("paper.needs-words")
	}
	p.count(title, items, all)
	versions := [2][]item{p.shuffled(items)}
	for _, index := range p.derangement(len(items)) {
		versions[1] = append(versions[1], versions[0][index])
	}
	var sheets [2][]Sheet
	for i, name := range versionNames {
		sheets[i] = p.testSheets(title, name, instruction, versions[i])
	}
	for pupil := range max(len(versions), p.page.pupils()) {
		p.sheets = append(p.sheets, sheets[pupil%len(versions)]...)
	}
	p.testKey(title, versions)
	return nil
}

// testQuestions gives a word with no clue, or with itself as the clue, gaps to fill in.
func testQuestions(all []item) (items []item, instruction string) {
	instruction = "paper.fill-in"
	for _, each := range all {
		if strings.EqualFold(each.clue.text, each.word.text) {
			each.clue.text = ""
		}
		gapped := choices.WithGaps(each.word.text)
		switch {
		case each.lacksWord():
			continue
		case each.hasClue():
			instruction = "paper.write"
		case gapped == each.word.text:
			continue
		default:
			each.clue = phrase{gapped, each.word.language}
		}
		items = append(items, each)
	}
	return items, instruction
}

// derangement is an order in which nothing keeps its place, unless it is alone.
func (p *plan) derangement(count int) []int {
	order := make([]int, count)
	for i := 1; i < count; i++ {
		earlier := p.random.IntN(i)
		order[i], order[earlier] = order[earlier], i
	}
	return order
}

func (p *plan) testSheets(title, version, instruction string, items []item) []Sheet {
	heights, columns := testRows(items)
	places, count := flow(heights, columns, bodyTop)
	sheets := make([]Sheet, count)
	for i := range sheets {
		sheets[i] = p.pupilSheet(title, strings.TrimSpace(version+" "+numberOf(i, count)), instruction)
	}
	// Short clues leave the line more room, and the eye less far to go.
	width := clueWidth / 2
	if slices.ContainsFunc(items, func(i item) bool { return i.clue.height(width, bodySize) > lineHeight*bodySize+1 }) {
		width = clueWidth
	}
	for i, each := range items {
		row := places[i].box
		clue := Box{row.X + numberWidth, row.Y + 1, width, row.H - 2}
		if columns == picturesPerRow {
			clue.W = min(clue.H, 30)
		}
		start := clue.X + clue.W + 3
		line := Box{start, row.Y, row.X + row.W - start, row.H/2 + 3.5}
		sheets[places[i].sheet].add(numberIn(row, i), each.clueIn(clue, Left), Mark{Shape: Rule, Box: line})
	}
	return sheets
}

// testRows spreads the questions over their sheets. Pictures alone stand in two columns.
func testRows(items []item) (heights []float64, columns int) {
	if !slices.ContainsFunc(items, func(i item) bool { return !i.showsPicture() }) {
		rows := evenShare(len(items), picturesPerRow*pictureRows)
		rows = (rows + 1) / picturesPerRow
		return slices.Repeat([]float64{bodyHeight / float64(rows)}, len(items)), picturesPerRow
	}
	total := 0.0
	for _, each := range items {
		height := max(bodyHeight/rowsPerSheet, each.clue.height(clueWidth, bodySize)+2)
		if each.showsPicture() {
			height = pictureHeight
		}
		heights = append(heights, height)
		total += height
	}
	// The rows share the room that is left over, as far as that takes no further sheet.
	_, sheets := flow(heights, 1, bodyTop)
	spare := min((float64(sheets)*bodyHeight-total)/float64(len(items)), mostRowHeight-bodyHeight/rowsPerSheet)
	for ; spare > 0; spare -= 0.25 {
		roomier := slices.Clone(heights)
		for i := range roomier {
			roomier[i] += spare
		}
		if _, needed := flow(roomier, 1, bodyTop); needed == sheets {
			return roomier, 1
		}
	}
	return heights, 1
}

// testKey has the versions side by side. Words with the same clue are all right.
func (p *plan) testKey(title string, versions [2][]item) {
	const top, width = keyTop + 9, SheetWidth/2 - numberWidth - 3
	right := map[string][]string{}
	for _, each := range versions[0] {
		right[each.question()] = append(right[each.question()], each.word.text)
	}
	answer := func(i item) phrase {
		const mostOthers = 3
		others := slices.DeleteFunc(slices.Clone(right[i.question()]), func(w string) bool { return w == i.word.text })
		words := slices.Insert(others[:min(len(others), mostOthers)], 0, i.word.text)
		return phrase{strings.Join(words, " / "), i.word.language}
	}
	heights := make([]float64, len(versions[0]))
	for i := range heights {
		for _, items := range versions {
			heights[i] = max(heights[i], answer(items[i]).height(width, bodySize)+1)
		}
	}
	places, count := flow(heights, 1, top)
	sheets := make([]Sheet, count)
	for i := range sheets {
		sheets[i] = p.keySheet(title, numberOf(i, count), "paper.key")
	}
	for version, items := range versions {
		x := float64(version) * SheetWidth / 2
		name := phrase{text: versionNames[version]}.boldIn(Box{x + numberWidth, keyTop, width, 9}, titleSize, Left)
		for i := range sheets {
			sheets[i].add(name)
		}
		for i, each := range items {
			row := places[i].box
			row.X = x
			text := answer(each).in(Box{x + numberWidth, row.Y, width, row.H}, bodySize, Left)
			sheets[places[i].sheet].add(numberIn(row, i), text)
		}
	}
	p.keys = append(p.keys, sheets...)
}

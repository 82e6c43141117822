package game

import (
	"cmp"
	"maps"
	"slices"

	"parlour/engine/locale"
	"parlour/engine/records"
)

// Result is what a finished game comes to. The game fills in all but ID, Time and Game.
type Result = records.Score

// Ranking is how a game's results are ordered and worded. On a tie the earlier comes first.
type Ranking struct {
	LowestFirst bool
	// Value and Detail are the keys of texts for a result's Value and Rounds. Detail may be "".
	Value, Detail string
	// MarksBest says in words which result is first.
	MarksBest bool
	// Table names one of the game's tables, and gives its size, by which they are
	// ordered. TableTitle is the key of a text for what tells them apart. Both
	// are left out if there is only one.
	Table      func(table string) (name locale.Message, size int)
	TableTitle string
	// CSV is what "parlour scores -csv" calls Value and Rounds. That prints the first game that has it.
	CSV []string
}

// Row is a result as it reads at a place in its table.
func (r *Ranking) Row(place int, result *Result) locale.Message {
	value := locale.NewMessage(r.Value, result.Value)
	if r.Detail == "" {
		return locale.NewMessage("scores.result", place, result.Name, value)
	}
	return locale.NewMessage("scores.run", place, result.Name, value, locale.NewMessage(r.Detail, result.Rounds))
}

// Scores is one game's results, ranked. It belongs to the game loop.
type Scores struct {
	game    string
	ranking *Ranking
	all     func() []Result

	ranked []Result // what tables was made from
	tables map[string][]*Result
}

// NewScores ranks a game's share of what all returns.
func NewScores(game Definition, all func() []Result) *Scores {
	return &Scores{game: game.Name, ranking: game.Ranking, all: all}
}

// rank does its work only when the scores have changed, since there may be 100,000.
func (s *Scores) rank() map[string][]*Result {
	all := s.all()
	if len(all) == len(s.ranked) && (len(all) == 0 || &all[0] == &s.ranked[0]) || s.ranking == nil {
		return s.tables
	}
	s.ranked, s.tables = all, map[string][]*Result{}
	for i := range all {
		if all[i].Game == s.game {
			s.tables[all[i].Table] = append(s.tables[all[i].Table], &all[i])
		}
	}
	for table, results := range s.tables {
		s.tables[table] = s.ranking.sorted(results)
	}
	return s.tables
}

// sorted groups by value first, which is stable and far quicker than a stable sort.
func (r *Ranking) sorted(results []*Result) []*Result {
	byValue := map[int][]*Result{}
	for _, result := range results {
		byValue[result.Value] = append(byValue[result.Value], result)
	}
	values := slices.Sorted(maps.Keys(byValue))
	if !r.LowestFirst {
		slices.Reverse(values)
	}
	results = results[:0]
	for _, value := range values {
		results = append(results, byValue[value]...)
	}
	return results
}

// In is the results in a table, the best first.
func (s *Scores) In(table string) []*Result { return s.rank()[table] }

// Place is a result's place in a table, from 1; or 0 if it is not there.
func (s *Scores) Place(table, id string) int {
	return 1 + slices.IndexFunc(s.In(table), func(r *Result) bool { return r.ID == id })
}

// Tables is the tables that have results, the smallest first.
func (s *Scores) Tables() []string {
	tables := slices.Sorted(maps.Keys(s.rank()))
	if len(tables) > 1 && s.ranking.Table != nil {
		size := func(table string) int {
			_, size := s.ranking.Table(table)
			return size
		}
		slices.SortStableFunc(tables, func(a, b string) int { return cmp.Compare(size(a), size(b)) })
	}
	return tables
}

// Latest is the result that was recorded last, or nil.
func (s *Scores) Latest() *Result {
	all := s.all()
	for i := range slices.Backward(all) {
		if all[i].Game == s.game {
			return &all[i]
		}
	}
	return nil
}

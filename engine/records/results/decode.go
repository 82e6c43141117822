package results

import (
	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/storage"
)

func resultsFormat() storage.Format[[]share.Result] {
	format := storage.Lines("results", 1, share.Result.IsValid)
	decodeAny := format.Decode
	format.Decode = func(data []byte) ([]share.Result, error) {
		if all, ok := scan(data); ok {
			return all, nil
		}
		return decodeAny(data)
	}
	return format
}

// scan reads a file that is exactly as Parlour writes it, several times as fast as encoding/json does.
func scan(data []byte) (all []share.Result, ok bool) {
	ok = storage.ScanLines(data, `{"version": 1,`, "results", func(s *storage.Scanner) bool {
		result, isRead := scanResult(s)
		all = append(all, result)
		return isRead && result.IsValid()
	})
	return all, ok
}

func scanResult(s *storage.Scanner) (result share.Result, ok bool) {
	result.Pupil = s.Text(`{"pupil":`)
	result.Name = s.Text(`,"name":`)
	result.Set = s.Text(`,"set":`)
	result.SetName = s.Text(`,"setName":`)
	result.Time = s.Number(`,"time":`)
	for before := `,"words":[{"card"`; s.Skip(before); before = `},{"card"` {
		result.Words = append(result.Words, share.WordResult{
			Card:  cards.ID(s.Number(":")),
			Word:  s.Text(`,"word":`),
			Right: int(s.Number(`,"right":`)),
			Wrong: int(s.Number(`,"wrong":`)),
			Known: s.Skip(`,"known":true`),
			Set:   s.Text(`,"set":`),
		})
	}
	if len(result.Words) == 0 || !s.Skip("}]") {
		return result, false
	}
	result.Made = s.Number(`,"made":`)
	result.Size = int(s.Number(`,"size":`))
	result.Homework = s.Text(`,"homework":`)
	result.Class = s.Text(`,"class":`)
	result.ClassPupil = s.Text(`,"classPupil":`)
	result.IsTrial = s.Skip(`,"trial":true`)
	return result, s.Skip("}")
}

package scores

import "testing"

func FuzzScores(f *testing.F) {
	format := scoresFormat()
	f.Add(format.Encode([]Score{{ID: "a", Game: "g", Name: `{"id":"x","games":1}`}}))
	f.Add([]byte(`{"version": 1, "scores": [{"id":"a","guesses":3,"board":{"rows":2`))
	f.Fuzz(func(t *testing.T, data []byte) {
		all, _ := format.Decode(data)
		if again, err := format.Decode(format.Encode(all)); err != nil || len(again) != len(all) {
			t.Errorf("%d scores were read, but %d written: %v", len(all), len(again), err)
		}
	})
}

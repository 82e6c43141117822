package saves

import "testing"

func FuzzSaves(f *testing.F) {
	f.Add([]byte(`{"version":2,"id":"a","earned":{"id":"a","game":"g","rounds":1},"setup":{"seats":[{}]}}`))
	f.Add([]byte(`{"version": 1, "earned": {"id":"a","guesses":3,"board":{"rows":2`))
	f.Fuzz(func(t *testing.T, data []byte) {
		saves, _ := decodeSaves(data)
		for _, save := range saves {
			if save.ID == "" {
				t.Errorf("a save has no ID: %+v", save)
			}
		}
	})
}

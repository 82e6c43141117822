package notes_test

import (
	"testing"
	"time"

	"parlour/engine/records/notes"
	"parlour/engine/storage"
)

func TestUsedWordsAreJoinedAndRecentChoicesStay(t *testing.T) {
	file := func(list string) string { return `{"version":1,"notes":{"used":[` + list + "]}}\n" }
	for name, want := range map[string]string{"game": `"owl","cat","dog"`, "game" + notes.RecentSuffix: `"cat","dog"`} {
		ours, theirs, path := new(storage.Volatile), new(storage.Volatile), "notes/"+name+".json"
		_ = ours.Write(path, []byte(file(`"cat","dog"`)))
		_ = theirs.Write(path, []byte(file(`"dog","owl"`)))
		queue := storage.NewQueue(func(...error) {})
		for range 2 {
			notes.New(ours, queue, name).Merge(theirs)
			queue.Wait(time.Minute)
			if got, _ := ours.Read(path); string(got) != file(want) {
				t.Errorf("%s became %s", path, got)
			}
		}
	}
}

package results

import (
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"parlour/engine/formats/share"
	"parlour/engine/storage"
)

func anyResult(t *rapid.T) share.Result {
	text := rapid.SampledFrom([]string{"a", "b"})
	return share.Result{
		Pupil:   text.Draw(t, "pupil"),
		Name:    text.Draw(t, "name"),
		Set:     text.Draw(t, "set"),
		SetName: text.Draw(t, "set name"),
		Time:    rapid.Int64Range(1, 2).Draw(t, "time"),
		Made:    rapid.Int64Range(0, 2).Draw(t, "made"),
		Words:   []share.WordResult{{Card: 1, Word: text.Draw(t, "word"), Known: rapid.Bool().Draw(t, "known")}},
	}
}

// filled returns a new data directory, once fill has worked on its results.
func filled(fill func(*Results)) storage.Files {
	files, queue := new(storage.Volatile), storage.NewQueue(func(...error) {})
	fill(New(files, queue, nil, nil))
	queue.Flush(time.Minute)
	return files
}

func TestMergingGivesTheSameInAnyOrderAndTwice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var devices []storage.Files
		for range 3 {
			sent := rapid.SliceOfN(rapid.Custom(anyResult), 0, 4).Draw(t, "sent")
			devices = append(devices, filled(func(r *Results) { r.add(sent) }))
		}
		merged := func(all ...storage.Files) storage.Files {
			return filled(func(r *Results) {
				for _, from := range all {
					r.Merge(from)
					if changed, problems := r.Merge(from); changed > 0 || len(problems) > 0 {
						t.Fatalf("the second time changed %d: %v", changed, problems)
					}
				}
			})
		}
		other := rapid.Permutation(devices).Draw(t, "order")
		want, _, _ := Read(merged(devices...), nil)
		got, _, _ := Read(merged(other[0], merged(other[1], other[2])), nil)
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	})
}

func TestReleasedResultsAreMergedWhole(t *testing.T) {
	released := storage.Dir("testdata/results1")
	want, _, _ := Read(released, nil)
	got, _, _ := Read(filled(func(r *Results) { r.Merge(released) }), nil)
	if len(got) == 0 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTheLinkThatWasMadeLastStays(t *testing.T) {
	named := func(name string, made int64) share.Result {
		return share.Result{Pupil: "1", Name: name, Set: "1", Time: 5, Made: made, Words: []share.WordResult{{Card: 1}}}
	}
	arrivals := []share.Result{named("Ada", 6), named("Zoe", 0), named("Ada", 8), named("Zoe", 7)}
	all, intake, _ := withResults(nil, arrivals)
	if len(all) != 1 || all[0].Name != "Ada" || intake != (ReceivedCounts{New: 1, Had: 3}) {
		t.Errorf("%+v, %+v", all, intake)
	}
}

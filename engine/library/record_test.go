package library

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"reflect"
	"slices"
	"testing"

	"parlour/engine/formats/pictures"
	"parlour/engine/formats/words"
	"parlour/engine/locale"
	"parlour/engine/storage"
)

// The items in testdata/version1, which is drop() as the first version saved it.
// People have such files, so the sample is never written again.
const (
	listID = "01a3f0000001c0ffee01"
	deckID = "01a3f0000002c0ffee02"
)

func version1(t testing.TB) *storage.Volatile {
	t.Helper()
	files, sample := &storage.Volatile{}, os.DirFS("testdata/version1")
	must(t, fs.WalkDir(sample, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(sample, name)
		return errors.Join(err, files.Write(name, data))
	}))
	return files
}

func TestVersion1Opens(t *testing.T) { wantHeld(t, version1(t), dropped...) }

func TestUnreadableItemIsLeftUntouched(t *testing.T) {
	good, _ := version1(t).Read(recordPath(listID))
	for kind, c := range map[string]struct {
		data []byte
		key  string
	}{
		"newer":      {bytes.Replace(good, []byte(`"version":1`), []byte(`"version":2`), 1), "content.library-newer"},
		"much newer": {[]byte(`{"kind":{"of":"song"},"version":7}`), "content.library-newer"},
	} {
		t.Run(kind, func(t *testing.T) {
			files := version1(t)
			must(t, files.Write(recordPath(listID), c.data))
			l := New(files)
			items, problems := l.Items()
			if len(items) != 1 || len(problems) != 1 || problems[0].File != recordPath(listID) {
				t.Fatalf("items = %v, problems = %v", items, problems)
			}
			_, saveErr := l.SaveList(listID, "Other", []words.Entry{{Word: "other"}})
			for _, err := range []error{problems[0], saveErr, l.Rename(listID, "Other"), l.Delete(listID)} {
				if message := (locale.Message{}); !errors.As(err, &message) || message.Key != c.key {
					t.Errorf("error = %v, want %s", err, c.key)
				}
			}
			save(t, l, drop())
			if now, err := files.Read(recordPath(listID)); err != nil || !bytes.Equal(now, c.data) {
				t.Errorf("the file is now %q, %v", now, err)
			}
		})
	}
}

func TestADamagedItemIsSetAsideAndWhatIsWholeIsKept(t *testing.T) {
	whole, _ := New(version1(t)).Items()
	for _, item := range whole {
		good, _ := version1(t).Read(recordPath(item.ID))
		for data, count := range map[string]int{"": 0, string(make([]byte, len(good))): 0, string(good[:len(good)-4]): item.Count - 1} {
			files := version1(t)
			must(t, files.Write(recordPath(item.ID), []byte(data)))
			_, problems := New(files).Items()
			items, again := New(files).Items()
			kept := Item{Name: item.Name}
			if i := slices.IndexFunc(items, func(other Item) bool { return other.ID == item.ID }); i >= 0 {
				kept = items[i]
			}
			aside, _ := storage.SetAside(new(storage.Volatile), recordPath(item.ID), []byte(data))
			copied, err := files.Read(aside)
			if len(problems) != 1 || len(again) != 0 || kept.Count != count || kept.Name != item.Name || err != nil || string(copied) != data {
				t.Errorf("%s of %d bytes: kept %+v, told %v and then %v; the copy: %v", item.Kind, len(data), kept, problems, again, err)
			}
		}
	}
}

func FuzzRecord(f *testing.F) {
	files := version1(f)
	for _, id := range []string{listID, deckID} {
		data, _ := files.Read(recordPath(id))
		line, body, _ := bytes.Cut(data, []byte("\n"))
		f.Add(line, body)
	}
	f.Fuzz(func(t *testing.T, line, body []byte) {
		// The second always has the right length, so that its body is reached.
		for _, data := range [][]byte{bytes.Join([][]byte{line, body}, []byte("\n")), record{Kind: Deck, body: body}.encode()} {
			if _, err := decodeRecord(salvage(data).encode()); err != nil {
				t.Errorf("what was salvaged cannot be read: %v", err)
			}
			r, err := decodeRecord(data)
			if err != nil {
				continue
			}
			if again, err := decodeRecord(r.encode()); err != nil || !reflect.DeepEqual(again, r) {
				t.Errorf("%+v became %+v, %v", r, again, err)
			}
			must(t, files.Write(recordPath(deckID), data))
			ref := New(files).Ref(r.item(deckID))
			deck, _ := pictures.ReadDeck(t.Context(), ref.FS, ref.Path, nil)
			for _, picture := range deck.Pictures {
				if _, _ = picture.Original(); picture.Name == "" {
					t.Error("a picture has no name")
				}
			}
		}
	})
}

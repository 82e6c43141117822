package classes

import (
	"fmt"
	"strings"
	"testing"

	"parlour/engine/formats/share"
	"parlour/engine/storage"
)

func numbered(text string, count int) (texts []string) {
	for i := range count {
		texts = append(texts, fmt.Sprint(text, " ", i))
	}
	return texts
}

// BenchmarkReadATerm reads 5 classes of 30 pupils, each with 40 pieces of homework of 25 words, from the disk.
func BenchmarkReadATerm(b *testing.B) {
	files := storage.Dir(b.TempDir())
	w := open(b, files)
	for _, name := range numbered("Class", 5) {
		class, _ := w.Add(name, numbered("Pupil", 30))
		for _, week := range numbered("Week", 40) {
			homework := w.handOut(class, setOf(week, numbered(week, 25)...))
			var sent []share.Result
			for _, pupil := range class.Pupils {
				sent = append(sent, result(homework, pupil, pupil.ID, 1, strings.Repeat("++++-", 5)))
			}
			w.Receive(sent)
		}
	}
	w.stored()
	for b.Loop() {
		started := open(b, files)
		if term := started.Term(started.All()[0].ID); term.Sent(39) != 30 {
			b.Fatal("results are missing")
		}
	}
}

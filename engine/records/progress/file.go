package progress

import (
	"net/url"
	"reflect"
	"strings"
	"sync"

	"parlour/engine/cards"
	"parlour/engine/records/stamp"
	"parlour/engine/storage"
)

const progressVersion = 1

func progressFile(playerID string) string { return "progress/" + url.QueryEscape(playerID) + ".json" }

// progressRow is a line of the file: a set's label, or one of its cards.
type progressRow struct {
	SetLabel
	*Card
}

func progressFormat() storage.Format[Progress] {
	lines := storage.Lines("progress", progressVersion, func(row progressRow) bool {
		c := row.Card
		return row.Identity != "" && (c == nil || min(c.Right, c.Wrong, c.Step, c.Level) >= 0)
	})
	return storage.Format[Progress]{
		Version: progressVersion, RepairOnRead: true, UseSideFileIfNewer: true,
		Decode: func(data []byte) (progress Progress, err error) {
			rows, err := lines.Decode(data)
			for _, row := range rows {
				if len(progress) == 0 || progress[len(progress)-1].Identity != row.Identity {
					progress = append(progress, Set{SetLabel: row.SetLabel})
				}
				if set := &progress[len(progress)-1]; row.Card != nil {
					set.Cards = append(set.Cards, *row.Card)
				}
			}
			return progress, err
		},
		Encode: func(progress Progress) []byte {
			if len(progress) == 0 {
				return nil
			}
			var rows []progressRow
			for _, set := range progress {
				rows = append(rows, progressRow{SetLabel: set.SetLabel})
				for i := range set.Cards {
					rows = append(rows, progressRow{SetLabel{Identity: set.Identity}, &set.Cards[i]})
				}
			}
			return lines.Encode(rows)
		},
	}
}

// Read reads a player's progress, and changes nothing.
func Read(files storage.Files, playerID string) (progress Progress, problems []error, err error) {
	return storage.Read(files, progressFile(playerID), progressFormat())
}

// File is one player's stored progress. It is safe for concurrent use.
type File struct{ document *storage.Document[Progress] }

// NewFile is a player's progress in some files, which need not be the data directory.
func NewFile(files storage.Files, queue *storage.Queue, playerID string) *File {
	return &File{storage.NewDocument(queue, files, progressFile(playerID), progressFormat())}
}

// Store is every player's progress. It is safe for concurrent use.
type Store struct {
	files    storage.Files
	queue    *storage.Queue
	byPlayer sync.Map // a *File for each player's ID
}

// NewStore returns a store that has not read any file yet.
func NewStore(files storage.Files, queue *storage.Queue) *Store {
	return &Store{files: files, queue: queue}
}

// ForPlayer returns a player's progress. It is empty until it is loaded.
func (s *Store) ForPlayer(playerID string) *File {
	file, _ := s.byPlayer.LoadOrStore(playerID, NewFile(s.files, s.queue, playerID))
	return file.(*File)
}

// Reload reads the progress that has been loaded again, in the background.
func (s *Store) Reload() {
	for _, file := range s.byPlayer.Range {
		file.(*File).document.ReloadIfRead()
	}
}

// Forget deletes a player's progress, and any copy that was set aside as damaged.
// It returns what brings back the progress that had been loaded.
func (s *Store) Forget(playerID string) (undo func()) {
	file := s.ForPlayer(playerID)
	before := file.Value()
	file.Update(func(Progress) Progress { return nil })
	s.queue.Add(func() {
		names, err := s.files.List("progress")
		s.queue.Report(err)
		for _, name := range names {
			path := "progress/" + name
			if strings.HasPrefix(path, progressFile(playerID)+".damaged") {
				s.queue.Report(s.files.Remove(path))
			}
		}
	})
	return func() { file.Update(func(Progress) Progress { return before }) }
}

// Load reads the file, and may block.
func (p *File) Load() error { return p.document.Load() }

// Value is the progress with every change so far. It must not be modified.
func (p *File) Value() Progress { return p.document.Value() }

// Update is storage.Document.Update.
func (p *File) Update(apply func(Progress) Progress) { p.document.Update(apply) }

// Answer records an answer to a card. Change is applied as by Update.
func (p *File) Answer(label SetLabel, card cards.Card, question Question, change func(Card) Card) {
	first := Card{}.withQuestion(card, question)
	at := stamp.Now()
	p.Update(func(old Progress) Progress { return old.answered(label, first, at, change) })
}

// MatchToSet brings the progress in a set up to date with the set as it is now. See Progress.MatchedToSet.
func (p *File) MatchToSet(label SetLabel, set cards.Set) {
	if old := p.Value(); !reflect.DeepEqual(old, old.MatchedToSet(label, set)) {
		p.Update(func(old Progress) Progress { return old.MatchedToSet(label, set) })
	}
}

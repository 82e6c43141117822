package progress

import (
	"bytes"
	"reflect"
	"sync/atomic"

	"parlour/engine/cards"
	"parlour/engine/records/players"
	"parlour/engine/records/stamp"
	"parlour/engine/storage"
)

const (
	progressVersion = 1
	patchVersion    = 2
)

// progressRow is a line of the file: a set's label, or one of its cards.
type progressRow struct {
	SetLabel
	*Card
}

func progressFormat() storage.Format[Progress] {
	lines := storage.Lines("progress", progressVersion, func(row progressRow) bool {
		return row.Identity != "" && (row.Card == nil || row.isValid())
	})
	return storage.Format[Progress]{
		Version: progressVersion, RepairOnRead: true, UseSideFileIfNewer: true,
		Decode: func(data []byte) (Progress, error) {
			if progress, ok := scan(data); ok {
				return progress, nil
			}
			rows, err := lines.Decode(data)
			progress := gather(rows)
			if err != nil {
				for i, set := range progress {
					progress[i].Cards = withoutRepeats(set.Cards)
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
	return storage.Read(patchedFiles{files, mostForAnswer}, players.ProgressFile(playerID), progressFormat())
}

// Encode returns the content of a player's progress file, or nil if they need none.
func Encode(progress Progress) []byte { return progressFormat().Encode(progress) }

// IsFile tells a progress file from a player's export, by how its first line ends.
func IsFile(data []byte) bool {
	firstLine, rest, _ := bytes.Cut(data, []byte("\n"))
	return bytes.HasSuffix(firstLine, []byte(`"progress": [`)) && len(rest) > 0
}

// File is one player's stored progress. It is safe for concurrent use.
type File struct {
	document *storage.Document[Progress]
	// readPatch returns what is stored if that is a patch, and otherwise "".
	readPatch func() string
	// loadedPatch is the patch that the document was last loaded from, if that is known.
	loadedPatch atomic.Pointer[string]
}

// NewFile is a player's progress in some files, which need not be the data directory.
func NewFile(files storage.Files, queue *storage.Queue, playerID string) *File {
	p := &File{readPatch: func() string { return "" }}
	format := storage.Remembering(progressFormat())
	format.Synced = func() { p.loadedPatch.Store(nil) }
	p.document = storage.NewDocument(queue, files, players.ProgressFile(playerID), format)
	return p
}

// Load reads the file, and may block. A base never changes, so while the patch is the same, the years of progress
// in its base are not read again.
func (p *File) Load() error {
	patch := p.readPatch()
	if loaded := p.loadedPatch.Load(); loaded != nil && *loaded == patch {
		return nil
	}
	err := p.document.Load()
	if err == nil && patch != "" && patch == p.readPatch() {
		p.loadedPatch.Store(&patch)
	}
	return err
}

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

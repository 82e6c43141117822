package records

import (
	"net/url"
	"reflect"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/storage"
)

const progressVersion = 1

func progressFile(playerID string) string { return "progress/" + url.QueryEscape(playerID) + ".json" }

// progressRow is a line of the file: a set's label, or one of its cards.
type progressRow struct {
	SetLabel
	*CardProgress
}

func progressFormat() storage.Format[Progress] {
	lines := storage.Lines("progress", progressVersion, func(row progressRow) bool {
		c := row.CardProgress
		return row.Identity != "" && (c == nil || min(c.Right, c.Wrong, c.Step, c.Rung) >= 0)
	})
	return storage.Format[Progress]{
		Version: progressVersion, Mends: true, StandsIn: true,
		Decode: func(data []byte) (progress Progress, err error) {
			rows, err := lines.Decode(data)
			for _, row := range rows {
				if len(progress) == 0 || progress[len(progress)-1].Identity != row.Identity {
					progress = append(progress, SetProgress{SetLabel: row.SetLabel})
				}
				if set := &progress[len(progress)-1]; row.CardProgress != nil {
					set.Cards = append(set.Cards, *row.CardProgress)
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

// ReadProgress reads a player's progress, and changes nothing.
func ReadProgress(files storage.Files, playerID string) (progress Progress, problems []error, err error) {
	return storage.Read(files, progressFile(playerID), progressFormat())
}

// PlayerProgress is one player's stored progress. It is safe for concurrent use.
type PlayerProgress struct{ document *storage.Document[Progress] }

// NewProgress is a player's progress in some files, which need not be the data directory.
func NewProgress(files storage.Files, queue *storage.Queue, playerID string) *PlayerProgress {
	return &PlayerProgress{storage.NewDocument(queue, files, progressFile(playerID), progressFormat().Cached())}
}

// Progress is a player's progress. It is empty until it is loaded.
func (r *Records) Progress(playerID string) *PlayerProgress {
	progress, _ := r.progress.LoadOrStore(playerID, NewProgress(r.files, r.queue, playerID))
	return progress.(*PlayerProgress)
}

// ForgetProgress deletes a player's progress, and any copy that was set aside as damaged.
func (r *Records) ForgetProgress(playerID string) {
	r.Progress(playerID).Update(func(Progress) Progress { return nil })
	r.queue.Add(func() {
		names, err := r.files.List("progress")
		r.queue.Tell(err)
		for _, name := range names {
			if name = "progress/" + name; strings.HasPrefix(name, progressFile(playerID)+".damaged") {
				r.queue.Tell(r.files.Remove(name))
			}
		}
	})
}

// Load reads the file, and may block.
func (p *PlayerProgress) Load() error { return p.document.Load() }

// Value is the progress with every change so far. It must not be modified.
func (p *PlayerProgress) Value() Progress { return p.document.Value() }

// Update is storage.Document.Update.
func (p *PlayerProgress) Update(apply func(Progress) Progress) { p.document.Update(apply) }

// Answer records an answer to a card. Change is applied as by Update.
func (p *PlayerProgress) Answer(label SetLabel, card cards.Card, asked, shown cards.Side, change func(CardProgress) CardProgress) {
	first, at := CardProgress{}.on(card, asked, shown), now()
	p.Update(func(old Progress) Progress { return old.answered(label, first, at, change) })
}

// Follow brings the progress in a set up to date with the set as it is now. See Progress.Following.
func (p *PlayerProgress) Follow(label SetLabel, set cards.Set) {
	if old := p.Value(); !reflect.DeepEqual(old, old.Following(label, set)) {
		p.Update(func(old Progress) Progress { return old.Following(label, set) })
	}
}

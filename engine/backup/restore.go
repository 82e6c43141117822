package backup

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/records"
	"parlour/engine/records/classes"
	"parlour/engine/sound"
	"parlour/engine/storage"
)

// storeTimeout is how long a restore waits for a slow disk before it says that not all is stored.
const storeTimeout = time.Minute

// Target is what a backup is merged into.
type Target struct {
	Records *records.Records
	Queue   *storage.Queue
	Sounds  *sound.Effects
	// ReplacesSounds is set when the backup's settings are taken, which its sounds belong with.
	ReplacesSounds bool
}

// Outcome is how a restore went.
type Outcome struct {
	// CameIn is the kinds that changed. It is empty unless every change is stored.
	CameIn   []Part
	Problems []error
}

// AddSettings adds what prefs.Prefs.Restore has reported.
func (o *Outcome) AddSettings(changed bool, problems []error) {
	if changed {
		o.CameIn = append(o.CameIn, Part{Title: "settings.title"})
	}
	o.Problems = append(o.Problems, problems...)
}

// IsWhole reports whether all of the backup is now stored.
func (o *Outcome) IsWhole() bool {
	return !slices.ContainsFunc(o.Problems, func(err error) bool {
		known, ok := errors.AsType[problem.Problem](err)
		return !ok || !known.IsMinor
	})
}

// CameBack names each class, pupil and homework that had been deleted, and that the backup has brought back.
func (o *Outcome) CameBack(language locale.Language) (lines []string) {
	for _, each := range o.Problems {
		known, _ := errors.AsType[problem.Problem](each)
		if message, ok := errors.AsType[locale.Message](known.Cause); ok && message.Key == classes.CameBack {
			lines = append(lines, message.In(language))
		}
	}
	return lines
}

// Sentence tells how it went. If anything came in, it introduces the list of that.
func (o *Outcome) Sentence(language locale.Language) string {
	var sentence string
	switch {
	case len(o.CameIn) > 0:
		sentence = language.Translate("backup.came-in")
	case o.IsWhole():
		return language.Translate("backup.all-here")
	}
	if o.IsWhole() {
		return sentence
	}
	return language.Sentences(language.Translate("backup.partly"), sentence)
}

// restoring is one call of Restore.
type restoring struct {
	ctx      context.Context
	from     storage.Files
	to       Target
	progress func(float64)
}

// Restore merges all but the settings, and blocks until that is stored or cannot be. If it is cancelled, what has
// been merged stays, and restoring again brings in the rest. Progress may be nil.
func (b *Backup) Restore(ctx context.Context, to Target, progress func(float64)) Outcome {
	r := &restoring{ctx: ctx, from: b.files, to: to, progress: progress}
	outcome := Outcome{Problems: slices.Clone(b.Problems)}
	for _, k := range b.kinds {
		if k.merge == nil || ctx.Err() != nil {
			continue
		}
		changed, problems := k.merge(r)
		if changed > 0 {
			outcome.CameIn = append(outcome.CameIn, Part{Title: k.title})
		}
		for _, each := range problems {
			if each != nil {
				outcome.Problems = append(outcome.Problems, b.reword(each))
			}
		}
	}
	if !to.Queue.Flush(storeTimeout) || to.Queue.IsFailing() {
		outcome.CameIn = nil
		outcome.Problems = append(outcome.Problems, locale.NewMessage("backup.not-stored"))
	}
	return outcome
}

// reword keeps a damaged file in the backup from being told of like one of ours, of which a copy is set aside.
func (b *Backup) reword(err error) error {
	known, ok := errors.AsType[problem.Problem](err)
	if ok && errors.Is(err, storage.ErrDamaged) && strings.HasPrefix(known.File, b.name+"/") {
		return problem.New(known.File, "backup.damaged-file")
	}
	return err
}

func (r *restoring) mergeLibrary() (changed int, problems []error) {
	changed, problems, err := r.to.Records.Library.Merge(r.ctx, r.from, r.progress)
	if err != nil && r.ctx.Err() == nil {
		problems = append(problems, err)
	}
	return changed, problems
}

// IsStored reports whether Parlour keeps something of its own under a name in the data directory.
func IsStored(name string, games []string) bool {
	return name == settingsFile || slices.ContainsFunc(kinds(games), func(k kind) bool { return k.has(name) })
}

package course

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"io"
	"slices"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/records/progress"
	"parlour/engine/storage"
)

// This file is the format of cmi.suspend_data, which carries a pupil's progress to another device.

const (
	suspendPrefix = "1."
	// longestSuspendData is how many characters SCORM 1.2 has a course keep.
	longestSuspendData = 4096
	// mostCards is more than ever fit, and keeps a huge set from being packed whole after each answer.
	mostCards = 2500
	// largestUnpacked is in bytes.
	largestUnpacked = 1 << 20
)

type suspended struct {
	// Since is the time of the last answer before this attempt at the course's task.
	Since int64          `json:"since,omitempty"`
	Sets  []suspendedSet `json:"sets,omitempty"`
}

// suspendedSet has no texts, since the package has those, and one time for all its cards.
type suspendedSet struct {
	progress.SetLabel
	Changed int64   `json:"changed"`
	Groups  []group `json:"groups"`
}

// group is the cards that have come equally far. Most have, so a card takes little more room than its ID.
type group struct {
	standing
	Cards []cards.ID `json:"cards"`
}

type standing struct {
	Asked cards.Side   `json:"asked"`
	Shown cards.Side   `json:"shown"`
	Right int          `json:"right"`
	Wrong int          `json:"wrong"`
	Step  int          `json:"step"`
	Level int          `json:"rung"`
	Due   progress.Day `json:"due"`
}

// encode packs the answers that were given after since. If there are too many, the oldest are left out.
func encode(since int64, learnt progress.Progress) string {
	var times []int64
	for _, set := range learnt {
		for _, card := range set.Cards {
			if card.Changed > since {
				times = append(times, card.Changed)
			}
		}
	}
	slices.Sort(times)
	for count := min(len(times), mostCards); count > 0; {
		latest := suspended{Since: since, Sets: latestCards(learnt, times[len(times)-count], count)}
		text := latest.pack()
		if len(text) <= longestSuspendData {
			return text
		}
		count = count * longestSuspendData / len(text) * 19 / 20
	}
	return suspended{Since: since}.pack()
}

// latestCards has the cards that were answered at a time or later, but no more than a count.
func latestCards(learnt progress.Progress, from int64, count int) (sets []suspendedSet) {
	for _, set := range learnt {
		kept := suspendedSet{SetLabel: set.SetLabel, Changed: set.Changed()}
		for _, card := range set.Cards {
			if card.Changed >= from && !card.Gone && count > 0 {
				kept.add(card.Present())
				count--
			}
		}
		if len(kept.Groups) > 0 {
			sets = append(sets, kept)
		}
	}
	return sets
}

func (s *suspendedSet) add(card progress.Card) {
	its := standing{card.Asked, card.Shown, card.Right, card.Wrong, card.Step, card.Level, card.Due}
	at := slices.IndexFunc(s.Groups, func(g group) bool { return g.standing == its })
	if at < 0 {
		at = len(s.Groups)
		s.Groups = append(s.Groups, group{standing: its})
	}
	s.Groups[at].Cards = append(s.Groups[at].Cards, card.Card)
}

func (s suspended) pack() string {
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	_ = json.NewEncoder(packer).Encode(s) // These are plain values, and they go to memory.
	_ = packer.Close()
	return suspendPrefix + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func decode(text string) (suspended, error) {
	data, isOurs := strings.CutPrefix(text, suspendPrefix)
	unpacker, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(data)))
	if err != nil || !isOurs {
		return suspended{}, storage.ErrDamaged
	}
	var s suspended
	unpacked, err := io.ReadAll(io.LimitReader(unpacker, largestUnpacked))
	if cmp.Or(err, json.Unmarshal(unpacked, &s)) != nil {
		return suspended{}, storage.ErrDamaged
	}
	return s, nil
}

// beside returns the progress, to be merged with what this device has. In a set where the device has the latest
// answer, the cards are dated early, so that they only fill gaps.
func (s suspended) beside(own progress.Progress) (learnt progress.Progress) {
	for _, set := range s.Sets {
		changed := set.Changed
		if !set.isLaterThan(own) {
			changed = s.Since + 1
		}
		restored := progress.Set{SetLabel: set.SetLabel}
		for _, g := range set.Groups {
			restored.Cards = append(restored.Cards, g.progress(changed)...)
		}
		if restored.Identity != "" && len(restored.Cards) > 0 {
			learnt = append(learnt, restored)
		}
	}
	return learnt
}

func (s *suspendedSet) isLaterThan(own progress.Progress) bool {
	return s.Changed > own.Set(s.Identity).Changed()
}

func (g group) progress(changed int64) (all []progress.Card) {
	if min(g.Right, g.Wrong, g.Step, g.Level) < 0 {
		return nil
	}
	for _, id := range g.Cards {
		all = append(all, progress.Card{
			Question: progress.Question{Card: id, Asked: g.Asked, Shown: g.Shown},
			Right:    g.Right,
			Wrong:    g.Wrong,
			Step:     g.Step,
			Level:    g.Level,
			Due:      g.Due,
			Changed:  changed,
		})
	}
	return all
}

package library

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"path"
	"slices"
	"strings"
	"time"

	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/pictures/listing"
	"parlour/engine/formats/problem"
)

// Shrinker turns a picture file into an upright one of card size. Where it
// fails, the program's own decoders are tried.
type Shrinker = pictures.Shrinker

// Save keeps the lists and decks that were found, and returns their items. What
// is here already is returned as it is. The problems are the pictures that
// failed. After an error, none of it is kept. Shrink and progress may be nil.
func (l *Library) Save(ctx context.Context, found formats.Found, shrink Shrinker, progress func(float64)) ([]Item, []problem.Problem, error) {
	l.sweep()
	s := &saving{Library: l, ctx: ctx, shrink: shrink, progress: progress, known: map[string]Item{}}
	l.each(func(id string, r record) { s.known[r.Source] = r.item(id) })
	if err := s.saveAll(found); err != nil {
		for _, id := range s.begun {
			// What cannot be removed now is a whole item, or is swept later.
			if l.files.Remove(recordPath(id)) == nil {
				_ = l.files.Remove(cardsPath(id))
			}
		}
		return nil, nil, err
	}
	return s.items, s.problems, nil
}

// saving is one call of Save.
type saving struct {
	*Library
	ctx         context.Context
	shrink      Shrinker
	progress    func(float64)
	done, total int

	known    map[string]Item // by source
	begun    []string        // the IDs to remove after an error
	items    []Item
	problems []problem.Problem
}

func (s *saving) saveAll(found formats.Found) error {
	s.total = len(found.Lists)
	for _, deck := range found.Decks {
		s.total += len(deck.Pictures)
	}
	for _, list := range found.Lists {
		if err := s.saveList(list); err != nil {
			return err
		}
	}
	for _, deck := range found.Decks {
		if err := s.saveDeck(deck); err != nil {
			return err
		}
	}
	return s.ctx.Err()
}

func (s *saving) saveList(list formats.FoundList) error {
	if err := s.ctx.Err(); err != nil {
		return err
	}
	defer s.advance(1)
	r := listRecord(list.Name, list.Entries)
	if s.reuse(r.Source) {
		return nil
	}
	return s.finish(s.begin(), r)
}

func (s *saving) saveDeck(deck formats.FoundDeck) error {
	source, err := sourceOf(s.ctx, deck.Pictures)
	if err != nil {
		return err
	}
	if s.reuse(source) {
		s.advance(len(deck.Pictures))
		return nil
	}
	id := s.begin()
	var cards []card
	toCard := func(p pictures.Picture) (pictures.Card, error) { return p.Card(s.shrink) }
	failed, err := pictures.Each(s.ctx, deck.Pictures, toCard, func(p pictures.Picture, made pictures.Card) error {
		stored := fmt.Sprintf("%04d.%s", len(cards)+1, made.Extension)
		original := listing.Readable(path.Base(p.File))
		cards = append(cards, card{stored, original, p.Name, p.Fact, made.Width, made.Height, len(made.Data)})
		s.advance(1)
		return s.problem(id, s.files.Write(cardsPath(id)+"/"+stored, made.Data))
	})
	s.problems = append(s.problems, failed...)
	s.advance(len(failed))
	if err != nil || len(cards) == 0 {
		return err
	}
	body, _ := json.Marshal(cards) // Strings and numbers always can be.
	return s.finish(id, record{Kind: Deck, Name: tidy(deck.Name), Count: len(cards), Source: source, body: body})
}

// sourceOf hashes a deck's originals, which takes a small part of the time that
// decoding them does.
func sourceOf(ctx context.Context, deck []pictures.Picture) (string, error) {
	hash := fnv.New128a()
	for _, p := range deck {
		if err := ctx.Err(); err != nil {
			return "", err
		}
		original, _ := p.Original() // It fails again, and is reported, when its card is made.
		fmt.Fprintf(hash, "%q %q %d %d\n", p.Name, p.Fact, len(original), pictures.Checksum(original))
	}
	return fmt.Sprintf("%x", hash.Sum(nil)), nil
}

func (s *saving) reuse(source string) bool {
	item, ok := s.known[source]
	if ok && !slices.Contains(s.items, item) {
		s.items = append(s.items, item)
	}
	return ok
}

func (s *saving) begin() string {
	id := s.newID()
	s.begun = append(s.begun, id)
	return id
}

func (s *saving) finish(id string, r record) error {
	item, err := s.create(id, r)
	s.known[r.Source] = item
	s.items = append(s.items, item)
	return err
}

func (s *saving) advance(steps int) {
	if s.done += steps; s.progress != nil && steps > 0 {
		s.progress(float64(s.done) / float64(s.total))
	}
}

// sweep removes the cards of saves that a crash ended. Younger ones may belong
// to a save that another program is busy with.
func (l *Library) sweep() {
	names, _ := l.files.List(dir)
	for _, name := range names {
		isItsRecord := func(other string) bool { return strings.HasPrefix(other, name+recordExtension) } // Set aside or not.
		if isID(name) && ageOf(name) > 24*time.Hour && !slices.ContainsFunc(names, isItsRecord) {
			_ = l.files.Remove(cardsPath(name)) // The next save tries again.
		}
	}
}

// Package rules is the rules of Quiz, as plain values.
package rules

import "slices"

// MaxRounds is the most questions that a team gets.
const MaxRounds = 10

// Length is how many questions some teams get in all, from so many cards. It is 0 if there is not one for each.
func Length(cards, teams int) int { return teams * min(MaxRounds, cards/teams) }

// Quiz is cards that the teams answer in turn, each card once.
type Quiz[Card comparable] struct {
	Teams int    `json:"teams"`
	Cards []Card `json:"cards"`
	// Right tells how each question has been answered, so far.
	Right []bool `json:"right,omitempty"`
	// At is the index of the question that is shown. It stays there after the answer, until someone goes on.
	At int `json:"at"`
}

// Over reports whether the last answer has been looked at.
func (q *Quiz[Card]) Over() bool { return q.At == len(q.Cards) }

// IsAnswered reports whether the question that is shown has had its answer.
func (q *Quiz[Card]) IsAnswered() bool { return len(q.Right) > q.At }

// WasRight reports whether the question that is shown has had the right answer.
func (q *Quiz[Card]) WasRight() bool { return q.IsAnswered() && q.Right[q.At] }

// Turn is the team whose question is shown.
func (q *Quiz[Card]) Turn() int { return q.At % q.Teams }

// Rounds is how many questions each team gets.
func (q *Quiz[Card]) Rounds() int { return len(q.Cards) / q.Teams }

// Answer records an answer, and reports whether one was awaited.
func (q *Quiz[Card]) Answer(right bool) bool {
	if q.Over() || q.IsAnswered() {
		return false
	}
	q.Right = append(q.Right, right)
	return true
}

// GoOn leaves a question, and reports whether it could. Only one that has been answered can be left.
func (q *Quiz[Card]) GoOn() bool {
	if !q.IsAnswered() {
		return false
	}
	q.At++
	return true
}

// Points lists each team's points.
func (q *Quiz[Card]) Points() []int {
	points := make([]int, q.Teams)
	for i, right := range q.Right {
		if right {
			points[i%q.Teams]++
		}
	}
	return points
}

// Winners lists the teams that have the most points.
func (q *Quiz[Card]) Winners() []int {
	var winners []int
	points := q.Points()
	for team := range points {
		if points[team] == slices.Max(points) {
			winners = append(winners, team)
		}
	}
	return winners
}

// Missed lists the cards that were answered wrongly, or too late.
func (q *Quiz[Card]) Missed() []Card {
	var missed []Card
	for i, right := range q.Right {
		if !right {
			missed = append(missed, q.Cards[i])
		}
	}
	return missed
}

// Valid reports whether a quiz that has been stored can go on.
func (q *Quiz[Card]) Valid() bool {
	if q.Teams < 1 || len(q.Cards) != Length(len(q.Cards), q.Teams) || q.At < 0 || q.At >= len(q.Cards) {
		return false
	}
	for i, card := range q.Cards {
		if slices.Contains(q.Cards[:i], card) {
			return false
		}
	}
	return len(q.Right) == q.At || len(q.Right) == q.At+1
}

// Revise follows a set that has been edited. Spare cards take the places of those that are gone. If there are too
// few, the quiz loses its last rounds. Revise reports false if the present round cannot be finished.
func (q *Quiz[Card]) Revise(exists func(Card) bool, spare []Card) bool {
	if q.IsAnswered() && !exists(q.Cards[q.At]) {
		q.At++
	}
	spare = slices.DeleteFunc(slices.Clone(spare), func(card Card) bool { return slices.Contains(q.Cards, card) })
	left := slices.DeleteFunc(slices.Clone(q.Cards[q.At:]), func(card Card) bool { return !exists(card) })
	cards := slices.Concat(q.Cards[:q.At], left, spare)
	length := min(len(q.Cards), Length(len(cards), q.Teams))
	if length < len(q.Right) || length == 0 {
		return false
	}
	q.Cards = cards[:length]
	return true
}

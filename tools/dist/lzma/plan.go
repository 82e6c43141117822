package lzma

import (
	"math"
	"slices"
)

// horizon is how many bytes are planned with the same prices.
const horizon = 2048

// An arrival is the cheapest known way to a place.
type arrival struct {
	price int
	from  int
	first step
	tail  int // If it is not 0, a literal follows, and then a copy of this length from the same distance.
}

// A planner finds the cheapest steps through the data, as a shortest path. Its places count from start.
type planner struct {
	model   *model
	matcher *matcher
	level   Level

	start, reach int
	arrivals     [horizon + 2*longest + 2]arrival
	pasts        [horizon + 1]history
	steps        []step

	newLengths, recentLengths [longest + 1]int // prices
	pricedUntil               int
}

func newPlanner(m *model, level Level) *planner {
	return &planner{model: m, matcher: newMatcher(m.data, level), level: level}
}

// plan returns the next steps. It stops where all ways meet, at a long copy, or at the horizon.
func (p *planner) plan(start int, past history) []step {
	p.start, p.reach, p.steps = start, 0, p.steps[:0]
	p.arrivals[0], p.pasts[0] = arrival{}, past
	p.priceLengths()
	here := 0
	for ; here == 0 || here < min(p.reach, horizon); here++ {
		if here > 0 {
			p.pasts[here] = p.pastOf(p.arrivals[here])
		}
		matches := p.matcher.matchesAt(start + here)
		if long := p.longCopy(here, matches); long.length > 0 {
			for skipped := 1; skipped < long.length; skipped++ {
				p.matcher.matchesAt(start + here + skipped)
			}
			p.steps = append(p.steps, long)
			break
		}
		p.offerOneByte(here)
		p.offerRecent(here)
		p.offerNew(here, matches)
	}
	for ; here > 0; here = p.arrivals[here].from {
		a := p.arrivals[here]
		if a.tail > 0 {
			p.steps = append(p.steps, step{a.tail, a.first.distance}, literal)
		}
		p.steps = append(p.steps, a.first)
	}
	slices.Reverse(p.steps)
	return p.steps
}

func (p *planner) priceLengths() {
	if p.start < p.pricedUntil {
		return
	}
	p.pricedUntil = p.start + horizon
	m := p.model
	for length := shortest; length <= longest; length++ {
		p.newLengths[length] = m.coder.priceOf(func() { m.length(&m.newLengths, length) })
		p.recentLengths[length] = m.coder.priceOf(func() { m.length(&m.recentLengths, length) })
	}
}

func (p *planner) pastOf(a arrival) history {
	past := p.pasts[a.from].after(a.first)
	if a.tail > 0 {
		return past.after(literal).after(step{a.tail, a.first.distance})
	}
	return past
}

// copyAt is the longest copy from a distance.
func (p *planner) copyAt(here, distance int) step {
	if distance > p.start+here {
		return step{}
	}
	return step{sameBytes(p.model.data, p.start+here, distance, longest), distance}
}

// longCopy is a copy that is too good to weigh against others, if there is one.
func (p *planner) longCopy(here int, matches []step) step {
	if len(matches) == 0 || matches[len(matches)-1].length < p.level.longEnough {
		return step{}
	}
	best := p.copyAt(here, matches[len(matches)-1].distance)
	for rank := range p.pasts[here].recent {
		if recent := p.copyAt(here, p.pasts[here].distance(rank)); recent.length >= best.length {
			return recent
		}
	}
	return best
}

func (p *planner) offer(to int, a arrival) {
	for ; p.reach < to; p.reach++ {
		p.arrivals[p.reach+1].price = math.MaxInt
	}
	if a.price < p.arrivals[to].price {
		p.arrivals[to] = a
	}
}

func (p *planner) offerOneByte(here int) {
	m, past, price := p.model, p.pasts[here], p.arrivals[here].price
	p.offer(here+1, arrival{price + p.literalPrice(here, past), here, literal, 0})
	at, distance := p.start+here, past.distance(0)
	if distance <= at && m.data[at] == m.data[at-distance] {
		p.offer(here+1, arrival{price + p.kindPrice(past, 0, 1), here, step{1, distance}, 0})
	}
}

func (p *planner) offerRecent(here int) {
	past := p.pasts[here]
	for rank := range past.recent {
		whole := p.copyAt(here, past.distance(rank))
		if whole.length < shortest || past.rank(whole.distance) != rank {
			continue
		}
		price := p.arrivals[here].price + p.kindPrice(past, rank, shortest)
		for length := shortest; length <= whole.length; length++ {
			p.offer(here+length, arrival{price + p.recentLengths[length], here, step{length, whole.distance}, 0})
		}
		p.offerTail(here, whole, price+p.recentLengths[whole.length])
	}
}

func (p *planner) offerNew(here int, matches []step) {
	m, past := p.model, p.pasts[here]
	kindPrice := p.arrivals[here].price + p.kindPrice(past, -1, shortest)
	length := shortest
	for _, whole := range matches {
		if past.rank(whole.distance) >= 0 {
			length = whole.length + 1
			continue
		}
		price := 0
		for ; length <= whole.length; length++ {
			s := step{length, whole.distance}
			if price == 0 || length < shortest+len(m.slots) { // Longer copies pay the same for a distance.
				price = kindPrice + m.coder.priceOf(func() { m.distance(s) })
			}
			p.offer(here+length, arrival{price + p.newLengths[length], here, s, 0})
		}
		p.offerTail(here, whole, price+p.newLengths[whole.length])
	}
}

// offerTail goes on with a copy after one byte that differs, which is common in machine code.
// The cheapest arrival at that byte may have forgotten the distance.
func (p *planner) offerTail(here int, first step, price int) {
	gap := here + first.length
	tail := p.copyAt(gap+1, first.distance).length
	if tail < shortest {
		return
	}
	past := p.pasts[here].after(first)
	price += p.literalPrice(gap, past) + p.kindPrice(past.after(literal), 0, tail) + p.recentLengths[tail]
	p.offer(gap+1+tail, arrival{price, here, first, tail})
}

func (p *planner) literalPrice(here int, past history) int {
	return p.model.coder.priceOf(func() { p.model.literal(p.start+here, past) })
}

func (p *planner) kindPrice(past history, rank, length int) int {
	return p.model.coder.priceOf(func() { p.model.kindOfCopy(past.state, rank, length) })
}

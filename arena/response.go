package arena

import (
	"fmt"

	"github.com/sticks/sticks"
)

// BestResponse returns the strategy with the highest chance of beating opponent,
// from either seat and any pile up to maxPile. Takes count as equally good if their
// odds agree to 12 digits. Among such takes the strategy prefers that of
// [sticks.Smart], and otherwise the smallest.
//
// Goroutines may share the strategy. Asked about other rules, it returns an error
// wrapping [sticks.ErrInvalid], and about a larger pile, [sticks.ErrTooLarge].
//
// BestResponse asks for the opponent's Chances in every position, with the checks
// and limits of [WinChance]. Each take that it weighs counts as a chance.
func BestResponse(opponent sticks.Strategy, rules sticks.Rules, maxPile int) (sticks.Strategy, error) {
	if opponent == nil {
		return nil, errNilPlayer
	}
	if err := checkPile(sticks.Position{Rules: rules, Left: maxPile, Turn: sticks.Player1}); err != nil {
		return nil, err
	}
	r := &response{rules, make(byPosition[int], maxPile+1)}
	s := search{
		opponent: opponent,
		ours:     make(byPosition[prospect], maxPile+1),
		theirs:   make(byPosition[prospect], maxPile+1),
	}
	for p := range positions(rules, 0, maxPile) {
		var err error
		if *r.takes.at(p), err = s.solve(p); err != nil {
			return nil, fmt.Errorf("arena: %w", at(p, err))
		}
	}
	return r, nil
}

// A prospect is the chances of winning and of losing. It has both, since either
// may be too near to 1 for a float64 to tell two takes apart.
type prospect struct{ win, loss float64 }

// beats reports whether p has better odds than q, by more than rounding.
func (p prospect) beats(q prospect) bool { return p.win*q.loss > q.win*p.loss*(1+1e-12) }

// A search finds a best response, from the smallest pile up.
type search struct {
	opponent     sticks.Strategy
	ours, theirs byPosition[prospect] // our prospect in our turn, and in theirs
	followed     budget
}

// solve fills in both prospects of p, and returns our best take there.
func (s *search) solve(p sticks.Position) (best int, err error) {
	ours, theirs := s.ours.at(p), s.theirs.at(p)
	if winner, over := p.Winner(); over {
		*ours, *theirs = prospect{win: 1}, prospect{loss: 1}
		if winner != p.Turn {
			*ours, *theirs = *theirs, *ours
		}
		return 0, nil
	}
	after := func(take int) sticks.Position {
		next, _ := p.After(take) // every take here has been checked
		return next
	}
	chances, err := s.followed.chances(s.opponent, p)
	if err != nil {
		return 0, err
	}
	for _, c := range chances {
		next := s.ours.at(after(c.Take))
		theirs.win += float64(c.P * next.win) // not fused, as in WinChance
		theirs.loss += float64(c.P * next.loss)
	}
	if best, err = (sticks.Smart{}).Choose(p); err != nil {
		return 0, err
	}
	*ours = *s.theirs.at(after(best))
	weighed := 0
	for take := range p.Takes() {
		if next := *s.theirs.at(after(take)); next.beats(*ours) {
			best, *ours = take, next
		}
		weighed++
	}
	return best, s.followed.spend(weighed)
}

// A response is the strategy that BestResponse returns.
type response struct {
	rules sticks.Rules
	takes byPosition[int]
}

func (r *response) Choose(p sticks.Position) (int, error) {
	smallest, _ := p.Rules.Bounds()
	switch _, err := p.After(smallest); {
	case err != nil:
		return 0, err
	case p.Rules != r.rules:
		return 0, fmt.Errorf("%w: rules other than the best response's", sticks.ErrInvalid)
	case p.Left >= len(r.takes):
		return 0, fmt.Errorf("%w: a pile of %d, but the best response ends at %d", sticks.ErrTooLarge, p.Left, len(r.takes)-1)
	}
	return *r.takes.at(p), nil
}

func (r *response) Chances(p sticks.Position) ([]sticks.Chance, error) {
	take, err := r.Choose(p)
	if err != nil {
		return nil, err
	}
	return []sticks.Chance{{Take: take, P: 1}}, nil
}

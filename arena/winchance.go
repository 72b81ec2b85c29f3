package arena

import (
	"fmt"

	"github.com/sticks/sticks"
)

// WinChance returns the chance that s wins from start, with one as
// [sticks.Player1] and two as [sticks.Player2]. It samples nothing: it follows
// every chance from every position that the game can reach, and so gives the
// same float64 on every run.
//
// It trusts each strategy's Chances, and never calls Choose. So an impure
// [sticks.StrategyFunc] misleads it, as does a type that embeds [sticks.Smart]
// and overrides only Choose.
//
// The error wraps [sticks.ErrIllegalMove] for a chance of an illegal take, and
// [sticks.ErrInvalid] for chances that are negative or NaN, or do not add up to
// one within 1e-9. It wraps [sticks.ErrTooLarge] for a pile of more than 2^20, or
// more than 5*10^7 chances in all.
func WinChance(start sticks.Position, s sticks.Seat, one, two sticks.Strategy) (float64, error) {
	if one == nil || two == nil {
		return 0, errNilPlayer
	}
	if s != sticks.Player1 && s != sticks.Player2 {
		return 0, fmt.Errorf("%w: seat %d, want 1 or 2", sticks.ErrInvalid, s)
	}
	if err := checkPile(start); err != nil {
		return 0, err
	}
	f := flow{reach: make(byPosition[float64], start.Left+1)}
	*f.reach.at(start) = 1
	var won, lost float64
	for left := start.Left; left >= 0; left-- {
		for i, mover := range [2]sticks.Strategy{one, two} {
			p := sticks.Position{Rules: start.Rules, Left: left, Turn: seats[i]}
			switch winner, over := p.Winner(); {
			case over && winner == s:
				won += *f.reach.at(p)
			case over:
				lost += *f.reach.at(p)
			case *f.reach.at(p) > 0:
				if err := f.spread(p, mover); err != nil {
					return 0, fmt.Errorf("arena: %w", at(p, err))
				}
			}
		}
	}
	// The sum is 1 but for rounding. Dividing makes a sure win exactly 1.
	return won / (won + lost), nil
}

// A flow carries the chance of reaching each position down the piles.
type flow struct {
	reach    byPosition[float64]
	followed budget
}

// spread shares the chance of reaching p among the positions that mover leads to.
func (f *flow) spread(p sticks.Position, mover sticks.Strategy) error {
	chances, err := f.followed.chances(mover, p)
	if err != nil {
		return err
	}
	here := *f.reach.at(p)
	for _, c := range chances {
		next, _ := p.After(c.Take) // it has been checked
		// The conversion forbids a fused multiply-add, which only some
		// processors have and which rounds differently.
		*f.reach.at(next) += float64(here * c.P)
	}
	return nil
}

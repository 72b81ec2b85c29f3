package arena

import (
	"fmt"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/odds"
)

// maxChances is the most chances that one call of WinChance follows.
const maxChances = 50_000_000

// WinChance returns the chance that s wins from start, with one as
// [sticks.Player1] and two as [sticks.Player2]. It samples nothing: it follows
// every chance from every position that the game can reach, and so gives the
// same float64 on every run.
//
// It trusts each strategy's Chances, and never calls Choose. So an impure
// [sticks.StrategyFunc] misleads it, as does a type that embeds [sticks.Smart]
// and overrides only Choose.
//
// A chance of an illegal take gives [sticks.ErrIllegalMove]. Chances that are
// negative or NaN, or do not add up to one within 1e-9, give
// [sticks.ErrInvalid]. A pile of more than 2^20, or more than 5*10^7 chances in
// all, gives [sticks.ErrTooLarge].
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
	f := flow{reach: make([][2]float64, start.Left+1)}
	*f.at(start) = 1
	var won, lost float64
	for left := start.Left; left >= 0; left-- {
		for i, mover := range [2]sticks.Strategy{one, two} {
			p := sticks.Position{Rules: start.Rules, Left: left, Turn: seats[i]}
			switch winner, over := p.Winner(); {
			case over && winner == s:
				won += *f.at(p)
			case over:
				lost += *f.at(p)
			case *f.at(p) > 0:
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
	reach    [][2]float64 // by pile and seat
	followed int          // chances, so far
}

func (f *flow) at(p sticks.Position) *float64 { return &f.reach[p.Left][p.Turn-sticks.Player1] }

// spread shares the chance of reaching p among the positions that mover leads to.
func (f *flow) spread(p sticks.Position, mover sticks.Strategy) error {
	chances, err := mover.Chances(p)
	if err != nil {
		return err
	}
	if f.followed += len(chances); f.followed > maxChances {
		return fmt.Errorf("%w: more than %d chances to follow", sticks.ErrTooLarge, maxChances)
	}
	if err := odds.Check(chances); err != nil {
		return fmt.Errorf("%w: %w", sticks.ErrInvalid, err)
	}
	here := *f.at(p)
	for _, c := range chances {
		next, err := p.After(c.Take)
		if err != nil {
			return err
		}
		// The conversion forbids a fused multiply-add, which only some
		// processors have and which rounds differently.
		*f.at(next) += float64(here * c.P)
	}
	return nil
}

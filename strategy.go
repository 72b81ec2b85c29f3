package sticks

import (
	"fmt"
	"math"

	"github.com/sticks/sticks/internal/table"
	"golang.org/x/exp/constraints"
)

// WinningTake returns the take that wins under [UpTo](max), where a turn takes
// 1 to max of the sticks left and whoever takes the last one loses. It returns
// 0, false if the position is lost, or if left or max is not positive.
func WinningTake[T constraints.Integer](left, max T) (take T, ok bool) {
	if left < 1 || max < 1 {
		return 0, false
	}
	max = min(max, left-1) // no more can win, and max+1 then cannot overflow
	take = (left - 1) % (max + 1)
	return take, take > 0
}

// A Solution is the outcome of a position under best play.
type Solution struct {
	Winner Seat

	// Take is the smallest winning take or, from a lost position, the smallest
	// legal one. It is 0 once the game is over.
	Take int

	_ struct{}
}

// Solve returns the exact outcome of p. Goroutines may call it at once.
//
// A range of takes is solved in constant time. Any other set is solved from a
// table of one bit per pile, which is built as far as needed and kept for later
// calls, and which serves every pile once it is proved to repeat. A table holds
// at most 2^25 piles, and at most 2^34 divided by the number of takes. For a
// pile past a full table that has not repeated, Solve returns an error wrapping
// [ErrTooLarge].
func Solve(p Position) (Solution, error) {
	if winner, over := p.Winner(); over {
		return Solution{Winner: winner}, nil
	}
	take, wins, err := p.best()
	switch {
	case err != nil:
		return Solution{}, err
	case wins:
		return Solution{Winner: p.Turn, Take: take}, nil
	}
	return Solution{Winner: p.Turn.Other(), Take: take}, nil
}

// Period returns the least start and length such that, from pile start up, piles
// n and n+length have the same outcome for the player to move. A finished pile
// counts as [Position.Winner] says. Goroutines may call it at once.
//
// For a range it takes constant time. For any other set the period is proved from
// the table of [Solve]. If a full table proves none, or the length does not fit
// in an int, the error wraps [ErrTooLarge].
func Period(r Rules) (start, length int, err error) {
	if err := r.check(); err != nil {
		return 0, 0, err
	}
	v := r.variant
	if v.isRange() {
		if r.max > math.MaxInt-v.min {
			return 0, 0, fmt.Errorf("%w: a period of %d + %d does not fit in an int", ErrTooLarge, v.min, r.max)
		}
		return 0, v.min + r.max, nil
	}
	t, err := tableFor(v.set, math.MaxInt)
	if err != nil {
		return 0, 0, err
	}
	start, length = t.Period(-v.reserve)
	return start + v.reserve, length, nil
}

// best returns the smallest take that wins p, or else the smallest take.
func (p Position) best() (take int, wins bool, err error) {
	if !p.playable() {
		return 0, false, p.whyUnplayable()
	}
	v := p.Rules.variant
	n := p.Left - v.reserve // the pile of the same game in which moving last wins
	if v.isRange() {
		take, wins = bestInRange(n, v.min, p.Rules.max)
		return take, wins, nil
	}
	t, err := tableFor(v.set, n)
	if err != nil {
		return 0, false, err
	}
	take, wins = t.Best(n)
	return take, wins, nil
}

// bestInRange is best for the takes from lo to hi, at a pile of n where moving
// last wins. The lost piles are the first lo of every lo+hi.
func bestInRange(n, lo, hi int) (take int, wins bool) {
	n = int(uint(n) % (uint(lo) + uint(hi)))
	if n < lo {
		return lo, false
	}
	return max(n-(lo-1), lo), true // leave the last of those, if that is legal
}

// tableFor returns a table that knows every pile below n.
func tableFor(set table.Set, n int) (*table.Table, error) {
	t := table.For(set, n)
	if !t.Covers(n) {
		return nil, fmt.Errorf("%w: this set of %d takes shows no period within its table's limit of %d piles",
			ErrTooLarge, len(set.Takes), t.Limit())
	}
	return t, nil
}

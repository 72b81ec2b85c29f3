package sticks

import "golang.org/x/exp/constraints"

// WinningTake returns the take that wins under [UpTo](max), where a turn takes
// 1 to max of the sticks left and whoever takes the last one loses. It returns
// 0, false if the position is lost, or if left or max is not positive.
func WinningTake[T constraints.Integer](left, max T) (take T, ok bool) {
	if left < 1 || max < 1 {
		return 0, false
	}
	spare := uint64(left - 1)
	// No more than spare can win, and that bound keeps max+1 from overflowing.
	t, ok := rangeTake(spare, 1, min(uint64(max), spare))
	if !ok {
		return 0, false
	}
	return T(t), true
}

// A Solution is the outcome of a position under best play.
// Goroutines may share it.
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
// at most 2^25 piles, and at most 2^32 divided by the number of takes. For a
// pile past a full table that has not repeated, Solve returns [ErrTooLarge].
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

// best returns the smallest take that wins p, or else the smallest take.
func (p Position) best() (take int, wins bool, err error) {
	if !p.playable() {
		return 0, false, p.stuck()
	}
	v := p.Rules.rest
	spare := p.Left - v.reserve
	if !v.isRange() {
		return tables.table(v, spare).best(spare)
	}
	t, wins := rangeTake(uint64(spare), uint64(v.min), uint64(p.Rules.max))
	return int(t), wins, nil
}

// rangeTake is best for the takes from lo to hi, at a pile of n where moving
// last wins. The lost piles are the first lo of every lo+hi, so the take
// leaves the last of those, unless that would be less than lo.
func rangeTake(n, lo, hi uint64) (take uint64, wins bool) {
	n %= lo + hi
	return max(n, 2*lo-1) - (lo - 1), n >= lo
}

package sticks

import (
	"fmt"
	"math"
	"strings"

	"github.com/sticks/sticks/internal/table"
)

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

// How many runs of lost piles are listed. A range has one run in each period, so
// three show its pattern.
const (
	rangeRuns = 3
	setRuns   = 8
)

// maxSearchWork bounds the piles times the takes in a search for lost piles.
const maxSearchWork = 1 << 27

// LostPiles returns the first piles from which the player to move loses, as text
// for a person: "1, 5, 9, ..." under UpTo(3), or "3 to 5, 11 to 13, 19 to 21, ..."
// under Between(3, 5). The error is that of invalid rules.
//
// For a set of takes that is not a range, the text ends in "..." only if the
// piles listed show the whole pattern twice, as [Period] proves it. Otherwise it
// ends in ", and more in a pattern too long to show". The search covers at most
// 2^20 piles, and a run that goes on past them reads "5 to at least 9".
func LostPiles(r Rules) (string, error) {
	if err := r.check(); err != nil {
		return "", err
	}
	if r.variant.isRange() {
		return joinRuns(lostInRange(r)) + ", ...", nil
	}
	runs := lostInSet(r)
	if showsPattern(r, runs) {
		return joinRuns(runs) + ", ...", nil
	}
	return joinRuns(runs) + ", and more in a pattern too long to show", nil
}

// A lostRun is the lost piles from first to last.
type lostRun struct {
	first, last int
	cutShort    bool // the piles after last were not looked at
}

func (run lostRun) String() string {
	switch {
	case run.first == run.last:
		return fmt.Sprint(run.first)
	case run.cutShort:
		return fmt.Sprintf("%d to at least %d", run.first, run.last)
	case run.first+1 == run.last:
		return fmt.Sprintf("%d, %d", run.first, run.last)
	}
	return fmt.Sprintf("%d to %d", run.first, run.last)
}

func joinRuns(runs []lostRun) string {
	items := make([]string, len(runs))
	for i, run := range runs {
		items[i] = run.String()
	}
	return strings.Join(items, ", ")
}

// lostInRange returns the first runs under takes of lo to hi, as far as an int
// goes. There are lo lost piles, then hi won ones, and so on.
func lostInRange(r Rules) []lostRun {
	lo, hi := r.Bounds()
	var runs []lostRun
	first := r.variant.reserve // no smaller pile is lost
	for len(runs) < rangeRuns {
		if lo-1 > math.MaxInt-first {
			return append(runs, lostRun{first, math.MaxInt, true})
		}
		last := first + (lo - 1)
		runs = append(runs, lostRun{first: first, last: last})
		if hi >= math.MaxInt-last {
			break
		}
		first = last + hi + 1
	}
	return runs
}

// lostInSet searches for the first runs under a set of takes. It finds at least one.
func lostInSet(r Rules) []lostRun {
	isLost := func(pile int) bool {
		s, _ := Solve(Position{r, pile, Player1}) // its table reaches further than the search
		return s.Winner == Player2
	}
	pile := r.variant.reserve // the first lost one
	end := pile + min(maxChartPile, maxSearchWork/len(r.variant.set.Takes), math.MaxInt-pile)
	var runs []lostRun
	for pile < end && len(runs) < setRuns {
		first := pile
		for pile < end && isLost(pile) {
			pile++
		}
		runs = append(runs, lostRun{first, pile - 1, pile == end})
		for pile < end && !isLost(pile) {
			pile++
		}
	}
	return runs
}

// showsPattern reports whether runs cover two whole periods of r, so that a reader
// who goes on in the same way is right.
func showsPattern(r Rules, runs []lostRun) bool {
	start, length, err := Period(r)
	return err == nil && (runs[len(runs)-1].last-start)/2 >= length
}

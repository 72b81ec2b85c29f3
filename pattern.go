package sticks

import (
	"fmt"
	"math"
	"strings"
)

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

package exam

import (
	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

// This file runs question 4 until its win rate is clearly right or wrong.

const (
	maxRuns     = 1000
	runsPerLook = 20 // at the statistics
)

// checkRate adds to figures, which are those of the seeds from 1 up, until they settle it.
func (e simulationExam) checkRate(figures []figure) {
	for {
		toNextLook := runsPerLook - len(figures)%runsPerLook
		more := e.simulate(trials, seedsFrom(len(figures)+1, toNextLook)...)
		figures = append(figures, more...)
		if e.settlesRate(figures) || len(figures) >= maxRuns || !e.canRun() {
			return
		}
	}
}

// settlesRate reports whether the figures are clearly right or wrong. If they are wrong,
// it keeps a finding.
func (e simulationExam) settlesRate(figures []figure) bool {
	s := newSample(figures)
	runSeeds := e.howTo.runSeeds(len(figures))
	switch {
	case s.tooSpread():
		e.blame(judge.Deal, figures[0], runSeeds,
			", and for seeds 1 to %d figures with %.1f times the variance that chance gives; "+
				"is something drawn once, outside the loop?", len(figures), s.spread)
		return true
	case !s.meanIsPossible():
		e.blame(judge.Chance, figures[0], runSeeds,
			", and for seeds 1 to %d a mean of %.3f%%; a right program whose random takes are equally likely "+
				"gives %.3f%%, and over so many trials the gap is too large for chance: "+
				"are N, M and the starter drawn as the handout says, and do both players keep its rules?",
			len(figures), s.mean, evenRate())
		return true
	case len(figures) == runsPerLook && e.clearedByLongRuns(s):
		return true
	}
	return s.meanIsClear() && s.spreadIsClear()
}

// clearedByLongRuns is the quick way to clear a sound program, since a starter that is
// drawn once shows plainly in one long run. The handout asks for no such run, so one
// that goes wrong counts for nothing.
func (e simulationExam) clearedByLongRuns(s sample) bool {
	const (
		weight   = 100 // a long run has the trials of so many others
		mostRuns = 3
	)
	isQuick := e.timer.pace*weight/2 < e.Timeout
	for i := 1; i <= mostRuns && isQuick && e.timer.spent < leastBudget/2; i++ {
		seed := maxRuns + i
		r := e.probe(job{input: judge.Input([]int{weight * trials, seed})}, toolchain.Setup{}, 5*e.Timeout)
		f := judge.Simulate(weight*trials, seed, r.Output, r.Broke())
		isNear := s.shift(f.Percent) < leastShift
		if f.Figure == "" || !isNear {
			return false
		}
		s.mean = (s.mean*s.n + f.Percent*weight) / (s.n + weight)
		s.n += weight
		if s.meanIsClear() {
			return true
		}
	}
	return false
}

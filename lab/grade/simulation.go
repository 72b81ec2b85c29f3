package grade

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/lab"
)

// Question 4's figure depends on the C library, so it is judged by statistics.
const (
	seeds       = 10        // each short run is made with the seeds from 1 to this
	shortTrials = 10_000    // enough for two seeds to agree less than one time in ten
	longTrials  = 4_000_000 // enough to tell a fixed starter
	deviations  = 5         // how far the long run may be from the exact chance
	pieces      = 8         // of the long run, for a program too slow to make it in one

	simulationRuns = 3*seeds + 1
)

// exactChance returns the chance that the smart player wins a trial.
var exactChance = sync.OnceValue(func() (sum float64) {
	for start, p := range lab.Deals() {
		chance, _ := arena.WinChance(start, sticks.Player2, sticks.Random{}, sticks.Smart{}) // every deal is valid
		sum += p * chance
	}
	return sum
})

// A figure is the percentage that a run printed.
type figure struct {
	*replay
	percent  float64
	decimals int
}

// markSimulation marks an answer to question 4.
func (e *exam) markSimulation() {
	singles := e.simulate(1, seeds, e.Timeout)
	if singles == nil && e.stalls == 0 {
		return
	}
	short := e.simulate(shortTrials, seeds, e.Timeout)
	if short == nil {
		return
	}
	e.judgeSeeds(short)
	if !e.findings.has(ruleSeedOnce) && !e.findings.has(ruleDivision) {
		e.judgeLongRun(short)
	}
	e.judgeSingles(singles)
}

// simulate returns the figures for the seeds from 1 to n, or nil if any run
// gave none.
func (e *exam) simulate(trials, n int, limit time.Duration) []figure {
	var figures []figure
	for seed := 1; seed <= n; seed++ {
		r := e.try(script{question: Q4, trials: trials, seed: seed}, limit)
		if r == nil {
			return nil
		}
		percent, err := strconv.ParseFloat(r.figure, 64)
		if err != nil {
			return nil // the replay has found why
		}
		_, fraction, _ := strings.Cut(r.figure, ".")
		f := figure{r, percent, len(fraction)}
		if f.decimals != 3 {
			e.blame(ruleDecimals, f, "")
		}
		figures = append(figures, f)
	}
	return figures
}

// blame keeps a finding about f, whose detail goes on with more.
func (e *exam) blame(r rule, f figure, more string) {
	detail := fmt.Sprintf("%v, it printed %.20s%%%s", f.script, f.figure, more)
	e.findings.add(fault{rule: r, detail: detail, size: f.size()}, f.run)
}

func all(figures []figure, holds func(percent float64) bool) bool {
	return !slices.ContainsFunc(figures, func(f figure) bool { return !holds(f.percent) })
}

func allOrNothing(percent float64) bool { return percent == 0 || percent == 100 }

// judgeSeeds checks that the figure depends on the seed, and on nothing else.
func (e *exam) judgeSeeds(short []figure) {
	first, others := short[0], fmt.Sprintf(" for seeds 2 to %d", seeds)
	switch {
	case all(short, allOrNothing) && !all(short, func(p float64) bool { return p == 0 }):
		e.blame(ruleSeedOnce, first, ", and 100% or 0%"+others+", as if every trial were the same game")
		return
	case first.decimals > 0 && all(short, func(p float64) bool { return p == math.Trunc(p) }):
		e.blame(ruleDivision, first, ", and a whole number"+others+"; is an int divided by an int?")
		return
	case first.decimals >= 2 && all(short, func(p float64) bool { return p == first.percent }):
		e.blame(ruleSeed, first, ", and the same"+others)
		return
	}
	e.wait()
	for i, again := range e.simulate(shortTrials, seeds, e.Timeout) {
		if again.percent != short[i].percent {
			e.blame(ruleSeed, short[i], fmt.Sprintf(", and in another run %.20s%%", again.figure))
		}
	}
}

// judgeLongRun compares the figure of many trials with the exact chance.
func (e *exam) judgeLongRun(short []figure) {
	limit, runs := 10*min(e.Timeout, math.MaxInt64/10), 1
	fastest := slices.MinFunc(short, func(a, b figure) int { return cmp.Compare(a.took, b.took) })
	if fastest.took > limit/2/(longTrials/shortTrials) {
		if runs = pieces; e.findings.has(ruleSeed) {
			return // the pieces might all be the same trials
		}
	}
	long := e.simulate(longTrials/runs, runs, limit)
	if long == nil {
		return
	}
	mean := 0.0
	for _, f := range long {
		mean += f.percent / float64(runs)
	}
	p := exactChance()
	margin := deviations*100*math.Sqrt(p*(1-p)/longTrials) + math.Pow10(-long[0].decimals)/2
	if math.Abs(mean-100*p) <= margin || long[0].decimals == 0 && mean == math.Trunc(100*p) {
		return
	}
	more := fmt.Sprintf("; a sound program gives %.3f%% to %.3f%%: check N, M, both players, and that the starter is random", 100*p-margin, 100*p+margin)
	if runs > 1 {
		more = fmt.Sprintf(", and for seeds 1 to %d a mean of %.3f%%", runs, mean) + more
	}
	e.blame(ruleChance, long[0], more)
}

// judgeSingles checks the runs of one trial, which show a loop that runs one
// time too many or too few.
func (e *exam) judgeSingles(singles []figure) {
	if len(singles) == 0 || e.findings.has(ruleChance) {
		return
	}
	if i := slices.IndexFunc(singles, func(f figure) bool { return !allOrNothing(f.percent) }); i >= 0 {
		e.blame(ruleTrials, singles[i], "; one trial gives 100% or 0%")
	} else if all(singles, func(p float64) bool { return p == 0 }) {
		e.blame(ruleTrials, singles[0], fmt.Sprintf(", and the same for seeds 2 to %d, as if no trial were played", seeds))
	}
}

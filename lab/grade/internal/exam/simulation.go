package grade

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

// Question 4's figure depends on the C library, so it is judged over many seeds.
const (
	trials    = 10_000 // in a run; the most that the handout shows
	fewSeeds  = 10     // two agree less than one time in ten
	usualRuns = 36
)

// A figure is a run of question 4 that printed one.
type figure struct {
	run run
	judge.Simulation
}

// simulate returns the figures for the seeds, up to the first run that gives none.
func (e *exam) simulate(trials int, seeds ...int) (figures []figure) {
	for _, seed := range seeds {
		r, ok := e.run(job{name: fmt.Sprintf("with trials = %d and seed = %d", trials, seed), size: trials + seed, steps: 1, input: judge.Input([]int{trials, seed})})
		if !ok {
			break
		}
		f := figure{r, judge.Simulate(trials, seed, r.Output, r.Broke())}
		e.learnPace(r, 1)
		if e.keep(r, &f.Transcript, func() string { return e.howToRun(r, "run") }); f.Figure == "" || r.Broke() {
			e.over = true
			break
		}
		figures = append(figures, f)
	}
	return figures
}

// count returns n numbers from first up.
func count(first, n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = first + i
	}
	return numbers
}

// blameFigure keeps a finding about f, whose detail goes on with more.
func (e *exam) blameFigure(rule *judge.Rule, f figure, again, more string) {
	fault := judge.Fault{Rule: rule, Detail: fmt.Sprintf("it printed %.20s%%%s", f.Figure, more), At: f.At}
	e.findings.add(fault, f.run, &f.Transcript, func() string { return again })
}

func all(figures []figure, holds func(percent float64) bool) bool {
	return !slices.ContainsFunc(figures, func(f figure) bool { return !holds(f.Percent) })
}

func allOrNothing(percent float64) bool { return percent == 0 || percent == 100 }

func checkSimulation(e *exam) {
	figures := e.simulate(trials, count(1, fewSeeds)...)
	ended := time.Now()
	if len(figures) == fewSeeds && !e.checkFigures(figures) {
		return
	}
	e.checkSingles(e.simulate(1, count(1, fewSeeds)...))
	if len(figures) == 0 {
		return
	}
	e.checkRepeats(figures[:min(len(figures), fewSeeds/2)], ended)
	e.checkRate(figures)
}

// checkFigures finds the faults that show in a few seeds' figures. It reports whether
// they are fit for statistics.
func (e *exam) checkFigures(figures []figure) (fit bool) {
	first, others := figures[0], fmt.Sprintf(" for seeds 2 to %d", fewSeeds)
	blame := func(rule *judge.Rule, more string) {
		e.blameFigure(rule, first, e.howToRunSeeds(fewSeeds), more)
	}
	isFirst := func(p float64) bool { return p == first.Percent }
	switch {
	case len(first.run.seeds) == toolchain.MaxSeeds:
		e.blameFigure(judge.SeedOnce, first, e.howToRun(first.run, "print a line at each call of srand, and run"), fmt.Sprintf(", and called srand %d times or more; call it once, before the first trial", toolchain.MaxSeeds))
	case all(figures, func(p float64) bool { return 0.9 < p && p <= 1 }) && first.Decimals > 0:
		blame(judge.Percent, ", and at most 1%"+others+"; is the factor of 100 missing?")
	case all(figures, allOrNothing) && !all(figures, isFirst):
		blame(judge.SeedOnce, ", and 100% or 0%"+others+", as if every trial were the same game")
	case all(figures, func(p float64) bool { return p == 100 }):
		if lost, ok := e.findAllLost(first); ok {
			e.blameFigure(judge.SeedOnce, lost, e.howToRun(lost.run, "run"), ", and 100% for seeds 1 to 10, as if every trial were the same game")
		} else {
			blame(judge.Chance, ", and the same"+others+", so the random player never won; can it make every take from 1 to M, and does each trial draw its own N and M?")
		}
	case first.Decimals > 0 && all(figures, func(p float64) bool { return p == math.Trunc(p) }):
		blame(judge.Division, ", and a whole number"+others+"; is an int divided by an int?")
	case first.Decimals >= 2 && all(figures, isFirst):
		if far := e.simulate(trials, 100_000, 200_000, 300_000, 400_000, 500_000); all(far, isFirst) || first.run.seeds != nil {
			blame(judge.Seed, ", and the same"+others)
		} else {
			blame(judge.SeedOnce, ", and the same"+others+", though not for seeds far apart; is each trial seeded with the seed plus its number?")
		}
	default:
		return first.Decimals >= 2 // or else the rounding hides too much
	}
	return false
}

// findAllLost looks for a seed with which every trial is lost. One in 500 is, if a
// program seeds each trial alike. It is for those whose calls of srand are not known.
func (e *exam) findAllLost(first figure) (figure, bool) {
	for seed := fewSeeds + 1; seed <= 3000 && first.run.seeds == nil && e.spent < budget/3 && !e.over; seed++ {
		if single := e.simulate(1, seed); single != nil && single[0].Percent == 0 {
			many := e.simulate(trials, seed)
			return append(many, figure{})[0], many != nil && many[0].Percent == 0
		}
	}
	return figure{}, false
}

// checkSingles checks runs of one trial, which show a loop that runs one time too
// many or too few.
func (e *exam) checkSingles(singles []figure) {
	if i := slices.IndexFunc(singles, func(f figure) bool { return !allOrNothing(f.Percent) }); i >= 0 {
		e.blameFigure(judge.Trials, singles[i], e.howToRun(singles[i].run, "run"), "; one trial gives 100% or 0%")
	} else if len(singles) == fewSeeds && all(singles, func(p float64) bool { return p == 0 }) {
		e.blameFigure(judge.Trials, singles[0], e.howToRun(singles[0].run, "run"), fmt.Sprintf(", and the same for seeds 2 to %d, as if no trial were played", fewSeeds))
	}
}

// checkRepeats checks that the seeds from 1 up give their figures again, under
// another clock than when those ended.
func (e *exam) checkRepeats(figures []figure, ended time.Time) {
	if seeds := figures[0].run.seeds; seeds == nil || e.built.OtherClock || !slices.Contains([]int64{1, toolchain.Chosen}, seeds[len(seeds)-1]) {
		e.waitPast(ended)
	}
	for i, again := range e.simulate(trials, count(1, len(figures))...) {
		if f := figures[i]; again.Percent != f.Percent {
			e.blameFigure(judge.Seed, f, e.howToRunAgain(f.run), fmt.Sprintf(", and at another time %.20s%%", again.Figure))
		}
	}
}

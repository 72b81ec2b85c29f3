package exam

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
	trials           = 10_000 // in a run; the most that the handout shows
	fewSeeds         = 10     // two seeds give the same figure less than one time in ten
	usualSimulations = 36     // the runs that a sound program usually gets
	maxRuns          = 1000
	runsPerLook      = 20 // at the statistics
)

// A simulationExam is the exam of question 4.
type simulationExam struct {
	*exam
	howTo howTo
}

// A figure is a run of question 4 that printed one.
type figure struct {
	run run
	judge.Simulation
}

func examineSimulation(base *exam) {
	e := simulationExam{base, base.defaultHowTo()}
	figures := e.simulate(trials, seedsFrom(1, fewSeeds)...)
	ended := time.Now()
	if len(figures) == fewSeeds && !e.checkFigures(figures) {
		return
	}
	e.checkSingles(e.simulate(1, seedsFrom(1, fewSeeds)...))
	if len(figures) == 0 {
		return
	}
	e.checkRepeats(figures[:min(len(figures), fewSeeds/2)], ended)
	e.checkRate(figures)
	e.checkFirstAtKeyboard(figures[0])
}

// simulate returns the figures for the seeds, up to the first run that gives none.
func (e simulationExam) simulate(trials int, seeds ...int) []figure {
	var figures []figure
	for _, seed := range seeds {
		r, ok := e.run(job{
			name:  fmt.Sprintf("with trials = %d and seed = %d", trials, seed),
			size:  trials + seed,
			steps: 1,
			input: judge.Input([]int{trials, seed}),
		})
		if !ok {
			break
		}
		f := figure{r, judge.Simulate(trials, seed, r.Output, r.Broke())}
		e.timer.learn(r, 1)
		for _, fault := range e.conclude(r, &f.Transcript) {
			e.findings.add(fault, r, &f.Transcript, func() string { return e.howTo.run(r, "run") })
		}
		broke := r.Broke() && !f.AsksOn
		if f.Figure == "" || broke {
			e.over = true
			break
		}
		figures = append(figures, f)
	}
	return figures
}

// seedsFrom returns n seeds, from first up.
func seedsFrom(first, n int) []int {
	seeds := make([]int, n)
	for i := range seeds {
		seeds[i] = first + i
	}
	return seeds
}

// blame keeps a finding about f. Its detail gives the figure, and goes on as for Printf.
func (e simulationExam) blame(rule *judge.Rule, f figure, howToRepeat, format string, args ...any) {
	detail := fmt.Sprintf("it printed %.20s%%", f.Figure) + fmt.Sprintf(format, args...)
	fault := judge.Fault{Rule: rule, Detail: detail, At: f.At}
	e.findings.add(fault, f.run, &f.Transcript, func() string { return howToRepeat })
}

// all reports whether something holds of every figure.
func all(figures []figure, holds func(percent float64) bool) bool {
	return !slices.ContainsFunc(figures, func(f figure) bool { return !holds(f.Percent) })
}

func is(want float64) func(float64) bool {
	return func(percent float64) bool { return percent == want }
}

func isAllOrNothing(percent float64) bool { return percent == 0 || percent == 100 }
func isWhole(percent float64) bool        { return percent == math.Trunc(percent) }
func isNearlyOne(percent float64) bool    { return 0.9 < percent && percent <= 1 }

// checkFigures finds the faults that show in a few seeds' figures. It reports whether
// they are fit for statistics.
func (e simulationExam) checkFigures(figures []figure) (fit bool) {
	first := figures[0]
	allSame := all(figures, is(first.Percent))
	isPrecise := first.Decimals >= 2 // or else the rounding hides too much
	runSeeds := e.howTo.runSeeds(fewSeeds)
	switch {
	case len(first.run.seeds) == toolchain.MaxSeeds:
		e.blame(judge.SeedOnce, first, e.howTo.run(first.run, "print a line at each call of srand, and run"),
			", and called srand %d times or more; call it once, before the first trial", toolchain.MaxSeeds)
	case all(figures, isNearlyOne) && first.Decimals > 0:
		e.blame(judge.Percent, first, runSeeds,
			", and at most 1%% for seeds 2 to %d; is the factor of 100 missing?", fewSeeds)
	case all(figures, isAllOrNothing) && !allSame:
		e.blame(judge.SeedOnce, first, runSeeds,
			", and 100%% or 0%% for seeds 2 to %d, as if every trial were the same game", fewSeeds)
	case all(figures, is(100)):
		e.explainNoLosses(first)
	case all(figures, isWhole) && first.Decimals > 0:
		e.blame(judge.Division, first, runSeeds,
			", and a whole number for seeds 2 to %d; is an int divided by an int?", fewSeeds)
	case allSame && isPrecise:
		e.explainSameFigure(first)
	default:
		return isPrecise
	}
	return false
}

// explainNoLosses finds out why the smart player won every trial with the first seeds.
func (e simulationExam) explainNoLosses(first figure) {
	if first.run.seeds == nil { // or else checkFigures has counted the calls of srand
		if lost, ok := e.findAllLost(); ok {
			e.blame(judge.SeedOnce, lost, e.howTo.run(lost.run, "run"),
				", and 100%% for seeds 1 to %d, as if every trial were the same game", fewSeeds)
			return
		}
	}
	e.blame(judge.Chance, first, e.howTo.runSeeds(fewSeeds),
		", and the same for seeds 2 to %d, so the random player never won; "+
			"can it make every take from 1 to M, and does each trial draw its own N and M?", fewSeeds)
}

// findAllLost looks for a seed with which every trial is lost. If a program seeds each
// trial alike, about one seed in 500 is such.
func (e simulationExam) findAllLost() (figure, bool) {
	const lastSeed = 3000
	for seed := fewSeeds + 1; seed <= lastSeed && e.timer.spent < leastBudget/3 && e.canRun(); seed++ {
		single := e.simulate(1, seed)
		if single == nil || single[0].Percent != 0 {
			continue
		}
		many := e.simulate(trials, seed)
		if many == nil {
			break
		}
		return many[0], many[0].Percent == 0
	}
	return figure{}, false
}

// explainSameFigure finds out why the first seeds all gave one figure.
func (e simulationExam) explainSameFigure(first figure) {
	far := e.simulate(trials, 100_000, 200_000, 300_000, 400_000, 500_000)
	seedsWereCounted := first.run.seeds != nil
	if all(far, is(first.Percent)) || seedsWereCounted {
		e.blame(judge.Seed, first, e.howTo.runSeeds(fewSeeds), ", and the same for seeds 2 to %d", fewSeeds)
		return
	}
	e.blame(judge.SeedOnce, first, e.howTo.runSeeds(fewSeeds),
		", and the same for seeds 2 to %d, though not for seeds far apart; "+
			"is each trial seeded with the seed plus its number?", fewSeeds)
}

// checkSingles checks runs of one trial, which show a loop that runs one time too
// many or too few.
func (e simulationExam) checkSingles(singles []figure) {
	for _, f := range singles {
		if !isAllOrNothing(f.Percent) {
			e.blame(judge.Trials, f, e.howTo.run(f.run, "run"), "; one trial gives 100%% or 0%%")
			return
		}
	}
	if len(singles) == fewSeeds && all(singles, is(0)) {
		e.blame(judge.Trials, singles[0], e.howTo.run(singles[0].run, "run"),
			", and the same for seeds 2 to %d, as if no trial were played", fewSeeds)
	}
}

// checkRepeats checks that the seeds from 1 up give their figures again, even when the
// clock has moved on from the time that those runs ended.
func (e simulationExam) checkRepeats(figures []figure, ended time.Time) {
	if e.mayUseClock(figures[0].run) {
		e.waitPast(ended)
	}
	for i, again := range e.simulate(trials, seedsFrom(1, len(figures))...) {
		if f := figures[i]; again.Percent != f.Percent {
			e.blame(judge.Seed, f, e.howTo.runAgain(f.run), ", and at another time %.20s%%", again.Figure)
		}
	}
}

// mayUseClock reports whether r, in which the seed typed was 1, may depend on the clock.
func (e simulationExam) mayUseClock(r run) bool {
	if r.seeds == nil || e.built.OtherClock {
		return true
	}
	last := r.seeds[len(r.seeds)-1]
	return last != 1 && last != toolchain.Chosen
}

// checkRate adds to figures, which are those of the seeds from 1 up, until the win rate is
// clearly right or wrong.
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

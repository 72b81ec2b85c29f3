package grade

import (
	"fmt"
	"math"
	"sync"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/lab"
	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

// This file is the statistics of question 4. They are in standard deviations of one
// sound run's figure, of which a fixed starter moves the mean by 0.67.
const (
	maxRuns     = 1000
	runsPerLook = 20

	guilty   = 6    // standard errors at which a mean or a spread is wrong
	innocent = 3    // and by which it must be clear of a fault for the runs to stop
	allowed  = 0.25 // an error of the mean that is never wrong, as from rounding

	leastShift  = 0.37 // of the mean, by a fault that must not be missed
	leastSpread = 1.45 // times the variance, by a starter that is drawn once a run
)

// winRate returns the percentage that the smart player wins against random.
func winRate(random sticks.Strategy) func() float64 {
	return sync.OnceValue(func() (sum float64) {
		for start, p := range lab.Deals() {
			chance, _ := arena.WinChance(start, sticks.Player2, random, sticks.Smart{}) // every deal is valid
			sum += p * chance
		}
		return 100 * sum
	})
}

// The handout does not say that the random player's takes are even. Of the usual ways
// to draw one, only those that draw from the whole pile change the smart player's rate.
var (
	evenRate      = winRate(sticks.Random{})
	wholePileRate = []func() float64{winRate(wholePile{spare: 1}), winRate(wholePile{spare: 0})}
)

// A wholePile draws from 1 to all but spare sticks, and cuts that down to what is sensible.
type wholePile struct {
	sticks.Player // only its chances are asked for
	spare         int
}

func (w wholePile) Chances(p sticks.Position) ([]sticks.Chance, error) {
	chances, err := sticks.Random{}.Chances(p)
	sides := max(p.Left-w.spare, 1)
	for i := range chances {
		if chances[i].P = 1 / float64(sides); i == len(chances)-1 {
			chances[i].P *= float64(sides - i)
		}
	}
	return chances, err
}

// variance returns that of a run's figure, where percent of the trials are won.
func variance(percent float64) float64 { return percent * (100 - percent) / trials }

// A sample is what some figures say of the program, beside the nearest sound one.
type sample struct {
	n, mean float64
	rate    float64 // the sound one's
	spread  float64 // their variance, over what chance gives
}

func newSample(figures []figure) sample {
	s := sample{n: float64(len(figures)), rate: evenRate()}
	for _, f := range figures {
		s.mean += f.Percent / s.n
	}
	for _, rate := range wholePileRate {
		if s.mean < evenRate()-1 && math.Abs(s.mean-rate()) < math.Abs(s.mean-s.rate) {
			s.rate = rate()
		}
	}
	for _, f := range figures {
		s.spread += (f.Percent - s.mean) * (f.Percent - s.mean) / max(s.n-1, 1) / max(variance(s.rate), variance(s.mean))
	}
	return s
}

// margin returns how far from a sound rate the mean may be. The mean of only a few
// runs is far from normal, and gets more.
func (s sample) margin(rate float64) float64 {
	return math.Sqrt(variance(rate)) * max(guilty/math.Sqrt(s.n)+2/s.n, allowed)
}

// tooSpread applies Wilson and Hilferty's approximation of chi-squared.
func (s sample) tooSpread() bool {
	v := 2 / (9 * (s.n - 1))
	return s.n >= runsPerLook && s.spread > math.Pow(1-v+guilty*math.Sqrt(v), 3)
}

// shift returns how far percent is from the sound rate.
func (s sample) shift(percent float64) float64 {
	return math.Abs(percent-s.rate) / math.Sqrt(variance(s.rate))
}

func (s sample) meanIsClear() bool { return s.shift(s.mean)+innocent/math.Sqrt(s.n) < leastShift }

func (s sample) clearlyRight() bool {
	return s.meanIsClear() && s.spread < leastSpread*(1-innocent*math.Sqrt(1.8/s.n))
}

// clearedByLongRuns is the quick way to clear a sound program, since a starter that is
// drawn once shows plainly in one long run. The handout asks for no such run, so one
// that goes wrong counts for nothing.
func (e *exam) clearedByLongRuns(s sample) bool {
	const long = 100 // runs' worth of trials
	for seed := 1; seed <= 3 && e.pace*long/2 < e.Timeout && e.spent < budget/2; seed++ {
		r := e.runAside(job{input: judge.Input([]int{long * trials, maxRuns + seed})}, toolchain.Setup{}, 5*e.Timeout)
		f := judge.Simulate(long*trials, maxRuns+seed, r.Output, r.Broke())
		if f.Figure == "" || !(s.shift(f.Percent) < leastShift) {
			return false
		}
		if s.mean, s.n = (s.mean*s.n+f.Percent*long)/(s.n+long), s.n+long; s.meanIsClear() {
			return true
		}
	}
	return false
}

// checkRate adds to figures, which are of the seeds from 1 up, until they are clearly
// right or wrong.
func (e *exam) checkRate(figures []figure) {
	for {
		figures = append(figures, e.simulate(trials, count(len(figures)+1, runsPerLook-len(figures)%runsPerLook)...)...)
		s := newSample(figures)
		blame := func(rule *judge.Rule, format string, args ...any) {
			e.blameFigure(rule, figures[0], e.howToRunSeeds(len(figures)), fmt.Sprintf(", and for seeds 1 to %d ", len(figures))+fmt.Sprintf(format, args...))
		}
		switch margin := s.margin(evenRate()); {
		case s.tooSpread():
			blame(judge.Deal, "figures with %.1f times the variance that chance gives; is something drawn once, outside the loop?", s.spread)
		case !(math.Abs(s.mean-s.rate) <= s.margin(s.rate)):
			blame(judge.Chance, "a mean of %.3f%%; a sound program with even takes gives %.3f%% to %.3f%%: are N, M and the starter drawn as the handout says, and do both players keep its rules?", s.mean, evenRate()-margin, min(evenRate()+margin, 100))
		case s.n == runsPerLook && e.clearedByLongRuns(s):
		case !s.clearlyRight() && len(figures) < maxRuns && !e.over && e.err == nil:
			continue
		}
		return
	}
}

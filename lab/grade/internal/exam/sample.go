package exam

import (
	"math"
	"sync"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/lab"
)

// This file is the statistics of question 4.

// These are in standard errors.
const (
	rejectSigmas = 6 // a mean or a spread that is so far out is wrong
	acceptSigmas = 3 // one that is so far from any fault's is right
)

// These are in standard deviations of one sound run's figure. For scale, a fixed
// starter shifts the mean by 0.67.
const (
	allowedShift = 0.25 // is never wrong, since rounding can cause it
	leastShift   = 0.37 // the smallest shift by a fault that must not be missed
)

// leastSpread is the factor by which a starter that is drawn once a run raises the variance.
const leastSpread = 1.45

// winRate returns a function that gives the percentage that the smart player wins
// against random.
func winRate(random sticks.Strategy) func() float64 {
	return sync.OnceValue(func() float64 {
		sum := 0.0
		for start, p := range lab.Deals() {
			chance, _ := arena.WinChance(start, sticks.Player2, random, sticks.Smart{}) // every deal is valid
			sum += p * chance
		}
		return 100 * sum
	})
}

// The handout does not say that the random player's takes are equally likely. Of the usual
// ways to draw one, only those that draw from the whole pile change the smart player's rate.
var (
	evenRate       = winRate(sticks.Random{})
	wholePileRates = []func() float64{winRate(wholePile{spare: 1}), winRate(wholePile{spare: 0})}
)

// A wholePile draws from 1 to all but spare sticks. If that is too many, it makes the
// largest sensible take.
type wholePile struct {
	sticks.Player // only its chances are asked for
	spare         int
}

func (w wholePile) Chances(p sticks.Position) ([]sticks.Chance, error) {
	chances, err := sticks.Random{}.Chances(p)
	if err != nil {
		return nil, err
	}
	draws := max(p.Left-w.spare, 1)
	for i := range chances {
		chances[i].P = 1 / float64(draws)
	}
	last := len(chances) - 1
	chances[last].P *= float64(draws - last)
	return chances, nil
}

// variance returns that of a run's figure, where percent of the trials are won.
func variance(percent float64) float64 { return percent * (100 - percent) / trials }

// A sample sums up a program's figures.
type sample struct {
	n, mean float64
	rate    float64 // of the sound program that is nearest
	spread  float64 // their variance, as a multiple of what chance gives
}

func newSample(figures []figure) sample {
	s := sample{n: float64(len(figures))}
	for _, f := range figures {
		s.mean += f.Percent / s.n
	}
	s.rate = nearestRate(s.mean)
	squares := 0.0
	for _, f := range figures {
		squares += (f.Percent - s.mean) * (f.Percent - s.mean)
	}
	byChance := max(variance(s.rate), variance(s.mean))
	s.spread = squares / max(s.n-1, 1) / byChance
	return s
}

// nearestRate returns the sound rate that is nearest to mean.
func nearestRate(mean float64) float64 {
	nearest := evenRate()
	if mean >= nearest-1 {
		return nearest // the others are far lower, and take time to compute
	}
	for _, rate := range wholePileRates {
		if math.Abs(mean-rate()) < math.Abs(mean-nearest) {
			nearest = rate()
		}
	}
	return nearest
}

// meanIsPossible reports whether a sound program may give the mean.
func (s sample) meanIsPossible() bool {
	forFewRuns := 2 / s.n // whose mean is far from normal
	return s.shift(s.mean) <= max(rejectSigmas/math.Sqrt(s.n)+forFewRuns, allowedShift)
}

// tooSpread applies Wilson and Hilferty's approximation of chi-squared.
func (s sample) tooSpread() bool {
	v := 2 / (9 * (s.n - 1))
	limit := math.Pow(1-v+rejectSigmas*math.Sqrt(v), 3)
	return s.n >= runsPerLook && s.spread > limit
}

// shift returns how many standard deviations percent is from the sound rate.
func (s sample) shift(percent float64) float64 {
	return math.Abs(percent-s.rate) / math.Sqrt(variance(s.rate))
}

// meanIsClear reports whether the mean is clearly nearer than any fault would leave it.
func (s sample) meanIsClear() bool { return s.shift(s.mean)+acceptSigmas/math.Sqrt(s.n) < leastShift }

// spreadIsClear reports whether the spread is clearly less than any fault's.
func (s sample) spreadIsClear() bool {
	standardError := math.Sqrt(1.8 / s.n) // of that fault's spread, as a share of it
	return s.spread < leastSpread*(1-acceptSigmas*standardError)
}

package exam

import (
	"testing"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade/internal/judge"
)

// alternating returns the sample of n figures that lie on either side of mean, by step.
func alternating(n int, mean, step float64) sample {
	figures := make([]figure, n)
	for i := range figures {
		figures[i].Simulation = judge.Simulation{Percent: mean + step}
		step = -step
	}
	return newSample(figures)
}

// A sound program has a mean of 99.8105, and a standard deviation of 0.0435.
func TestSample(t *testing.T) {
	tests := []struct {
		reason              string
		sample              sample
		possible, tooSpread bool
	}{
		{"sound", alternating(1000, 99.8105, 0.0435), true, false},
		{"a hundredth off, as from rounding, however many runs", alternating(1000, 99.8005, 0.0435), true, false},
		{"a fixed starter", alternating(1000, 99.84, 0.0435), false, false},
		{"which a few runs cannot show", alternating(20, 99.84, 0.0435), true, false},
		{"a starter that is drawn once", alternating(1000, 99.8105, 0.0525), true, true},
	}
	for _, tt := range tests {
		expect.Equal(t, tt.sample.meanIsPossible(), tt.possible, "%s: meanIsPossible()", tt.reason)
		expect.Equal(t, tt.sample.tooSpread(), tt.tooSpread, "%s: tooSpread()", tt.reason)
	}
}

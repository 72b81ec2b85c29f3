// Package lab7 states Lab 7's bounds on N, the sticks in the pile, and on M, the
// most in one take.
package lab7

import "math"

// The fixed bounds.
const (
	MinN = 10
	MaxN = 100 // in question 4 only
	MinM = 2
)

// MaxM returns the largest M for n sticks, which is the floor of the square root of
// n. n must not be negative.
func MaxM(n int) int {
	m := int(math.Sqrt(float64(n)))
	if m*m > n { // n was just under a square, and rounded up to it
		m--
	}
	return m
}

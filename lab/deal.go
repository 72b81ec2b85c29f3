package lab

import (
	"iter"
	"math"
	"math/rand/v2"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/draw"
)

// Lab 7's bounds on N, the sticks in the pile, and M, the most in one take.
const (
	minN = 10
	maxN = 100 // in question 4 only
	minM = 2
)

// maxM returns the floor of the square root of n, which is not negative.
func maxM(n int) int {
	m := int(math.Sqrt(float64(n)))
	if m*m > n { // n was just under a square, and rounded up to it
		m--
	}
	return m
}

// roots has maxM of each N that Deal draws. Every trial waits for one, and a
// square root would add a tenth to its time.
var roots = func() (roots [maxN + 1]int) {
	for n := range roots {
		roots[n] = maxM(n)
	}
	return roots
}()

// Deal returns the start of one trial of question 4. It draws, in order, N
// sticks from 10 to 100, a largest take from 2 to floor(√N), and the starter.
// A nil src is an automatically seeded one.
func Deal(src rand.Source) sticks.Position {
	n := minN + draw.Pick(src, maxN-minN+1)
	m := minM + draw.Pick(src, roots[n]-minM+1)
	if n < minN || m < minM { // a Picker answered out of range
		return sticks.Position{}
	}
	return sticks.Position{Rules: sticks.UpTo(m), Left: n, Turn: sticks.Toss(src)}
}

// Deals returns every start that [Deal] gives, with its chance under a perfect
// source.
func Deals() iter.Seq2[sticks.Position, float64] {
	return func(yield func(sticks.Position, float64) bool) {
		for n := minN; n <= maxN; n++ {
			chance := 1 / float64((maxN-minN+1)*(maxM(n)-minM+1)*2)
			for m := minM; m <= maxM(n); m++ {
				for turn := sticks.Player1; turn <= sticks.Player2; turn++ {
					if !yield(sticks.Position{Rules: sticks.UpTo(m), Left: n, Turn: turn}, chance) {
						return
					}
				}
			}
		}
	}
}

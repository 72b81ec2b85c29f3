package lab

import (
	"iter"
	"math/rand/v2"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/draw"
	"github.com/sticks/sticks/lab/internal/lab7"
)

// roots has the largest M for each N that Deal draws. Every trial needs one, and a
// square root would add a tenth to its time.
var roots = func() (roots [lab7.MaxN + 1]int) {
	for n := range roots {
		roots[n] = lab7.MaxM(n)
	}
	return roots
}()

// Deal returns the start of one trial of question 4. It draws, in order, N
// sticks from 10 to 100, a largest take from 2 to floor(√N), and the starter.
// A nil src is an automatically seeded one.
func Deal(src rand.Source) sticks.Position {
	n := lab7.MinN + draw.Pick(src, lab7.MaxN-lab7.MinN+1)
	m := lab7.MinM + draw.Pick(src, roots[n]-lab7.MinM+1)
	if n < lab7.MinN || m < lab7.MinM { // a Picker answered out of range
		return sticks.Position{}
	}
	return sticks.Position{Rules: sticks.UpTo(m), Left: n, Turn: sticks.Toss(src)}
}

// Deals returns every start that [Deal] gives, with its chance under a perfect
// source.
func Deals() iter.Seq2[sticks.Position, float64] {
	return func(yield func(sticks.Position, float64) bool) {
		for n := lab7.MinN; n <= lab7.MaxN; n++ {
			chance := 1 / float64((lab7.MaxN-lab7.MinN+1)*(lab7.MaxM(n)-lab7.MinM+1)*2)
			for m := lab7.MinM; m <= lab7.MaxM(n); m++ {
				for turn := sticks.Player1; turn <= sticks.Player2; turn++ {
					if !yield(sticks.Position{Rules: sticks.UpTo(m), Left: n, Turn: turn}, chance) {
						return
					}
				}
			}
		}
	}
}

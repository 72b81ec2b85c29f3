package sticks

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// LostPiles returns the first piles from which the player to move loses, as text
// for a person: "1, 5, 9, ..." under UpTo(3), or "3 to 5, 11 to 13, 19 to 21, ..."
// under Between(3, 5). It looks through at most 2^20 piles, and fewer for a set of
// very many takes. The error is that of invalid rules.
func LostPiles(r Rules) (string, error) {
	if err := r.check(); err != nil {
		return "", err
	}
	// A range has one run of lost piles in each period, and three show the pattern.
	runs, look := 3, maxChartPile
	if v := r.variant; !v.isRange() {
		runs, look = 8, min(look, 1<<27/len(v.set.Takes))
	}
	lost := func(n int) bool {
		s, _ := Solve(Position{r, n, Player1}) // its table reaches further than look
		return s.Winner == Player2
	}
	var items []string
	first := r.variant.reserve // no smaller pile is lost
	end := first + min(look, math.MaxInt-first)
	for n := first; runs > 0 && n < end; n++ {
		if !lost(n) {
			continue
		}
		from := n
		for n+1 < end && lost(n+1) {
			n++
		}
		switch runs--; n - from {
		case 0:
			items = append(items, strconv.Itoa(n))
		case 1:
			items = append(items, strconv.Itoa(from), strconv.Itoa(n))
		default:
			items = append(items, fmt.Sprintf("%d to %d", from, n))
		}
	}
	return strings.Join(append(items, "..."), ", "), nil
}

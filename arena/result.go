package arena

import (
	"fmt"
	"math"

	"github.com/sticks/sticks"
)

// A Result counts the games of a [Series]. It is a value that works with ==.
type Result struct {
	wins [sticks.Player2 + 1]int64 // by seat
}

// Games returns how many games were finished.
func (r Result) Games() int64 { return r.wins[sticks.Player1] + r.wins[sticks.Player2] }

// Wins returns how many games s won.
func (r Result) Wins(s sticks.Seat) int64 {
	if uint(s) >= uint(len(r.wins)) {
		return 0
	}
	return r.wins[s]
}

// Rate returns the share of the games that s won, or 0 if there were none.
func (r Result) Rate(s sticks.Seat) float64 { return rate(r.Wins(s), r.Games()) }

// Interval returns the 95% Wilson interval for the chance that s wins a game.
// With no games it is 0 to 1.
func (r Result) Interval(s sticks.Seat) (lo, hi float64) { return wilson(r.Wins(s), r.Games()) }

// String returns a line such as "Player 1 won 22 games, and Player 2 won 9978".
func (r Result) String() string {
	return fmt.Sprintf("%v won %d games, and %v won %d",
		sticks.Player1, r.wins[sticks.Player1], sticks.Player2, r.wins[sticks.Player2])
}

// Equal reports whether r == other.
func (r Result) Equal(other Result) bool { return r == other }

func rate(wins, games int64) float64 {
	if games <= 0 {
		return 0
	}
	return float64(wins) / float64(games)
}

func wilson(wins, games int64) (lo, hi float64) {
	// The upper end is the mirror of the losses' lower end, so that an unbroken
	// run of either reaches 0 or 1 exactly.
	return wilsonLow(wins, games), 1 - wilsonLow(games-wins, games)
}

func wilsonLow(wins, games int64) float64 {
	if wins <= 0 {
		return 0
	}
	const z = 1.959963984540054 // the normal distribution's 97.5th percentile
	w, n := float64(wins), float64(games)
	return (w + z*z/2 - z*math.Sqrt(w*(n-w)/n+z*z/4)) / (n + z*z)
}

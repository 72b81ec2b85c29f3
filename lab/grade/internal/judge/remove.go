package judge

import (
	"fmt"
	"strings"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

// A Call is the arguments of Lab 21's remove_sticks.
type Call struct {
	Row    string
	Number int
	Side   sticks.Seat
}

// String returns the call in Python.
func (c Call) String() string {
	return fmt.Sprintf("remove_sticks(%q, %d, %d)", c.Row, c.Number, c.Side)
}

// Calls returns every legal call on a row of up to ten, the smallest first.
func Calls() (calls []Call) {
	for length := 1; length <= 10; length++ {
		for standing := length; standing > 0; standing-- {
			for left := range length - standing + 1 {
				right := length - standing - left
				row := strings.Repeat("_", left) + strings.Repeat("|", standing) + strings.Repeat("_", right)
				for n := 1; n <= min(3, standing); n++ {
					calls = append(calls, Call{row, n, sticks.Player1}, Call{row, n, sticks.Player2})
				}
			}
		}
	}
	return calls
}

// RemoveSticks returns a note on whether results, as Python shows them, are right
// for Calls.
func RemoveSticks(results []string) string {
	for i, c := range Calls() {
		want, _ := lab.RemoveSticks(c.Row, c.Number, c.Side) // each call is legal
		if i == len(results) {
			return fmt.Sprintf("%v does not return", c)
		}
		if results[i] != "'"+want+"'" {
			return fmt.Sprintf("%v gives %.200s; by the handout's Hint it must return '%s'", c, results[i], want)
		}
	}
	return "remove_sticks is right for every row of up to 10 sticks"
}

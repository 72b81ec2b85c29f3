package sticks_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
)

const tooLong = ", and more in a pattern too long to show"

func TestLostPiles(t *testing.T) {
	for rules, want := range map[sticks.Rules]string{
		upTo3:                                "1, 5, 9, ...",
		sticks.UpTo(5):                       "1, 7, 13, ...",
		upTo3.WithLastWins():                 "0, 4, 8, ...",
		sticks.Between(2, 5):                 "2, 3, 9, 10, 16, 17, ...",
		sticks.Between(3, 5):                 "3 to 5, 11 to 13, 19 to 21, ...",
		sticks.OneOf(1, 3, 4).WithLastWins(): "0, 2, 7, 9, 14, 16, 21, 23, ...",
		sticks.UpTo(math.MaxInt):             "1, ...",
		sticks.UpTo(3000000):                 "1, 3000002, 6000003, ...",
		sticks.Between(400000, 500000):       "400000 to 799999, 1300000 to 1699999, 2200000 to 2599999, ...",
		sticks.OneOf(1, 100):                 "1, 3, 5, 7, 9, 11, 13, 15" + tooLong,
		sticks.OneOf(1e9, 2e9):               "1000000000 to at least 1001048575" + tooLong,

		sticks.Between(math.MaxInt-5, math.MaxInt): fmt.Sprint(math.MaxInt-5, " to at least ", math.MaxInt, ", ..."),
	} {
		got, err := sticks.LostPiles(rules)
		expect.OK(t, err)
		expect.Equal(t, got, want, "LostPiles(%v)", rules)
	}
	_, err := sticks.LostPiles(sticks.UpTo(0))
	expect.Error(t, err, sticks.ErrInvalid, "", "LostPiles(UpTo(0))")
}

func TestLostPilesAgainstMinimax(t *testing.T) {
	for _, rules := range smallRules(6) {
		text, err := sticks.LostPiles(rules)
		expect.OK(t, err)
		var got, want []int
		text = strings.TrimSuffix(text, ", ...")
		text = strings.TrimSuffix(text, tooLong)
		for item := range strings.SplitSeq(text, ", ") {
			var from, to int
			fmt.Sscanf(item, "%d to %d", &from, &to)
			for n := from; n <= max(from, to); n++ {
				got = append(got, n)
			}
		}
		for n, s := range minimax(rules, got[len(got)-1]) {
			if s.Winner == sticks.Player2 {
				want = append(want, n)
			}
		}
		expect.Equal(t, got, want, "the piles of LostPiles(%v)", rules)
	}
}

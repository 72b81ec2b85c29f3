package sticks_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
)

// minimax solves every pile up to maxPile for Player1, by trying every take.
// It knows nothing of periods, or of how one ending reduces to the other.
func minimax(rules sticks.Rules, maxPile int) []sticks.Solution {
	takes := slices.Collect(at(rules, maxPile).Takes())
	all := make([]sticks.Solution, maxPile+1)
	for left := range all {
		s := sticks.Solution{Winner: sticks.Player2}
		for _, take := range takes {
			if take > left {
				break
			}
			s.Take = takes[0]
			if all[left-take].Winner == sticks.Player2 {
				s = sticks.Solution{Winner: sticks.Player1, Take: take}
				break
			}
		}
		if s.Take == 0 && !rules.LastWins() { // the opponent moved last
			s.Winner = sticks.Player1
		}
		all[left] = s
	}
	return all
}

// checkSolve compares Solve and Smart with minimax, from the largest pile down.
func checkSolve(t *testing.T, rules sticks.Rules, maxPile int) {
	t.Helper()
	for left, want := range slices.Backward(minimax(rules, maxPile)) {
		p := at(rules, left)
		if left%2 == 1 {
			p.Turn, want.Winner = sticks.Player2, want.Winner.Other()
		}
		got, err := sticks.Solve(p)
		take, _ := sticks.Smart{}.Choose(p)
		if err != nil || got != want || take != want.Take {
			t.Errorf("%v: Solve = %v, %v and Smart takes %d, want %v", p, got, err, take, want)
			return
		}
	}
}

func bothEndings(r sticks.Rules) []sticks.Rules { return []sticks.Rules{r, r.WithLastWins()} }

// smallRules returns every set of takes from 1 to most, under both endings.
func smallRules(most int) []sticks.Rules {
	var all []sticks.Rules
	for mask := 1; mask < 1<<most; mask++ {
		takes := series(most, func(i int) int { return i })
		takes = slices.DeleteFunc(takes, func(take int) bool { return mask>>(take-1)&1 == 0 })
		all = append(all, bothEndings(sticks.OneOf(takes...))...)
	}
	return all
}

// largerRules returns seeded sets of takes up to 60, under both endings.
func largerRules(n int) []sticks.Rules {
	r := rand.New(rand.NewPCG(5, 6))
	var all []sticks.Rules
	for range n {
		all = append(all, bothEndings(sticks.OneOf(series(2+r.IntN(4), func(int) int { return 1 + r.IntN(60) })...))...)
	}
	return all
}

func TestSolveRanges(t *testing.T) {
	for hi := 1; hi <= 20; hi++ {
		for lo := 1; lo <= hi; lo++ {
			for _, rules := range bothEndings(sticks.Between(lo, hi)) {
				checkSolve(t, rules, 200)
			}
		}
	}
}

func TestSolveSmallSets(t *testing.T) {
	for _, rules := range smallRules(8) {
		checkSolve(t, rules, 200)
	}
}

func TestSolveRandomSets(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		most := 10 + r.IntN(150)
		for _, rules := range bothEndings(sticks.OneOf(series(2+r.IntN(5), func(int) int { return 1 + r.IntN(most) })...)) {
			checkSolve(t, rules, 10_000)
		}
	}
}

func TestSolveAcrossBlocks(t *testing.T) {
	for take := 50; take <= 130; take++ {
		for small := 1; small <= 7; small++ {
			checkSolve(t, sticks.OneOf(small, take), 500)
		}
	}
}

func TestSolveAcrossStretches(t *testing.T) {
	const stretch = 32 * 56 // the piles by which a table grows
	for _, near := range []int{stretch, 2 * stretch} {
		for take := near - 9; take <= near+9; take++ {
			checkSolve(t, sticks.OneOf(2, 61, take), 5*stretch)
		}
	}
}

// sieve says which piles up to maxPile are won, where moving last wins. Each lost pile
// marks those that reach it, a stretch at a time so that they fit in the processor's cache.
func sieve(takes []int, maxPile int) (won []bool) {
	const stretch = 1 << 18
	won = make([]bool, maxPile+1)
	var lost []int
	mark := func(pile, from, to int) {
		first, _ := slices.BinarySearch(takes, from-pile)
		for _, take := range takes[first:] {
			if pile+take >= to {
				return
			}
			won[pile+take] = true
		}
	}
	for from := 0; from < len(won); from += stretch {
		to := min(from+stretch, len(won))
		for _, pile := range lost {
			mark(pile, from, to)
		}
		for pile := from; pile < to; pile++ {
			if !won[pile] {
				lost = append(lost, pile)
				mark(pile, from, to)
			}
		}
	}
	return won
}

// TestSolvePublishedProblems checks the largest sets in print.
func TestSolvePublishedProblems(t *testing.T) {
	expect.Long(t)
	var primes []int
	for n := 2; n <= 20_000; n++ {
		if !slices.ContainsFunc(primes, func(p int) bool { return n%p == 0 }) {
			primes = append(primes, n)
		}
	}
	expect.Equal(t, len(primes), 2262, "the number of primes to 20,000")
	for pile, takes := range map[int][]int{1_000_000: primes, 6_500_000: series(2560, square)} {
		won := sieve(takes, pile)
		rules := sticks.OneOf(takes...).WithLastWins()
		for n := pile; n > 0; n -= 1 + (pile-n)/100 {
			s, err := sticks.Solve(at(rules, n))
			wrongTake := won[n] && won[n-s.Take]
			if err != nil || (s.Winner == sticks.Player1) != won[n] || wrongTake {
				t.Fatalf("Solve(%d takes, at %d) = %v, %v, want a win to be %v", len(takes), n, s, err, won[n])
			}
		}
	}
}

func TestSolveSquares(t *testing.T) {
	checkSolve(t, sticks.OneOf(series(1000, square)...), 20_000)
}

func TestSolveLatePeriod(t *testing.T) {
	// These repeat every 206 piles, but only from pile 817.
	rules := sticks.OneOf(1, 10, 28, 29).WithLastWins()
	checkSolve(t, rules, 10_000)
	for left, want := range minimax(rules, 2000)[1000:] {
		got, err := sticks.Solve(at(rules, 1000+left+(math.MaxInt-2000)/206*206))
		expect.OK(t, err)
		expect.Equal(t, got, want, "Solve(%v at a far pile like %d)", rules, 1000+left)
	}
}

func TestSolve(t *testing.T) {
	const top = math.MaxInt
	won := func(take int) sticks.Solution { return sticks.Solution{Winner: sticks.Player1, Take: take} }
	lost := func(take int) sticks.Solution { return sticks.Solution{Winner: sticks.Player2, Take: take} }
	tests := []struct {
		reason string
		p      sticks.Position
		want   sticks.Solution
	}{
		{"the maximum is inclusive", at(upTo3, 4), won(3)},
		{"a lost position takes one", at(upTo3, 21), lost(1)},
		{"the opponent is stuck with one stick", at(sticks.Between(2, 3).WithLastWins(), 4), won(3)},
		{"multiples of three are lost", at(sticks.UpTo(2).WithLastWins(), 9), lost(1)},
		{"the widest range", at(sticks.UpTo(top), top), won(top - 1)},
		{"the widest range, last wins", at(sticks.UpTo(top).WithLastWins(), top), won(top)},
		{"the largest only take", at(sticks.Between(top, top), top), lost(top)},
		{"the largest only take, last wins", at(sticks.Between(top, top).WithLastWins(), top), won(top)},
		{"a period that overflows an int", at(sticks.Between(top/2, top).WithLastWins(), top), won(top/2 + 2)},
		{"a period that shows only in a full table", at(sticks.OneOf(1, 16e6).WithLastWins(), 100*(16e6+1)-1), won(16e6)},
		{"a set with a huge take needs no huge table", at(sticks.OneOf(1, top), 1000), won(1)},
	}
	for _, tt := range tests {
		t.Run(tt.reason, func(t *testing.T) {
			got, err := sticks.Solve(tt.p)
			expect.OK(t, err)
			expect.Equal(t, got, tt.want, "Solve(%v)", tt.p)
		})
	}
}

func TestSolveLimits(t *testing.T) {
	expect.Long(t)
	tests := []struct {
		reason string
		rules  sticks.Rules
		limit  int
		names  string
	}{
		{"no period in sight", sticks.OneOf(6, 47, 80, 121, 127), 1 << 25, "33554432 piles"},
		{"many takes", sticks.OneOf(append(series(1023, func(i int) int { return 1<<24 + i }), 1)...), 1 << 24, "16777216 piles"},
	}
	for _, tt := range tests {
		t.Run(tt.reason, func(t *testing.T) {
			rules := tt.rules.WithLastWins()
			_, err := sticks.Solve(at(rules, math.MaxInt/2+1))
			expect.Error(t, err, sticks.ErrTooLarge, tt.names, "Solve(%s, at MaxInt/2+1)", tt.reason)
			_, err = sticks.Smart{}.Choose(at(rules, tt.limit+1))
			expect.Error(t, err, sticks.ErrTooLarge, tt.names, "Smart{}.Choose(%s, at %d)", tt.reason, tt.limit+1)
			_, _, err = sticks.Period(tt.rules)
			expect.Error(t, err, sticks.ErrTooLarge, tt.names, "Period(%s)", tt.reason)
			_, err = sticks.Solve(at(rules, tt.limit))
			expect.OK(t, err)
			checkSolve(t, rules, 500)
		})
	}
}

func TestSolveConcurrently(t *testing.T) {
	rules := sticks.OneOf(append(series(100, square), 7)...)
	want := minimax(rules, 8000)
	var wg sync.WaitGroup
	for step := 1; step <= 8; step++ {
		wg.Add(1)
		go func() {
			defer wg.Done()
			for left := 0; left < len(want); left += step {
				if got, err := sticks.Solve(at(rules, left)); err != nil || got != want[left] {
					t.Errorf("Solve(the squares and 7, at %d) = %v, %v, want %v", left, got, err, want[left])
					return
				}
				// Other sets come into the cache meanwhile.
				if _, err := sticks.Solve(at(sticks.OneOf(step, 10+left/10), 20)); err != nil {
					t.Error(err)
				}
			}
		}()
	}
	wg.Wait()
}

// periodByDefinition returns the least period that the last half of the piles up
// to maxPile has, if it comes there four times or more.
func periodByDefinition(rules sticks.Rules, maxPile int) (start, length int, ok bool) {
	all := minimax(rules, maxPile)
	for length := 1; length < maxPile/8; length++ {
		start := maxPile - length + 1
		for start > 0 && all[start-1].Winner == all[start-1+length].Winner {
			start--
		}
		if start < maxPile/2 {
			return start, length, true
		}
	}
	return 0, 0, false
}

func TestPeriod(t *testing.T) {
	for i, rules := range append(largerRules(50), smallRules(8)...) {
		maxPile := 500
		if i < 100 {
			maxPile = 40_000
		}
		wantStart, wantLength, ok := periodByDefinition(rules, maxPile)
		if start, length, err := sticks.Period(rules); !ok || err != nil || start != wantStart || length != wantLength {
			t.Errorf("Period(%v) = %d, %d, %v, want %d, %d", rules, start, length, err, wantStart, wantLength)
		}
	}
}

func TestPeriodAtTheEdges(t *testing.T) {
	tests := []struct {
		rules         sticks.Rules
		start, length int
		err           error
	}{
		{sticks.OneOf(1, 10, 28, 29).WithLastWins(), 817, 206, nil},
		{sticks.OneOf(3000, 9000), 0, 6000, nil},
		{sticks.UpTo(math.MaxInt - 1), 0, math.MaxInt, nil},
		{sticks.UpTo(math.MaxInt), 0, 0, sticks.ErrTooLarge},
		{sticks.UpTo(0), 0, 0, sticks.ErrInvalid},
	}
	for _, tt := range tests {
		start, length, err := sticks.Period(tt.rules)
		if start != tt.start || length != tt.length || !errors.Is(err, tt.err) {
			t.Errorf("Period(%v) = %d, %d, %v, want %d, %d, %v", tt.rules, start, length, err, tt.start, tt.length, tt.err)
		}
	}
}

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

		// Exactly two periods are shown, which is just enough.
		sticks.OneOf(4, 9, 29): "4 to 7, 12, 17 to 20, 25, 30 to 32, 37, 38, 43 to 45, 50, 51, ...",

		sticks.OneOf(1, 100):   "1, 3, 5, 7, 9, 11, 13, 15" + tooLong,
		sticks.OneOf(1e9, 2e9): "1000000000 to at least 1001048575" + tooLong,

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

package sticks_test

import (
	"math"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
)

// series returns f(1) to f(n).
func series(n int, f func(int) int) []int {
	takes := make([]int, n)
	for i := range takes {
		takes[i] = f(i + 1)
	}
	return takes
}

func square(i int) int { return i * i }

func TestRulesEquality(t *testing.T) {
	// Rules are equal within a group, and differ between groups.
	groups := [][]sticks.Rules{
		{upTo3, sticks.Between(1, 3), sticks.OneOf(3, 1, 2), sticks.OneOf(1, 1, 2, 3, 3)},
		{upTo3.WithLastWins(), sticks.OneOf(1, 2, 3).WithLastWins().WithLastWins()},
		{sticks.UpTo(4)},
		{sticks.Between(3, 3), sticks.OneOf(3)},
		{sticks.OneOf(1, 3, 4), sticks.OneOf(4, 3, 1, 4)},
		{sticks.OneOf(1, 2, 4)},
		{sticks.OneOf(1, 3, 4).WithLastWins()},
		{sticks.UpTo(5000), sticks.OneOf(series(5000, func(i int) int { return i })...)},
		{sticks.Between(math.MaxInt-1, math.MaxInt), sticks.OneOf(math.MaxInt, math.MaxInt-1), sticks.OneOf(math.MaxInt, math.MaxInt-1, math.MaxInt)},
		{{}, sticks.Rules{}.WithLastWins()},
	}
	for i, as := range groups {
		for j, bs := range groups {
			for _, a := range as {
				for _, b := range bs {
					if (a == b) != (i == j) || a.Equal(b) != (i == j) {
						t.Errorf("%v and %v: == is %v and Equal is %v, want %v", a, b, a == b, a.Equal(b), i == j)
					}
				}
			}
		}
	}
}

func TestRulesStayEqualAcrossCollections(t *testing.T) {
	var wg sync.WaitGroup
	for range 4 {
		wg.Add(1)
		go func() {
			defer wg.Done()
			for i := range 6 {
				kept := sticks.OneOf(2, 9, 11+i%3).WithLastWins()
				runtime.GC()
				if again := sticks.OneOf(2, 9, 11+i%3).WithLastWins(); again != kept {
					t.Errorf("%v made twice are not ==", kept)
				}
			}
		}()
	}
	wg.Wait()
}

func TestRulesAccessors(t *testing.T) {
	tests := []struct {
		rules    sticks.Rules
		min, max int
		lastWins bool
		text     string
	}{
		{upTo3, 1, 3, false, "1-3"},
		{sticks.UpTo(1), 1, 1, false, "1-1"},
		{sticks.Between(2, 5).WithLastWins(), 2, 5, true, "2-5 last-wins"},
		{sticks.OneOf(9, 2, 3, 4), 2, 9, false, "2,3,4,9"},
		{sticks.Between(5, 2).WithLastWins(), 0, 0, false, "invalid rules"},
		{sticks.Rules{}, 0, 0, false, "invalid rules"},
	}
	for _, tt := range tests {
		lo, hi := tt.rules.Bounds()
		expect.Equal(t, []int{lo, hi}, []int{tt.min, tt.max}, "%v.Bounds()", tt.rules)
		expect.Equal(t, tt.rules.LastWins(), tt.lastWins, "%v.LastWins()", tt.rules)
		expect.Equal(t, tt.rules.String(), tt.text, "%v.String()", tt.rules)
	}
}

func TestOneOfLeavesItsArgument(t *testing.T) {
	takes := []int{4, 1, 3}
	rules := sticks.OneOf(takes...)
	expect.Equal(t, takes, []int{4, 1, 3}, "the argument after OneOf(4, 1, 3)")
	takes[0] = 9
	expect.Equal(t, rules.String(), "1,3,4", "OneOf(4, 1, 3) after its argument changed")
}

func TestSetLimit(t *testing.T) {
	_, err := sticks.New(at(sticks.OneOf(series(1<<16, func(i int) int { return 2 * i })...), 9))
	expect.OK(t, err)
	_, err = sticks.New(at(sticks.OneOf(series(1<<16+1, func(i int) int { return 2 * i })...), 9))
	expect.Error(t, err, sticks.ErrTooLarge, "65536 takes", "New(a set of 65537 takes)")
}

func TestIsRange(t *testing.T) {
	for _, rules := range smallRules(6) {
		lo, hi := rules.Bounds()
		takes := slices.Collect(at(rules, hi).Takes())
		expect.Equal(t, rules.IsRange(), len(takes) == hi-lo+1, "IsRange of %v", rules)
	}
	for _, invalid := range []sticks.Rules{{}, sticks.UpTo(0), sticks.Between(3, 2), sticks.OneOf()} {
		expect.Equal(t, invalid.IsRange(), false, "IsRange of %#v", invalid)
	}
}

package sticks

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
)

const (
	maxChartPile = 1 << 20
	maxChartWork = 1 << 30 // bounds piles times takes, and so the time

	// maxListed is the most winning takes on one line of a chart's text.
	maxListed = 10
)

// A Chart is all that best play says about each pile up to some size. Make one
// with [NewChart]. It never changes, so goroutines may share it.
//
// A *Chart is a [Strategy] that wins in the fewest moves and loses in the most.
// A tie goes to the smallest take.
type Chart struct {
	rules Rules
	piles []charted
}

// A charted is what a Chart keeps of one pile, which is lost if nim is 0.
type charted struct{ nim, moves, take int32 }

// A Pile is what a [Chart] says about one pile.
type Pile struct {
	Won     bool  // for the player to move; a finished pile is as [Position.Winner] says
	Winning []int // every winning take, ascending
	Moves   int   // to the end, when the winner hurries and the loser stalls; 0 once over

	// Nim is the least number that is not the Nim of a pile one take away. For a
	// finished pile it is 0 if the pile is lost, and 1 if it is won. If moving last
	// wins, and only then, several piles played together have the XOR of their values.
	Nim int

	_ struct{}
}

// NewChart returns the chart of the piles from 0 to maxPile. It takes time in
// proportion to maxPile times the number of takes that are no larger. If that
// product is above 2^30, or maxPile above 2^20, it does no work and returns an
// error wrapping [ErrTooLarge].
func NewChart(r Rules, maxPile int) (*Chart, error) {
	top := Position{r, maxPile, Player1}
	if err := top.check(); err != nil {
		return nil, err
	}
	if maxPile > maxChartPile {
		return nil, fmt.Errorf("%w: a chart to pile %d, want at most %d", ErrTooLarge, maxPile, maxChartPile)
	}
	if n := r.count(maxPile); int64(n)*int64(maxPile) > maxChartWork {
		return nil, fmt.Errorf("%w: a chart of %d piles times %d takes, want at most %d", ErrTooLarge, maxPile, n, maxChartWork)
	}
	c := &Chart{r, make([]charted, maxPile+1)}
	takes := slices.Collect(top.Takes())
	reached := make([]int, len(takes)+2) // by nim value, the last pile from which a take led to it
	for n := range c.piles {
		if winner, over := (Position{r, n, Player1}).Winner(); !over {
			c.piles[n] = c.solve(n, takes[:r.count(n)], reached)
		} else if winner == Player1 {
			c.piles[n].nim = 1
		}
	}
	return c, nil
}

// solve returns the entry for pile n, given its takes and the entries below it.
func (c *Chart) solve(n int, takes, reached []int) charted {
	fastest, slowest := charted{moves: math.MaxInt32}, charted{}
	for _, take := range takes {
		to := c.piles[n-take]
		reached[to.nim] = n
		if to.nim == 0 && to.moves+1 < fastest.moves {
			fastest.moves, fastest.take = to.moves+1, int32(take)
		}
		if to.moves+1 > slowest.moves {
			slowest.moves, slowest.take = to.moves+1, int32(take)
		}
	}
	if reached[0] != n {
		return slowest
	}
	for reached[fastest.nim] == n {
		fastest.nim++
	}
	return fastest
}

// Pile returns what c says about a pile of n. The error wraps [ErrTooLarge] if n
// is past the chart, and [ErrInvalid] if it is negative.
func (c *Chart) Pile(n int) (Pile, error) {
	if err := c.check(n); err != nil {
		return Pile{}, err
	}
	p := c.piles[n]
	return Pile{Won: p.nim != 0, Winning: slices.Collect(c.winning(n)), Moves: int(p.moves), Nim: int(p.nim)}, nil
}

// check returns the reason that pile n is not on c, or nil.
func (c *Chart) check(n int) error {
	switch {
	case c == nil || c.piles == nil:
		return fmt.Errorf("%w: zero Chart, want one from NewChart", ErrInvalid)
	case n >= len(c.piles):
		return fmt.Errorf("%w: a pile of %d, but the chart ends at %d", ErrTooLarge, n, len(c.piles)-1)
	}
	return Position{c.rules, n, Player1}.check()
}

// winning returns the takes that win pile n, in ascending order.
func (c *Chart) winning(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for take := range (Position{c.rules, n, Player1}).Takes() {
			if c.piles[n-take].nim == 0 && !yield(take) {
				return
			}
		}
	}
}

// Choose returns the take that wins soonest or, from a lost pile, loses latest.
// The error wraps [ErrInvalid] for rules other than the chart's, and
// [ErrTooLarge] for a pile past it.
func (c *Chart) Choose(p Position) (int, error) {
	if !p.playable() {
		return 0, p.whyUnplayable()
	}
	if err := c.check(p.Left); err != nil {
		return 0, err
	}
	if p.Rules != c.rules {
		return 0, fmt.Errorf("%w: rules other than the chart's", ErrInvalid)
	}
	return int(c.piles[p.Left].take), nil
}

// Chances returns the take of Choose, with a chance of one.
func (c *Chart) Chances(p Position) ([]Chance, error) { return certain(c.Choose(p)) }

// String returns the chart in aligned columns: a heading, and a line for each
// pile. A line lists up to ten winning takes, and then "..." if there are more.
func (c *Chart) String() string {
	if c.check(0) != nil {
		return "invalid chart"
	}
	var b strings.Builder
	width := len(strconv.Itoa(len(c.piles))) // no number in a column is larger
	line := func(pile, outcome, moves, nim, takes string) {
		text := fmt.Sprintf("%*s  %-7s  %*s  %*s  %s", max(width, 4), pile, outcome, max(width, 5), moves, max(width, 3), nim, takes)
		b.WriteString(strings.TrimRight(text, " ") + "\n")
	}
	line("pile", "outcome", "moves", "nim", "winning takes")
	for n, p := range c.piles {
		outcome, takes := "lost", []string(nil)
		if p.nim != 0 {
			outcome = "won"
		}
		for take := range c.winning(n) {
			if len(takes) == maxListed {
				takes = append(takes, "...")
				break
			}
			takes = append(takes, strconv.Itoa(take))
		}
		line(strconv.Itoa(n), outcome, strconv.Itoa(int(p.moves)), strconv.Itoa(int(p.nim)), strings.Join(takes, ", "))
	}
	return b.String()
}

// MarshalJSON always fails, where JSON would otherwise write {} and lose c.
func (c Chart) MarshalJSON() ([]byte, error) {
	return nil, fmt.Errorf("%w: a Chart is not stored; keep its rules and size", ErrInvalid)
}

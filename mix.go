package sticks

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/sticks/sticks/internal/draw"
	"github.com/sticks/sticks/internal/odds"
)

// Mix returns a strategy that plays each turn as a with chance p, and otherwise
// as b. Mixing [Smart] with [Random] gives levels of difficulty.
//
// Each turn it draws once from src, out of 2^30, and a plays if the draw is
// below p * 2^30. A nil src is an automatically seeded one. Goroutines may
// share the strategy if they may share src, a and b.
//
// If p is not between 0 and 1, or a or b is nil, the strategy's methods return
// an error wrapping [ErrInvalid]. Past 2^20 takes, its Chances returns one
// wrapping [ErrTooLarge].
func Mix(src rand.Source, p float64, a, b Strategy) Strategy {
	return &mix{src, p, a, b}
}

type mix struct {
	src  rand.Source
	p    float64
	a, b Strategy
}

// check returns the reason that m cannot play at p, or nil.
func (m *mix) check(p Position) error {
	switch {
	case m.a == nil || m.b == nil:
		return errNilPlayer
	case !(0 <= m.p && m.p <= 1):
		return fmt.Errorf("%w: mix with chance %v, want 0 to 1", ErrInvalid, m.p)
	case !p.playable():
		return p.whyUnplayable()
	}
	return nil
}

func (m *mix) Choose(p Position) (int, error) {
	if err := m.check(p); err != nil {
		return 0, err
	}
	const sides = 1 << 30 // fits a 32-bit int, so a seed gives the same everywhere
	switch i := draw.Pick(m.src, sides); {
	case i < 0:
		return 0, errBadPick
	case float64(i) < m.p*sides:
		return m.a.Choose(p)
	}
	return m.b.Choose(p)
}

func (m *mix) Chances(p Position) ([]Chance, error) {
	if err := m.check(p); err != nil {
		return nil, err
	}
	all, err := appendChances(nil, m.a, p, m.p)
	if err != nil {
		return nil, err
	}
	if all, err = appendChances(all, m.b, p, 1-m.p); err != nil {
		return nil, err
	}
	slices.SortFunc(all, func(x, y Chance) int { return cmp.Compare(x.Take, y.Take) })
	merged := all[:0]
	for _, c := range all {
		if last := len(merged) - 1; last >= 0 && merged[last].Take == c.Take {
			merged[last].P += c.P
		} else {
			merged = append(merged, c)
		}
	}
	if len(merged) > maxChances {
		return nil, errManyChances
	}
	return merged, nil
}

// appendChances appends the chances of s at p, times weight. It checks them
// first, since adding them to another strategy's could hide a fault.
func appendChances(dst []Chance, s Strategy, p Position, weight float64) ([]Chance, error) {
	if weight == 0 {
		return dst, nil
	}
	chances, err := s.Chances(p)
	if err != nil {
		return nil, err
	}
	if err := odds.Check(chances); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	dst = slices.Grow(dst, len(chances))
	for _, c := range chances {
		dst = append(dst, Chance{c.Take, c.P * weight})
	}
	return dst, nil
}

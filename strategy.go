package sticks

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/sticks/sticks/internal/draw"
	"golang.org/x/exp/constraints"
)

// A Strategy is a [Player] that depends on the position alone and can state its
// chances, so that it can be measured without sampling.
type Strategy interface {
	Player

	// Chances returns the takes that Choose may return, in ascending order,
	// with chances that add up to one.
	Chances(Position) ([]Chance, error)
}

// A Chance is a take, and the probability P that a [Strategy] makes it.
type Chance struct {
	Take int
	P    float64
}

// maxChances is the most entries that this package's strategies return.
const maxChances = 1 << 20

var errManyChances = fmt.Errorf("%w: more than %d chances in one position", ErrTooLarge, maxChances)

// certain returns the chances of a player that always gives the same answer.
func certain(take int, err error) ([]Chance, error) {
	if err != nil {
		return nil, err
	}
	return []Chance{{take, 1}}, nil
}

// A StrategyFunc is a function as a [Strategy]. The function must be pure: the
// same position always gets the same take. So goroutines may share it.
type StrategyFunc func(Position) int

// Choose returns f(p).
func (f StrategyFunc) Choose(p Position) (int, error) {
	if f == nil {
		return 0, errNilPlayer
	}
	if !p.playable() {
		return 0, p.whyUnplayable()
	}
	return f(p), nil
}

// Chances returns f(p), with a chance of one.
func (f StrategyFunc) Chances(p Position) ([]Chance, error) { return certain(f.Choose(p)) }

// WinningTake returns the take that wins under [UpTo](max), where a turn takes
// 1 to max of the sticks left and whoever takes the last one loses. It returns
// 0, false if the position is lost, or if left or max is not positive.
func WinningTake[T constraints.Integer](left, max T) (take T, ok bool) {
	if left < 1 || max < 1 {
		return 0, false
	}
	max = min(max, left-1) // no more can win, and max+1 then cannot overflow
	take = (left - 1) % (max + 1)
	return take, take > 0
}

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
	if err := draw.CheckChances(chances); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	dst = slices.Grow(dst, len(chances))
	for _, c := range chances {
		dst = append(dst, Chance{c.Take, c.P * weight})
	}
	return dst, nil
}

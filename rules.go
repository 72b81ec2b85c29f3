package sticks

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
)

// maxSet is the most takes in a set that is not a range.
const maxSet = 1 << 16

// Rules say which takes are legal and who wins. The game ends when the player
// to move has no legal take, even if sticks remain. Whoever moved last loses,
// unless the rules come from [Rules.WithLastWins].
//
// Rules that allow the same takes and have the same ending are ==, however
// they were made. They are immutable, and goroutines may share them.
//
// The zero Rules, and those made from senseless arguments, are invalid: the
// first call that uses them and can return an error says why.
type Rules struct {
	// Two words keep a Position at four, the most that the compiler holds in
	// registers.
	max     int      // the largest take; positive only in valid rules
	variant *variant // nil only in the zero Rules
}

// upTo is the variant of UpTo, which a simulation calls for every game.
var upTo = intern(1, nil, flaw{})

// UpTo returns the rules that allow taking 1 to max sticks.
func UpTo(max int) Rules {
	if max < 1 {
		return Between(1, max)
	}
	return Rules{max, upTo}
}

// Between returns the rules that allow taking min to max sticks, inclusive.
// They are invalid unless 1 <= min <= max.
func Between(min, max int) Rules {
	return union([]span{{min, max}})
}

// OneOf returns the rules that allow exactly the given takes, whose order and
// repeats do not matter. They are invalid unless there is a take and all are
// positive. With more than 65,536 takes that are not a range, using the rules
// returns an error wrapping [ErrTooLarge].
func OneOf(takes ...int) Rules {
	spans := make([]span, len(takes))
	for i, t := range takes {
		spans[i] = span{t, t}
	}
	return union(spans)
}

// A span is the takes from lo to hi, inclusive.
type span struct{ lo, hi int }

// union returns the rules that allow every take in spans, which it reorders.
func union(spans []span) Rules {
	if len(spans) == 0 {
		return flawed(ErrInvalid, "rules with no takes")
	}
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.lo, b.lo) })
	merged := spans[:0]
	for _, s := range spans {
		switch last := len(merged) - 1; {
		case s.lo < 1:
			return flawed(ErrInvalid, fmt.Sprintf("a take of %d, want 1 or more", s.lo))
		case s.lo > s.hi:
			return flawed(ErrInvalid, fmt.Sprintf("the smallest take, %d, is above the largest, %d", s.lo, s.hi))
		case last >= 0 && s.lo-1 <= merged[last].hi:
			merged[last].hi = max(merged[last].hi, s.hi)
		default:
			merged = append(merged, s)
		}
	}
	var takes []int // stays nil for a range
	if len(merged) > 1 {
		for _, s := range merged {
			if s.hi-s.lo >= maxSet-len(takes) {
				return flawed(ErrTooLarge, fmt.Sprintf("a set of more than %d takes", maxSet))
			}
			for i := range s.hi - s.lo + 1 {
				takes = append(takes, s.lo+i)
			}
		}
	}
	return Rules{merged[len(merged)-1].hi, intern(merged[0].lo, takes, flaw{})}
}

func flawed(kind error, detail string) Rules {
	return Rules{variant: intern(0, nil, flaw{kind, detail})}
}

// WithLastWins returns rules with the takes of r, under which whoever moves
// last wins.
func (r Rules) WithLastWins() Rules {
	if r.valid() {
		r.variant = r.variant.lastWins
	}
	return r
}

// LastWins reports whether whoever moves last wins.
func (r Rules) LastWins() bool { return r.valid() && r.variant.reserve == 0 }

// Bounds returns the smallest and the largest take, or 0, 0 if r is invalid.
func (r Rules) Bounds() (min, max int) {
	if !r.valid() {
		return 0, 0
	}
	return r.variant.min, r.max
}

// Equal reports whether r == other.
func (r Rules) Equal(other Rules) bool { return r == other }

func (r Rules) valid() bool { return r.max > 0 }

// isUpTo reports whether r are the usual rules, as from UpTo.
func (r Rules) isUpTo() bool { return r.variant == upTo }

// check returns the reason that r is invalid, or nil.
func (r Rules) check() error {
	if r.valid() {
		return nil
	}
	if r == (Rules{}) {
		return fmt.Errorf("%w: zero Rules, want some from UpTo, Between or OneOf", ErrInvalid)
	}
	return fmt.Errorf("%w: %s", r.variant.flaw.kind, r.variant.flaw.detail)
}

// allows reports whether n is one of the takes. Invalid rules allow none.
func (r Rules) allows(n int) bool {
	return n > 0 && n <= r.max && n >= r.variant.min && (r.variant.has == nil || r.variant.has[n])
}

// count returns how many takes are at most n, which is not negative.
func (r Rules) count(n int) int {
	if r.variant.isRange() {
		return max(min(n, r.max)-r.variant.min+1, 0)
	}
	return sort.Search(len(r.variant.set.Takes), func(i int) bool { return r.variant.set.Takes[i] > n })
}

// take returns the ith smallest take, counting from 0.
func (r Rules) take(i int) int {
	if r.variant.isRange() {
		return r.variant.min + i
	}
	return r.variant.set.Takes[i]
}

package sticks

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"sort"
	"sync"
	"weak"

	"github.com/sticks/sticks/internal/table"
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

// IsRange reports whether r allows every take between its bounds. It is false if r
// is invalid.
func (r Rules) IsRange() bool { return r.valid() && r.variant.isRange() }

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

// A variant is all of a Rules but the largest take. Equal variants are one and
// the same, which is what makes == work on Rules.
//
// A unique.Handle could do that for a variant without its map, but only with a
// map can a set be checked in few enough steps to inline Position.After.
type variant struct {
	min int // the smallest take

	// reserve is how many sticks a move must leave so as not to lose on the
	// spot: min where moving last loses, and 0 where it wins. With those set
	// aside, either game is the one in which moving last wins.
	reserve int

	// A set of takes that is not a range has these.
	set table.Set
	has map[int]bool

	lastWins *variant // the same takes, where moving last wins
	flaw     flaw     // zero unless the rules are invalid
}

func (v *variant) isRange() bool { return v.has == nil }

// A flaw is the reason that a constructor could not make valid rules.
type flaw struct {
	kind   error
	detail string
}

type variantKey struct {
	min  int
	set  table.Key
	flaw flaw
}

// variants holds the variants in use. The two endings of the same takes are one
// object, so that both last as long as either is in use.
var variants = struct {
	sync.Mutex
	m map[variantKey]weak.Pointer[[2]variant]
}{m: make(map[variantKey]weak.Pointer[[2]variant])}

// intern returns the variant in which moving last loses. Its takes are nil for
// a range.
func intern(min int, takes []int, f flaw) *variant {
	v := variant{min: min, flaw: f}
	if takes != nil {
		v.set = table.NewSet(takes)
	}
	key := variantKey{min, v.set.Key, f}

	variants.Lock()
	defer variants.Unlock()
	pair := variants.m[key].Value()
	if pair == nil {
		pair = newPair(v)
		variants.m[key] = weak.Make(pair)
		runtime.AddCleanup(pair, forget, key)
	}
	return &pair[0]
}

func newPair(v variant) *[2]variant {
	if v.set.Takes != nil {
		v.has = make(map[int]bool, len(v.set.Takes))
		for _, take := range v.set.Takes {
			v.has[take] = true
		}
	}
	pair := new([2]variant)
	v.lastWins = &pair[1]
	pair[0], pair[1] = v, v
	pair[0].reserve = v.min
	return pair
}

// forget drops key, unless it has come back into use.
func forget(key variantKey) {
	variants.Lock()
	defer variants.Unlock()
	if variants.m[key].Value() == nil {
		delete(variants.m, key)
	}
}

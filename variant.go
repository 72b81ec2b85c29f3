package sticks

import (
	"runtime"
	"sync"
	"weak"

	"github.com/sticks/sticks/internal/table"
)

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

package sticks

import (
	"runtime"
	"sync"
	"unique"
	"weak"
)

// A variant is all of a Rules but the largest take. Equal variants are one and
// the same, which is what makes == work on Rules.
//
// A unique.Handle could do that for a variant without its map, but only with a
// map can a set be checked in few enough steps to inline Position.After.
type variant struct {
	min int // the smallest take

	// reserve is how many sticks a move must leave so as not to lose on the
	// spot: min where moving last loses, and 0 where it wins. The rest are
	// spare, and either game is the one in which moving last wins, played with
	// the spare sticks.
	reserve int

	// A set of takes that is not a range has these.
	takes []int // ascending
	has   map[int]bool
	set   setID

	lastWins *variant // the same takes, where moving last wins
	flaw     flaw     // zero unless the rules are invalid
}

func (v *variant) isRange() bool { return v.takes == nil }

// A setID stands for a set of takes.
type setID unique.Handle[string]

// A flaw is the reason that a constructor could not make valid rules.
type flaw struct {
	kind   error
	detail string
}

type variantKey struct {
	min  int
	set  setID
	flaw flaw
}

// variants holds the variants in use. The two endings of the same takes are one
// object, so that both last as long as either is in use.
var variants = struct {
	sync.Mutex
	m map[variantKey]weak.Pointer[[2]variant]
}{m: make(map[variantKey]weak.Pointer[[2]variant])}

// intern returns the variant with the min, takes and flaw of v, in which moving
// last loses.
func intern(v variant) *variant {
	if !v.isRange() {
		var r record
		for _, take := range v.takes {
			r.push(take)
		}
		v.set = setID(unique.Make(string(r.packed)))
	}
	key := variantKey{v.min, v.set, v.flaw}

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
	if !v.isRange() {
		v.has = make(map[int]bool, len(v.takes))
		for _, take := range v.takes {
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

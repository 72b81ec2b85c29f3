package exam

import (
	"slices"
	"testing"
)

// PlayFewer leaves out most of the games, until t ends.
// It is for tests of building and running, which cannot be parallel.
func PlayFewer(t *testing.T) {
	const plain = 4 // Lab 7's first games, which have no refusal
	for _, q := range Questions {
		wholePlan := q.plan
		if wholePlan == nil {
			continue
		}
		whole := wholePlan()
		fewer := plan{
			first: slices.Concat(whole.first[:plain], whole.first[len(whole.first)-1:]),
			both:  whole.both[:min(len(whole.both), plain)],
		}
		for i := 0; i < len(whole.rest); i += 30 {
			fewer.rest = append(fewer.rest, whole.rest[i])
		}
		q.plan = func() plan { return fewer }
		t.Cleanup(func() { q.plan = wholePlan })
	}
}

package exam

import "testing"

// PlayFewer leaves out nine in ten of the games after the first few, until t ends.
// It is for tests of building and running, which cannot be parallel.
func PlayFewer(t *testing.T) {
	for _, q := range Questions {
		wholePlan := q.plan
		if wholePlan == nil {
			continue
		}
		whole := wholePlan()
		fewer := plan{first: whole.first, both: whole.both[:min(len(whole.both), 1)]}
		for i := 0; i < len(whole.rest); i += 10 {
			fewer.rest = append(fewer.rest, whole.rest[i])
		}
		q.plan = func() plan { return fewer }
		t.Cleanup(func() { q.plan = wholePlan })
	}
}

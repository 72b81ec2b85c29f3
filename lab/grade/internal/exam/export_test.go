package exam

import "testing"

// PlayFewer leaves out most of the games, until t ends. It is for tests of building and
// running, which cannot be parallel.
func PlayFewer(t *testing.T) {
	for _, q := range Questions {
		wholePlan := q.plan
		if wholePlan == nil {
			continue
		}
		whole := wholePlan()
		fewer := plan{first: whole.first[:2:2]}
		if q.Lab == 7 {
			fewer.both = whole.first[:4] // those with no refusal
			fewer.first = whole.first[:4:4]
		}
		if q.Lab == 21 {
			fewer.first = append(fewer.first, whole.first[3]) // the first with a refusal
		}
		fewer.first = append(fewer.first, whole.first[len(whole.first)-1])
		q.plan = func() plan { return fewer }
		t.Cleanup(func() { q.plan = wholePlan })
	}
}

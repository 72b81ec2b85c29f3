package exam

import "testing"

// PlayFewer leaves out most of Lab 7's games, until t ends. It is for tests of building and
// running, which cannot be parallel.
func PlayFewer(t *testing.T) {
	for _, q := range Questions[:3] {
		whole := q.plan()
		noRefusal := whole.first[:4:4]
		usePlan(t, q, plan{first: append(noRefusal, whole.first[len(whole.first)-1]), both: noRefusal})
	}
}

// Some of Lab 21's games, by their place in its plan.
const (
	Plain10   = 0
	Plain11   = 1
	Refusal   = 3
	Overshoot = 7
)

// PlayOnly leaves Lab 21 with only those games, until t ends.
func PlayOnly(t *testing.T, games ...int) {
	var few plan
	for _, i := range games {
		few.first = append(few.first, lab21Plan().first[i])
	}
	usePlan(t, Questions[4], few)
}

func usePlan(t *testing.T, q *Question, p plan) {
	was := q.plan
	q.plan = func() plan { return p }
	t.Cleanup(func() { q.plan = was })
}

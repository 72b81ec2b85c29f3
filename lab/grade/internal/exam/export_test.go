package exam

import (
	"slices"
	"testing"

	"github.com/sticks/sticks/lab/grade/internal/judge"
)

// PlayFewer leaves Lab 7 with only its short plain games and one with refusals, until t ends.
// It is for tests of building and running, which cannot be parallel.
func PlayFewer(t *testing.T) {
	for name, second := range map[string]judge.Mover{"q1": judge.Human, "q2": judge.Random, "q3": judge.Smart} {
		game := func(n, m int) judge.Script { return judge.Script{Second: second, N: n, M: m} }
		plain := []judge.Script{varied(game(10, 3)), varied(game(11, 2)), varied(game(12, 3)), game(10, 2)}
		threeRefusals := refusing(game(12, 3), 4, 4, 4)
		typed := []judge.Script{plain[0], threeRefusals}
		usePlan(t, name, plan{first: append(slices.Clone(plain), threeRefusals), both: plain, typed: typed})
	}
}

func row(n int) judge.Script { return judge.Script{Lab21: true, N: n, M: 3} }

// Some of Lab 21's games.
var (
	Plain10   = varied(row(10))
	Plain11   = varied(row(11))
	Refusal   = refusing(row(10), 4)
	Overshoot = overshooting(row(10))
)

// PlayOnly leaves Lab 21 with only those games, until t ends. The first is typed too.
func PlayOnly(t *testing.T, games ...judge.Script) {
	usePlan(t, "nim", plan{first: games, typed: games[:1]})
}

// PlayWholeRow leaves Lab 21 with its first game, and those of the plan on 12 or 13 sticks, until t ends.
func PlayWholeRow(t *testing.T) {
	isOther := func(s judge.Script) bool { return s.N != 12 && s.N != 13 }
	usePlan(t, "nim", plan{first: []judge.Script{Plain10}, rest: slices.DeleteFunc(slices.Clone(lab21Plan().rest), isOther)})
}

// usePlan gives the question of that name the plan p, until t ends.
func usePlan(t *testing.T, name string, p plan) {
	q := Questions[slices.IndexFunc(Questions, func(q *Question) bool { return q.Name == name })]
	was := q.plan
	q.plan = func() plan { return p }
	t.Cleanup(func() { q.plan = was })
}

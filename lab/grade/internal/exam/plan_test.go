package exam

import (
	"slices"
	"testing"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade/internal/judge"
)

// cleared returns how many sticks each side takes in a game of Lab 21.
func cleared(s judge.Script) (sides [2]int) {
	left, side := s.N, 0
	for _, answer := range s.Answers() {
		if 1 <= answer && answer <= min(s.M, left) {
			sides[side] += answer
			left -= answer
			side = 1 - side
		}
	}
	return sides
}

// No side can clear much more than three quarters of a row.
func TestNimReachesFarToBothEnds(t *testing.T) {
	games := slices.Concat(lab21Plan().first, lab21Plan().rest)
	for _, rows := range []struct{ shortest, longest int }{{10, 15}, {90, 100}} {
		for side := range 2 {
			reachesFar := func(s judge.Script) bool {
				return rows.shortest <= s.N && s.N <= rows.longest && 4*cleared(s)[side] >= 3*s.N
			}
			if !slices.ContainsFunc(games, reachesFar) {
				t.Errorf("side %d clears three quarters of no row of %d to %d", side+1, rows.shortest, rows.longest)
			}
		}
	}
}

func TestEachPlanTypesAPlainGameAndARefusal(t *testing.T) {
	for _, q := range Questions {
		if q.plan == nil {
			continue
		}
		var refuses []bool
		for _, s := range q.plan().typed {
			isSame := func(other judge.Script) bool { return slices.Equal(other.Answers(), s.Answers()) && other.N == s.N }
			expect.Equal(t, slices.ContainsFunc(q.plan().first, isSame), true, "whether %s plays %v first", q.Name, s.Turns)
			refuses = append(refuses, len(s.Turns[0]) > 1)
		}
		expect.Equal(t, refuses, []bool{false, true}, "which of the typed games of %s have a refusal", q.Name)
	}
}

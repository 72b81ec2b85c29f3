package grade

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/sticks/sticks/lab/grade/internal/judge"
)

// A plan is the games of a question. They are played in this order, so that a slow
// program gets to the most telling.
type plan struct {
	first []judge.Script // short, and the very first the shortest
	rest  []judge.Script // from the smallest pile up
	both  []judge.Script // of those, the ones to play until each player has started
}

// The sizes of question 4, which are the most that Lab 7 shows.
const minN, maxN, minM, maxM = 10, 100, 2, 10

func lab7Plan(second judge.Mover) func() plan {
	return sync.OnceValue(func() (p plan) {
		game := func(n, m int) judge.Script { return judge.Script{Second: second, N: n, M: m} }
		p.first = append([]judge.Script{varied(game(10, 3)), varied(game(11, 2)), varied(game(12, 3)), game(10, 2)}, shortRefusals(game(12, 3))...)
		p.both = slices.Clone(p.first[:5])

		for n := minN; n <= maxN; n++ { // every N, and the largest M at each square
			root := int(math.Sqrt(float64(n)))
			p.rest = append(p.rest, varied(game(n, root-(n-root*root)%(root-1))))
		}
		// Questions 1 to 3 set no bound on N.
		p.rest = append(p.rest, varied(game(121, 11)), varied(game(200, 3)), varied(game(500, 22)), varied(game(1000, 31)))
		p.rest = append(p.rest, longRefusals(game(50, 3))...)
		for m := minM; m <= maxM; m++ {
			p.rest = append(p.rest, refusing(game(10*m, m), m+1), refusing(game(10*m, m), m+1, 0, -1, m+1))
			if second == judge.Smart {
				// Taking k each turn brings a sound smartPlay to every pile that is k short
				// of a lost one, whoever starts. With k = M a human who starts plays
				// perfectly, and brings it to every lost pile instead.
				n := (maxN + 2*m) / (m + 1) * (m + 1)
				for k := 1; k <= m; k++ {
					s := game(n, m)
					s.Turns = slices.Repeat([][]int{{k}}, n/(m+1))
					p.rest = append(p.rest, s)
				}
				p.both = append(p.both, p.rest[len(p.rest)-1])
			}
		}
		slices.SortStableFunc(p.rest, func(a, b judge.Script) int { return cmp.Compare(a.N, b.N) })
		return p
	})
}

func lab21Plan() (p plan) {
	game := func(n int) judge.Script { return judge.Script{Lab21: true, N: n, M: 3} }
	p.first = append([]judge.Script{varied(game(10)), varied(game(11)), varied(game(12))}, shortRefusals(game(10))...)
	for _, n := range []int{13, 14, 15, 16, 20, 21, 35} {
		p.rest = append(p.rest, varied(game(n)))
	}
	p.rest = append(p.rest, longRefusals(game(40))...)
	p.rest = append(p.rest, varied(game(50)), varied(game(77)), varied(game(99)), varied(game(100)))
	return p
}

// fill gives s the answers of turn(0), turn(1) and so on, for as long as the pile is
// sure to be above each of them. Only in Lab 21 may a take be all that is left.
func fill(s judge.Script, turn func(i int) []int) judge.Script {
	for left := s.N; ; {
		if s.Second != judge.Human {
			left -= s.M // the most that the computer may take first
		}
		answers := turn(len(s.Turns))
		if most := slices.Max(answers); len(answers) > 1 && left <= max(most, s.M) || left < most || left == most && !s.Lab21 {
			return s
		}
		s.Turns, left = append(s.Turns, answers), left-answers[len(answers)-1]
	}
}

// varied returns s with takes that count down from M, and start again.
func varied(s judge.Script) judge.Script {
	return fill(s, func(i int) []int { return []int{s.M - i%s.M} })
}

// refusing returns s with the bad answers before each take. The take is 2, which no
// program makes of a bad answer by reading one digit, or by raising it to 1.
func refusing(s judge.Script, bad ...int) judge.Script {
	return fill(s, func(int) []int { return append(slices.Clip(bad), 2) })
}

func shortRefusals(s judge.Script) []judge.Script {
	return []judge.Script{refusing(s, s.M+1), refusing(s, 0), refusing(s, -1), refusing(s, s.M+1, s.M+1, s.M+1)}
}

// longRefusals has answers that are in range only as text, and bad answers that a
// check of one bound after the other lets through.
func longRefusals(s judge.Script) []judge.Script {
	return []judge.Script{refusing(s, 12), refusing(s, 30), refusing(s, 0, 0, 0), refusing(s, -1, -1, -1), refusing(s, 0, s.M+1, 0)}
}

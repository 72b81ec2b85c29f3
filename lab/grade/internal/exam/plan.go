package exam

import (
	"cmp"
	"slices"
	"sync"

	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/internal/lab7"
)

// A plan is the games of a question. They are played in this order, so that a slow
// program gets to the most telling.
type plan struct {
	first []judge.Script // short, and the very first the shortest
	rest  []judge.Script // mostly from the smallest pile up
	both  []judge.Script // of those, the ones to play until each player has started

	// typed has those to repeat as at a keyboard: the shortest, and the first with a refusal. A program
	// that words only its refusal another way can still be typed to, prompt by prompt, in the shortest.
	typed []judge.Script
}

// largestM is the largest that Lab 7 shows, in question 4.
var largestM = lab7.MaxM(lab7.MaxN)

// lab7Plan returns the plan for a game in which second is player 2.
func lab7Plan(second judge.Mover) func() plan {
	game := func(n, m int) judge.Script { return judge.Script{Second: second, N: n, M: m} }
	return sync.OnceValue(func() plan {
		var p plan
		plain := []judge.Script{varied(game(10, 3)), varied(game(11, 2)), varied(game(12, 3)), game(10, 2)}
		refusals := shortRefusals(game(12, 3))
		p.first = slices.Concat(plain, refusals)
		p.both = slices.Concat(plain, refusals[:1])
		p.typed = []judge.Script{plain[0], refusals[0]}

		for n := lab7.MinN; n <= lab7.MaxN; n++ {
			p.rest = append(p.rest, varied(game(n, someM(n))))
		}
		// Questions 1 to 3 set no bound on N.
		p.rest = append(p.rest, varied(game(121, 11)), varied(game(200, 3)))
		p.rest = append(p.rest, varied(game(500, 22)), varied(game(1000, 31)))
		if second == judge.Smart {
			p.rest = append(p.rest, varied(game(1000, 2))) // a game of over 300 rounds
		}
		p.rest = append(p.rest, longRefusals(game(50, 3))...)
		for m := lab7.MinM; m <= largestM; m++ {
			p.rest = append(p.rest, refusing(game(10*m, m), m+1), refusing(game(10*m, m), m+1, 0, -1, m+1))
			if second == judge.Smart {
				games := everyPile(m)
				p.rest = append(p.rest, games...)
				p.both = append(p.both, games[len(games)-1])
			}
		}
		slices.SortStableFunc(p.rest, func(a, b judge.Script) int { return cmp.Compare(a.N, b.N) })
		return p
	})
}

// someM returns an M for n sticks. It is the largest where n is a square, and goes down
// through the others as n goes up.
func someM(n int) int {
	largest := lab7.MaxM(n)
	choices := largest - lab7.MinM + 1
	pastSquare := n - largest*largest
	return largest - pastSquare%choices
}

// everyPile returns games that bring a sound smartPlay to every pile up to lab7.MaxN.
//
// A human who takes k each turn brings it to every pile that is k short of a lost one,
// whoever starts. In the last game k is m. A human who starts that game plays perfectly,
// and brings it to every lost pile instead.
func everyPile(m int) []judge.Script {
	rounds := (lab7.MaxN + 2*m) / (m + 1)
	var games []judge.Script
	for k := 1; k <= m; k++ {
		turns := slices.Repeat([][]int{{k}}, rounds)
		games = append(games, judge.Script{Second: judge.Smart, N: rounds * (m + 1), M: m, Turns: turns})
	}
	return games
}

var lab21Plan = sync.OnceValue(func() plan {
	game := func(n int) judge.Script { return judge.Script{Lab21: true, N: n, M: 3} }
	var p plan
	plain := []judge.Script{varied(game(10)), varied(game(11)), varied(game(12))}
	refusals := shortRefusals(game(10))
	p.first = slices.Concat(plain, refusals)
	p.first = append(p.first, overshooting(game(10)))
	p.typed = []judge.Script{plain[0], refusals[0]}
	for _, n := range []int{15, 16, 20, 21, 35} {
		p.rest = append(p.rest, varied(game(n)))
	}
	p.rest = append(p.rest, longRefusals(game(40))...)
	for _, n := range []int{50, 77, 99, 100} {
		p.rest = append(p.rest, varied(game(n)))
	}
	// In the games so far both players take about as much, so they meet near the middle of the row.
	for _, n := range []int{12, 13, 100} {
		p.rest = append(p.rest, lopsided(game(n), 3, 1), lopsided(game(n), 1, 3))
	}
	// With these, each player overshoots with one stick left and with two. They come last,
	// since a second run that hangs ends the exam.
	for _, n := range []int{11, 13, 14} {
		p.rest = append(p.rest, overshooting(game(n)))
	}
	return p
})

// fill gives s the answers of turn(0), turn(1) and so on, for as long as they are sure
// to fit the pile.
func fill(s judge.Script, turn func(i int) []int) judge.Script {
	left := s.N // the fewest that there may be
	for {
		if s.Second != judge.Human {
			left -= s.M
		}
		answers := turn(len(s.Turns))
		if !fits(s, answers, left) {
			return s
		}
		s.Turns = append(s.Turns, answers)
		left -= answers[len(answers)-1]
	}
}

// fits reports whether the handout settles what the answers of a turn do to that pile.
func fits(s judge.Script, answers []int, left int) bool {
	largest := slices.Max(answers)
	switch {
	case len(answers) > 1: // at a small pile, a refusal may have other bounds
		return left > max(largest, s.M)
	case s.Lab21: // only there may a take be all that is left
		return left >= largest
	}
	return left > largest
}

// varied returns s with takes that count down from M, and start again.
func varied(s judge.Script) judge.Script {
	return fill(s, func(i int) []int { return []int{s.M - i%s.M} })
}

// lopsided returns s, in which player 1 starts, with the same take by each player at every turn.
func lopsided(s judge.Script, one, two int) judge.Script {
	takes := []int{one, two}
	return fill(s, func(i int) []int { return []int{takes[i%2]} })
}

// overshooting returns s with takes of M, of which the last is more than the sticks left.
// N must not be a multiple of M.
func overshooting(s judge.Script) judge.Script {
	s.Turns = slices.Repeat([][]int{{s.M}}, s.N/s.M+1)
	return s
}

// refusing returns s with the bad answers before each take. The take is 2, because a
// program that cuts a bad answer to one digit, or raises it to 1, never gets 2 from it.
func refusing(s judge.Script, bad ...int) judge.Script {
	answers := slices.Concat(bad, []int{2})
	return fill(s, func(int) []int { return answers })
}

func shortRefusals(s judge.Script) []judge.Script {
	tooMany := s.M + 1
	return []judge.Script{
		refusing(s, tooMany),
		refusing(s, 0),
		refusing(s, -1),
		refusing(s, tooMany, tooMany, tooMany),
	}
}

func longRefusals(s judge.Script) []judge.Script {
	return []judge.Script{
		// These are in range if they are compared as text.
		refusing(s, 12),
		refusing(s, 30),
		// These get past a check of one bound and then the other.
		refusing(s, 0, 0, 0),
		refusing(s, -1, -1, -1),
		refusing(s, 0, s.M+1, 0),
	}
}

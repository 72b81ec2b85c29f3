package grade

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

// A script is what is typed in one run. It is all piped in before the run shows
// who starts or what the computer takes, so it must suit any of those.
type script struct {
	question     Question
	n, m         int     // the sticks, and the largest take
	turns        [][]int // each human turn's answers: any bad ones, and then the take
	trials, seed int     // for question 4, in place of the rest
}

// game returns the script that makes takes, and then takes one stick a turn.
func game(q Question, n, m int, takes ...int) script {
	s := script{question: q, n: n, m: m}
	for _, take := range takes {
		s.turns = append(s.turns, []int{take})
	}
	// A faulty game may be longer than a sound one, and should not run dry.
	for len(s.turns) < n+3 {
		s.turns = append(s.turns, []int{1})
	}
	return s
}

// start returns the position in which the game begins, if Player1 starts.
func (s script) start() sticks.Position {
	return sticks.Position{Rules: sticks.UpTo(s.m), Left: s.n, Turn: sticks.Player1}
}

// row returns the sticks argument of a Program.
func (s script) row() int {
	if s.question == Nim {
		return s.n
	}
	return 0
}

// setup returns the answers that come before the first turn.
func (s script) setup() []int {
	switch s.question {
	case Nim:
		return nil
	case Q4:
		return []int{s.trials, s.seed}
	}
	return []int{s.n, s.m}
}

func (s script) input() string { return lines(s.setup()) + lines(slices.Concat(s.turns...)) }

func lines(answers []int) string {
	var b strings.Builder
	for _, a := range answers {
		b.WriteString(strconv.Itoa(a) + "\n")
	}
	return b.String()
}

// size orders scripts from the easiest to follow.
func (s script) size() int { return 100*s.n + s.m + s.trials }

// String names the case in the handout's terms.
func (s script) String() string {
	switch s.question {
	case Nim:
		return fmt.Sprintf("in a game of %d sticks", s.n)
	case Q4:
		return fmt.Sprintf("with trials = %d and seed = %d", s.trials, s.seed)
	}
	return fmt.Sprintf("with N = %d and M = %d", s.n, s.m)
}

// A plan is the scripts for a question that is a game.
type plan struct {
	games    []script // only legal takes
	refusals []script // with bad takes too
	probes   []script // to repeat until each player has started
}

var plans = sync.OnceValue(func() map[Question]plan {
	return map[Question]plan{Q1: lab7Plan(Q1), Q2: lab7Plan(Q2), Q3: lab7Plan(Q3), Nim: nimPlan()}
})

func lab7Plan(q Question) plan {
	var p plan
	var maxN, maxM int
	for start := range lab.Deals() {
		if _, m := start.Rules.Bounds(); start.Turn == sticks.Player1 {
			p.games = append(p.games, game(q, start.Left, m, safeTakes(q, start.Left, m)...))
			maxN, maxM = start.Left, m
		}
	}
	for m := 2; m <= maxM; m++ {
		p.refusals = append(p.refusals, refusals(q, m)...)
		if q == Q3 {
			p.probes = append(p.probes, everyPile(maxN, m)...)
		} else {
			p.probes = append(p.probes, game(q, maxN, m))
		}
	}
	return p
}

func nimPlan() plan {
	const m = 3
	p := plan{refusals: refusals(Nim, m)}
	for _, n := range []int{10, 11, 12, 13, 14, 15, 16, 20, 21, 35, 50, 77, 99, 100} {
		p.games = append(p.games, game(Nim, n, m, safeTakes(Nim, n, m)...))
	}
	return p
}

// safeTakes returns takes that count down from m, and start again, for as long
// as they are sure to be there. Only in Lab 21 may they include the last stick.
func safeTakes(q Question, n, m int) []int {
	var takes []int
	if q != Nim {
		n--
	}
	for take := m; ; take = (take+m-2)%m + 1 {
		if q == Q2 || q == Q3 {
			n -= m // the most that the computer may take first
		}
		if n -= take; n < 0 {
			return takes
		}
		takes = append(takes, take)
	}
}

// refusals returns scripts that give one bad take three times over, in the
// first turn or the second. The pile would last even if all three were accepted.
func refusals(q Question, m int) []script {
	var scripts []script
	for turn := range 2 {
		for _, bad := range []int{m + 1, 0, -1} {
			s := game(q, 10*m, m)
			s.turns[turn] = []int{bad, bad, bad, 1}
			scripts = append(scripts, s)
		}
	}
	return scripts
}

// everyPile returns scripts that, with each starter, bring a sound smart player
// to every pile from 2 to n. Any take is safe against that player, which never
// leaves fewer than m+1 sticks, except for the last one.
func everyPile(n, m int) []script {
	rounds := n/(m+1) + 1
	var scripts []script
	for take := 1; take <= m; take++ {
		scripts = append(scripts, game(Q3, n, m, slices.Repeat([]int{take}, rounds)...))
	}
	// The lost piles take perfect play: it takes one from each, and we take m.
	if first, ok := sticks.WinningTake(n, m); ok {
		scripts = append(scripts, game(Q3, n, m, append([]int{first}, slices.Repeat([]int{m}, rounds)...)...))
	}
	return scripts
}

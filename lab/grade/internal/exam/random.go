package grade

import (
	"math"
	"slices"

	"github.com/sticks/sticks/lab/grade/internal/judge"
)

// This file checks that question 2's computer draws its takes. The handout does not
// say that they are even, and a program may seed by the clock before each move, so
// that with piped input all its draws are one. So only a take that differs from the
// one before counts as a sign of a new draw.

const (
	unlikely   = 1e-8 // the chance below which a take that never came cannot come
	minChanges = 3    // in one game; a smartPlay makes fewer against takes of 1
	slowMoves  = 12   // that are typed as slowly as a person would
)

func changes(draws []int) int { return max(len(slices.Compact(slices.Clone(draws)))-1, 0) }

func checkRandom(e *exam) {
	var long []judge.Script // one for each M, in which the human always takes 1
	for m := minM; m <= maxM; m++ {
		long = append(long, judge.Script{Second: judge.Random, N: 100 * m, M: m})
	}
	e.playAll(long)
	last := long[len(long)-1]
	varies := func(s judge.Script) bool {
		return slices.ContainsFunc(e.games.of(s), func(g *played) bool { return changes(g.Draws) >= minChanges })
	}
	switch games := e.games.of(last); {
	case games == nil || e.findings.has(judge.Shows):
	case slices.ContainsFunc(long, varies):
		e.checkGamesDiffer(last)
		e.checkEveryTake(long)
	case e.steady():
		if e.repeat(long[len(long)-1:], 0, func(s judge.Script) bool { return !varies(s) }) {
			e.blameConstant(games[0])
		}
	case len(games[0].Draws) >= slowMoves:
		if g := e.play(last, 2+slowMoves); g != nil && changes(g.Draws) < minChanges {
			e.blameConstant(g)
		}
	}
}

func (e *exam) blameConstant(g *played) {
	if n := len(g.Draws); n >= slowMoves { // or else another fault ended the game
		usual := g.Draws[n/2]
		others := slices.DeleteFunc(slices.Clone(g.Draws), func(take int) bool { return take == usual })
		e.blame(judge.RandomEach, g, e.howToReplay(g), "the computer took %d in %d of its %d moves; is the take drawn once a game, or not at all?", usual, n-len(others), n)
	}
}

// checkGamesDiffer finds takes that vary, but only with the position.
func (e *exam) checkGamesDiffer(s judge.Script) {
	alike := func(s judge.Script) bool {
		games := e.games.of(s)
		return len(games) == 1 || len(games) == 2 && games[0].Starter != games[1].Starter
	}
	if !e.canToss() || slices.ContainsFunc(e.question.plan().both, func(s judge.Script) bool { return len(e.games.of(s)) > 2 }) {
		return
	}
	if g := e.games.of(s)[0]; e.repeat([]judge.Script{s}, 0, alike) && len(g.Draws) >= slowMoves {
		e.blame(judge.RandomEach, g, e.howToRunAgain(g.run), "the computer made the same takes in every game that the same player started; does it call rand?")
	}
}

// checkEveryTake plays the long games until each take has come, or cannot.
func (e *exam) checkEveryTake(long []judge.Script) {
	found := false
	e.repeat(long, 0, func(s judge.Script) bool {
		games, changed, moves := e.games.of(s), 0, 0
		came := make(map[int]bool)
		for _, g := range games {
			changed, moves = changed+changes(g.Draws), moves+len(g.Draws)
			for _, take := range g.Draws {
				came[take] = true
			}
		}
		never := 1
		for came[never] {
			never++
		}
		if found || never > s.M || moves < slowMoves {
			return false
		}
		// Of two changes in a row, one is to a take that is even among the rest, also
		// where the take is drawn from the whole pile and cut down to M.
		if found = math.Pow(1-1/float64(s.M), float64(changed/2)) < unlikely; found {
			e.blame(judge.RandomAll, games[0], e.howToReplay(games[0]), "the computer never took %d in %d moves of %d games", never, moves, len(games))
		}
		return !found && (len(games) > 1 || e.canToss()) // with a fixed seed, every game is the same
	})
}

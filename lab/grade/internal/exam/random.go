package exam

import (
	"math"
	"slices"

	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/internal/lab7"
)

// This file checks that question 2's computer draws its takes. The handout does not say
// that they are equally likely. A program may also seed by the clock before each move,
// and then, with piped input, all its draws are the same. So only a take that differs
// from the one before counts as a sign of a new draw.

const (
	unlikely   = 1e-8 // if a take's absence is less likely than this, the take cannot come
	minChanges = 3    // of take in one game; a smartPlay makes fewer against takes of 1
	minDraws   = 12   // that a game must have before it is evidence
)

// examineRandomGame is the exam of question 2.
func examineRandomGame(base *exam) {
	e := newGameExam(base)
	e.playLab7()
	e.checkRandom()
	e.checkGamesAtKeyboard()
}

// changes returns how many of the draws differ from the one before.
func changes(draws []int) int {
	n := 0
	for i := 1; i < len(draws); i++ {
		if draws[i] != draws[i-1] {
			n++
		}
	}
	return n
}

// varies reports whether the computer changed its take often in some game of s.
func (e *gameExam) varies(s judge.Script) bool {
	return slices.ContainsFunc(e.gamesOf(s), func(g *played) bool { return changes(g.Draws) >= minChanges })
}

func (e *gameExam) checkRandom() {
	var long []judge.Script // one for each M, in which the human always takes 1
	for m := lab7.MinM; m <= largestM; m++ {
		long = append(long, judge.Script{Second: judge.Random, N: 100 * m, M: m})
	}
	e.playAll(long)
	longest := long[len(long)-1]
	switch {
	case e.gamesOf(longest) == nil || e.findings.has(judge.Shows.ID):
		// The takes are not known.
	case slices.ContainsFunc(long, e.varies):
		e.checkGamesDiffer(longest)
		e.checkEveryTake(long)
	default:
		e.checkEverVaries(longest)
	}
}

// checkEverVaries gives a computer whose take has hardly changed another chance.
func (e *gameExam) checkEverVaries(s judge.Script) {
	first := e.gamesOf(s)[0]
	switch {
	case e.ignoresClock(): // try other seeds
		isConstant := func(s judge.Script) bool { return !e.varies(s) }
		if gaveUp := e.repeat([]judge.Script{s}, 0, isConstant); gaveUp {
			e.blameConstant(first)
		}
	case len(first.Draws) >= minDraws: // type as slowly as a person would
		const setupAnswers = 2
		g := e.play(s, setupAnswers+minDraws)
		if g != nil && changes(g.Draws) < minChanges {
			e.blameConstant(g)
		}
	}
}

func (e *gameExam) blameConstant(g *played) {
	if len(g.Draws) < minDraws {
		return // another fault ended the game
	}
	usual := g.Draws[len(g.Draws)/2]
	times := 0
	for _, take := range g.Draws {
		if take == usual {
			times++
		}
	}
	e.blame(judge.RandomEach, g, e.howTo.replay(g),
		"the computer took %d in %d of its %d moves; is the take drawn once a game, or not at all?",
		usual, times, len(g.Draws))
}

// checkGamesDiffer finds takes that vary, but only with the position.
func (e *gameExam) checkGamesDiffer(s judge.Script) {
	hasThreeGames := func(s judge.Script) bool { return len(e.gamesOf(s)) > 2 }
	if !e.changesStarter() || slices.ContainsFunc(e.plan.both, hasThreeGames) {
		return // with a fixed seed no games differ, and of three games two share a starter
	}
	hasOneGamePerStarter := func(s judge.Script) bool {
		if e.sawBothStarters(s) {
			return len(e.gamesOf(s)) == 2
		}
		return len(e.gamesOf(s)) == 1
	}
	g := e.gamesOf(s)[0]
	gaveUp := e.repeat([]judge.Script{s}, 0, hasOneGamePerStarter)
	if gaveUp && len(g.Draws) >= minDraws {
		e.blame(judge.RandomEach, g, e.howTo.runAgain(g.run),
			"the computer made the same takes in every game that the same player started; does it call rand?")
	}
}

// checkEveryTake plays the long games until each take has come, or one clearly cannot.
func (e *gameExam) checkEveryTake(long []judge.Script) {
	e.repeat(long, 0, func(s judge.Script) (isPending bool) {
		games := e.gamesOf(s)
		t := tallyDraws(games)
		if e.findings.has(judge.RandomAll.ID) || t.neverCame > s.M || t.draws < minDraws {
			return false
		}
		if t.chanceOfAbsence(s.M) < unlikely {
			e.blame(judge.RandomAll, games[0], e.howTo.replay(games[0]),
				"the computer never took %d in %d moves of %d games", t.neverCame, t.draws, len(games))
			return false
		}
		return len(games) > 1 || e.changesStarter() // with a fixed seed, every game is the same
	})
}

// A tally sums up the computer's draws in some games.
type tally struct {
	draws, changes int
	neverCame      int // the smallest take that did not come
}

func tallyDraws(games []*played) tally {
	t := tally{neverCame: 1}
	came := make(map[int]bool)
	for _, g := range games {
		t.draws += len(g.Draws)
		t.changes += changes(g.Draws)
		for _, take := range g.Draws {
			came[take] = true
		}
	}
	for came[t.neverCame] {
		t.neverCame++
	}
	return t
}

// chanceOfAbsence returns a bound on the chance that a sound computer misses one of m
// takes. Only every other change counts as a fair draw. That holds even for a take that
// is drawn from the whole pile and cut down to m, where half the changes are back to m.
func (t tally) chanceOfAbsence(m int) float64 {
	fairDraws := t.changes / 2
	return math.Pow(1-1/float64(m), float64(fairDraws))
}

package exam

import (
	"fmt"
	"slices"

	"github.com/sticks/sticks/lab/grade/internal/judge"
)

// examineGame is the exam of questions 1 and 3.
func examineGame(e *exam) { newGameExam(e).playLab7() }

// playLab7 plays the plan, and checks that either player may start.
func (e *gameExam) playLab7() {
	e.playAll(e.plan.first)
	e.checkStarter()
	e.playAll(e.plan.rest)
	e.playBothStarters()
	e.settleZero()
}

func (e *gameExam) playBothStarters() {
	if !e.changesStarter() {
		return
	}
	if gaveUp := e.repeat(e.plan.both, 0, e.sawOneStarter); gaveUp {
		e.note("some games were seen with only one of the two starters")
	}
}

func (e *gameExam) sawBothStarters(s judge.Script) bool {
	games := e.gamesOf(s)
	return slices.ContainsFunc(games, func(g *played) bool { return g.Starter != games[0].Starter })
}

func (e *gameExam) sawOneStarter(s judge.Script) bool {
	return len(e.gamesOf(s)) > 0 && !e.sawBothStarters(s)
}

// changesStarter reports whether checkStarter saw each player start.
func (e *gameExam) changesStarter() bool { return e.sawBothStarters(e.plan.first[0]) }

// checkStarter plays the shortest game until each player has started it.
func (e *gameExam) checkStarter() {
	// Even a program that seems to ignore the clock may use the time that it gave to srand.
	const extraRounds = 1
	shortest := e.plan.first[0]
	if gaveUp := e.repeat([]judge.Script{shortest}, extraRounds, e.sawOneStarter); !gaveUp {
		return
	}
	var why string
	switch fixed := e.fixedSeeds(); {
	case !e.ignoresClock():
		why = fmt.Sprintf(" in %v; is srand not called, or the seed fixed, as by SEED 123?", e.Patience)
	case len(fixed) == 0:
		why = ", whatever the seed"
	default:
		why = fmt.Sprintf("; it always calls srand(%d): is SEED still fixed?", fixed[0])
	}
	g := e.gamesOf(shortest)[0]
	e.blame(judge.Starter, g, e.howTo.runAgain(g.run), "player %d started every time%s", g.Starter, why)
}

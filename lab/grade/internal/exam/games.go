package grade

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

// tries is how many runs in a row may show nothing new before the grader waits for
// the clock.
const tries = 20

// A played is a game that has been run and judged.
type played struct {
	script judge.Script
	run    run
	judge.Game
}

// A gameLog has, by input, the games whose starter is known and that differ.
type gameLog map[string][]*played

func (l gameLog) of(s judge.Script) []*played { return l[judge.Input(s.Answers())] }

// tossed reports whether each player has started s.
func (l gameLog) tossed(s judge.Script) bool {
	games := l.of(s)
	return slices.ContainsFunc(games, func(g *played) bool { return g.Starter != games[0].Starter })
}

// play runs and judges s, with a pause before each of the first few answers. It
// returns nil once the exam is over.
func (e *exam) play(s judge.Script, pauses int) *played {
	answers := s.Answers()
	j := job{name: s.String(), size: 100*s.N + s.M, steps: len(answers), input: judge.Input(answers), pauses: pauses}
	if s.Lab21 {
		j.sticks = s.N
	}
	r, ok := e.run(j)
	if !ok {
		return nil
	}
	g := &played{s, r, judge.Play(s, r.Output, r.Broke())}
	e.learnPace(r, len(g.Takes))
	e.keep(r, &g.Transcript, func() string { return e.howToReplay(g) })
	same := func(other *played) bool { return other.Starter == g.Starter && slices.Equal(other.Takes, g.Takes) }
	if g.Starter != 0 && !r.Stopped() && !slices.ContainsFunc(e.games[j.input], same) {
		e.games[j.input] = append(e.games[j.input], g)
	}
	return g
}

// blame keeps a fault that takes more than g to show.
func (e *exam) blame(rule *judge.Rule, g *played, again, format string, args ...any) {
	f := judge.Fault{Rule: rule, Detail: fmt.Sprintf(format, args...), At: g.Early()}
	e.findings.add(f, g.run, &g.Transcript, func() string { return again })
}

func playFirst(e *exam) { e.playAll(e.question.plan().first) }
func playRest(e *exam)  { e.playAll(e.question.plan().rest) }

func (e *exam) playAll(scripts []judge.Script) {
	for _, s := range scripts {
		e.play(s, 0)
	}
}

// repeat plays those of scripts that are pending, in turn, until none is. When that
// brings nothing new it waits for the next second, for as long as the Patience lasts,
// or steadyWaits times for a steady program. It reports whether it gave up.
func (e *exam) repeat(scripts []judge.Script, steadyWaits int, pending func(judge.Script) bool) (gaveUp bool) {
	scripts = slices.Clone(scripts)
	for waits := 0; ; waits++ {
		second, isLast := time.Now(), waits >= int(e.Patience/time.Second)
		for idle := 0; ; idle++ {
			before := len(scripts)
			if scripts = slices.DeleteFunc(scripts, func(s judge.Script) bool { return !pending(s) }); len(scripts) == 0 {
				return false
			} else if len(scripts) < before {
				idle = 0
			}
			if idle == tries || idle > 0 && (!isLast || waits >= tries) && !e.steady() && time.Now().Unix() != second.Unix() {
				break
			}
			if e.play(scripts[idle%len(scripts)], 0) == nil {
				return false
			}
		}
		if isLast || e.steady() && waits >= steadyWaits {
			return true
		}
		e.waitPast(second)
	}
}

// needsToss reports whether s has been started by one player only.
func (e *exam) needsToss(s judge.Script) bool { return len(e.games.of(s)) > 0 && !e.games.tossed(s) }

// checkStarter plays the shortest game until each player has started it. Even a steady
// program gets a second try, since it may use the time that it gave to srand.
func checkStarter(e *exam) {
	shortest := e.question.plan().first[:1]
	if !e.repeat(shortest, 1, e.needsToss) {
		return
	}
	g := e.games.of(shortest[0])[0]
	why := fmt.Sprintf(" in %v; is srand not called, or the seed fixed, as by SEED 123?", e.Patience)
	if seed := slices.Max(append(slices.Collect(maps.Keys(e.seeds)), toolchain.Chosen)); e.steady() && seed == toolchain.Chosen {
		why = ", whatever the seed"
	} else if e.steady() {
		why = fmt.Sprintf("; it always calls srand(%d): is SEED still fixed?", seed)
	}
	e.blame(judge.Starter, g, e.howToRunAgain(g.run), "player %d started every time%s", g.Starter, why)
}

// canToss reports whether the program has been seen to change its starter.
func (e *exam) canToss() bool { return e.games.tossed(e.question.plan().first[0]) }

func playBothStarters(e *exam) {
	if e.canToss() && e.repeat(e.question.plan().both, 0, e.needsToss) {
		e.notes = append(e.notes, "some games were seen with only one of the two starters")
	}
}

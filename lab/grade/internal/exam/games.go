package exam

import (
	"fmt"
	"slices"
	"time"

	"github.com/sticks/sticks/lab/grade/internal/judge"
)

// A gameExam is the exam of a question whose program plays a game.
type gameExam struct {
	*exam
	plan  plan
	howTo howTo

	// log has, by input, the different games that were played to a known starter.
	log map[string][]*played

	// afterZero has the findings of the games in which 0 is typed, until settleZero.
	afterZero findings
}

func newGameExam(e *exam) *gameExam {
	return &gameExam{
		exam:      e,
		plan:      e.Question.plan(),
		howTo:     e.defaultHowTo(),
		log:       make(map[string][]*played),
		afterZero: make(findings),
	}
}

// A played is a game that has been run and judged.
type played struct {
	script judge.Script
	run    run
	judge.Game
}

// gamesOf returns the different games that s has led to.
func (e *gameExam) gamesOf(s judge.Script) []*played { return e.log[judge.Input(s.Answers())] }

// play runs and judges s, with a pause before each of the first few answers. It
// returns nil once the exam is over.
func (e *gameExam) play(s judge.Script, pauses int) *played {
	answers := s.Answers()
	j := job{
		name:   s.String(),
		size:   100*s.N + s.M,
		steps:  len(answers),
		input:  judge.Input(answers),
		pauses: pauses,
	}
	if s.Lab21 {
		j.sticks = s.N
	}
	r, ok := e.run(j)
	if !ok {
		return nil
	}
	g := &played{s, r, judge.Play(s, r.Output, r.Broke())}
	e.timer.learn(r, len(g.Takes))
	kept := e.findings
	if s.TypesZero() {
		kept = e.afterZero
	}
	for _, f := range e.conclude(r, &g.Transcript) {
		kept.add(f, r, &g.Transcript, func() string { return e.howTo.replay(g) })
	}

	isSame := func(other *played) bool { return other.Starter == g.Starter && slices.Equal(other.Takes, g.Takes) }
	isWhole := !r.Stopped() || g.AsksOn
	if g.Starter != 0 && isWhole && !slices.ContainsFunc(e.log[j.input], isSame) {
		e.log[j.input] = append(e.log[j.input], g)
	}
	return g
}

func (e *gameExam) playAll(scripts []judge.Script) {
	for _, s := range scripts {
		e.play(s, 0)
	}
}

// settleZero adds the findings of the games in which 0 was typed. A take of 0 leaves the pile
// as it was, so the output may not show that it was accepted. The turns are then out of step,
// which looks like other faults. If those show in no other game, the 0 is to blame.
func (e *gameExam) settleZero() {
	symptoms := []*judge.Rule{judge.Turns, judge.Count, judge.Side, judge.Verdict, judge.SmartWon, judge.SmartLost}
	for _, rule := range judge.Rules {
		f, ok := e.afterZero[rule.ID]
		if !ok {
			continue
		}
		if slices.Contains(symptoms, rule) && !e.findings.has(rule.ID) {
			f.Rule = judge.Refuse
			f.Detail += "; that happens only after 0 is typed, so is 0 accepted?"
		}
		if e.findings.wouldKeep(f.Rule, f.size) {
			e.findings[f.Rule.ID] = f
		}
	}
}

// blame keeps a fault that took many games to show, with g as its case.
func (e *gameExam) blame(rule *judge.Rule, g *played, howToRepeat, format string, args ...any) {
	f := judge.Fault{Rule: rule, Detail: fmt.Sprintf(format, args...), At: g.Early()}
	e.findings.add(f, g.run, &g.Transcript, func() string { return howToRepeat })
}

// tries is how many runs in a row may show nothing new before the exam waits for the
// clock.
const tries = 20

// A scriptTest says something of the games that a script has led to so far.
type scriptTest func(judge.Script) bool

// repeat plays the scripts until none is pending, and reports whether it gave up. It
// plays a round each second, since a program may draw alike all through one second.
// The rounds go on for as long as the Patience lasts. A program that ignores the clock
// gets only the first round and extraRounds.
func (e *gameExam) repeat(scripts []judge.Script, extraRounds int, isPending scriptTest) (gaveUp bool) {
	pending := slices.Clone(scripts)
	for round := 0; ; round++ {
		began := time.Now()
		isLast := round >= int(e.Patience/time.Second)
		// With little patience, the last round makes all its tries however long they take.
		makeAllTries := isLast && round < tries
		timeUp := func() bool { return !makeAllTries && !e.ignoresClock() && time.Now().Unix() != began.Unix() }

		pending = e.playRound(pending, isPending, timeUp)
		if len(pending) == 0 {
			return false
		}
		waitIsUseless := e.ignoresClock() && round >= extraRounds
		if isLast || waitIsUseless {
			return true
		}
		e.waitPast(began)
	}
}

// playRound plays the scripts in turn, for as long as that settles some. It returns those
// that are still pending, or none if the exam is over.
func (e *gameExam) playRound(scripts []judge.Script, isPending scriptTest, timeUp func() bool) []judge.Script {
	for idle := 0; ; idle++ { // the runs since one was settled
		before := len(scripts)
		scripts = slices.DeleteFunc(scripts, func(s judge.Script) bool { return !isPending(s) })
		if len(scripts) < before {
			idle = 0
		}
		outOfTime := idle > 0 && timeUp()
		if len(scripts) == 0 || idle == tries || outOfTime {
			return scripts
		}
		if e.play(scripts[idle%len(scripts)], 0) == nil {
			return nil
		}
	}
}

// examineGame is the exam of questions 1 and 3.
func examineGame(base *exam) {
	e := newGameExam(base)
	e.playLab7()
	e.checkGamesAtKeyboard()
}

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

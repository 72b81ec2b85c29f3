package exam

import (
	"cmp"
	"errors"
	"slices"

	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/grade/internal/proc"
)

// A result is sure only if the exam has seen all that it meant to, and has seen the program
// work. This file is about the first. Package judge decides the second.

const raiseTimeout = "a larger -timeout allows more time"

// needNoDraw has rules that a program keeps or breaks whatever rand gives it.
var needNoDraw = []*judge.Rule{
	judge.Accept, judge.KeepsTurn, judge.Refuse, judge.RefuseAgain, judge.SmartWon, judge.SmartLost, judge.Decimals,
}

// review returns the doubt about a program with those findings.
func (e *exam) review(findings []Finding) judge.Doubt {
	var broken []*judge.Rule
	for _, f := range findings {
		broken = append(broken, f.Rule)
	}
	breaksAnyway := slices.ContainsFunc(broken, func(r *judge.Rule) bool { return slices.Contains(needNoDraw, r) })
	if Fails(findings) && !breaksAnyway && e.built != nil && e.built.ScalesRand {
		e.doubt("the fault may depend on the range of rand (RAND_MAX), which differs between computers", "")
	}
	return cmp.Or(e.unseen, e.doubts.Review(broken))
}

// doubt asks for review, whatever the result.
func (e *exam) doubt(reason, advice string) {
	e.unseen = cmp.Or(e.unseen, judge.Doubt{Reason: reason, Advice: advice})
}

// isDoubted reports whether doubt has been called, so that a further call would change nothing.
func (e *exam) isDoubted() bool { return e.unseen.Reason != "" }

// checkTimeout asks for review unless r, which ran out of time, is the program's own fault.
// For that, a run that went well must do so again, and r must then run out of time again.
func (e *exam) checkTimeout(r run) {
	if e.lastGood.limit == 0 {
		return // none went well, which needs review in itself
	}
	control := e.again(e.lastGood)
	if errors.Is(control.Err, proc.ErrTimeout) {
		e.doubt("a run that had gone well then ran out of time, so the machine may have been busy", raiseTimeout)
		return
	}
	e.timer.learn(control, control.steps)
	if !errors.Is(e.again(r).Err, proc.ErrTimeout) {
		e.doubt("a run ran out of time only once, so the machine may have been busy", raiseTimeout)
	}
}

// again makes r once more, with the time that it would now be given.
func (e *exam) again(r run) run {
	r.Run = e.probe(r.job, r.setup(), e.timer.limit(r.job, false))
	return r
}

package grade

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/sticks/sticks/internal/quote"
)

// An exam is the marking of one program on one question. It belongs to one
// goroutine.
type exam struct {
	Grader
	ctx     context.Context
	program Program

	class   *progress
	planned int // the runs that class has yet to hear of

	findings      findings
	ended, stalls int           // how many runs did each
	waited        time.Duration // of the Patience
	trouble       error         // the grader's own, after which nothing runs
}

// try runs the program on s, and keeps the faults that a replay finds. It
// returns nil if it is no use to try more scripts of that kind.
func (e *exam) try(s script, limit time.Duration) *replay {
	if e.trouble != nil || e.stalls >= 2 && e.ended == 0 {
		return nil
	}
	var r run
	if r, e.trouble = runOnce(e.ctx, e.program, s.row(), s.input(), limit); e.trouble != nil {
		return nil
	}
	if e.planned > 1 { // the last is counted when the exam ends
		e.planned--
		e.class.add(1)
	}
	p := newReplay(s, r)
	for _, f := range p.faults {
		e.findings.add(f, r)
	}
	// Once the game has gone astray, the answers no longer fit it, and the
	// handouts do not say what a program must do with them.
	excused := p.astray && len(p.faults) > 0
	if r.broke() && !excused || r.err != nil && p.short || errors.Is(r.err, errLeftChild) {
		e.addFailure(s, r, limit)
	}
	if r.stalled() {
		e.stalls++
		return nil
	}
	e.ended++
	return p
}

// addFailure keeps the error of r as a finding.
func (e *exam) addFailure(s script, r run, limit time.Duration) {
	f := fault{rule: ruleCrash, detail: "it stopped with " + quote.Clip(fmt.Sprint(r.err), maxLine), size: s.size()}
	var exit *exitError
	switch {
	case errors.Is(r.err, errTimeout):
		f.rule, f.detail = ruleTime, fmt.Sprintf("it was still running after %v; does a loop never end?", limit)
	case errors.Is(r.err, errFlood):
		f.rule, f.detail = ruleFlood, "it printed more than 1 MB; does a loop never end?"
	case errors.Is(r.err, errLeftChild):
		f.rule, f.detail = ruleChild, r.err.Error()
	case errors.As(r.err, &exit):
		r.output = strings.TrimLeft(r.output+"\n"+exit.stderr, "\n")
	}
	f.detail, f.at = s.String()+", "+f.detail, len(strings.TrimRight(r.output, "\n"))
	e.findings.add(f, r)
}

// wait lets a second pass, so that time(NULL) gives a new seed. It reports false
// if the Patience has no second left.
func (e *exam) wait() bool {
	if e.waited += time.Second; e.waited > e.Patience || e.trouble != nil {
		return false
	}
	select {
	case <-time.After(time.Second):
	case <-e.ctx.Done():
		e.trouble = e.ctx.Err()
	}
	return e.trouble == nil
}

// Package grade checks a student's answer to Lab 7 or Lab 21, in any language.
//
// [Grader.Folders] builds and marks a class's C and Python files.
// [Grader.Program] marks one [Program], which is a [Command] or a Go function.
// Either gives a [Report] for each question, with a [Finding] for each rule of
// the handout that is broken.
//
// The grader pipes all of a game's answers in at once, and reads the whole
// output. It then replays the game through [lab.Lab7] or [lab.Lab21], with the
// starter and the computer's takes that the output shows, and compares the two.
//
// It is no sandbox. A hand-in runs with all the rights of the caller, so grade
// code that you do not trust in a container.
package grade

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"time"

	"github.com/sticks/sticks"
)

// A Question is a part of a handout that has a program as its answer.
type Question string

// The questions of Lab 7, and the two-player game of Lab 21.
const (
	Q1  Question = "q1"
	Q2  Question = "q2"
	Q3  Question = "q3"
	Q4  Question = "q4"
	Nim Question = "nim"
)

// A Program runs a hand-in once, with in and out as its standard streams.
// sticks is the length of the row, and 0 except for [Nim]. An error or a panic
// counts as a crash.
//
// The grader makes hundreds of runs, one after another. A run should end when
// ctx does. Go cannot stop one that does not, so it is left behind, and the next
// begins.
type Program func(ctx context.Context, sticks int, in io.Reader, out io.Writer) error

// A Grader marks hand-ins. The zero Grader is ready to use, and goroutines may
// share a Grader if they may share its Progress. However many are at work, they
// make one run a core at a time between them.
//
// A Grader is not data: JSON refuses it, and gob drops its Progress.
type Grader struct {
	// Timeout is the time allowed for one run. Zero means 2 s.
	// Question 4's long run gets ten times as much.
	Timeout time.Duration

	// Patience is how long to go on trying, a second apart, for a program that
	// is seeded by the clock to change its starter. Zero means 20 s. Each second
	// less doubles the chance of failing a sound program.
	Patience time.Duration

	// Progress, if not nil, is told how many of the planned runs are behind.
	// Calls never overlap. See [github.com/sticks/sticks/arena.Meter].
	Progress func(done, total int)

	_ struct{}
}

// Program marks p as the answer to q. A fault of p is a finding in the report.
// The error is for the grader's own trouble: a bad argument, a [Command] that
// cannot be started, or the end of ctx.
func (g Grader) Program(ctx context.Context, q Question, p Program) (Report, error) {
	if err := g.prepare(ctx); err != nil {
		return Report{}, err
	}
	if p == nil {
		return Report{}, fmt.Errorf("%w: nil Program", sticks.ErrInvalid)
	}
	if plannedRuns(q) == 0 {
		return Report{}, fmt.Errorf("%w: question %.20q, want q1, q2, q3, q4 or nim", sticks.ErrInvalid, q)
	}
	report, err := g.examine(ctx, q, p, &progress{show: g.Progress, total: plannedRuns(q)})
	if err != nil {
		return Report{}, fmt.Errorf("grade: %w", err)
	}
	return report, nil
}

// prepare checks g and ctx, and fills in the defaults.
func (g *Grader) prepare(ctx context.Context) error {
	switch {
	case ctx == nil:
		return fmt.Errorf("%w: nil context", sticks.ErrInvalid)
	case g.Timeout < 0:
		return fmt.Errorf("%w: a Timeout of %v, want 0 or more", sticks.ErrInvalid, g.Timeout)
	case g.Patience < 0:
		return fmt.Errorf("%w: a Patience of %v, want 0 or more", sticks.ErrInvalid, g.Patience)
	}
	g.Timeout, g.Patience = cmp.Or(g.Timeout, 2*time.Second), cmp.Or(g.Patience, 20*time.Second)
	return nil
}

// plannedRuns returns how many runs q takes, not counting those that wait for
// the clock. It returns 0 if q is no question.
func plannedRuns(q Question) int {
	if q == Q4 {
		return simulationRuns
	}
	p := plans()[q]
	return len(p.games) + len(p.refusals) + len(p.probes)
}

// examine marks p, and counts all of q's planned runs in class.
func (g Grader) examine(ctx context.Context, q Question, p Program, class *progress) (Report, error) {
	e := &exam{Grader: g, ctx: ctx, program: p, class: class, planned: plannedRuns(q)}
	if q == Q4 {
		e.markSimulation()
	} else {
		e.markGames(plans()[q])
	}
	if e.trouble != nil {
		return Report{}, e.trouble
	}
	class.add(e.planned)
	return e.findings.report(q), nil
}

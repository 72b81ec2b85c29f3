// Package exam examines one program on one question. It chooses the runs, makes them,
// has package judge read each, and draws the conclusions that take many runs.
package exam

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/grade/internal/proc"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

// A Func runs a program once. sticks is the length of Lab 21's row.
type Func func(ctx context.Context, sticks int, in io.Reader, out io.Writer) error

// Terms say how a program is to be examined.
type Terms struct {
	Question          *Question
	Timeout, Patience time.Duration  // as in package grade, with the defaults filled in
	Core              *proc.Core     // the caller has taken it; the exam leaves it only to wait
	Progress          func(runs int) // hears of all the question's Runs, a few at a time
}

// An Outcome is what an exam found.
type Outcome struct {
	Findings []Finding // in the order of judge.Rules
	Notes    []string
	Doubt    judge.Doubt // why a person should look, if the findings are a guess
}

// An exam is the state that every question needs. It belongs to one goroutine.
type exam struct {
	Terms
	ctx   context.Context
	call  Func               // the program, unless it is built
	built *toolchain.Program // nil for a Func

	findings findings
	notes    []string
	doubts   judge.Doubts   // about the reading of its output
	unseen   judge.Doubt    // the first reason why the exam did not see all that it meant to
	seeds    map[int64]bool // all that have been passed to srand

	runs     int // how many were made
	stopped  int // how many of those had to be stopped
	lastGood run // the latest that ended by itself
	timer    timer
	over     bool  // it is no use to make another run
	err      error // the grader's own trouble
}

// OfFunc examines f. The error is for the grader's own trouble.
func OfFunc(ctx context.Context, t Terms, f Func) (Outcome, error) {
	e := newExam(ctx, t)
	e.call = f
	return e.examine()
}

// OfSources builds the question's file, and examines it. The error is for the grader's
// own trouble.
func OfSources(ctx context.Context, t Terms, tool *toolchain.Tool, sources toolchain.Sources) (Outcome, error) {
	built, err := tool.Build(ctx, t.Question.File, sources)
	var refusal *toolchain.Refusal
	if errors.As(err, &refusal) {
		t.Progress(t.Question.Runs())
		return refused(refusal), nil
	}
	if err != nil {
		return Outcome{}, err
	}
	defer built.Remove()
	e := newExam(ctx, t)
	e.built = built
	e.timer.spent = built.Took
	return e.examine()
}

// refused returns the outcome of a file that does not compile.
func refused(r *toolchain.Refusal) Outcome {
	const linesShown = 8
	f := Finding{Rule: judge.Build, Detail: judge.Clip(r.Reason), Output: judge.Lines(r.Output, 0, linesShown)}
	const reason = "the file does not compile on the grader's machine, though it may on another"
	return Outcome{Findings: []Finding{f}, Doubt: judge.Doubt{Reason: reason}}
}

func newExam(ctx context.Context, t Terms) *exam {
	return &exam{
		Terms:    t,
		ctx:      ctx,
		findings: make(findings),
		seeds:    make(map[int64]bool),
		timer:    timer{timeout: t.Timeout},
	}
}

func (e *exam) examine() (Outcome, error) {
	e.Question.examine(e)
	if e.err != nil {
		return Outcome{}, e.err
	}
	e.Progress(max(e.Question.Runs()-e.runs, 1)) // run holds the last one back
	findings := e.findings.list()
	return Outcome{Findings: findings, Notes: e.notes, Doubt: e.review(findings)}, nil
}

// canRun reports whether another run may be made.
func (e *exam) canRun() bool { return !e.over && e.err == nil }

func (e *exam) note(text string) { e.notes = append(e.notes, text) }

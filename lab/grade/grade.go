// Package grade checks students' answers to Lab 7 and Lab 21, in any language.
//
// [Grader.Folders] builds and marks folders of C and Python files.
// [Grader.Program] marks one [Program], which is a [Command] or a Go function.
// Each gives a [Report] for each question, with a [Finding] for each rule of the
// handout that is broken. Where a person must decide the result, the report's Review says why.
//
// For a class, have [OpenClass] find the students in a course site's download, and give
// them to [Grader.Mark]. [Reports.Overrule] settles a review, [Reports.WithScale] says what
// the questions are worth, and [Reports.WriteDir] writes the gradebook and the site's upload.
// After a second marking, [Reports.Changes] says what is different.
//
// The grader fixes a game's answers beforehand, pipes them in, and reads the whole output.
// It judges the play, in any words that it can follow, and then compares the text
// with what package [github.com/sticks/sticks/lab] writes for that game.
// The README.md in this package's folder is the manual.
//
// A hand-in and its compiler get only a few of the caller's environment variables. On Linux
// they are also confined, with Landlock: they can write only in their own temporary folder,
// and read only that, the system's programs and the folders that the tool searches. Where that
// cannot be done, a class is marked only with [Grader.Trust], and any other hand-in is run
// unconfined. A [Program] is never confined.
// This is no proof against a determined attacker, for which there are containers.
package grade

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/progress"
	"github.com/sticks/sticks/lab/grade/internal/exam"
	"github.com/sticks/sticks/lab/grade/internal/proc"
)

// A Program runs a hand-in once, with in and out as its standard streams.
// sticks is the length of the row, and 0 except for [Nim]. An error or a panic
// counts as a crash.
//
// The grader makes many runs, one after another. A run should end when
// ctx does. Go cannot stop one that does not, so it is left behind, and the next
// begins.
type Program func(ctx context.Context, sticks int, in io.Reader, out io.Writer) error

// Command returns a Program that runs name with args in the current directory,
// with no shell. It replaces {sticks} in an argument with the length of the row.
//
// The grader ignores what the command writes to standard error, and its exit
// status, unless its output stops short. On Unix the command gets a process
// group of its own, which is killed when it ends or its context does. Elsewhere
// only the command itself is killed.
func Command(name string, args ...string) Program {
	return func(ctx context.Context, sticks int, in io.Reader, out io.Writer) error {
		c := proc.Command{Args: []string{name}}
		for _, arg := range args {
			c.Args = append(c.Args, strings.ReplaceAll(arg, "{sticks}", strconv.Itoa(sticks)))
		}
		return c.Run(ctx, in, out)
	}
}

// A Grader marks hand-ins. The zero Grader is ready to use, and goroutines may
// share a Grader if they may share its Progress. All the Graders of a process
// together make at most one run at a time on each core.
type Grader struct {
	// Timeout is the time allowed for a run. Zero means 2 s. A program's first run
	// gets three times as much, and one that has proved slow gets more for its
	// longer games. A question's runs get 45 s in all, or 20 times Timeout if
	// that is more.
	Timeout time.Duration

	// Patience is how long to wait for a program to change its starter. It matters
	// only where the grader cannot choose the seed, and must try once a second. Zero
	// means 20 s. Each second less doubles the chance of failing a sound program.
	Patience time.Duration

	// Trust runs hand-ins unconfined, with all of the caller's rights. They get the caller's
	// whole environment only if their tool does not work without it.
	Trust bool

	// Points and Worth, if not nil, take the place of those that stored reports have.
	// [Grader.Mark] needs them only where the stored reports disagree.
	Points Points
	Worth  Worth

	// Progress, if not nil, is called with the runs finished and the runs planned,
	// on the caller's goroutine. Its last call has the two equal, even after an error.
	// See [github.com/sticks/sticks/arena.Meter].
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
	question, err := q.question()
	if err != nil {
		return Report{}, err
	}
	done := progress.Count{Show: g.Progress, Total: question.Runs()}
	defer done.End()
	terms := g.terms(question, done.Add)
	if err := terms.Core.Take(ctx); err != nil {
		return Report{}, fmt.Errorf("grade: %w", err)
	}
	defer terms.Core.Leave()
	outcome, err := exam.OfFunc(ctx, terms, exam.Func(p))
	if err != nil {
		return Report{}, fmt.Errorf("grade: %w", err)
	}
	return Report{Question: q}.with(outcome), nil
}

// terms returns those of one exam, with a core that is yet to be taken.
func (g Grader) terms(q *exam.Question, progress func(runs int)) exam.Terms {
	return exam.Terms{Question: q, Timeout: g.Timeout, Patience: g.Patience, Core: new(proc.Core), Progress: progress}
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
	g.Timeout = cmp.Or(g.Timeout, 2*time.Second)
	g.Timeout = min(g.Timeout, math.MaxInt64/100) // so that its multiples do not overflow
	g.Patience = cmp.Or(g.Patience, 20*time.Second)
	return nil
}

package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/sticks/sticks/internal/progress"
	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

// maxAhead is how many students may be marked while an earlier one is not finished.
const maxAhead = 64

// Folders marks each of paths, as [Open] gives it, and returns the reports in their
// order. The error is that of Open or [Grader.Mark], and comes with no reports.
func (g Grader) Folders(ctx context.Context, paths ...string) (Reports, error) {
	handIns := make([]HandIn, len(paths))
	for i, path := range paths {
		var err error
		if handIns[i], err = Open(path); err != nil {
			return nil, err
		}
	}
	all := Reports{}
	for reports, err := range g.Mark(ctx, handIns...) {
		if err != nil {
			return nil, err
		}
		all = append(all, reports...)
	}
	return all, nil
}

// Mark marks the hand-ins on every core, and yields each one's reports, in order, as
// they are finished. A hand-in with no answer to any question gets one [Missing] report.
//
// C is built with $CC, or else cc. Python is run with $PYTHON, or else python3. Both
// happen in a temporary folder, which is gone when the loop ends.
//
// An error is for the grader's own trouble, and is yielded last: a bad argument or a
// compiler that does not work, both found before any marking, or the end of ctx.
// Every hand-in that was finished by then comes before it.
func (g Grader) Mark(ctx context.Context, handIns ...HandIn) iter.Seq2[Reports, error] {
	return func(yield func(Reports, error) bool) {
		c := &class{Grader: g, handIns: handIns, tools: make(map[*toolchain.Language]*toolchain.Tool), moved: make(chan struct{}, 1)}
		if err := c.prepare(ctx); err != nil {
			yield(nil, err)
		} else if err := c.mark(ctx, yield); err != nil {
			yield(nil, fmt.Errorf("grade: %w", err))
		}
	}
}

// A class is one call of Mark.
type class struct {
	Grader
	handIns []HandIn
	tools   map[*toolchain.Language]*toolchain.Tool

	unshown atomic.Int64  // runs that Progress has yet to hear of
	moved   chan struct{} // says that there are some
}

// A marking is the work on one hand-in. Its reports are whole once done is closed,
// unless failed is set.
type marking struct {
	reports Reports
	failed  atomic.Bool
	done    chan struct{}
}

func (c *class) mark(ctx context.Context, yield func(Reports, error) bool) error {
	temp, err := os.MkdirTemp("", "grade")
	if err != nil {
		return err
	}
	defer os.RemoveAll(temp)
	runs := progress.Count{Show: c.Progress}
	if runs.Total, err = c.survey(ctx, temp); err != nil {
		return err
	}
	defer runs.End()

	ctx, stop := context.WithCancelCause(ctx)
	queue := make(chan *marking, maxAhead)
	go c.startAll(ctx, stop, queue)
	defer func() { // nothing may outlive temp
		stop(nil)
		for m := range queue {
			<-m.done
		}
	}()
	finished := 0
	for m := range queue {
		for waiting := true; waiting; {
			select {
			case <-c.moved:
			case <-m.done:
				waiting = false
			}
			if n := c.unshown.Swap(0); n > 0 {
				runs.Add(int(n))
			}
		}
		if m.failed.Load() {
			continue
		}
		if finished++; !yield(m.reports, nil) {
			return nil
		}
	}
	if finished < len(c.handIns) {
		return context.Cause(ctx)
	}
	return nil
}

// survey finds the tools that the class needs, and returns how many runs it plans.
// It keeps no sources, so that memory does not grow with the class.
func (c *class) survey(ctx context.Context, temp string) (runs int, err error) {
	if temp, err = filepath.Abs(temp); err != nil {
		return 0, err
	}
	for _, h := range c.handIns {
		answers, err := h.answers()
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return 0, err
		}
		for _, a := range answers {
			if a.sources == nil {
				continue
			}
			runs += a.question.runs()
			if l := a.question.language; c.tools[l] == nil {
				if c.tools[l], err = l.Find(ctx, temp); err != nil {
					return 0, err
				}
			}
		}
	}
	return runs, nil
}

// startAll starts each question as a core comes free for it, so that the earliest
// students are finished first. An exam that waits for the clock lets another start.
func (c *class) startAll(ctx context.Context, stop context.CancelCauseFunc, queue chan<- *marking) {
	defer close(queue)
	for _, h := range c.handIns {
		if ctx.Err() != nil {
			return
		}
		answers, _ := h.answers() // survey has checked the questions
		m := &marking{reports: make(Reports, len(answers)), done: make(chan struct{})}
		queue <- m
		var exams sync.WaitGroup
		for i, a := range slices.Backward(answers) { // question 4 takes longest
			e := &exam{Grader: c.Grader, ctx: ctx, question: a.question, notes: a.report.Notes, progress: c.advance}
			if a.sources != nil {
				e.err = e.core.Take(ctx)
			}
			exams.Add(1)
			go func() {
				defer exams.Done()
				defer e.core.Leave()
				r, err := c.markAnswer(e, a)
				if err != nil {
					m.failed.Store(true)
					stop(err)
				}
				r.Folder, r.StudentID = h.Name, h.ID
				m.reports[i] = r
			}()
		}
		go func() { exams.Wait(); close(m.done) }()
	}
}

func (c *class) advance(runs int) {
	c.unshown.Add(int64(runs))
	select {
	case c.moved <- struct{}{}:
	default:
	}
}

// markAnswer builds a, and has e examine it.
func (c *class) markAnswer(e *exam, a answer) (Report, error) {
	if a.sources == nil || e.err != nil {
		return a.report, e.err
	}
	tool := c.tools[a.question.language]
	if tool == nil {
		return Report{}, fmt.Errorf("%s appeared while the class was being marked", a.question.file)
	}
	var err error
	e.built, err = tool.Build(e.ctx, a.question.file, a.sources)
	if refusal := (*toolchain.Refusal)(nil); errors.As(err, &refusal) {
		f := newFinding(judge.Build, judge.Clip(refusal.Reason))
		f.Output = judge.Lines(refusal.Output, 0, 8)
		a.report.Result, a.report.Findings = Fail, []Finding{f}
		c.advance(a.question.runs())
		return a.report, nil
	} else if err != nil {
		return Report{}, err
	}
	defer e.built.Remove()
	e.spent = e.built.Took
	return e.mark()
}

package grade

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/sticks/sticks/internal/progress"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

// This file takes a class through the first three steps: it has each student's work found and
// marked, and the reports that count chosen. The caller then writes them.

// maxAhead is how many students may be marked while an earlier one is not finished.
const maxAhead = 64

// Folders marks each of paths, as [Open] gives it, and returns the reports in their
// order. The error is that of Open or [Grader.Mark], and comes with no reports.
func (g Grader) Folders(ctx context.Context, paths ...string) (Reports, error) {
	handIns := make([]HandIn, len(paths))
	for i, path := range paths {
		h, err := Open(path)
		if err != nil {
			return nil, err
		}
		handIns[i] = h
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
// One that has Reports already is not run again. In a class, a student needs review if all of
// their answers are for the other lab, if a question of theirs no longer counts, or if they were
// never marked on one that does.
//
// C is built with $CC, or else the first of cc, gcc and clang that works. Python is run
// with $PYTHON, or else python3, python or py. Both happen in a temporary folder, which is
// gone when the loop ends. The package's comment says what they can reach from there.
//
// If any stored report has a scale, every report gets that scale. Stored reports with different
// scales are refused, unless the Grader's Points or Worth settles it.
//
// An error is for the grader's own trouble, and is yielded last. A bad argument, different scales,
// a tool that does not work, and an Untrusted hand-in that cannot be confined are found before any
// marking. When ctx ends, every hand-in that was finished by then comes before its error, and
// so do the stored reports of any other.
func (g Grader) Mark(ctx context.Context, handIns ...HandIn) iter.Seq2[Reports, error] {
	return func(yield func(Reports, error) bool) {
		g := g // prepare changes it, and the loop may be run twice at once
		if err := g.prepare(ctx); err != nil {
			yield(nil, err)
			return
		}
		c := &class{
			marker:  marker{Grader: g, moved: make(chan struct{}, 1)},
			handIns: handIns,
		}
		if err := c.mark(ctx, yield); err != nil {
			yield(nil, fmt.Errorf("grade: %w", err))
		}
	}
}

// A class is one call of Mark.
type class struct {
	marker
	handIns []HandIn

	columns       []Question // those that count for the class
	storedColumns []Question // those that counted when its stored reports were made
	scale         scale      // zero unless its stored reports have one
}

// A marking is the work on one hand-in. Each of its answers has a whole report once done is
// closed, unless failed is set.
type marking struct {
	histories []history
	failed    atomic.Bool
	done      chan struct{}
}

func (c *class) mark(ctx context.Context, yield func(Reports, error) bool) error {
	temp, err := os.MkdirTemp("", "grade")
	if err != nil {
		return err
	}
	defer os.RemoveAll(temp)
	planned, err := c.survey(ctx, temp)
	if err != nil {
		return err
	}
	runs := &progress.Count{Show: c.Progress, Total: planned}
	defer runs.End()

	ctx, stop := context.WithCancelCause(ctx)
	queue := make(chan *marking, maxAhead)
	go c.startAll(ctx, stop, queue)
	defer drain(queue) // nothing may outlive temp
	defer stop(nil)

	unfinished := 0
	for _, h := range c.handIns {
		m := <-queue // nil once ctx has ended
		if m != nil {
			c.await(m, runs)
		}
		var reports Reports
		if m != nil && !m.failed.Load() {
			reports = c.reports(h, m.histories)
		} else {
			reports = c.storedReports(h)
			if !h.isOnlyStored() {
				unfinished++
			}
		}
		if reports != nil && !yield(reports, nil) {
			return nil
		}
	}
	if unfinished > 0 {
		return fmt.Errorf("%w; %d of %d hand-ins are not marked", context.Cause(ctx), unfinished, len(c.handIns))
	}
	return nil
}

// plan returns what h has for each question, with each piece of work to be marked only once.
func plan(h HandIn) ([]history, error) {
	histories, err := h.histories()
	for i, hist := range histories {
		histories[i] = hist.withoutRepeats()
	}
	return histories, err
}

// survey finds the class's tools and columns, and returns how many runs it plans.
// It keeps no sources, which for a large class would fill the memory.
func (c *class) survey(ctx context.Context, temp string) (runs int, err error) {
	var students []student
	var stored Reports
	needsJail := make(map[*toolchain.Language]bool) // for each language that is used
	for _, h := range c.handIns {
		histories, err := plan(h)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return 0, err
		}
		for _, a := range slices.Concat(histories...) {
			if a.isUntrusted && a.report.Path != "" {
				c.private = append(c.private, filepath.Dir(a.report.Path))
			}
			if a.sources == nil {
				continue
			}
			runs += a.question.Runs()
			needsJail[a.question.Language] = needsJail[a.question.Language] || a.isUntrusted
		}
		// For the columns, an answer that is yet to be marked counts as one that is not missing.
		students = append(students, student{reports: chooseEach(h, histories)})
		stored = append(stored, reportsOf(h.stored())...)
	}
	c.columns, c.storedColumns = columnsOf(students), stored.gradebook().columns
	if stored.scaled() != nil {
		if c.scale, err = stored.scale(c.Points, c.Worth); err != nil {
			return 0, err
		}
	}
	return runs, c.findTools(ctx, needsJail, temp)
}

// chooseEach returns the report that counts for each of h's histories.
func chooseEach(h HandIn, histories []history) Reports {
	var reports Reports
	for _, hist := range histories {
		reports = append(reports, choose(h, hist))
	}
	return reports
}

// reports returns those of h, whose histories have been marked.
func (c *class) reports(h HandIn, histories []history) Reports {
	reports := chooseEach(h, histories)
	if h.Layout != "" {
		reports = withNeverMarked(reports, c.columns)
		doubtUncounted(h, reports, c.columns, c.storedColumns)
	}
	return reports.withScale(c.scale)
}

// storedReports returns the reports that h has with no marking, or nil.
func (c *class) storedReports(h HandIn) Reports {
	var last *HandIn
	for _, v := range h.stored() {
		v.Questions, v.Replaces = h.Questions, last
		last = &v
	}
	if last == nil {
		return nil
	}
	histories, _ := last.histories() // survey has checked the questions
	return c.reports(h, histories)
}

// drain waits for every marking that is in the queue, or is yet to come.
func drain(queue <-chan *marking) {
	for m := range queue {
		<-m.done
	}
}

// await waits for m, and meanwhile shows the progress of all the exams.
func (c *class) await(m *marking, runs *progress.Count) {
	for done := false; !done; {
		select {
		case <-c.moved:
		case <-m.done:
			done = true
		}
		if n := c.unshown.Swap(0); n > 0 {
			runs.Add(int(n))
		}
	}
}

// startAll starts each question as a core comes free for it, so that the earliest
// students are finished first. An exam that waits for the clock lets another start.
func (c *class) startAll(ctx context.Context, stop context.CancelCauseFunc, queue chan<- *marking) {
	defer close(queue)
	for _, h := range c.handIns {
		if ctx.Err() != nil {
			return
		}
		histories, _ := plan(h) // survey has checked the questions
		m := &marking{histories: histories, done: make(chan struct{})}
		queue <- m
		var exams sync.WaitGroup
		for _, hist := range slices.Backward(histories) { // question 4 takes longest
			for i, a := range hist {
				exams.Add(1)
				c.start(ctx, a, func(r Report, err error) {
					defer exams.Done()
					if err != nil {
						m.failed.Store(true)
						stop(err)
					}
					hist[i].report, hist[i].sources = r, nil
				})
			}
		}
		go func() {
			exams.Wait()
			close(m.done)
		}()
	}
}

package grade

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/grade/internal/proc"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

// budget is the least time that one question's building, runs and waits may take.
const budget = 45 * time.Second

// An exam is the marking of one program on one question. It belongs to one goroutine.
type exam struct {
	Grader
	ctx      context.Context
	question *question
	program  Program            // the caller's, or else
	built    *toolchain.Program // ours
	core     proc.Core          // held except while it waits
	progress func(runs int)

	findings findings
	notes    []string
	games    gameLog
	python   toolchain.Description
	seeds    map[int64]bool // all that have been passed to srand

	runs, stopped int           // how many were made, and had to be stopped
	spent         time.Duration // of the budget
	longest, pace time.Duration // of the runs that ended: the most that one took, and the least a step
	over          bool          // it is no use to make another
	err           error         // the grader's own trouble
}

// mark goes through the question's stages, and reports all its planned runs as done.
func (e *exam) mark() (Report, error) {
	e.findings, e.games, e.seeds = make(findings), make(gameLog), make(map[int64]bool)
	for _, stage := range e.question.stages {
		stage(e)
	}
	if e.err != nil {
		return Report{}, e.err
	}
	e.progress(max(e.question.runs()-e.runs, 1))
	return e.findings.report(e.question.name, e.notes), nil
}

// A job is a run to make.
type job struct {
	name   string // in the handout's terms
	size   int    // the smaller, the easier to follow
	steps  int    // the most moves that it may take
	sticks int
	input  string
	pauses int // how many lines of the input come a second after the one before
}

// A run is a job that has been made.
type run struct {
	job
	proc.Run
	seed  uint32  // the grader's
	seeds []int64 // what the program passed to srand, where that is known
}

// run makes a run, unless the exam is over or ends first.
func (e *exam) run(j job) (r run, ok bool) {
	if e.over || e.err != nil {
		return run{}, false
	}
	timeout := e.Timeout
	limit := max(timeout, 3*(e.longest+e.pace*time.Duration(j.steps))) + time.Duration(j.pauses)*time.Second
	if e.runs == 0 {
		limit = 3 * timeout
	}
	left := max(budget, 20*timeout) - e.spent

	// The seeds are spread out, since the first draw of some generators follows the
	// seed closely. None is near the present, so a student who copies it gets it.
	r = run{job: j, seed: 1 + rand.New(rand.NewPCG(7, uint64(e.runs))).Uint32N(1_700_000_000)}
	if left > 0 {
		r.Run, e.err = proc.Once(e.ctx, e.start(j, toolchain.Setup{Sticks: j.sticks, Seed: r.seed}), min(limit, left+timeout))
	}
	if left <= 0 || errors.Is(r.Err, proc.ErrTimeout) && limit > left+timeout {
		e.over = true
		e.notes = append(e.notes, fmt.Sprintf("it is slow, so it was judged only on the %d runs that fitted in the time; a larger -timeout allows more", e.runs))
		return run{}, false
	}
	if e.built != nil {
		r.seeds = e.built.Seeds()
		e.recoverOutput(&r, timeout/4)
	}
	for _, seed := range r.seeds {
		e.seeds[seed] = true
	}
	if e.runs++; e.runs < e.question.runs() {
		e.progress(1)
	}
	if e.spent += r.Took; r.Stopped() {
		e.stopped++
		e.over = e.runs == 1 || e.stopped == 2
	}
	return r, e.err == nil
}

// runAside makes a run whose failure is no fault.
func (e *exam) runAside(j job, s toolchain.Setup, limit time.Duration) (r proc.Run) {
	if e.err == nil {
		r, e.err = proc.Once(e.ctx, e.start(j, s), limit)
		e.spent += r.Took
	}
	return r
}

// start returns j as something to run.
func (e *exam) start(j job, s toolchain.Setup) proc.Func {
	return func(ctx context.Context, out io.Writer) error {
		var in io.Reader = strings.NewReader(j.input)
		if j.pauses > 0 {
			in = &typist{j.input, j.pauses}
		}
		if e.built != nil {
			return e.built.Run(ctx, s, in, out)
		}
		return e.program(ctx, j.sticks, in, out)
	}
}

// recoverOutput makes a run again if it died with output in C's buffer.
func (e *exam) recoverOutput(r *run, limit time.Duration) {
	if e.question.language != toolchain.C || !r.Broke() || errors.Is(r.Err, proc.ErrFlood) || errors.Is(r.Err, proc.ErrChild) {
		return
	}
	again := e.runAside(r.job, toolchain.Setup{Seed: r.seed, Unbuffered: true}, limit)
	// What a loop prints before it is stopped would differ from one grading to the next.
	if again.Broke() && len(again.Output) > len(r.Output) && len(again.Output) < len(r.Output)+16<<10 {
		r.Output = again.Output
	}
}

// learnPace notes that r, if it ended, took so many steps.
func (e *exam) learnPace(r run, steps int) {
	if pace := r.Took / time.Duration(max(steps, 1)); !r.Stopped() && r.pauses == 0 {
		if e.longest == 0 || pace < e.pace {
			e.pace = pace
		}
		e.longest = max(e.longest, r.Took)
	}
}

// A typist gives a line at a time, and waits a second before each of the first few.
type typist struct {
	text   string
	pauses int
}

func (t *typist) Read(p []byte) (int, error) {
	if t.text == "" {
		return 0, io.EOF
	}
	if t.pauses > 0 {
		t.pauses--
		time.Sleep(time.Second)
	}
	n := copy(p, t.text[:strings.Index(t.text, "\n")+1])
	t.text = t.text[n:]
	return n, nil
}

// steady reports whether the program's chance is known not to depend on the clock:
// it calls srand, with the grader's seeds or with one that never changes.
func (e *exam) steady() bool {
	return (len(e.seeds) == 1 || len(e.seeds) == 2 && e.seeds[toolchain.Chosen]) && !e.built.OtherClock
}

// waitPast gives up the core until time(NULL) has moved on from t.
func (e *exam) waitPast(t time.Time) {
	const lag = 20 * time.Millisecond // of the coarse clock that time(NULL) reads
	wait := time.Until(t.Truncate(time.Second).Add(time.Second + lag))
	if wait <= 0 || e.over || e.err != nil {
		return
	}
	e.core.Leave()
	select {
	case <-time.After(wait):
	case <-e.ctx.Done():
	}
	e.spent += wait
	e.err = e.core.Take(e.ctx)
}

// keep keeps the faults of t, which is the transcript of r, and the failure of r
// itself. again says how to repeat the run.
func (e *exam) keep(r run, t *judge.Transcript, again func() string) {
	faults := t.Faults
	if t.Short && r.Err != nil {
		faults = faults[:len(faults)-1]
	}
	if r.Broke() && !t.Diverged || r.Err != nil && t.Short || errors.Is(r.Err, proc.ErrChild) {
		faults = append(faults, e.failure(r, t))
	}
	for _, f := range faults {
		e.findings.add(f, r, t, again)
	}
}

// failure returns the error of r as a fault, and adds its last words to t.
func (e *exam) failure(r run, t *judge.Transcript) judge.Fault {
	f := judge.Fault{Rule: judge.Crash, Detail: "it stopped with " + judge.Clip(r.Err.Error())}
	var exit *proc.ExitError
	switch {
	case errors.Is(r.Err, proc.ErrTimeout):
		f.Rule, f.Detail = judge.Time, fmt.Sprintf("it was still running after %v; does a loop never end? If it is only slow, raise -timeout", e.Timeout)
	case errors.Is(r.Err, proc.ErrFlood):
		f.Rule, f.Detail = judge.Flood, proc.ErrFlood.Error()+"; does a loop never end?"
	case errors.Is(r.Err, proc.ErrChild):
		f.Rule, f.Detail = judge.Child, r.Err.Error()
	case r.Stopped():
		f.Rule, f.Detail = judge.Space, r.Err.Error()+"; does a loop never end?"
	case errors.As(r.Err, &exit):
		if exit.Stderr != "" && t.Output != "" && !strings.HasSuffix(t.Output, "\n") {
			t.Output += "\n"
		}
		if t.Output += exit.Stderr; e.built != nil && e.built.Warning != "" {
			f.Detail += "; the compiler warned: " + judge.Clip(e.built.Warning)
		}
	}
	f.At = len(strings.TrimRight(t.Output, "\n"))
	return f
}

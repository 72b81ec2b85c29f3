package exam

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/sticks/sticks/lab/grade/internal/proc"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

// A job is a run to make.
type job struct {
	name   string // in the handout's terms
	size   int    // the smaller, the easier to follow
	steps  int    // the most moves that it may take
	sticks int    // the length of Lab 21's row
	input  string
	pauses int // how many lines of the input come a second after the one before
}

// A run is a job that has been made.
type run struct {
	job
	proc.Run
	limit time.Duration // the time that it was given
	seed  uint32        // the grader's
	seeds []int64       // what the program passed to srand, where that is known
}

func (r run) setup() toolchain.Setup { return toolchain.Setup{Sticks: r.sticks, Seed: r.seed} }

// run makes a run, unless the exam is over or ends first.
func (e *exam) run(j job) (r run, ok bool) {
	if !e.canRun() {
		return run{}, false
	}
	r, fitted := e.runWithinBudget(j)
	if !fitted {
		e.over = true
		reason := fmt.Sprintf("only %d runs fitted in the time, since the program or the machine was slow", e.runs)
		e.doubt(reason, raiseTimeout)
		return run{}, false
	}
	if e.built != nil {
		r.seeds = e.built.Seeds()
		e.recoverOutput(&r)
	}
	e.count(r)
	return r, e.err == nil
}

// runWithinBudget makes a run, and reports whether the budget had room for it.
func (e *exam) runWithinBudget(j job) (r run, fitted bool) {
	if e.timer.left() <= 0 {
		return run{}, false
	}
	due := e.timer.limit(j, e.runs == 0)
	given := min(due, e.timer.left()+e.Timeout)
	r = run{job: j, limit: given, seed: seedOfRun(e.runs)}
	r.Run = e.once(e.start(j, r.setup()), given)
	cutShort := errors.Is(r.Err, proc.ErrTimeout) && given < due
	return r, !cutShort
}

// seedOfRun returns the grader's seed for the nth run. The seeds are spread out, since
// the first draw of some generators follows the seed closely. All are well before the
// present time, so that the grader does not replace one that a student has copied.
func seedOfRun(n int) uint32 {
	const before = 1_700_000_000 // a time in 2023
	return 1 + rand.New(rand.NewPCG(7, uint64(n))).Uint32N(before)
}

// count adds r to the exam's totals.
func (e *exam) count(r run) {
	for _, seed := range r.seeds {
		e.seeds[seed] = true
	}
	if !r.Stopped() && r.pauses == 0 {
		e.lastGood = r
	}
	e.runs++
	if e.runs < e.Question.Runs() {
		e.Progress(1)
	}
	e.timer.spent += r.Took
}

// probe makes a run that the handout does not ask for, so its failure is no fault.
func (e *exam) probe(j job, s toolchain.Setup, limit time.Duration) proc.Run {
	var r proc.Run
	if e.err == nil {
		r = e.once(e.start(j, s), limit)
		e.timer.spent += r.Took
	}
	return r
}

// recoverOutput makes a run again if it may have died with output in C's buffer.
func (e *exam) recoverOutput(r *run) {
	hasEnough := errors.Is(r.Err, proc.ErrFlood) || errors.Is(r.Err, proc.ErrChild)
	if e.Question.Language != toolchain.C || !r.Broke() || hasEnough {
		return
	}
	again := e.probe(r.job, toolchain.Setup{Seed: r.seed, Unbuffered: true}, e.Timeout/4)
	// More than a buffer's worth comes from a loop, and would differ between gradings.
	const largestBuffer = 16 << 10
	gained := len(again.Output) - len(r.Output)
	if again.Broke() && 0 < gained && gained < largestBuffer {
		r.Output = again.Output
	}
}

// once runs f, and keeps any trouble of the grader's own in e.err.
func (e *exam) once(f proc.Func, limit time.Duration) proc.Run {
	r, err := proc.Once(e.ctx, f, limit)
	if e.built != nil && errors.Is(err, proc.ErrStart) {
		// The tool has run a sound program, so the trouble may be this program's alone.
		e.doubt("the program could not be started", "")
		e.over = true
		return r
	}
	e.err = err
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
		return e.call(ctx, j.sticks, in, out)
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
	line := t.text[:strings.Index(t.text, "\n")+1]
	n := copy(p, line)
	t.text = t.text[n:]
	return n, nil
}

// fixedSeeds returns what the program has passed to srand, other than the time.
func (e *exam) fixedSeeds() []int64 {
	var fixed []int64
	for seed := range e.seeds {
		if seed != toolchain.Chosen {
			fixed = append(fixed, seed)
		}
	}
	return fixed
}

// ignoresClock reports whether the program's draws are known not to depend on the clock.
// They do not if it calls srand only with the grader's seeds, or with one that is fixed.
func (e *exam) ignoresClock() bool {
	return len(e.seeds) > 0 && len(e.fixedSeeds()) <= 1 && !e.built.OtherClock
}

package exam

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/grade/internal/proc"
)

// A Finding is a broken rule, with one case of it. Package grade describes the fields.
type Finding struct {
	Rule                          *judge.Rule
	Detail, Input, Output, Repeat string

	size int // of the job that shows it
}

// findings holds the smallest case seen of each broken rule, by its ID.
type findings map[string]Finding

// add keeps f, which shows in the transcript t of r, if it is the smallest case yet.
// howToRepeat is called only then.
func (fs findings) add(f judge.Fault, r run, t *judge.Transcript, howToRepeat func() string) {
	if !fs.wouldKeep(f.Rule, r.size) {
		return
	}
	fs[f.Rule.ID] = Finding{
		Rule:   f.Rule,
		Detail: r.name + ", " + f.Detail,
		Input:  r.input,
		Output: t.Excerpt(f.At),
		Repeat: howToRepeat(),
		size:   r.size,
	}
}

// wouldKeep reports whether a case of that size would be the smallest of the rule.
func (fs findings) wouldKeep(rule *judge.Rule, size int) bool {
	kept, ok := fs[rule.ID]
	return !ok || size < kept.size
}

func (fs findings) has(id string) bool {
	_, ok := fs[id]
	return ok
}

// list returns the findings that no other hides.
func (fs findings) list() []Finding {
	var list []Finding
	for _, rule := range judge.Rules {
		if fs.has(rule.ID) && !slices.ContainsFunc(rule.HiddenBy, fs.has) {
			list = append(list, fs[rule.ID])
		}
	}
	return list
}

// Fails reports whether any of the findings is about more than the text.
func Fails(findings []Finding) bool {
	return slices.ContainsFunc(findings, func(f Finding) bool { return f.Rule != judge.Text })
}

// conclude takes in t, which is the transcript of r. It returns the faults of t, and the
// failure of r itself. Grading stops if the first run, or any two runs, exceed a limit.
func (e *exam) conclude(r run, t *judge.Transcript) []judge.Fault {
	e.doubts.Add(t)
	faults := t.Faults
	if t.AsksOn && !errors.Is(r.Err, proc.ErrChild) {
		return faults
	}
	if r.Stopped() {
		e.stopped++
		e.over = e.runs == 1 || e.stopped == 2
	}
	if errors.Is(r.Err, proc.ErrTimeout) && e.stopped == 1 {
		e.checkTimeout(r)
	}
	switch {
	case r.Err != nil && t.Short:
		// The failure explains why the output is short, so it takes that fault's place.
		faults = append(faults[:len(faults)-1], e.failure(r, t))
	case errors.Is(r.Err, proc.ErrChild), r.Broke() && !t.Diverged:
		faults = append(faults, e.failure(r, t))
	}
	return faults
}

// failure returns the error of r as a fault. After a crash, it adds the end of the
// program's standard error to t.
func (e *exam) failure(r run, t *judge.Transcript) judge.Fault {
	const askLoop = "; does a loop never end?"
	var f judge.Fault
	switch {
	case errors.Is(r.Err, proc.ErrTimeout):
		f.Rule = judge.Time
		f.Detail = fmt.Sprintf("it was still running after %v%s If it is only slow, raise -timeout",
			r.limit.Round(time.Millisecond), askLoop)
	case errors.Is(r.Err, proc.ErrFlood):
		f.Rule = judge.Flood
		f.Detail = proc.ErrFlood.Error() + askLoop
	case errors.Is(r.Err, proc.ErrChild):
		f.Rule = judge.Child
		f.Detail = r.Err.Error()
	case r.Stopped():
		f.Rule = judge.Space
		f.Detail = r.Err.Error() + askLoop
	case errors.Is(r.Err, proc.ErrStart):
		f.Rule = judge.Crash
		f.Detail = "it could not be started; does it delete or change its own file?"
	default:
		f.Rule = judge.Crash
		f.Detail = "it stopped with " + judge.Clip(r.Err.Error())
	}
	var exit *proc.ExitError
	if errors.As(r.Err, &exit) {
		t.Output = joinLines(t.Output, exit.Stderr)
		if e.built != nil && e.built.Warning != "" {
			f.Detail += "; the compiler warned: " + judge.Clip(e.built.Warning)
		}
	}
	f.At = len(strings.TrimRight(t.Output, "\n"))
	return f
}

// joinLines returns a and then b, which starts on a line of its own.
func joinLines(a, b string) string {
	if a == "" || b == "" || strings.HasSuffix(a, "\n") {
		return a + b
	}
	return a + "\n" + b
}

package grade

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/sticks/sticks/lab/grade/internal/exam"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

// Step 2 is to mark each distinct piece of work once.

// Tests put stand-ins in the place of these, so that they can mark a class many times.
var (
	findLanguage = (*toolchain.Language).Find
	examine      = exam.OfSources
)

// withoutRepeats returns hist without the need to mark the same work twice. Only work
// whose stored report is a guess is marked again.
func (hist history) withoutRepeats() history {
	known := gather(hist.reports())
	var shorter history
	for i, a := range hist {
		if a.sources == nil {
			shorter = append(shorter, a)
			continue
		}
		comesAgain := func(later answer) bool {
			return later.sources != nil && later.report.Hash == a.report.Hash && later.report.Folder == a.report.Folder
		}
		kept := known.keptFor(a)
		switch {
		case kept.standing() > guessed:
			kept.Folder, kept.StudentID, kept.Path = a.report.Folder, a.report.StudentID, a.report.Path
			shorter = append(shorter, answer{report: kept, isUntrusted: a.isUntrusted})
		case !slices.ContainsFunc(hist[i+1:], comesAgain):
			shorter = append(shorter, a)
		}
	}
	return shorter
}

// A marker examines the answers of one class.
type marker struct {
	Grader
	tools   map[*toolchain.Language]*toolchain.Tool
	private []string // the folders of the class's work, which no hand-in may read

	// The exams count their runs here, for the caller's goroutine to show.
	unshown atomic.Int64
	moved   chan struct{} // says that there are some
}

// findTools finds a tool for each language that is a key of needsJail, all at once.
func (m *marker) findTools(ctx context.Context, needsJail map[*toolchain.Language]bool, temp string) error {
	temp, err := filepath.Abs(temp)
	if err != nil {
		return err
	}
	languages := []*toolchain.Language{toolchain.C, toolchain.Python}
	tools := make([]*toolchain.Tool, len(languages))
	errs := make([]error, len(languages))
	var finding sync.WaitGroup
	for i, l := range languages {
		if mustBeJailed, isUsed := needsJail[l]; isUsed {
			finding.Add(1)
			go func() {
				defer finding.Done()
				tools[i], errs[i] = m.findTool(ctx, l, mustBeJailed, temp)
			}()
		}
	}
	finding.Wait()
	m.tools = make(map[*toolchain.Language]*toolchain.Tool)
	for i, l := range languages {
		m.tools[l] = tools[i]
	}
	return cmp.Or(errs...)
}

// findTool finds the tool for l. With jail, it must be one that can be confined, or trusted.
func (m *marker) findTool(ctx context.Context, l *toolchain.Language, jail bool, temp string) (*toolchain.Tool, error) {
	tool, err := findLanguage(l, ctx, temp, m.Trust, m.private...)
	if err == nil && jail && tool.Unconfined != nil {
		return nil, fmt.Errorf("the students' programs cannot be confined: %w; "+
			"to run them with all of your rights, as in a container, give -trust", tool.Unconfined)
	}
	return tool, err
}

// start waits for a core, and examines a on a new goroutine. It calls finish once, with
// the report or with the grader's own trouble.
func (m *marker) start(ctx context.Context, a answer, finish func(Report, error)) {
	if a.sources == nil {
		finish(a.report, nil)
		return
	}
	tool := m.tools[a.question.Language]
	if tool == nil {
		finish(Report{}, fmt.Errorf("%s appeared while the class was being marked", a.question.File))
		return
	}
	terms := m.terms(a.question, m.advance)
	if err := terms.Core.Take(ctx); err != nil {
		finish(Report{}, err)
		return
	}
	go func() {
		defer terms.Core.Leave()
		outcome, err := examine(ctx, terms, tool, a.sources)
		if tool.LeftOut != "" && outcome.Doubt.Reason != "" {
			outcome.Doubt.Reason = tool.LeftOut + "; " + outcome.Doubt.Reason
		}
		finish(a.report.with(outcome), err)
	}()
}

// advance tells await of more runs.
func (m *marker) advance(runs int) {
	m.unshown.Add(int64(runs))
	select {
	case m.moved <- struct{}{}:
	default:
	}
}

// with returns r with the result, the findings and the notes of an exam.
func (r Report) with(o exam.Outcome) Report {
	switch {
	case exam.Fails(o.Findings):
		r.Result = Fail
	case len(o.Findings) > 0:
		r.Result = Format
	default:
		r.Result = Pass
	}
	for _, f := range o.Findings {
		r.Findings = append(r.Findings, Finding{
			ID:     f.Rule.ID,
			Rule:   f.Rule.Text,
			Detail: f.Detail,
			Input:  f.Input,
			Output: f.Output,
			Repeat: f.Repeat,
		})
	}
	r.Notes = append(r.Notes, o.Notes...)
	switch {
	case r.Result == Pass && o.Doubt.Reason == "":
		r.Review = "" // no other file could have done better
	case r.needsReview(): // it matters most that another file may count
		return r.doubted(withAdvice(r.Review, o.Doubt.Reason), o.Doubt.Advice)
	}
	return r.doubted(o.Doubt.Reason, o.Doubt.Advice)
}

package grade

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// A handIn is one folder's answer to one question.
type handIn struct {
	dir      string
	question Question // empty if the folder answers none
	names    []string // of all that is in dir
}

// file returns the name that the handout requires.
func (h handIn) file() string {
	if h.question == Nim {
		return "nim.py"
	}
	return "lab7" + string(h.question) + ".c"
}

func (h handIn) present() bool { return h.question != "" && slices.Contains(h.names, h.file()) }

// nearMiss returns a name that was likely meant as h.file(), or "".
func (h handIn) nearMiss() string {
	whole := squash(h.file())
	for _, prefix := range []string{whole, squash(strings.TrimSuffix(h.file(), filepath.Ext(h.file())))} {
		if i := slices.IndexFunc(h.names, func(name string) bool { return strings.HasPrefix(squash(name), prefix) }); i >= 0 {
			return h.names[i]
		}
	}
	return ""
}

// squash returns the letters and digits of name, in lower case.
func squash(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }), "")
}

// missing returns the report of a hand-in that is not present.
func (h handIn) missing() Report {
	detail := "there is no " + h.file()
	if h.question == "" {
		detail = "there is none of lab7q1.c to lab7q4.c, and no nim.py"
	} else if name := h.nearMiss(); name != "" {
		detail += fmt.Sprintf(", but there is %q; rename it", name)
	}
	return Report{Question: h.question, Result: Missing, Findings: []Finding{{Rule: ruleText[ruleFile], Detail: detail}}}
}

// handIns returns what dir is to be marked on: each lab of which it has a file,
// or else each of which it nearly has one.
func handIns(dir string) ([]handIn, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, fmt.Errorf("reading the folder %q: %w", dir, errors.Unwrap(err)) // err has dir unquoted
	}
	var names []string
	for _, e := range entries {
		names = append(names, e.Name())
	}
	labs := [][]handIn{{{dir, Q1, names}, {dir, Q2, names}, {dir, Q3, names}, {dir, Q4, names}}, {{dir, Nim, names}}}
	for _, counts := range []func(handIn) bool{handIn.present, func(h handIn) bool { return h.nearMiss() != "" }} {
		var found []handIn
		for _, lab := range labs {
			if slices.ContainsFunc(lab, counts) {
				found = append(found, lab...)
			}
		}
		if found != nil {
			return found, nil
		}
	}
	return []handIn{{dir: dir}}, nil
}

// Folders marks each of dirs, and returns the reports in their order.
//
// A folder with any of lab7q1.c to lab7q4.c is marked on all four questions, and
// one with nim.py on that. A folder with neither gets a [Missing] report.
// C is built with $CC, or else cc, and -lm. Python is run with python3, which
// calls play_nim, or else nim. Both happen in a temporary folder, with copies of
// the .c, .h and .py files; each may have up to 1 MB.
//
// The error is for the grader's own trouble, and comes with no reports: a folder
// that cannot be read or a compiler that does not work, both found before any
// marking, or the end of ctx.
func (g Grader) Folders(ctx context.Context, dirs ...string) (Reports, error) {
	if err := g.prepare(ctx); err != nil {
		return nil, err
	}
	reports, err := g.markClass(ctx, dirs)
	if err != nil {
		return nil, fmt.Errorf("grade: %w", err)
	}
	return reports, nil
}

func (g Grader) markClass(ctx context.Context, dirs []string) (Reports, error) {
	var class []handIn
	for _, dir := range dirs {
		found, err := handIns(dir)
		if err != nil {
			return nil, err
		}
		class = append(class, found...)
	}
	temp, err := os.MkdirTemp("", "grade")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)

	runs, checked := &progress{show: g.Progress}, make(map[*language]bool)
	for _, h := range class {
		if lang := languageOf(h.question); h.present() {
			if runs.total += plannedRuns(h.question); !checked[lang] {
				if err := lang.check(ctx, temp); err != nil {
					return nil, err
				}
			}
			checked[lang] = true
		}
	}

	// Every hand-in has a goroutine, so one that waits for the clock holds up
	// no other. They stand in line for a core at each run.
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	reports := make(Reports, len(class))
	var marking sync.WaitGroup
	for i, h := range class {
		marking.Add(1)
		go func() {
			defer marking.Done()
			var err error
			if reports[i], err = g.mark(ctx, h, temp, runs); err != nil {
				stop(err)
			}
			reports[i].Folder = h.dir
		}()
	}
	marking.Wait()
	return reports, context.Cause(ctx)
}

// mark builds h in a new folder in temp, and examines it.
func (g Grader) mark(ctx context.Context, h handIn, temp string, runs *progress) (Report, error) {
	if !h.present() {
		return h.missing(), nil
	}
	program, failure, err := languageOf(h.question).build(ctx, h, temp)
	switch {
	case err != nil:
		return Report{}, err
	case program == nil:
		runs.add(plannedRuns(h.question))
		return Report{Question: h.question, Result: Fail, Findings: []Finding{failure}}, nil
	}
	return g.examine(ctx, h.question, program, runs)
}

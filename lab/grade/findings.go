package grade

import (
	"slices"
	"strings"

	"github.com/sticks/sticks/internal/quote"
)

// A fault is one case of a broken rule.
type fault struct {
	rule   rule
	detail string
	at     int // where it shows in the output
	size   int // the smaller, the easier to follow
}

// findings holds the smallest case seen of each rule.
type findings [ruleTotal]struct {
	Finding
	size int
}

func (fs *findings) has(r rule) bool { return fs[r].Rule != "" }

// add keeps f, which shows in run r, if it is the smallest case yet.
func (fs *findings) add(f fault, r run) {
	if fs.has(f.rule) && fs[f.rule].size <= f.size {
		return
	}
	fs[f.rule].size = f.size
	fs[f.rule].Finding = Finding{Rule: ruleText[f.rule], Detail: f.detail, Input: r.input, Output: linesAround(r.output, f.at)}
}

func (fs *findings) report(q Question) Report {
	r := Report{Question: q, Result: Fail}
	for _, f := range fs {
		if f.Rule != "" {
			r.Findings = append(r.Findings, f.Finding)
		}
	}
	switch {
	case len(r.Findings) == 0:
		r.Result = Pass
	case len(r.Findings) == 1 && fs.has(ruleFormat):
		r.Result = Format
	}
	return r
}

// maxLine is the most bytes of one line that a finding shows.
const maxLine = 200

// linesAround returns the line of text that has offset at, with up to three
// before it and one after.
func linesAround(text string, at int) string {
	n := strings.Count(text[:at], "\n")
	return someLines(text, n-3, n+2)
}

// someLines returns those of the lines from first up to end that text has,
// counting from 0.
func someLines(text string, first, end int) string {
	lines := slices.Collect(strings.Lines(text))
	var b strings.Builder
	for _, line := range lines[max(first, 0):min(end, len(lines))] {
		b.WriteString(quote.Clip(strings.TrimSuffix(line, "\n"), maxLine) + "\n")
	}
	return b.String()
}

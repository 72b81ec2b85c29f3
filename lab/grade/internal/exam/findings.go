package grade

import (
	"slices"

	"github.com/sticks/sticks/lab/grade/internal/judge"
)

// findings holds the smallest case seen of each broken rule.
type findings map[*judge.Rule]found

type found struct {
	Finding
	size int
}

func newFinding(r *judge.Rule, detail string) Finding {
	return Finding{ID: r.ID, Rule: r.Text, Detail: detail}
}

// add keeps f, which shows in the transcript t of r, if it is the smallest case yet.
func (fs findings) add(f judge.Fault, r run, t *judge.Transcript, again func() string) {
	if kept, ok := fs[f.Rule]; ok && kept.size <= r.size {
		return
	}
	finding := newFinding(f.Rule, r.name+", "+f.Detail)
	finding.Input, finding.Output, finding.Repeat = r.input, t.Excerpt(f.At), again()
	fs[f.Rule] = found{finding, r.size}
}

func (fs findings) has(r *judge.Rule) bool { _, ok := fs[r]; return ok }

func (fs findings) result() Result {
	switch {
	case len(fs) == 0:
		return Pass
	case len(fs) == 1 && fs.has(judge.Text):
		return Format
	}
	return Fail
}

func (fs findings) report(q Question, notes []string) Report {
	r := Report{Question: q, Result: fs.result(), Notes: notes}
	var broken []string
	for rule := range fs {
		broken = append(broken, rule.ID)
	}
	for _, rule := range judge.Rules {
		if f, ok := fs[rule]; ok && !slices.ContainsFunc(rule.HiddenBy, func(id string) bool { return slices.Contains(broken, id) }) {
			r.Findings = append(r.Findings, f.Finding)
		}
	}
	return r
}

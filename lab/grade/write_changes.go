package grade

import (
	"fmt"

	"github.com/sticks/sticks/lab/grade/internal/exam"
)

// Changes compares rs with the stored reports of the hand-ins that they were made from. It
// returns a line for each student and question whose result, points or overrule has changed,
// with the old and the new, and why. A change that is the same for the whole class is one line.
// If nothing has changed, it returns "".
func (rs Reports) Changes(from ...HandIn) string {
	c := newComparison(rs, from)
	var lines []string
	if c.old.scale.String() != c.new.scale.String() {
		lines = append(lines, fmt.Sprintf("  everyone: the scale was %s, and is now %s", c.old.scale, c.new.scale))
	}

	changes := make([][]string, len(c.new.students))
	students := make(map[string]int) // by change
	for i, s := range c.new.students {
		changes[i] = c.changesOf(s)
		for _, change := range changes[i] {
			students[change]++
		}
	}
	for i, s := range c.new.students {
		for _, change := range changes[i] {
			isEveryones := students[change] == len(c.new.students) && students[change] > 1
			switch {
			case !isEveryones:
				lines = append(lines, fmt.Sprintf("  %s %s", s, change))
			case i == 0:
				lines = append(lines, "  everyone "+change)
			}
		}
	}
	if lines == nil {
		return ""
	}
	return "Changes:\n" + safeLines(lines) + "\n"
}

// A comparison is of a class's stored reports with its new ones.
type comparison struct {
	old, new gradebook
	isStored bool // there are stored reports

	// past has, by name and ID, the stored versions of each student who is yet to be compared.
	past map[string][][]HandIn
}

func newComparison(rs Reports, from []HandIn) *comparison {
	c := &comparison{past: make(map[string][][]HandIn)}
	var stored Reports
	for _, h := range from {
		versions := h.stored()
		stored = append(stored, reportsOf(versions)...)
		if !h.isStray() {
			name := nameAndID(h.Name, h.ID)
			c.past[name] = append(c.past[name], versions)
		}
	}
	c.isStored = len(stored) > 0
	c.old, c.new = stored.gradebook(), rs.gradebook()
	isOnOtherScale := func(r Report) bool { return r.scale().String() != c.new.scale.String() }
	if others := stored.scaled().where(isOnOtherScale); others != nil {
		c.old.scale = others[0].scale()
	}
	if !c.isStored {
		c.old.scale = c.new.scale // there has been no other
	}
	return c
}

// changesOf returns the changes of s, who is the next student of that name and ID.
func (c *comparison) changesOf(s student) []string {
	var versions []HandIn
	if namesakes := c.past[s.String()]; len(namesakes) > 0 {
		versions, c.past[s.String()] = namesakes[0], namesakes[1:]
	}
	var changes []string
	if len(versions) == 0 && c.isStored {
		total, fullMarks := number(c.new.total(s)), number(c.new.fullMarks())
		changes = append(changes, fmt.Sprintf("is new, with %s of %s", total, fullMarks))
	}
	for _, q := range namesOf(exam.Questions) {
		r := s.reports.report(q)
		for _, old := range c.before(r, versions) {
			if change := c.change(old, r); change != "" {
				changes = append(changes, change)
				break
			}
		}
	}
	if len(versions) > 0 {
		changes = append(changes, c.columnChanges()...)
	}
	return changes
}

// before returns what r was in each of its student's stored versions that was marked on its
// question. With no versions, r was the grader's own report.
func (c *comparison) before(r Report, versions []HandIn) Reports {
	if len(versions) == 0 {
		own, _ := r.gradersResult()
		return Reports{{Question: r.Question, Result: own, Hash: r.Hash}}
	}
	var reports Reports
	for _, v := range versions {
		if v.Reports.covers(r.Question) {
			reports = append(reports, v.Reports.report(r.Question))
		}
	}
	if reports == nil && c.old.counts(r.Question) { // the marks had it as missing
		return Reports{{Question: r.Question, Result: Missing}}
	}
	return reports
}

// change says how r differs from old, or returns "".
func (c *comparison) change(old, r Report) string {
	isDropped := r.saysNothing() && !c.new.counts(r.Question) // columnChanges tells of that
	if isDropped || old.verdict() == r.verdict() {
		return ""
	}
	why := "marked again"
	switch {
	case r.isOverruled():
		why = "set by the teacher"
	case old.saysNothing(), old.Hash != "" && r.Hash != old.Hash:
		why = "the files are different"
	}
	if r.needsReview() {
		why += ", and it needs review"
	}
	return fmt.Sprintf("%s: %s to %s; %s", r.Question, c.old.scale.show(old), c.new.scale.show(r), why)
}

// show returns the result of r with its points, as in "format (9)".
func (s scale) show(r Report) string {
	return fmt.Sprintf("%s (%s)", r.Result, number(s.of(r.Question, r.Result)))
}

// columnChanges returns a change for each question that has begun or ceased to count.
func (c *comparison) columnChanges() []string {
	var changes []string
	for _, q := range namesOf(exam.Questions) {
		switch {
		case c.old.counts(q) && !c.new.counts(q):
			changes = append(changes, string(q)+": it no longer counts, so its points are lost")
		case !c.old.counts(q) && c.new.counts(q):
			changes = append(changes, string(q)+": it now counts")
		}
	}
	return changes
}

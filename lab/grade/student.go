package grade

import (
	"fmt"
	"slices"

	"github.com/sticks/sticks/lab/grade/internal/judge"
)

// hasOnly reports whether r's one finding is of that rule.
func (r Report) hasOnly(rule *judge.Rule) bool {
	return len(r.Findings) == 1 && r.Findings[0].ID == rule.ID
}

// isStray reports whether r is of an entry that fits no student.
func (r Report) isStray() bool { return r.hasOnly(judge.Student) }

func (rs Reports) strays() Reports { return rs.where(Report.isStray) }

// A student is one student's reports. There is at least one.
type student []Report

// students returns copies of the reports, split by student. It leaves out the strays.
func (rs Reports) students() []student {
	var all []student
	for _, r := range rs {
		last := len(all) - 1
		switch {
		case r.isStray():
		case last >= 0 && all[last].continuesWith(r):
			all[last] = append(all[last], r)
		default:
			all = append(all, student{r})
		}
	}
	return all
}

// continuesWith reports whether r, which comes next, is also a report of s. Where two
// students in a row have the same name and ID, the second begins when a question comes again.
func (s student) continuesWith(r Report) bool {
	sameName := s[0].Folder == r.Folder && s[0].StudentID == r.StudentID
	isForWholeHandIn := s[0].Question == "" || r.Question == ""
	return sameName && !isForWholeHandIn && s.index(r.Question) < 0
}

// index returns the index of the report for q, or -1.
func (s student) index(q Question) int {
	return slices.IndexFunc(s, func(r Report) bool { return r.Question == q })
}

// report returns the report for q. If s has none, it makes one that says that q is missing,
// for any reason that holds for the whole hand-in.
func (s student) report(q Question) Report {
	if i := s.index(q); i >= 0 {
		return s[i]
	}
	r := s[0]
	if r.Question != "" {
		r.Findings, r.Notes, r.Review, r.Advice, r.Path = nil, nil, "", "", ""
	}
	r.Question, r.Result = q, Missing
	return r
}

func (s student) points(q Question, scale scale) float64 { return scale.of(q, s.report(q).Result) }

func (s student) total(columns []Question, scale scale) float64 {
	total := 0.0
	for _, q := range columns {
		total += s.points(q, scale)
	}
	return total
}

// feedback returns the student's points and reports.
func (s student) feedback(columns []Question, scale scale) string {
	lines := []string{s[0].student(), ""}
	for _, q := range columns {
		line := fmt.Sprintf("%s: %s of %s", q, number(s.points(q, scale)), number(scale.of(q, Pass)))
		if s.report(q).needsReview() {
			line += ", until a person has reviewed it"
		}
		lines = append(lines, line)
	}
	lines = append(lines, fmt.Sprintf("Total: %s of %s", number(s.total(columns, scale)), number(scale.total(columns))))
	text := safeLines(lines) + "\n"
	for _, r := range s {
		r.Folder, r.StudentID = "", ""
		text += "\n" + r.String() + "\n"
	}
	return text
}

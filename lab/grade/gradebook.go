package grade

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/sticks/sticks/internal/ask"
	"github.com/sticks/sticks/internal/quote"
	"github.com/sticks/sticks/lab/grade/internal/judge"
)

// isStray reports whether r is of an entry that fits no student.
func (r Report) isStray() bool { return len(r.Findings) == 1 && r.Findings[0].ID == judge.Student.ID }

// students splits rs by student. Of two in a row with one name and ID, the second
// begins where a question comes again.
func (rs Reports) students() (all []Reports) {
	for _, r := range slices.DeleteFunc(slices.Clone(rs), Report.isStray) {
		last := len(all) - 1
		if last < 0 || r.Question == "" || slices.ContainsFunc(all[last], func(s Report) bool {
			return s.Folder != r.Folder || s.StudentID != r.StudentID || s.Question == r.Question || s.Question == ""
		}) {
			all, last = append(all, nil), last+1
		}
		all[last] = append(all[last], r)
	}
	return all
}

// columns returns the questions of the labs that the class has handed in. A file of
// nearly the right name counts only if no one has a right one.
func (rs Reports) columns() (columns []Question) {
	reported, answered := make(map[Question]bool), make(map[Question]bool)
	for _, r := range rs {
		reported[r.Question] = true
		answered[r.Question] = answered[r.Question] || r.Result != Missing
	}
	labs := wholeLabs(func(q *question) bool { return answered[q.name] })
	for _, q := range questions {
		if reported[q.name] && (labs == nil || slices.Contains(labs, q)) {
			columns = append(columns, q.name)
		}
	}
	return columns
}

// result returns one student's result for q.
func (rs Reports) result(q Question) Result {
	if i := slices.IndexFunc(rs, func(r Report) bool { return r.Question == q }); i >= 0 {
		return rs[i].Result
	}
	return Missing
}

// points returns one student's points for each of the columns, and then their total.
func (rs Reports) points(columns []Question, scale Points) (points []string) {
	total := 0.0
	for _, q := range columns {
		points, total = append(points, number(scale[rs.result(q)])), total+scale[rs.result(q)]
	}
	return append(points, number(total))
}

// WriteMarks writes CSV with a row for each student: Student,ID,Section, the points for
// each question of the labs that the class handed in, and Total. Canvas imports that.
// It starts with a byte-order mark, without which Excel garbles accents. Its cells
// stay text, as those of [Reports.WriteCSV] do.
func (rs Reports) WriteMarks(w io.Writer, p Points) error {
	scale, err := p.scale()
	if err != nil {
		return err
	}
	columns, header := rs.columns(), []string{ask.ByteOrderMark + "Student", "ID", "Section"}
	for _, q := range columns {
		header = append(header, string(q))
	}
	rows := [][]string{append(header, "Total")}
	for _, s := range rs.students() {
		rows = append(rows, append([]string{s[0].Folder, s[0].StudentID, ""}, s.points(columns, scale)...))
	}
	return quote.WriteCSV(w, rows)
}

type gradescopeResults struct {
	Tests []gradescopeTest `json:"tests"`
}

type gradescopeTest struct {
	Name         string  `json:"name"`
	Score        float64 `json:"score"`
	MaxScore     float64 `json:"max_score"`
	Status       string  `json:"status"`
	Output       string  `json:"output"`
	OutputFormat string  `json:"output_format"`
}

// WriteGradescope writes one student's reports as Gradescope's results.json, with a
// test for each. Only a [Pass] has the status "passed".
func (rs Reports) WriteGradescope(w io.Writer, p Points) error {
	scale, err := p.scale()
	if err != nil {
		return err
	}
	out := gradescopeResults{Tests: []gradescopeTest{}}
	for _, r := range rs {
		r.Folder, r.StudentID = "", ""
		test := gradescopeTest{cmp.Or(string(r.Question), "hand-in"), scale[r.Result], scale[Pass], "failed", r.String(), "text"}
		if r.Result == Pass {
			test.Status = "passed"
		}
		out.Tests = append(out.Tests, test)
	}
	return writeJSON(w, out)
}

// Summary returns a few lines for a teacher: how the class did on each question, the
// commonest findings, and what could not be marked.
func (rs Reports) Summary() string {
	const commonest = 5
	students := rs.students()
	lines := []string{fmt.Sprintf("Students: %d", len(students))}
	for _, q := range rs.columns() {
		var counts []string
		for _, result := range results {
			n := len(slices.DeleteFunc(slices.Clone(students), func(s Reports) bool { return s.result(q) != result }))
			counts = append(counts, fmt.Sprintf("%d %s", n, result))
		}
		lines = append(lines, fmt.Sprintf("  %s: %s", q, strings.Join(counts, ", ")))
	}

	affected := make(map[string]int) // by rule, how many students
	for _, s := range students {
		rules := make(map[string]bool)
		for _, r := range s {
			for _, f := range r.Findings {
				rules[f.Rule] = true
			}
		}
		for rule := range rules {
			affected[rule]++
		}
	}
	rules := slices.SortedFunc(maps.Keys(affected), func(a, b string) int { return cmp.Or(affected[b]-affected[a], strings.Compare(a, b)) })
	for i, rule := range rules[:min(len(rules), commonest)] {
		if i == 0 {
			lines = append(lines, "Commonest findings, by students:")
		}
		lines = append(lines, fmt.Sprintf("%5d  %s", affected[rule], rule))
	}

	for _, r := range rs {
		if r.isStray() {
			lines = append(lines, "Not marked, since it fits no student: "+r.Folder)
		} else if r.Question == "" && len(r.Findings) > 0 && r.Findings[0].ID == judge.Readable.ID {
			lines = append(lines, fmt.Sprintf("Not readable, so given no points: %s: %s", r.student(), r.Findings[0].Detail))
		}
	}
	return safeLines(lines) + "\n"
}

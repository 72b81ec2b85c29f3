package grade

import (
	"io"
	"slices"

	"github.com/sticks/sticks/internal/ask"
	"github.com/sticks/sticks/internal/quote"
	"github.com/sticks/sticks/lab/grade/internal/exam"
	"github.com/sticks/sticks/lab/grade/internal/judge"
)

// hasOnly reports whether r's one finding is of that rule.
func (r Report) hasOnly(rule *judge.Rule) bool {
	return len(r.Findings) == 1 && r.Findings[0].ID == rule.ID
}

// isStray reports whether r is of an entry that fits no student.
func (r Report) isStray() bool { return r.hasOnly(judge.Student) }

// A student is one student's reports. There is at least one.
type student []Report

// students splits rs by student, and leaves out the entries that fit none.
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

func (s student) result(q Question) Result {
	if i := s.index(q); i >= 0 {
		return s[i].Result
	}
	return Missing
}

// points returns the student's points for each of the columns, and then their total.
func (s student) points(columns []Question, scale Points) []string {
	var cells []string
	total := 0.0
	for _, q := range columns {
		points := scale[s.result(q)]
		cells = append(cells, number(points))
		total += points
	}
	return append(cells, number(total))
}

// columns returns the questions of the labs that the class has handed in. A file of
// nearly the right name counts only if no one has a right one.
func (rs Reports) columns() []Question {
	reported := make(map[Question]bool)
	answered := make(map[Question]bool)
	for _, r := range rs {
		reported[r.Question] = true
		if r.Result != Missing {
			answered[r.Question] = true
		}
	}
	questions := exam.WholeLabs(func(q *exam.Question) bool { return answered[Question(q.Name)] })
	if questions == nil {
		questions = exam.Questions
	}
	var columns []Question
	for _, q := range questions {
		if name := Question(q.Name); reported[name] {
			columns = append(columns, name)
		}
	}
	return columns
}

// WriteMarks writes CSV with a row for each student: Student,ID,Section, the points for
// each question of the labs that the class handed in, and Total. It starts with a
// byte-order mark, without which Excel garbles accents. Its cells stay text, as those of
// [Reports.WriteCSV] do.
func (rs Reports) WriteMarks(w io.Writer, p Points) error {
	scale, err := p.scale()
	if err != nil {
		return err
	}
	columns := rs.columns()
	header := []string{ask.ByteOrderMark + "Student", "ID", "Section"}
	for _, q := range columns {
		header = append(header, string(q))
	}
	rows := [][]string{append(header, "Total")}
	for _, s := range rs.students() {
		row := []string{s[0].Folder, s[0].StudentID, ""}
		rows = append(rows, append(row, s.points(columns, scale)...))
	}
	return quote.WriteCSV(w, rows)
}

package grade

import (
	"io"
	"slices"

	"github.com/sticks/sticks/internal/ask"
	"github.com/sticks/sticks/internal/quote"
	"github.com/sticks/sticks/lab/grade/internal/exam"
)

// columns returns the questions that count: those of the lab that most students answered,
// and of the other if over half as many answered that. So a stray file changes no total.
// If nobody answered any question, they are all that have a report.
func (rs Reports) columns() []Question { return columnsOf(rs.students()) }

func columnsOf(students []student) []Question {
	answerers := make(map[int]int) // by lab
	most := 0
	for _, s := range students {
		for lab := range s.labs() {
			answerers[lab]++
			most = max(most, answerers[lab])
		}
	}
	var columns []Question
	for _, q := range exam.Questions {
		name := Question(q.Name)
		counts := most == 0 || 2*answerers[q.Lab] > most
		hasReport := func(s student) bool { return s.index(name) >= 0 }
		if counts && slices.ContainsFunc(students, hasReport) {
			columns = append(columns, name)
		}
	}
	return columns
}

// labs returns those in which s has answered a question.
func (s student) labs() map[int]bool {
	labs := make(map[int]bool)
	for _, q := range exam.Questions {
		if s.report(Question(q.Name)).Result != Missing {
			labs[q.Lab] = true
		}
	}
	return labs
}

// uncounted returns the answers of s that are in none of the columns.
func (s student) uncounted(columns []Question) Reports {
	return Reports(s).where(func(r Report) bool {
		return r.Result != Missing && !slices.Contains(columns, r.Question)
	})
}

// WriteMarks writes CSV with a row for each student: Student,ID,Section, the points for
// each question of the labs that the class handed in, and Total. A lab is left out if at
// most half as many students answered it as the other.
//
// The file starts with a byte-order mark, without which Excel garbles accents. Its cells
// stay text, as those of [Reports.WriteCSV] do.
func (rs Reports) WriteMarks(w io.Writer, p Points) error {
	scale, err := rs.scale(p, nil)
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
		for _, q := range columns {
			row = append(row, number(s.points(q, scale)))
		}
		rows = append(rows, append(row, number(s.total(columns, scale))))
	}
	return quote.WriteCSV(w, rows)
}

package grade

import (
	"fmt"
	"io"
	"slices"

	"github.com/sticks/sticks/internal/ask"
	"github.com/sticks/sticks/internal/quote"
)

// A gradebook is a class's reports, as rows and columns.
type gradebook struct {
	students []student
	strays   Reports    // of the entries that fit no student
	columns  []Question // those that count
	scale    scale
}

// gradebook returns that of rs, with the default scale.
func (rs Reports) gradebook() gradebook {
	students := rs.students()
	return gradebook{
		students: students,
		strays:   rs.where(Report.isStray),
		columns:  columnsOf(students),
		scale:    scale{points: Points(nil).whole()},
	}
}

// scaledGradebook returns that of rs with the points p, or with their own if p is nil.
func (rs Reports) scaledGradebook(p Points) (gradebook, error) {
	scale, err := rs.scale(p, nil)
	if err != nil {
		return gradebook{}, err
	}
	b := rs.gradebook()
	b.scale = scale
	return b, nil
}

// ownGradebook returns that of rs with the first scale that they have, or else the default.
func (rs Reports) ownGradebook() gradebook {
	b := rs.gradebook()
	if scaled := rs.scaled(); scaled != nil {
		b.scale = scaled[0].scale()
	}
	return b
}

// reports returns each student's reports in turn, and then the strays.
func (b gradebook) reports() Reports {
	var all Reports
	for _, s := range b.students {
		all = append(all, s.reports...)
	}
	return append(all, b.strays...)
}

func (b gradebook) counts(q Question) bool { return slices.Contains(b.columns, q) }

func (b gradebook) points(s student, q Question) float64 {
	return b.scale.of(q, s.reports.report(q).Result)
}

func (b gradebook) total(s student) float64 {
	total := 0.0
	for _, q := range b.columns {
		total += b.points(s, q)
	}
	return total
}

// fullMarks returns the most points that a student can get.
func (b gradebook) fullMarks() float64 {
	total := 0.0
	for _, q := range b.columns {
		total += b.scale.of(q, Pass)
	}
	return total
}

// feedback returns the student's points and reports.
func (b gradebook) feedback(s student) string {
	lines := []string{s.String(), ""}
	for _, q := range b.columns {
		line := fmt.Sprintf("%s: %s of %s", q, number(b.points(s, q)), number(b.scale.of(q, Pass)))
		if s.reports.report(q).needsReview() {
			line += ", until a person has reviewed it"
		}
		lines = append(lines, line)
	}
	lines = append(lines, fmt.Sprintf("Total: %s of %s", number(b.total(s)), number(b.fullMarks())))
	text := safeLines(lines) + "\n"
	for _, r := range s.reports {
		r.Folder, r.StudentID = "", ""
		text += "\n" + r.String() + "\n"
	}
	return text
}

// WriteMarks writes CSV with a row for each student: Student,ID,Section, the points for
// each question of the labs that the class handed in, and Total. A lab is left out if at
// most half as many students answered it as the other. Total is empty for a student who
// needs review.
//
// The file starts with a byte-order mark, without which Excel garbles accents. Its cells
// stay text, as those of [Reports.WriteCSV] do.
func (rs Reports) WriteMarks(w io.Writer, p Points) error {
	b, err := rs.scaledGradebook(p)
	if err != nil {
		return err
	}
	return b.writeMarks(w)
}

func (b gradebook) writeMarks(w io.Writer) error {
	header := []string{ask.ByteOrderMark + "Student", "ID", "Section"}
	for _, q := range b.columns {
		header = append(header, string(q))
	}
	rows := [][]string{append(header, "Total")}
	for _, s := range b.students {
		row := []string{s.name, s.id, ""}
		for _, q := range b.columns {
			row = append(row, number(b.points(s, q)))
		}
		total := number(b.total(s))
		if s.needsReview() {
			total = ""
		}
		rows = append(rows, append(row, total))
	}
	return quote.WriteCSV(w, rows)
}

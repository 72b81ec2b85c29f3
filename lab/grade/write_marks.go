package grade

import (
	"io"

	"github.com/sticks/sticks/internal/ask"
	"github.com/sticks/sticks/internal/quote"
)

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

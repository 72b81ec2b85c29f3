package grade

import (
	"slices"

	"github.com/sticks/sticks/lab/grade/internal/exam"
)

// The files of a gradebook, as WriteDir writes them.
const (
	marksFile   = "marks.csv"
	reportsFile = "reports.json"
	reviewFile  = "review.txt"
	uploadFile  = "upload.csv"
	feedbackDir = "feedback"
)

var outputs = []string{marksFile, reportsFile, reviewFile, uploadFile, feedbackDir}

// A gradebook is a class's reports, as rows and columns.
type gradebook struct {
	students []student
	strays   Reports    // of the entries that fit no student
	columns  []Question // those that count
	scale    scale
}

// gradebook returns that of rs, with the first scale that they have, or else the default.
func (rs Reports) gradebook() gradebook {
	students := rs.students()
	var scaled Report
	if i := slices.IndexFunc(rs, Report.hasScale); i >= 0 {
		scaled = rs[i]
	}
	return gradebook{
		students: students,
		strays:   rs.where(Report.isStray),
		columns:  columnsOf(students),
		scale:    scaled.scale(),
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

// columnsOf returns the questions that count: those of the lab that most students answered,
// and of the other if over half as many answered that. So a stray file changes no total.
// If nobody answered any question, they are all that have a report.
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
		hasReport := func(s student) bool { return s.reports.has(name) }
		if counts && slices.ContainsFunc(students, hasReport) {
			columns = append(columns, name)
		}
	}
	return columns
}

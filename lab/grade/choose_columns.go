package grade

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sticks/sticks/lab/grade/internal/exam"
)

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

// labs returns those in which s has answered a question.
func (s student) labs() map[int]bool {
	labs := make(map[int]bool)
	for _, q := range exam.Questions {
		if s.reports.report(Question(q.Name)).Result != Missing {
			labs[q.Lab] = true
		}
	}
	return labs
}

// doubtUncounted asks for review where the class's columns would take points from h, whose
// reports these are.
func (c *class) doubtUncounted(h HandIn, reports Reports) {
	counts := func(r Report) bool { return slices.Contains(c.columns, r.Question) }
	if !slices.ContainsFunc(reports, counts) {
		for i, r := range reports {
			if q, err := r.Question.question(); err == nil && r.Result != Missing && !r.isOverruled() {
				reports[i] = r.doubted(q.File+" is for another lab than the class did, so it gets no points", "")
			}
		}
	}
	for _, v := range h.stored() {
		for _, old := range v.Reports {
			hadPoints := slices.Contains(c.storedColumns, old.Question) && old.Result != Missing
			isGone := old.Question != "" && !reports.has(old.Question)
			if (hadPoints && !counts(old)) || (old.needsReview() && isGone) {
				reason := fmt.Sprintf("%s was marked before, and no longer counts", old.Question)
				reports[0].Review = cmp.Or(reports[0].Review, reason)
			}
		}
	}
}

package grade

import (
	"cmp"
	"fmt"
	"slices"
)

// This file asks for review where a student's questions are not those that count for the class.

// withNeverMarked returns one student's reports, with one for each of the columns that they were never marked on.
func withNeverMarked(reports Reports, columns []Question) Reports {
	leftOut := slices.DeleteFunc(slices.Clone(columns), func(q Question) bool { return !reports.leavesOut(q) })
	if len(leftOut) == 0 {
		return reports
	}
	return reports.with(leftOut)
}

// doubtUncounted asks for review where the class's columns would take points from h, whose
// reports these are. storedColumns counted when the class's stored reports were made.
func doubtUncounted(h HandIn, reports Reports, columns, storedColumns []Question) {
	counts := func(r Report) bool { return slices.Contains(columns, r.Question) }
	if !slices.ContainsFunc(reports, counts) {
		for i, r := range reports {
			if q, err := r.Question.question(); err == nil && r.Result != Missing && !r.isOverruled() {
				reports[i] = r.doubted(q.File+" is for another lab than the class did, so it gets no points", "")
			}
		}
	}
	for _, v := range h.stored() {
		for _, old := range v.Reports {
			hadPoints := slices.Contains(storedColumns, old.Question) && old.Result != Missing
			isGone := old.Question != "" && !reports.has(old.Question)
			if (hadPoints && !counts(old)) || (old.needsReview() && isGone) {
				reason := fmt.Sprintf("%s was marked before, and no longer counts", old.Question)
				reports[0].Review = cmp.Or(reports[0].Review, reason)
			}
		}
	}
}

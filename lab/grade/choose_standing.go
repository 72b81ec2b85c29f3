package grade

import (
	"slices"
	"strings"
)

// This file says how reports stand to one another: which are on the same work, and which of those is best.

// The reasons why it is a loss to drop a report. They are read back from stored files, so
// they are part of the format, and must not be reworded.
const (
	lossOfName     = "another hand-in has the same ID"
	lossOfRuling   = "it has been overruled in two ways"
	lossOfMarking  = "another marking of the same work gave another result"
	lossOfOverrule = "the teacher set the result of another hand-in of this student's"
	lossOfPoints   = "another hand-in of this student's has a better result"
	lossOfReview   = "another hand-in of this student's still needs review"
)

var losses = []string{lossOfName, lossOfRuling, lossOfMarking, lossOfOverrule, lossOfPoints, lossOfReview}

// neverMarked is the reason to review a question that was left out when the student was marked. It
// is read back from stored files, so it must not be reworded.
const neverMarked = "this question was left out when the student's work was marked"

func (r Report) wasNeverMarked() bool { return r.Review == neverMarked }

// A standing ranks the reports on one piece of work.
type standing int

const (
	unmarked standing = iota
	guessed
	sure
	overruled
)

func (r Report) standing() standing {
	switch {
	case r.Result == "":
		return unmarked
	case r.isOverruled():
		return overruled
	case r.isGuess():
		return guessed
	}
	return sure
}

// isGuess reports whether r needs review for a reason of its own, and not only for a loss.
func (r Report) isGuess() bool { return r.needsReview() && !slices.Contains(losses, r.Review) }

// saysNothing reports whether r is of a hand-in that plainly has no file for its question, or
// that was never marked on it.
func (r Report) saysNothing() bool {
	return r.Result == Missing && !r.isOverruled() && (!r.needsReview() || r.wasNeverMarked())
}

// givesWayTo reports whether other is on the same work as r, and takes its place.
func (r Report) givesWayTo(other Report) bool {
	if !r.isOnSameWorkAs(other) {
		return false
	}
	if r.standing() != other.standing() {
		return r.standing() < other.standing()
	}
	return other.hasSettled(r) && !r.hasSettled(other)
}

// bestOn returns the last report on the same work as r that gives way to no other. It returns the
// zero Report if rs has none on that work.
func (rs Reports) bestOn(r Report) Report {
	var best Report
	for _, other := range rs.where(r.isOnSameWorkAs) {
		if !slices.ContainsFunc(rs, other.givesWayTo) {
			best = other
		}
	}
	return best
}

// work stands for the files that r was made from. With no Hash, there is only the grader's
// result to tell them by.
func (r Report) work() string {
	if r.Hash != "" {
		return r.Hash
	}
	own, _ := r.gradersResult()
	return "unhashed " + string(own)
}

func (r Report) isOnSameWorkAs(other Report) bool { return r.work() == other.work() }

// isRenamedFrom reports whether r has the ID of old, but not its name.
func (r Report) isRenamedFrom(old Report) bool {
	hasName := old.StudentID != "" && old.Folder != old.StudentID
	return hasName && r.StudentID == old.StudentID && !strings.EqualFold(r.Folder, old.Folder)
}

// gather returns the given reports, each after those that it held, the earliest first. It leaves
// out those that say nothing, and pools the records of those that agree.
func gather(given Reports) Reports {
	var all Reports
	for _, r := range given {
		for _, one := range slices.Backward(append(Reports{r}, r.held()...)) {
			one.Question, one.Earlier = r.Question, nil
			all = append(all, one)
		}
	}
	return slices.DeleteFunc(all, Report.saysNothing).pooled()
}

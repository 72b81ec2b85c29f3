package grade

import (
	"slices"
	"strings"
)

// This file reads how a report stands: whether it is a guess or the teacher's, which work it is
// on, and which other reports it holds.

// overruledNote and a result make the note of an overruled report. It is read back from stored
// files, so it is part of their format, and must not be reworded.
const overruledNote = "the teacher set this result; the grader gave "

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

func (r Report) needsReview() bool { return r.Review != "" }

// saysNothing reports whether r is of a hand-in that plainly has no file for its question.
func (r Report) saysNothing() bool {
	return r.Result == Missing && !r.needsReview() && !r.isOverruled()
}

// gradersResult returns the result that the grader gave, and whether the teacher has overruled it.
func (r Report) gradersResult() (own Result, isOverruled bool) {
	for _, note := range r.Notes {
		if own, ok := strings.CutPrefix(note, overruledNote); ok {
			return Result(own), true
		}
	}
	return r.Result, false
}

func (r Report) isOverruled() bool {
	_, isOverruled := r.gradersResult()
	return isOverruled
}

// verdict returns the result, and says so if the teacher set it.
func (r Report) verdict() string {
	if r.isOverruled() {
		return string(r.Result) + ", which the teacher set"
	}
	return string(r.Result)
}

// bestOn returns the last report of the highest standing on the same work as r. It returns the
// zero Report if rs has none on that work.
func (rs Reports) bestOn(r Report) Report {
	var best Report
	for _, other := range rs {
		if other.isOnSameWorkAs(r) && other.standing() >= best.standing() {
			best = other
		}
	}
	return best
}

// isOnSameWorkAs reports whether r and other were made from the same files. Of two with no
// hash, it is enough that the grader gave them the same result.
func (r Report) isOnSameWorkAs(other Report) bool {
	own, _ := r.gradersResult()
	others, _ := other.gradersResult()
	return r.Hash == other.Hash && (r.Hash != "" || own == others)
}

// isRenamedFrom reports whether r has the ID of old, but not its name.
func (r Report) isRenamedFrom(old Report) bool {
	hasName := old.StudentID != "" && old.Folder != old.StudentID
	return hasName && r.StudentID == old.StudentID && !strings.EqualFold(r.Folder, old.Folder)
}

// held returns the reports that r holds, the latest first.
func (r Report) held() Reports {
	var held Reports
	seen := make(map[*Report]bool)
	for e := r.Earlier; e != nil && !seen[e]; e = e.Earlier {
		seen[e] = true
		held = append(held, *e)
	}
	return held
}

// gather returns the given reports, each after those that it held, the earliest first. It leaves
// out those that say nothing.
func gather(given Reports) Reports {
	var all Reports
	for _, r := range given {
		for _, one := range slices.Backward(append(Reports{r}, r.held()...)) {
			one.Question, one.Earlier = r.Question, nil
			all = append(all, one)
		}
	}
	return slices.DeleteFunc(all, Report.saysNothing)
}

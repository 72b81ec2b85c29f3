package grade

import (
	"cmp"
	"slices"
	"strings"
)

// This file chooses the report that counts. It reads nothing but reports, and decides once,
// from all of them.

// choose returns the report that counts for the student h, among those given for one question.
// They are in the order of the arguments. The result holds every other report that it would be
// a loss to drop, and then needs review.
func choose(h HandIn, given Reports) Report {
	all := gather(given)
	if all == nil {
		return h.signed(given[len(given)-1])
	}
	counts := h.signed(all.bestOn(all[len(all)-1]))
	if !counts.isGuess() {
		counts.Review = "" // its losses are worked out anew
	}

	review := counts.Review
	if slices.ContainsFunc(all, counts.isRenamedFrom) && !strings.HasPrefix(review, lossOfName) {
		review = withAdvice(lossOfName, review) // it matters most whose work this is
	}
	var held Reports
	for _, other := range slices.Backward(all) {
		loss := counts.lossOf(other, all)
		if loss != "" && !slices.ContainsFunc(held, other.repeats) {
			held = append(held, other)
			review = cmp.Or(review, loss)
		}
	}
	counts.Review, counts.Earlier = review, chain(held)
	if !counts.needsReview() {
		counts.Path = ""
	}
	return counts
}

// gather returns the given reports, each after those that it holds. It leaves out those
// that say nothing.
func gather(given Reports) Reports {
	var all Reports
	for _, r := range given {
		all = append(all, r.withHeld()...)
	}
	return all.where(func(r Report) bool { return !r.saysNothing() })
}

// chain returns the first of held, with the next as its Earlier, and so on.
func chain(held Reports) *Report {
	var first *Report
	for _, r := range slices.Backward(held) {
		r.Earlier, r.Points, r.Worth = first, nil, nil
		first = &r
	}
	return first
}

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

// lossOf says why it would be a loss to drop other, which is one of all, if r counts. It
// returns "" if it would be none.
func (r Report) lossOf(other Report, all Reports) string {
	isSettled := all.bestOn(other).standing() > other.standing()
	isSameWork := r.isOnSameWorkAs(other)
	disagrees := isSameWork && other.Result != r.Result
	isSurePass := r.Result == Pass && !r.isGuess()
	switch {
	case r.isRenamedFrom(other):
		return lossOfName
	case isSettled: // another report on its work has taken its place
		return ""
	case disagrees && other.standing() == overruled:
		return lossOfRuling
	case disagrees && other.standing() == sure:
		return lossOfMarking
	case isSameWork:
		return ""
	case other.isOverruled():
		return lossOfOverrule
	case r.Result.isWorseThan(other.Result):
		return lossOfPoints
	case (r.isGuess() || other.needsReview()) && !isSurePass:
		return lossOfReview
	}
	return ""
}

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

// repeats reports whether r gives the same work the same result as other, under the same name.
func (r Report) repeats(other Report) bool {
	return r.isOnSameWorkAs(other) && r.verdict() == other.verdict() && !r.isRenamedFrom(other)
}

// isRenamedFrom reports whether r has the ID of old, but not its name.
func (r Report) isRenamedFrom(old Report) bool {
	hasName := old.StudentID != "" && old.Folder != old.StudentID
	return hasName && r.StudentID == old.StudentID && !strings.EqualFold(r.Folder, old.Folder)
}

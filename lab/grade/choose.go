package grade

import (
	"cmp"
	"slices"
	"strings"
)

// Step 3, in the choose files, is to choose the report that counts. This is where a mark is
// decided: once, from all the reports, and from nothing else.

// choose returns the report that counts for the student h, among those that hist has for one question.
// The result holds every other report that it would be a loss to drop, and then needs review.
func choose(h HandIn, hist history) Report {
	all := gather(hist.reports())
	if len(all) == 0 {
		return h.signed(hist.reportOfNoWork())
	}
	counts := h.signed(all.bestOn(hist.lastWork(all)))
	review := "" // any loss that it was stored with is worked out anew
	if counts.isGuess() {
		review = counts.Review
	}
	if slices.ContainsFunc(all, counts.disputesNameOf) && !strings.HasPrefix(review, lossOfName) {
		review = withAdvice(lossOfName, review) // it matters most whose work this is
	}
	var held Reports
	var dropped record
	for _, other := range slices.Backward(all) {
		loss := counts.lossOf(other, all)
		switch {
		case loss == "":
			dropped = dropped.plus(other.record().withoutDecisions()...)
		case !slices.ContainsFunc(held, other.repeats):
			held = append(held, other)
			review = cmp.Or(review, loss)
		}
	}
	counts = counts.knowing(dropped...)
	counts.Review, counts.Earlier = review, chain(held)
	if !counts.needsReview() {
		counts.Path = ""
	}
	return counts
}

// ownerAdvice is for work that may be another student's.
const ownerAdvice = "give the work in a folder that is named with the student's ID; " +
	"if that fits no student either, settle it with -set, and enter that mark by hand"

// reports returns the report of each answer.
func (hist history) reports() Reports {
	var reports Reports
	for _, a := range hist {
		r := a.report
		if a.doubt != "" { // it matters most whose work this is
			r = r.doubted(withAdvice(a.doubt, r.Review), ownerAdvice)
		}
		reports = append(reports, r)
	}
	return reports
}

// reportOfNoWork returns the report that counts where every one says nothing. A question that was never
// marked stays so, unless a site's download shows that the student has no file for it.
func (hist history) reportOfNoWork() Report {
	waiting := hist.reports().where(Report.wasNeverMarked)
	if waiting == nil {
		return hist[len(hist)-1].report
	}
	for _, a := range slices.Backward(hist) {
		if a.isFromSite {
			return a.report
		}
	}
	return waiting[0]
}

// lastWork returns a report on the work that was given last. all is what gather gives for hist.
//
// It passes over a stored report that predates another. So an assistant's old file is not taken
// for the student's return to the old work, as a download would be.
func (hist history) lastWork(all Reports) Report {
	for _, a := range slices.Backward(hist) {
		isOutdated := a.isStored && slices.ContainsFunc(all, a.report.predates)
		if !isOutdated && !a.report.saysNothing() {
			return a.report
		}
	}
	return all[len(all)-1]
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

// lossOf says why it would be a loss to drop other, which is one of all, if r counts. It
// returns "" if it would be none.
func (r Report) lossOf(other Report, all Reports) string {
	isSameWork := r.isOnSameWorkAs(other)
	disagrees := isSameWork && other.Result != r.Result
	isSurePass := r.Result == Pass && !r.isGuess()
	switch {
	case r.disputesNameOf(other):
		return lossOfName
	case slices.ContainsFunc(all, other.givesWayTo):
		return ""
	case disagrees && other.standing() == overruled:
		return lossOfRuling
	case disagrees && other.standing() == sure:
		return lossOfMarking
	case isSameWork, r.hasSettled(other):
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

// disputesNameOf reports whether r has the ID of other under another name, which is not yet settled.
func (r Report) disputesNameOf(other Report) bool {
	return r.isRenamedFrom(other) && !r.hasSettled(other)
}

// repeats reports whether r gives the same work the same result as other, under the same name.
func (r Report) repeats(other Report) bool {
	return r.isOnSameWorkAs(other) && r.verdict() == other.verdict() && !r.isRenamedFrom(other)
}

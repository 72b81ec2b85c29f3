package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sticks/sticks/lab/grade/internal/exam"
)

// This file decides which report counts when a student has more than one hand-in.
// Unchanged work keeps its report, and other work takes nothing away without a review.

// A history is what each of a student's hand-ins has for one question, in the order given.
type history []answer

// versions returns the hand-ins that h replaces, in order, and then h.
func (h HandIn) versions() []HandIn {
	var all []HandIn
	seen := make(map[*HandIn]bool)
	for v := &h; v != nil && !seen[v]; v = v.Replaces {
		seen[v] = true
		if len(v.Reports) > 0 || v.Files != nil {
			all = append(all, *v)
		}
	}
	slices.Reverse(all)
	return all
}

// stored returns the versions of h that have their reports already.
func (h HandIn) stored() []HandIn {
	return slices.DeleteFunc(h.versions(), func(v HandIn) bool { return len(v.Reports) == 0 })
}

// isOnlyStored reports whether h needs no marking.
func (h HandIn) isOnlyStored() bool { return h.Reports != nil && len(h.stored()) == len(h.versions()) }

// histories returns one for each question that h is to be marked on. The error is for a bad question.
func (h HandIn) histories() ([]history, error) {
	asked, err := expand(h.Questions)
	if err != nil {
		return nil, err
	}
	if len(h.Reports) == 0 && h.Files == nil {
		return []history{{noStudent(h.Name)}}, nil
	}
	var works []work
	for _, v := range h.versions() {
		w := v.open()
		defer w.close()
		works = append(works, w)
	}
	if asked == nil {
		asked = answeredInAny(works)
	}
	questions := asked
	hasOnlyWholeReport := len(works) == 1 && h.Reports.has("")
	if asked == nil || hasOnlyWholeReport || h.isStray() {
		questions = []*exam.Question{nil} // the whole hand-in
	}
	all := make([]history, len(questions))
	for _, w := range works {
		for i, a := range w.answers(questions, asked) {
			all[i] = append(all[i], a)
		}
	}
	for i, hist := range all {
		all[i] = hist.withoutRepeats()
	}
	return all, nil
}

// answeredInAny returns the questions that any of the works answers.
func answeredInAny(works []work) []*exam.Question {
	var answered []*exam.Question
	for _, w := range works {
		answered = append(answered, w.questions()...)
	}
	return questionsWhere(func(q *exam.Question) bool { return slices.Contains(answered, q) })
}

// withoutRepeats returns hist without the need to mark the same work twice.
func (hist history) withoutRepeats() history {
	var shorter history
	for i, a := range hist {
		comesAgain := func(later answer) bool { return !later.isStored && later.report.Hash == a.report.Hash }
		kept := hist.reportOn(a.report.Hash)
		switch {
		case a.isStored:
			shorter = append(shorter, a)
		case kept != nil:
			shorter = append(shorter, answer{report: kept.withoutScale(), isStored: true})
		case !slices.ContainsFunc(hist[i+1:], comesAgain):
			shorter = append(shorter, a)
		}
	}
	return shorter
}

// reportOn returns the latest stored report on the work with that hash. It returns nil if
// there is none, or if that is only the grader's guess, which a second marking may settle.
func (hist history) reportOn(hash string) *Report {
	for _, a := range slices.Backward(hist) {
		if !a.isStored {
			continue
		}
		for _, r := range []*Report{&a.report, a.report.Earlier} {
			if r != nil && r.Hash == hash && (r.isOverruled() || !r.needsReview()) {
				return r
			}
		}
	}
	return nil
}

// report returns the report that counts, once every answer of hist has its own. It gets the
// last scale that any of them has.
func (hist history) report() Report {
	var counts, scaled Report
	for i, a := range hist {
		r := a.report.doubted(a.doubt, "")
		if i > 0 {
			r = r.after(counts)
		}
		counts = r
		if a.report.hasScale() {
			scaled = a.report
		}
	}
	counts.Points, counts.Worth = scaled.Points, scaled.Worth
	if !counts.needsReview() {
		counts.Path = ""
	}
	return counts
}

// after returns the report that counts when r is given after old.
func (r Report) after(old Report) Report {
	switch {
	case r.isOnSameWorkAs(old) && (r.isOverruled() || old.isOverruled()):
		return r.overruledOf(old)
	case old.Earlier != nil: // old has not been accepted
		accepted := *old.Earlier
		accepted.Earlier = nil
		return r.after(accepted)
	case !r.isOnSameWorkAs(old) && r.isRenamedFrom(old):
		reason := fmt.Sprintf("another hand-in has the same ID, but the name %q", old.Folder)
		return r.doubted(reason, "").inPlaceOf(old, reason)
	case old.isOverruled():
		return r.inPlaceOf(old, "the teacher set the result of another hand-in of this student's")
	case r.Result.isWorseThan(old.Result):
		return r.inPlaceOf(old, "another hand-in of this student's has a better result")
	case !r.isOnSameWorkAs(old) && r.needsReview() && !old.needsReview():
		return r.inPlaceOf(old, r.Review)
	}
	return r
}

// isOnSameWorkAs reports whether r and other were made from the same files. Of two that were
// stored with no hash, it is enough that the grader gave them the same result.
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

// overruledOf returns whichever of r and old, which are on the same work, is overruled.
func (r Report) overruledOf(old Report) Report {
	switch {
	case !r.isOverruled():
		return old
	case !old.isOverruled() || r.Result == old.Result:
		return r
	}
	return r.inPlaceOf(old, "it has been overruled in two ways")
}

// inPlaceOf returns r in need of review, for its own reason or else for this one. Until it is
// settled it holds old, or the report that it held already if that is the greater loss.
func (r Report) inPlaceOf(old Report, reason string) Report {
	r.Review = cmp.Or(r.Review, reason)
	if r.Earlier == nil || old.outweighs(*r.Earlier) {
		held := old.withoutScale()
		held.Earlier = nil
		r.Earlier = &held
	}
	return r
}

// outweighs reports whether it is worse to lose r than other.
func (r Report) outweighs(other Report) bool {
	return !other.isOverruled() && (r.isOverruled() || other.Result.isWorseThan(r.Result))
}

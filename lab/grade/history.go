package grade

import (
	"slices"

	"github.com/sticks/sticks/lab/grade/internal/exam"
)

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
			wasLeftOut := a.isStored && !w.Reports.covers(a.report.Question)
			if !wasLeftOut || all[i] == nil {
				all[i] = append(all[i], a)
			}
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

// withoutRepeats returns hist without the need to mark the same work twice. Only work
// whose stored report is a guess is marked again.
func (hist history) withoutRepeats() history {
	var stored Reports
	for _, a := range hist {
		if a.isStored {
			stored = append(stored, a.report.withHeld()...)
		}
	}
	var shorter history
	for i, a := range hist {
		comesAgain := func(later answer) bool {
			return later.sources != nil && later.report.Hash == a.report.Hash && later.report.Folder == a.report.Folder
		}
		kept := stored.bestOn(a.report)
		switch {
		case a.sources == nil:
			shorter = append(shorter, a)
		case kept.standing() > guessed:
			kept.Folder, kept.StudentID, kept.Path = a.report.Folder, a.report.StudentID, a.report.Path
			shorter = append(shorter, answer{report: kept, isStored: true})
		case !slices.ContainsFunc(hist[i+1:], comesAgain):
			shorter = append(shorter, a)
		}
	}
	return shorter
}

// reports returns the report of each answer.
func (hist history) reports() Reports {
	var reports Reports
	for _, a := range hist {
		reports = append(reports, a.report.doubted(a.doubt, ""))
	}
	return reports
}

package grade

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/sticks/sticks/lab/grade/internal/exam"
	"github.com/sticks/sticks/lab/grade/internal/handin"
)

// This file opens each of a student's hand-ins, and decides which questions to mark.

// A history is what each of a student's hand-ins has for one question, in the order given.
type history []answer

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
		if w.list != nil {
			defer w.list.Close()
		}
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
		triesLab := w.list != nil && triesLabOf(asked, w.list)
		for i, q := range questions {
			if a := w.answer(q, triesLab); w.list != nil || w.Reports.covers(a.report.Question) {
				all[i] = append(all[i], a)
			}
		}
	}
	for i, q := range questions {
		if all[i] == nil { // every stored file has left it out
			all[i] = history{works[0].answer(q, false)}
		}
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

// A work is one hand-in, opened.
type work struct {
	HandIn
	list *handin.Listing // nil if it is stored
	used usedFiles
}

// open returns h, which is a student's, as a work. The caller must close its list, if it has one.
func (h HandIn) open() work {
	if len(h.Reports) > 0 {
		return work{HandIn: h}
	}
	if asked, _ := expand(h.Questions); len(asked) == 1 {
		h.Files = handin.As(h.Files, asked[0].File)
	}
	list := handin.List(h.Files, filepath.ToSlash(h.Name))
	return work{h, list, findUsedFiles(list)}
}

// questions returns those that w has a report for, or a file in the lab of.
func (w work) questions() []*exam.Question {
	switch {
	case w.list == nil:
		return questionsWhere(func(q *exam.Question) bool { return w.Reports.has(Question(q.Name)) })
	case w.Questions != nil:
		asked, _ := expand(w.Questions) // a bad one asks for nothing
		return asked
	}
	return attempted(w.list)
}

// answer returns what w has for q. A nil q stands for the whole of a hand-in that answers no
// question. triesLab is as triesLabOf gives it.
func (w work) answer(q *exam.Question, triesLab bool) answer {
	var name Question
	if q != nil {
		name = Question(q.Name)
	}
	if w.list == nil {
		return answer{report: w.Reports.reportToKeep(name), isStored: true}
	}
	var a answer
	if q == nil {
		a = noAnswer(w.list)
	} else {
		a = answerTo(q, w.list, w.used)
	}
	a.report = w.signed(a.report)
	a.isUntrusted, a.isFromSite = w.Untrusted, handin.IsFromSite(w.Files)
	if !triesLab && !a.report.needsReview() {
		a.report.Review, a.report.Path = whatWasHandedIn(w.list)
	}
	if a.report.saysNothing() {
		return a
	}
	a.doubt = cmp.Or(w.list.Doubt, w.ownerDoubt())
	var others []string // a change to another answer must end no overrule of this one
	if triesLab {
		others = a.otherAnswers(q)
	}
	a.report.Hash = a.hash(w.list, others)
	if seconds := a.secondFilesOf(others); seconds != nil {
		a.hashBeforeOthers = a.hash(w.list, slices.Concat(others, seconds))
	}
	return a
}

// whatWasHandedIn returns the reason to review a hand-in that has nothing to mark, and the place
// to look. Both are empty if it has nothing at all.
func whatWasHandedIn(list *handin.Listing) (reason, place string) {
	switch {
	case list.Files != nil:
		first := list.Files[0]
		return fmt.Sprintf("%q was handed in, but nothing that the grader can mark", first.Path), first.Place
	case list.Skipped != nil:
		first := list.Skipped[0]
		reason = fmt.Sprintf("%q was handed in, but the grader does not search such a folder", first.Path)
		return reason + seeAlso(list.Skipped, first), first.Place
	}
	return "", ""
}

// triesLabOf reports whether list has what may be an answer in the lab of any of the
// questions. Only then is it plain that a question with no file was left out.
func triesLabOf(questions []*exam.Question, list *handin.Listing) bool {
	tried := exam.WholeLabs(func(q *exam.Question) bool {
		if list.Find(q.File) != nil {
			return true
		}
		near, isNear := list.NearMiss(q.File)
		return isNear && !handin.IsDocument(near.Name)
	})
	return slices.ContainsFunc(questions, func(q *exam.Question) bool { return slices.Contains(tried, q) })
}

// attempted returns the questions of the labs that list has a file for. A file of nearly
// the right name counts only if the whole hand-in was searched, and has no right one.
func attempted(list *handin.Listing) []*exam.Question {
	questions := exam.WholeLabs(func(q *exam.Question) bool { return list.Find(q.File) != nil })
	if questions != nil || list.Problems != nil {
		return questions
	}
	return exam.WholeLabs(func(q *exam.Question) bool {
		_, ok := list.NearMiss(q.File)
		return ok
	})
}

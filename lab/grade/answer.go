package grade

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sticks/sticks/lab/grade/internal/exam"
	"github.com/sticks/sticks/lab/grade/internal/handin"
	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

// An answer is what a hand-in has for one question: sources to examine, or else a report
// that is already whole.
type answer struct {
	question *exam.Question
	sources  toolchain.Sources

	// If there are sources, report has no result yet. Its Review then says why another
	// file may be the one that counts.
	report Report

	doubt string // a reason for review that holds whatever the result
}

// unexamined returns an answer that gets its result without an exam.
func unexamined(q Question, result Result, rule *judge.Rule, detail string) answer {
	finding := Finding{ID: rule.ID, Rule: rule.Text, Detail: detail}
	return answer{report: Report{Question: q, Result: result, Findings: []Finding{finding}}}
}

// unusable is unexamined for a hand-in whose answer may be in the file at place, which the
// grader cannot use. A person may be able to.
func unusable(q Question, result Result, rule *judge.Rule, problem, advice, place string) answer {
	a := unexamined(q, result, rule, withAdvice(problem, advice))
	a.report.Review = "a file could not be used: " + problem
	a.report.Path = place
	return a
}

// unsearched is unusable for a hand-in that has parts which could not be searched.
func unsearched(q Question, list *handin.Listing, details ...string) answer {
	reasons := problems(list)
	a := unusable(q, Missing, judge.Readable, reasons[0], "", list.Problems[0].Place)
	a.report.Findings[0].Detail = strings.Join(append(details, reasons...), "; ")
	return a
}

// answers returns what h is to be marked on. The error is for a bad question.
func (h HandIn) answers() ([]answer, error) {
	asked, err := expand(h.Questions)
	switch {
	case err != nil:
		return nil, err
	case h.Reports != nil:
		return storedAnswers(h.Reports, asked), nil
	case h.Files == nil:
		return []answer{noStudent(h.Name)}, nil
	}
	list := handin.List(h.Files, filepath.ToSlash(h.Name))
	defer list.Close()
	if asked == nil {
		asked = attempted(list)
	}
	var answers []answer
	for _, q := range asked {
		answers = append(answers, answerTo(q, list))
	}
	if answers == nil {
		answers = []answer{noAnswer(list)}
	}
	isUnmarked := list.Files != nil && !triesLabOf(asked, list)
	for i := range answers {
		answers[i].doubt = list.Doubt
		if r := &answers[i].report; isUnmarked && !r.needsReview() {
			r.Review = fmt.Sprintf("%q was handed in, but nothing that the grader can mark", list.Files[0].Path)
			r.Path = list.Files[0].Place
		}
	}
	return answers, nil
}

// triesLabOf reports whether list has what may be an answer in the lab of any of the
// questions. Only then is it plain that a question with no file was left out.
func triesLabOf(questions []*exam.Question, list *handin.Listing) bool {
	tried := exam.WholeLabs(func(q *exam.Question) bool {
		near, isNear := list.NearMiss(q.File)
		return list.Find(q.File) != nil || (isNear && !handin.IsDocument(near.Name))
	})
	return slices.ContainsFunc(questions, func(q *exam.Question) bool { return slices.Contains(tried, q) })
}

// storedAnswers returns the reports for the questions asked, or all of them if none is.
func storedAnswers(reports Reports, asked []*exam.Question) []answer {
	var answers []answer
	if asked == nil || (student{reports: reports}).has("") {
		for _, r := range reports {
			answers = append(answers, answer{report: r})
		}
		return answers
	}
	for _, q := range asked {
		answers = append(answers, answer{report: newStudent(reports).report(Question(q.Name))})
	}
	return answers
}

// noStudent returns the one answer of an entry that fits no student.
func noStudent(name string) answer {
	const detail = "it is no folder or zip of a student's, and no course site has named it"
	a := unexamined("", Missing, judge.Student, detail)
	if handin.MayBeWork(name) {
		a.report.Review = fmt.Sprintf("%q may be a student's work, but its name does not say whose", name)
		a.report.Path = name
	}
	return a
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

// problems returns the first few reasons why parts of list could not be searched.
func problems(list *handin.Listing) []string {
	const most = 3
	var reasons []string
	for _, p := range list.Problems[:min(len(list.Problems), most)] {
		reasons = append(reasons, judge.Clip(p.Text))
	}
	return reasons
}

// noAnswer returns the one answer of a hand-in that has no file for any question.
func noAnswer(list *handin.Listing) answer {
	const detail = "there is none of lab7q1.c to lab7q4.c, and no nim.py"
	if list.Problems != nil {
		return unsearched("", list)
	}
	if f, ok := unclaimedSource(list); ok {
		return unusable("", Missing, judge.File, detail+butThereIs(f), f.Advice(string(Q1), ".c", ".py"), f.Place)
	}
	return unexamined("", Missing, judge.File, detail)
}

// unclaimedSource returns a source file whose name is like no question's, and reports
// whether there is one.
func unclaimedSource(list *handin.Listing) (handin.File, bool) {
	for _, f := range list.Files {
		isNear := func(q *exam.Question) bool { return handin.IsNear(f.Name, q.File) }
		if handin.IsSource(f.Name) && !slices.ContainsFunc(exam.Questions, isNear) {
			return f, true
		}
	}
	return handin.File{}, false
}

func answerTo(q *exam.Question, list *handin.Listing) answer {
	name := Question(q.Name)
	files := list.Find(q.File)
	switch {
	case files == nil:
		return noFile(q, list)
	case len(files) > 1:
		problem, advice := handin.WhichOf(files)
		return unusable(name, Missing, judge.File, problem, advice, files[0].Place)
	}
	file := files[0]
	sources, err := list.Sources(file)
	report := Report{Question: name, Review: rival(file, list), Path: file.Place}
	a := answer{question: q, sources: sources, report: report}
	if err != nil {
		a = unusable(name, Fail, judge.Readable, err.Error(), "", file.Place)
	}
	a.report.Notes = problems(list)
	if file.Path != q.File {
		a.report.Notes = append(a.report.Notes, fmt.Sprintf("the file marked is %q", file.Path))
	}
	return a
}

// rival returns why the student may have meant another file than f, or "".
func rival(f handin.File, list *handin.Listing) string {
	if later, ok := list.Successor(f); ok {
		return fmt.Sprintf("%q was handed in after the file marked, but has not the handout's name", later.Path)
	}
	if list.Problems != nil {
		return "there may be another " + f.Name + ", since " + problems(list)[0]
	}
	return ""
}

// noFile returns the answer to q of a hand-in that has no file of its name.
func noFile(q *exam.Question, list *handin.Listing) answer {
	name := Question(q.Name)
	problem, advice := "there is no "+q.File, ""
	other, found := list.NearMiss(q.File)
	if !found {
		other, found = unclaimedSource(list)
	}
	if found {
		problem += butThereIs(other)
		advice = other.Advice(q.Name, path.Ext(q.File))
	}
	switch {
	case list.Problems != nil:
		return unsearched(name, list, withAdvice(problem, advice))
	case found && !handin.IsDocument(other.Name):
		return unusable(name, Missing, judge.File, problem, advice, other.Place)
	}
	return unexamined(name, Missing, judge.File, withAdvice(problem, advice))
}

func butThereIs(f handin.File) string { return fmt.Sprintf(", but there is %q", f.Path) }

// doubtOtherLab asks for review of a student's answers if none of them counts for the class.
// They would give a total of 0.
func doubtOtherLab(answers []answer, columns []Question) {
	counts := func(a answer) bool { return slices.Contains(columns, a.report.Question) }
	if slices.ContainsFunc(answers, counts) {
		return
	}
	for i, a := range answers {
		q, err := a.report.Question.question()
		if err == nil && a.report.Result != Missing && !a.report.isOverruled() {
			reason := fmt.Sprintf("%s is for another lab than the class did, so it gets no points", q.File)
			answers[i].doubt = cmp.Or(a.doubt, reason)
		}
	}
}

// signed returns r as a report of h. doubt is as in an answer.
func (h HandIn) signed(r Report, doubt string) Report {
	r.Folder, r.StudentID, r.Layout = h.Name, h.ID, h.Layout
	if h.Replaces != nil {
		r = h.replacing(r)
	}
	r = r.doubted(doubt, "")
	if r.Review == "" {
		r.Path = ""
	}
	return r
}

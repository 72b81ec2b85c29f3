package grade

import (
	"fmt"
	"path"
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

	covers coverage // what its Hash stands for

	// hashBeforeOthers is the Hash that a had before any second files came for the other questions.
	// It is empty if there are none.
	hashBeforeOthers string

	doubt       string // why the files may be another student's
	isUntrusted bool   // as its hand-in is
	isFromSite  bool   // so its hand-in is whole, as a mailed one need not be
	isStored    bool   // report was not made from files that were given now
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
	for _, f := range list.Files {
		if handin.IsSource(f.Name) {
			return unusable("", Missing, judge.File, detail+butThereIs(f), f.Advice(string(Q1), ".c", ".py"), f.Place)
		}
	}
	return unexamined("", Missing, judge.Absent, detail)
}

// isNearAnAnswer reports whether name may have been meant as that of a question's file.
func isNearAnAnswer(name string) bool {
	return slices.ContainsFunc(exam.Questions, func(q *exam.Question) bool { return handin.IsNear(name, q.File) })
}

// answerTo returns what list, whose answers use those files, has for q.
func answerTo(q *exam.Question, list *handin.Listing, used usedFiles) answer {
	name := Question(q.Name)
	files := list.Find(q.File)
	switch {
	case files == nil:
		return noFile(q, list, otherFiles(q, list, used))
	case len(files) > 1:
		problem, advice := handin.WhichOf(files)
		return unusable(name, Missing, judge.File, problem, advice, files[0].Place)
	}
	file := files[0]
	sources, err := list.Sources(file)
	a := answer{question: q, sources: sources, report: Report{Question: name, Path: file.Place}}
	if !file.IsChosen() { // or else the teacher has said which file counts
		others := otherFiles(q, list, used)
		a.report.Review = whyAnotherMayCount(file, others, list)
		a.covers = coverageOf(file, list, used[q], others)
	}
	if err != nil {
		a = unusable(name, Fail, judge.Readable, err.Error(), "", file.Place)
	}
	a.report.Notes = problems(list)
	if file.Path != q.File {
		a.report.Notes = append(a.report.Notes, fmt.Sprintf("the file marked is %q", file.Path))
	}
	return a
}

// noFile returns the answer to q of a hand-in that has no file of its name, but has those others.
func noFile(q *exam.Question, list *handin.Listing, others []handin.File) answer {
	name := Question(q.Name)
	problem, advice := "there is no "+q.File, ""
	likeliest, found := list.NearMiss(q.File)
	if others != nil && !slices.ContainsFunc(others, likeliest.Is) {
		likeliest, found = others[0], true
	}
	if found {
		problem += butThereIs(likeliest)
		advice = likeliest.Advice(q.Name, path.Ext(q.File))
	}
	switch {
	case list.Problems != nil:
		return unsearched(name, list, withAdvice(problem, advice))
	case others != nil:
		a := unusable(name, Missing, judge.File, problem, advice, likeliest.Place)
		a.report.Review += seeAlso(others, likeliest)
		return a
	}
	return unexamined(name, Missing, judge.Absent, withAdvice(problem, advice))
}

func butThereIs(f handin.File) string { return fmt.Sprintf(", but there is %q", f.Path) }

package grade

import (
	"fmt"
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
	report   Report // if there are sources, it has no result yet
}

// unexamined returns an answer that gets its result without an exam.
func unexamined(q Question, result Result, rule *judge.Rule, detail string) answer {
	finding := Finding{ID: rule.ID, Rule: rule.Text, Detail: detail}
	return answer{report: Report{Question: q, Result: result, Findings: []Finding{finding}}}
}

// answers returns what h is to be marked on. The error is for a bad question.
func (h HandIn) answers() ([]answer, error) {
	var asked []*exam.Question
	for _, q := range h.Questions {
		row, err := q.row()
		if err != nil {
			return nil, err
		}
		asked = append(asked, row)
	}
	if h.Files == nil {
		const detail = "it is no folder or zip of a student's, and no course site has named it"
		return []answer{unexamined("", Missing, judge.Student, detail)}, nil
	}
	list := handin.List(h.Files)
	defer list.Close()
	if asked == nil {
		asked = attempted(list)
	}
	if asked == nil {
		return []answer{noAnswer(list)}, nil
	}
	var answers []answer
	for _, q := range asked {
		answers = append(answers, answerTo(q, list))
	}
	return answers, nil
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
	for _, err := range list.Problems[:min(len(list.Problems), most)] {
		reasons = append(reasons, judge.Clip(err.Error()))
	}
	return reasons
}

// noAnswer returns the one answer of a hand-in that has no file for any question.
func noAnswer(list *handin.Listing) answer {
	if list.Problems != nil {
		return unexamined("", Missing, judge.Readable, strings.Join(problems(list), "; "))
	}
	return unexamined("", Missing, judge.File, "there is none of lab7q1.c to lab7q4.c, and no nim.py")
}

func answerTo(q *exam.Question, list *handin.Listing) answer {
	name := Question(q.Name)
	files := list.Find(q.File)
	switch {
	case files == nil && list.Problems != nil:
		reasons := slices.Insert(problems(list), 0, list.WhyMissing(q.File, q.Name))
		return unexamined(name, Missing, judge.Readable, strings.Join(reasons, "; "))
	case len(files) != 1:
		return unexamined(name, Missing, judge.File, list.WhyMissing(q.File, q.Name))
	}
	file := files[0]
	sources, err := list.Sources(file)
	a := answer{question: q, sources: sources, report: Report{Question: name}}
	if err != nil {
		a = unexamined(name, Fail, judge.Readable, err.Error())
	}
	a.report.Notes = problems(list)
	if file.Path != q.File {
		a.report.Notes = append(a.report.Notes, fmt.Sprintf("the file marked is %q", file.Path))
	}
	return a
}

package grade

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/sticks/sticks/lab/grade/internal/exam"
	"github.com/sticks/sticks/lab/grade/internal/handin"
	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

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
}

// open returns h, which is a student's, as a work. The caller must close its list, if it has one.
func (h HandIn) open() work {
	if len(h.Reports) > 0 {
		return work{HandIn: h}
	}
	if asked, _ := expand(h.Questions); len(asked) == 1 {
		h.Files = handin.As(h.Files, asked[0].File)
	}
	return work{h, handin.List(h.Files, filepath.ToSlash(h.Name))}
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
		a = answerTo(q, w.list)
	}
	a.report = w.signed(a.report)
	a.isUntrusted = w.Untrusted
	if files := w.list.Files; files != nil && !triesLab && !a.report.needsReview() {
		a.report.Review = fmt.Sprintf("%q was handed in, but nothing that the grader can mark", files[0].Path)
		a.report.Path = files[0].Place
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
	return a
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

// An answer is what a hand-in has for one question: sources to examine, or else a report
// that is already whole.
type answer struct {
	question *exam.Question
	sources  toolchain.Sources

	// If there are sources, report has no result yet. Its Review then says why another
	// file may be the one that counts.
	report Report

	// isUnclear says that a later upload, or a part that could not be searched, may hold the answer.
	isUnclear bool

	doubt       string // why the files may be another student's
	isUntrusted bool   // as its hand-in is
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
	if f, ok := unclaimedSource(list); ok {
		return unusable("", Missing, judge.File, detail+butThereIs(f), f.Advice(string(Q1), ".c", ".py"), f.Place)
	}
	return unexamined("", Missing, judge.Absent, detail)
}

var include = regexp.MustCompile(`#\s*include\s*"(?:\./)?([^"]+)"`)

// unclaimedSource returns a source file whose name is like no question's, and which no
// answer includes. It reports whether there is one.
func unclaimedSource(list *handin.Listing) (handin.File, bool) {
	isIncluded := make(map[string]bool)
	for _, q := range exam.Questions {
		if files := list.Find(q.File); files != nil {
			source, _ := files[0].Read() // its own report tells of an error
			for _, m := range include.FindAllSubmatch(source, -1) {
				isIncluded[string(m[1])] = true
			}
		}
	}
	for _, f := range list.Files {
		if handin.IsSource(f.Name) && !isNearAnAnswer(f.Name) && !isIncluded[f.Name] {
			return f, true
		}
	}
	return handin.File{}, false
}

// isNearAnAnswer reports whether name may have been meant as that of a question's file.
func isNearAnAnswer(name string) bool {
	return slices.ContainsFunc(exam.Questions, func(q *exam.Question) bool { return handin.IsNear(name, q.File) })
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
	a := answer{question: q, sources: sources, report: Report{Question: name, Path: file.Place}}
	a.report.Review = whyAnotherMayCount(file, sources, list)
	a.isUnclear = list.Problems != nil || slices.ContainsFunc(list.Alternatives(file), file.IsEarlierThan)
	if err != nil {
		a = unusable(name, Fail, judge.Readable, err.Error(), "", file.Place)
	}
	a.report.Notes = problems(list)
	if file.Path != q.File {
		a.report.Notes = append(a.report.Notes, fmt.Sprintf("the file marked is %q", file.Path))
	}
	return a
}

// whyAnotherMayCount returns why the student may have meant another file than f, which is built
// from those sources. It returns "" if there is no such file.
func whyAnotherMayCount(f handin.File, sources toolchain.Sources, list *handin.Listing) string {
	const mostCompared = 10 // any more are taken to differ, since each may be large
	for i, other := range list.Alternatives(f) {
		switch {
		case i < mostCompared && isCopy(other, f, sources, list):
		case f.IsEarlierThan(other):
			return fmt.Sprintf("%q was handed in after the file marked, but has not the handout's name", other.Path)
		default:
			return fmt.Sprintf("%q was handed in too, and differs from the file marked", other.Path)
		}
	}
	if list.Problems != nil {
		return "there may be another " + f.Name + ", since " + problems(list)[0]
	}
	return ""
}

// isCopy reports whether other has the text of f, and no helper beside it differs from f's own.
func isCopy(other, f handin.File, sources toolchain.Sources, list *handin.Listing) bool {
	theirs, err := list.Sources(other)
	if err != nil || !bytes.Equal(theirs[other.Name], sources[f.Name]) {
		return false
	}
	for name, source := range theirs {
		ours, isShared := sources[name]
		if isShared && !isNearAnAnswer(name) && !bytes.Equal(source, ours) {
			return false
		}
	}
	return true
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
	return unexamined(name, Missing, judge.Absent, withAdvice(problem, advice))
}

func butThereIs(f handin.File) string { return fmt.Sprintf(", but there is %q", f.Path) }

// hash returns the Hash of a, which is an answer in list. It leaves out the files named in others.
//
// Hashes are stored. If this changes, every stored report is marked again.
func (a answer) hash(list *handin.Listing, others []string) string {
	h := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(a.sources)) {
		if !slices.Contains(others, name) {
			fmt.Fprintf(h, "%q %d\n%s", name, len(a.sources[name]), a.sources[name])
		}
	}
	// Where no one file plainly counts, a person may have looked at any.
	const kept = 16 // bytes
	if a.sources == nil || a.isUnclear {
		h.Write(list.Hash(others))
		return fmt.Sprintf("%x", h.Sum(nil)[:kept])
	}
	hash := fmt.Sprintf("%x", h.Sum(nil)[:kept])
	if a.report.needsReview() {
		hash += fmt.Sprintf("%s%x", secondFile, list.Hash(others)[:kept])
	}
	return hash
}

// secondFile parts the Hash of an answer's own sources from that of the rest of the hand-in, where
// that has a second file for the question. So a report from before the second file can still be found.
const secondFile = "+"

// otherAnswers returns the files of the questions besides q, unless a may include them.
func (a answer) otherAnswers(q *exam.Question) []string {
	var files []string
	for _, other := range exam.Questions {
		if other != q && !a.mayInclude(other.File) {
			files = append(files, other.File)
		}
	}
	return files
}

// mayInclude reports whether another of a's sources has the name of file in quotes.
func (a answer) mayInclude(file string) bool {
	for name, source := range a.sources {
		if name != file && bytes.Contains(source, []byte(file+`"`)) {
			return true
		}
	}
	return false
}

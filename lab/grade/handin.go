package grade

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab/grade/internal/handin"
	"github.com/sticks/sticks/lab/grade/internal/judge"
)

// A HandIn is one student's work.
type HandIn struct {
	Name, ID string // they become Report.Folder and Report.StudentID

	// Files is searched through its subfolders and zips, and the shallowest file of
	// a handout's name counts. If it is nil, the HandIn is an entry that fits no
	// student, such as a roster. That is reported as [Missing], and gets no marks.
	Files fs.FS

	// Questions are those to mark. Nil means every question of each lab that there
	// is a file for.
	Questions []Question

	_ struct{}
}

// Open returns the folder, zip or source file at path as a hand-in of that name. A
// file with a handout's name answers that question alone, with the files beside it to
// help. The error is for a path that cannot be opened; a damaged zip is left for its
// report to tell of.
func Open(path string) (HandIn, error) {
	info, err := os.Stat(path)
	if err == nil && info.IsDir() {
		var dir *os.File
		if dir, err = os.Open(path); err == nil {
			dir.Close()
			return HandIn{Name: path, Files: os.DirFS(path)}, nil
		}
	}
	if err != nil {
		return HandIn{}, fmt.Errorf("grade: reading %q: %w", path, errors.Unwrap(err)) // err has path unquoted
	}
	h, dir, name := HandIn{Name: path}, os.DirFS(filepath.Dir(path)), filepath.Base(path)
	if i := slices.IndexFunc(questions, func(q *question) bool { return q.file == name }); i >= 0 {
		h.Files, h.Questions = handin.WithHelpers(dir, name), []Question{questions[i].name}
	} else if handin.IsZip(name) || handin.IsSource(name) || slices.ContainsFunc(questions, func(q *question) bool { return handin.IsNear(name, q.file) }) {
		h.Files = handin.One(dir, name)
	}
	return h, nil
}

// Class returns the hand-ins in a download from Canvas, Moodle or Blackboard, or in a
// folder with a subfolder or a zip for each student. Of a file that was handed in
// twice, a student has the later. The entries that fit no student come last, with nil
// Files. The error is for a download that cannot be listed, or holds nothing.
//
// The Files of [Open] will do as download, whether the path is a folder or a zip.
func Class(download fs.FS) ([]HandIn, error) {
	if download == nil {
		return nil, fmt.Errorf("%w: no folder or zip to find a class in", sticks.ErrInvalid)
	}
	students, err := handin.Class(download)
	if err == nil && len(students) == 0 {
		err = errors.New("it is empty")
	}
	if err != nil {
		return nil, fmt.Errorf("grade: reading the class: %w", err)
	}
	handIns := make([]HandIn, len(students))
	for i, s := range students {
		handIns[i] = HandIn{Name: s.Name, ID: s.ID, Files: s.Files}
	}
	return handIns, nil
}

// An answer is what a hand-in has for one question: sources to mark, or else a report
// that is already whole.
type answer struct {
	question *question
	sources  map[string][]byte
	report   Report // if there are sources, only its notes
}

func missing(q Question, rule *judge.Rule, detail string) answer {
	return answer{report: Report{Question: q, Result: Missing, Findings: []Finding{newFinding(rule, detail)}}}
}

// answers returns what h is to be marked on. The error is for a bad question.
func (h HandIn) answers() ([]answer, error) {
	var asked []*question
	for _, q := range h.Questions {
		row, err := q.row()
		if err != nil {
			return nil, err
		}
		asked = append(asked, row)
	}
	if h.Files == nil {
		return []answer{missing("", judge.Student, "it is no folder or zip of a student's, and no course site has named it")}, nil
	}
	list := handin.List(h.Files)
	defer list.Close()
	if asked == nil {
		asked = wholeLabs(func(q *question) bool { return list.Find(q.file) != nil })
	}
	if asked == nil && list.Problems == nil {
		asked = wholeLabs(func(q *question) bool { _, ok := list.NearMiss(q.file); return ok })
	}
	var problems []string
	for _, err := range list.Problems[:min(len(list.Problems), 3)] {
		problems = append(problems, judge.Clip(err.Error()))
	}
	switch {
	case asked == nil && problems != nil:
		return []answer{missing("", judge.Readable, strings.Join(problems, "; "))}, nil
	case asked == nil:
		return []answer{missing("", judge.File, "there is none of lab7q1.c to lab7q4.c, and no nim.py")}, nil
	}
	var answers []answer
	for _, q := range asked {
		answers = append(answers, q.answerIn(list, problems))
	}
	return answers, nil
}

func (q *question) answerIn(list *handin.Listing, problems []string) answer {
	files := list.Find(q.file)
	switch {
	case files == nil && problems != nil:
		return missing(q.name, judge.Readable, list.WhyMissing(q.file, string(q.name))+"; "+strings.Join(problems, "; "))
	case len(files) != 1:
		return missing(q.name, judge.File, list.WhyMissing(q.file, string(q.name)))
	}
	a := answer{question: q, report: Report{Question: q.name, Notes: slices.Clone(problems)}}
	if files[0].Path != q.file {
		a.report.Notes = append(a.report.Notes, fmt.Sprintf("the file marked is %q", files[0].Path))
	}
	var err error
	if a.sources, err = list.Sources(files[0]); err != nil {
		a.report.Result, a.report.Findings = Fail, []Finding{newFinding(judge.Readable, err.Error())}
	}
	return a
}

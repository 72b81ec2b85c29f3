package grade

import (
	"bytes"
	"fmt"
	"path"
	"slices"

	"github.com/sticks/sticks/lab/grade/internal/exam"
	"github.com/sticks/sticks/lab/grade/internal/handin"
)

// This file has the one rule for a file that was not marked, but may be the student's answer.
// Beside such a file, a result that is no pass needs review, and so does a missing answer.
// One step of the rule is in find_other_program.go.

// otherFiles returns the files of list that the student may have meant as the answer to q.
func otherFiles(q *exam.Question, list *handin.Listing, used usedFiles) []handin.File {
	candidates := candidatesFor(q, list, used)
	if isAnswered := used[q] != nil; isAnswered {
		candidates = thoseThatMayPlay(candidates, q, used[q])
	}
	return withoutCopies(candidates, list)
}

// A candidate is a file that may be an answer, to judge by its name.
type candidate struct {
	handin.File
	originals []usedFile // those that it may be a copy of
}

// candidatesFor returns the unused files of list that have nearly the name of q's, or are
// source files or a site's notes.
func candidatesFor(q *exam.Question, list *handin.Listing, used usedFiles) []candidate {
	var candidates []candidate
	usedByAny := used.all()
	for _, f := range list.Files {
		var originals []usedFile
		switch {
		case handin.IsDocument(f.Name):
			continue
		case handin.IsNear(f.Name, q.File):
			originals = used[q]
		case f.IsNote(), handin.IsSource(f.Name) && !isForAnotherQuestion(f.Name, q):
			originals = usedByAny
		default:
			continue
		}
		if !isUsedOrReplaced(f, originals) {
			candidates = append(candidates, candidate{f, originals})
		}
	}
	return candidates
}

// isUsedOrReplaced reports whether f is one of the used files, or an earlier upload of one.
func isUsedOrReplaced(f handin.File, used []usedFile) bool {
	return slices.ContainsFunc(used, func(u usedFile) bool { return u.Is(f) || u.Replaces(f) })
}

// isForAnotherQuestion reports whether a file, whose name is not near that of q's, is meant for another
// question. A name from the other lab will not do in q's own language: nim.c may answer Lab 7.
func isForAnotherQuestion(name string, q *exam.Question) bool {
	isInLanguage := path.Ext(name) == path.Ext(q.File)
	return slices.ContainsFunc(exam.Questions, func(other *exam.Question) bool {
		return handin.IsNear(name, other.File) && (other.Lab == q.Lab || !isInLanguage)
	})
}

// withoutCopies returns the files of the candidates that are no copies.
func withoutCopies(candidates []candidate, list *handin.Listing) []handin.File {
	const mostCompared = 10 // any more are taken to be no copies, since each may be large
	var files []handin.File
	for i, c := range candidates {
		if i >= mostCompared || !isCopy(c.File, c.originals, list) {
			files = append(files, c.File)
		}
	}
	return files
}

// isCopy reports whether f has the text of one of the originals, and the same helpers beside it.
func isCopy(f handin.File, originals []usedFile, list *handin.Listing) bool {
	theirs, err := list.Sources(f)
	if err != nil {
		return false
	}
	return slices.ContainsFunc(originals, func(o usedFile) bool {
		text, wasRead := o.sources[o.Name]
		return wasRead && bytes.Equal(theirs[f.Name], text) && helpersAgree(theirs, o.sources)
	})
}

// helpersAgree reports whether each helper that both have has one text. An answer is no helper.
func helpersAgree(theirs, ours map[string][]byte) bool {
	for name, source := range theirs {
		own, isShared := ours[name]
		if isShared && !isNearAnAnswer(name) && !bytes.Equal(source, own) {
			return false
		}
	}
	return true
}

// whyAnotherMayCount returns why the student may have meant one of the others in place of f, which
// is the file marked. It returns "" if there is no such file.
func whyAnotherMayCount(f handin.File, others []handin.File, list *handin.Listing) string {
	if others == nil && list.Problems != nil {
		return "there may be another " + f.Name + ", since " + problems(list)[0]
	}
	if others == nil {
		return ""
	}
	first := others[0]
	why := "was handed in too, and differs from the file marked"
	if first.IsNote() {
		why = "is all that one attempt has, and may hold typed code"
	} else if f.IsEarlierThan(first) {
		why = "was handed in after the file marked, but has not the handout's name"
	}
	return fmt.Sprintf("%q %s%s", first.Path, why, seeAlso(others, first))
}

// seeAlso returns an end for a reason that has named one file. It names the first few of the others.
func seeAlso(others []handin.File, named handin.File) string {
	const most = 5
	rest := slices.DeleteFunc(slices.Clone(others), named.Is)
	text := ""
	for _, f := range rest[:min(len(rest), most)] {
		text += fmt.Sprintf("; see also %q", f.Path)
	}
	if len(rest) > most {
		text += fmt.Sprintf(" and %d more", len(rest)-most)
	}
	return text
}

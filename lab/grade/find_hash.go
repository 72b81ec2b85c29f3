package grade

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/sticks/sticks/lab/grade/internal/exam"
	"github.com/sticks/sticks/lab/grade/internal/handin"
)

// A coverage says what the Hash of an answer stands for.
type coverage int

const (
	ownSources     coverage = iota // the question's file and the sources beside it
	sourcesAndRest                 // those, and then the rest of the hand-in, which has a second file
	wholeHandIn                    // the two as one, where a later upload or an unsearched part may hold the answer
)

// coverageOf returns that of the answer in file, which uses those files, and has those others beside it.
//
// A source file of nearly its name counts here even where it needs no review, as it does in stored hashes.
func coverageOf(file handin.File, list *handin.Listing, used []usedFile, others []handin.File) coverage {
	isNamesake := func(f handin.File) bool {
		return isSourceNear(f.Name, file.Name) && !f.Is(file) && !f.IsEarlierThan(file)
	}
	isLaterNamesake := func(f handin.File) bool { return isNamesake(f) && file.IsEarlierThan(f) }
	isUsedNamesake := func(u usedFile) bool { return isNamesake(u.File) }
	switch {
	case list.Problems != nil:
		return wholeHandIn
	case others != nil && !slices.ContainsFunc(others, isNamesake):
		return sourcesAndRest // so a stored report that has passed them over is not kept
	case slices.ContainsFunc(list.Files, isLaterNamesake):
		return wholeHandIn
	case others != nil, slices.ContainsFunc(used, isUsedNamesake):
		return sourcesAndRest
	}
	return ownSources
}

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
	const kept = 16 // bytes

	// Where no one file plainly counts, a person may have looked at any.
	switch {
	case a.sources == nil || a.covers == wholeHandIn:
		h.Write(list.Hash(others))
	case a.covers == sourcesAndRest:
		return fmt.Sprintf("%x%s%x", h.Sum(nil)[:kept], secondFile, list.Hash(others)[:kept])
	}
	return fmt.Sprintf("%x", h.Sum(nil)[:kept])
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

// secondFilesOf returns the names of the second files for those other answers, unless a may use them.
func (a answer) secondFilesOf(others []string) []string {
	var names []string
	for name := range a.sources {
		isSecondOf := func(other string) bool {
			return name != other && handin.IsNear(name, other) && path.Ext(name) == path.Ext(other)
		}
		if slices.ContainsFunc(others, isSecondOf) && !handin.IsNear(name, a.question.File) && !a.mayInclude(name) {
			names = append(names, name)
		}
	}
	return names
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

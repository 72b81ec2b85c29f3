package grade

import (
	"regexp"
	"slices"
	"strings"

	"github.com/sticks/sticks/lab/grade/internal/exam"
	"github.com/sticks/sticks/lab/grade/internal/handin"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

// This file finds which of a hand-in's files its answers use.

// A usedFile is an answer, or a file that one includes or imports.
type usedFile struct {
	handin.File
	sources toolchain.Sources // those that the answer is built from
}

// usedFiles has, for each question that is answered, the files that its answer uses.
type usedFiles map[*exam.Question][]usedFile

func findUsedFiles(list *handin.Listing) usedFiles {
	used := make(usedFiles)
	for _, q := range exam.Questions {
		answers := list.Find(q.File)
		if answers == nil {
			continue
		}
		sources, _ := list.Sources(answers[0]) // its own report tells of an error
		names := namesUsedBy(q.File, sources)
		for _, f := range list.Files {
			if f.IsBeside(answers[0]) && slices.Contains(names, f.Name) {
				used[q] = append(used[q], usedFile{f, sources})
			}
		}
	}
	return used
}

// all returns the files that any answer uses.
func (used usedFiles) all() []usedFile {
	var all []usedFile
	for _, q := range exam.Questions {
		all = append(all, used[q]...)
	}
	return all
}

// namesUsedBy returns file, and the names of the sources that it uses, directly or through others.
func namesUsedBy(file string, sources toolchain.Sources) []string {
	names := []string{file}
	for i := 0; i < len(names); i++ {
		source := string(sources[names[i]])
		for _, name := range slices.Concat(includedIn(source), importedIn(source)) {
			if _, isSource := sources[name]; isSource && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// These match the usual ways to use a file, but not inside a comment that starts on the same line.
// A line inside a longer comment or a string still counts as a use. To miss another way costs only a review.
var (
	include    = regexp.MustCompile(`(?m)^(?:[^/\n]|/\*.*\*/)*#\s*include\s*"(?:\./)?([^"]+)"`)
	importLine = regexp.MustCompile(`(?m)^[ \t]*(?:from +(\w+) +import\b|import +([\w ,]+))`)
)

// includedIn returns the names of the files that source includes.
func includedIn(source string) []string {
	var names []string
	for _, m := range include.FindAllStringSubmatch(source, -1) {
		names = append(names, m[1])
	}
	return names
}

// importedIn returns the names of the files that source imports.
func importedIn(source string) []string {
	var names []string
	for _, m := range importLine.FindAllStringSubmatch(source, -1) {
		for imported := range strings.SplitSeq(m[1]+m[2], ",") {
			module, _, _ := strings.Cut(strings.TrimSpace(imported), " ") // as in "helper as h"
			names = append(names, module+".py")
		}
	}
	return names
}

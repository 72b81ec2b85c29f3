package grade

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/sticks/sticks/lab/grade/internal/exam"
	"github.com/sticks/sticks/lab/grade/internal/handin"
)

// This file tells a student's other program from what a compiler or an editor has left beside
// the answer. There is no end to such tools, so it asks of a file only whether it could play.

// thoseThatMayPlay returns the candidates that may be a program for q, whose answer uses those
// files. The likeliest come first.
func thoseThatMayPlay(candidates []candidate, q *exam.Question, used []usedFile) []candidate {
	const mostRead = 100 // any more are taken to be programs
	var byName, byText, unread []candidate
	helpers := helpersOf(q, used)
	read := 0
	for _, c := range candidates {
		switch {
		case isBackup(c.Name):
			continue
		case isSourceNear(c.Name, q.File), helpers[c.Name]:
			byName = append(byName, c)
		case read == mostRead:
			unread = append(unread, c)
		default:
			read++
			if couldPlay(c.File, helpers) {
				byText = append(byText, c)
			}
		}
	}
	return slices.Concat(byName, byText, unread)
}

// helpersOf returns the names of the files that the answer to q uses, without its own.
func helpersOf(q *exam.Question, used []usedFile) map[string]bool {
	helpers := make(map[string]bool)
	for _, u := range used {
		helpers[u.Name] = true
	}
	delete(helpers, q.File)
	return helpers
}

// isBackup reports whether an editor has kept an earlier text under that name.
func isBackup(name string) bool { return strings.HasSuffix(name, "~") }

// isSourceNear reports whether name is that of a source file, and may have been meant as want.
func isSourceNear(name, want string) bool { return handin.IsSource(name) && handin.IsNear(name, want) }

// signsOfPlay match the usual ways to read input, or to leave that to a header. A function's name
// alone is no sign, since a compiler's log may have it too. Each starts with plain text, which is quick to find.
var signsOfPlay = []*regexp.Regexp{
	regexp.MustCompile(`scanf(_s)?\s*\(`),
	regexp.MustCompile(`#\s*define\s.*scanf`),
	regexp.MustCompile(`get(s|c|ch|char|line)\s*\(`),
	regexp.MustCompile(`cin\s*(>>|\.)`),
	regexp.MustCompile(`input\s*\(`),
	regexp.MustCompile(`readline\s*\(`),
	regexp.MustCompile(`sys\.stdin`),
	regexp.MustCompile(`#\s*include\s*"`),
}

// couldPlay reports whether f has a sign of play, or imports one of the helpers, which may read for it.
// Where there is no plain text to tell by, as in UTF-16, the name decides.
func couldPlay(f handin.File, helpers map[string]bool) bool {
	text, err := f.Read()
	if err != nil || bytes.Contains(text, []byte{0}) {
		return handin.IsSource(f.Name)
	}
	isInText := func(sign *regexp.Regexp) bool { return sign.Match(text) }
	if slices.ContainsFunc(signsOfPlay, isInText) {
		return true
	}
	isHelper := func(name string) bool { return helpers[name] }
	return slices.ContainsFunc(importedIn(string(text)), isHelper)
}

package grade

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"github.com/sticks/sticks/lab/grade/internal/exam"
	"github.com/sticks/sticks/lab/grade/internal/handin"
)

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
	if a.sources == nil || a.report.needsReview() {
		h.Write(list.Hash(others))
	}
	const kept = 16 // bytes
	return fmt.Sprintf("%x", h.Sum(nil)[:kept])
}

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

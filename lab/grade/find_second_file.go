package grade

import (
	"bytes"
	"fmt"

	"github.com/sticks/sticks/lab/grade/internal/handin"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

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

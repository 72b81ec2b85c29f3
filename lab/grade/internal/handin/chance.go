package handin

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Canvas's names are little more than two numbers, and Blackboard's in an unknown language
// little more than a time. Other names have those by chance, so a download must bear out
// such a reading.

// unlessChance returns r, or no reading if its names seem to fit by chance.
//
// They must be most of the entries that may hold work. They must also not be merely an
// archive for each student, such as lab_7_1001_ann.zip and lab_7_1002_bo.zip, which r would
// give to one. Where there is no telling, those archives get a doubt.
func (r reading) unlessChance(entries []link) reading {
	otherWork := slices.DeleteFunc(r.others(entries), func(e link) bool { return !e.mayHoldWork() })
	if len(r.uploads) <= len(otherWork) {
		return reading{}
	}
	oneName, onlyArchives := true, true
	for _, u := range r.uploads {
		oneName = oneName && u.student == r.uploads[0].student
		onlyArchives = onlyArchives && IsArchive(u.file)
	}
	if !oneName && !onlyArchives {
		return r
	}
	doubts := make(map[string]string)
	for _, uploads := range r.byStudent() {
		if doubt := separateArchives(uploads); doubt != "" {
			doubts[uploads[0].key()] = doubt
		}
	}
	if oneName && onlyArchives && len(doubts) > 0 {
		return reading{}
	}
	for i, u := range r.uploads {
		r.uploads[i].doubt = cmp.Or(u.doubt, doubts[u.key()])
	}
	return r
}

func (l link) mayHoldWork() bool {
	if l.isJunk() {
		return false
	}
	return l.isDir() || MayBeWork(l.name)
}

// separateArchives returns a doubt if the uploads have several archives, unless the later
// ones are the first handed in again.
func separateArchives(uploads []upload) string {
	archives := slices.DeleteFunc(slices.Clone(uploads), func(u upload) bool { return !IsArchive(u.file) })
	if len(archives) < 2 {
		return ""
	}
	slices.SortStableFunc(archives, byRank)
	first := archives[0]
	for _, later := range archives[1:] {
		isAgain := strings.HasPrefix(later.file, stem(first.file)+"-") && again.MatchString(later.file)
		if !isAgain {
			return fmt.Sprintf("%q and %q were read as one student's, but may be from two", first.name, later.name)
		}
	}
	return ""
}

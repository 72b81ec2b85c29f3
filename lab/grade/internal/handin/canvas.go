package handin

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Anonymous is the name of every student whom Canvas does not name. Such a student's ID is
// no user's.
const Anonymous = "anon"

// canvasEnd follows the user's ID: the attachment's ID and the file, or else a note of Canvas's.
const canvasEnd = `_(?:(\d+)_(.+)|(?:text|link)\.html)$`

var (
	canvasAfterName = regexp.MustCompile(`^((?i:LATE)_)?(\d+)` + canvasEnd)
	canvasAnonymous = regexp.MustCompile(`^(?:LATE_)?` + Anonymous + `_([[:alnum:]]+)` + canvasEnd)
	canvasQuizName  = regexp.MustCompile(`^(.*?)(\d+)_question_\d+_(\d+)_(.+)$`)

	// again is what Canvas puts before the extension of a file that is handed in again.
	again = regexp.MustCompile(`(-\d{1,3}|-[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})+(\.[^.]+)$`)
)

func withoutAgain(file string) string { return again.ReplaceAllString(file, "${3}") }

func canvasUpload(e link, student, id, attachment, file string) upload {
	e.rank, _ = strconv.ParseInt(attachment, 10, 64) // they are numbered as they come
	if !IsArchive(file) {                            // whose name does not matter, and may be lab-21.zip
		file = withoutAgain(file)
	}
	return upload{link: e, student: cmp.Or(student, id), id: id, file: file}
}

func readCanvasQuiz(entries []link) reading {
	r := reading{layout: CanvasQuiz}
	for _, e := range entries {
		if m := canvasQuizName.FindStringSubmatch(e.name); m != nil && !e.isDir() {
			r.uploads = append(r.uploads, canvasUpload(e, m[1], m[2], m[3], m[4]))
		}
	}
	return r.unlessChance(entries)
}

func readCanvas(entries []link) reading {
	var named [][]upload // each entry's possible meanings
	var certain []upload
	for _, e := range entries {
		meanings := canvasMeanings(e)
		if len(meanings) > 0 {
			named = append(named, meanings)
		}
		if len(meanings) == 1 {
			certain = append(certain, meanings[0])
		}
	}
	r := reading{layout: Canvas}
	for _, meanings := range named {
		r.uploads = append(r.uploads, likeliest(meanings, certain))
	}
	if len(certain) > 0 && certain[0].student == Anonymous {
		return r // that word is no chance
	}
	return r.unlessChance(entries)
}

// canvasMeanings returns the ways in which Canvas could have made the name of e, the
// shortest student's name first. There are two for team_1_23_456_a.c: the group team_1
// handed in a.c, or the student team handed in 456_a.c.
func canvasMeanings(e link) []upload {
	if e.isDir() {
		return nil // Canvas makes no folders
	}
	if m := canvasAnonymous.FindStringSubmatch(e.name); m != nil {
		return []upload{canvasUpload(e, Anonymous, m[1], m[2], m[3])}
	}
	var meanings []upload
	words := strings.Split(e.name, "_")
	for i := range words {
		name, rest := words[:i], words[i:]
		if i > 2 && isNumber(name[i-2]) {
			break // only the first or the last word of a name can be a number
		}
		m := canvasAfterName.FindStringSubmatch(strings.Join(rest, "_"))
		if m == nil {
			continue
		}
		meanings = append(meanings, canvasUpload(e, strings.Join(name, "_"), m[2], m[3], m[4]))
		if m[1] == "LATE_" {
			break // a name is in lower case, so this is no part of it
		}
	}
	// It makes no difference whether a "late" before the ID is part of the name.
	return slices.CompactFunc(meanings, func(a, b upload) bool { return a.id == b.id && a.rank == b.rank })
}

func isNumber(word string) bool {
	_, err := strconv.ParseUint(word, 10, 64)
	return err == nil
}

// likeliest chooses among the meanings of one name, given the uploads that have only one.
// If the IDs and the attachments point different ways, its choice has a doubt.
func likeliest(meanings, certain []upload) upload {
	if len(meanings) == 1 {
		return meanings[0]
	}
	u := likeliestByAttachment(meanings, certain)
	if other := likeliestByID(meanings, certain); other.id != u.id {
		u.doubt = fmt.Sprintf("%q may be from user %s or from user %s", u.name, u.id, other.id)
	}
	return u
}

// likeliestByID prefers a student who is certain. Failing that, it takes a short number
// for a group's, and a long one for a user's.
func likeliestByID(meanings, certain []upload) upload {
	const groupDigits = 2
	for _, u := range meanings {
		isSame := func(c upload) bool { return c.student == u.student && c.id == u.id }
		if slices.ContainsFunc(certain, isSame) {
			return u
		}
	}
	for _, u := range meanings {
		if len(u.id) > groupDigits {
			return u
		}
	}
	return meanings[len(meanings)-1]
}

// likeliestByAttachment goes by this: one assignment's attachments have much the same
// numbers, and a site has more attachments than users.
func likeliestByAttachment(meanings, certain []upload) upload {
	if certain == nil {
		return slices.MaxFunc(meanings, byRank)
	}
	return slices.MinFunc(meanings, func(a, b upload) int {
		return cmp.Compare(a.distanceFrom(certain), b.distanceFrom(certain))
	})
}

func byRank(a, b upload) int { return cmp.Compare(a.rank, b.rank) }

// distanceFrom returns how far the rank of u is from the nearest of the others'.
func (u upload) distanceFrom(others []upload) int64 {
	distance := func(other upload) int64 { return max(u.rank-other.rank, other.rank-u.rank) }
	nearest := distance(others[0])
	for _, other := range others {
		nearest = min(nearest, distance(other))
	}
	return nearest
}

package handin

import (
	"cmp"
	"path"
	"regexp"
	"strconv"
	"strings"
)

// A siteName is what a course site has put in the name of an entry.
type siteName struct {
	name, id string
	file     string // the student's own name for it; empty for a folder or the site's own note
	rank     int64

	// Blackboard joins the assignment and the username with _, which either may hold.
	joined bool
}

var (
	moodle     = regexp.MustCompile(`^(.*)_(\d+)_assignsubmission_(?:file|onlinetext)(?:_(.*))?$`)
	blackboard = regexp.MustCompile(`^(.+_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$`)
	canvasAnon = regexp.MustCompile(`^(?:LATE_)?(anon)_([[:alnum:]]+)_(?:(\d+)_(.+)|(?:text|link)\.html)$`)
	canvas     = regexp.MustCompile(`^(?:(.*?)_)??(?:(?i:LATE)_)?(\d+)_(?:(\d+)_(.+)|(?:text|link)\.html)$`)

	// again is what Canvas puts before the extension of a file that is handed in again.
	again = regexp.MustCompile(`(-\d{1,3}|-[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})+(\.[^.]+)$`)
)

// parse reads the name of an entry, and reports whether a site gave it.
func parse(entry string) (siteName, bool) {
	if m := moodle.FindStringSubmatch(entry); m != nil {
		// This is no user's ID. It matches only the Identifier of a grading worksheet.
		return siteName{name: m[1], id: "Participant " + m[2], file: m[3]}, true
	}
	if m := blackboard.FindStringSubmatch(entry); m != nil {
		when, _ := strconv.ParseInt(strings.ReplaceAll(m[2], "-", ""), 10, 64)
		return siteName{name: m[1], id: m[1], file: m[3], rank: when, joined: true}, true
	}
	for _, pattern := range []*regexp.Regexp{canvasAnon, canvas} {
		if m := pattern.FindStringSubmatch(entry); m != nil {
			attachment, _ := strconv.ParseInt(m[3], 10, 64) // they are numbered as they come
			if !IsZip(m[4]) {                               // whose name does not matter, and may be lab-21.zip
				m[4] = again.ReplaceAllString(m[4], "${3}")
			}
			return siteName{name: cmp.Or(m[1], m[2]), id: m[2], file: m[4], rank: attachment}, true
		}
	}
	return siteName{}, false
}

// cutAssignment leaves only the usernames of Blackboard's students: what follows the
// last _ of the start that they all share.
func cutAssignment(students []*student) {
	var shared string
	for i, s := range students {
		if i == 0 {
			shared = s.ID
		}
		for !strings.HasPrefix(s.ID, shared) {
			shared = shared[:len(shared)-1]
		}
	}
	for _, s := range students {
		s.ID = s.ID[strings.LastIndex(shared, "_")+1:]
		s.Name = s.ID
	}
}

// stem returns name without its extension.
func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

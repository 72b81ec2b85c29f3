package handin

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The layouts of a download. They are stored in reports, so they must not change.
const (
	Folders      = "folders"
	Moodle       = "Moodle"
	MoodleGroups = "Moodle groups"
	Blackboard   = "Blackboard"
	Brightspace  = "Brightspace"
	Canvas       = "Canvas"
	CanvasQuiz   = "Canvas quiz"
)

// Site returns the course site that makes a layout.
func Site(layout string) string {
	site, _, _ := strings.Cut(layout, " ")
	return site
}

// An upload is an entry of a download, with what a course site has put in its name.
type upload struct {
	link
	student, id string
	file        string // the student's own name for it; empty for a folder or the site's own note
}

// A reading is one site's view of a download.
type reading struct {
	layout  string
	uploads []upload // nil if the download is not this site's
}

// sites has a reader for each site. The later ones fit more names by chance.
var sites = []func([]link) reading{readMoodle, readBlackboard, readBrightspace, readCanvasQuiz, readCanvas}

// readSite returns the reading that explains most of the entries, among those that give
// each ID one name.
func readSite(entries []link) reading {
	var best reading
	for _, read := range sites {
		r := read(entries)
		if len(r.uploads) > len(best.uploads) && r.isConsistent() {
			best = r
		}
	}
	return best
}

// key tells u's student from the others.
func (u upload) key() string { return cmp.Or(u.id, u.student) }

func (r reading) isConsistent() bool {
	names := make(map[string]string)
	for _, u := range r.uploads {
		if name, seen := names[u.key()]; seen && name != u.student {
			return false
		}
		names[u.key()] = u.student
	}
	return true
}

// byStudent returns each student's uploads, in the order of their first.
func (r reading) byStudent() [][]upload {
	var all [][]upload
	index := make(map[string]int)
	for _, u := range r.uploads {
		i, seen := index[u.key()]
		if !seen {
			i = len(all)
			index[u.key()] = i
			all = append(all, nil)
		}
		all[i] = append(all[i], u)
	}
	return all
}

func (r reading) students() []Student {
	var students []Student
	for _, uploads := range r.byStudent() {
		hasWork := make(map[int64]bool) // by the rank of an attempt
		for _, u := range uploads {
			hasWork[u.rank] = hasWork[u.rank] || u.isNamed() || u.isDir()
		}
		files := view{}
		for _, u := range uploads {
			files = files.addUpload(u, hasWork[u.rank])
		}
		for i := range files {
			files[i].isFromSite = true
		}
		students = append(students, Student{uploads[0].student, uploads[0].id, r.layout, files})
	}
	return students
}

// IsFromSite reports whether a student's files are from a course site's download, and not from a plain folder.
func IsFromSite(files fs.FS) bool {
	v, ok := files.(view)
	return ok && len(v) > 0 && v[0].isFromSite
}

// isNamed reports whether the student has given u a name that a file can have.
func (u upload) isNamed() bool { return u.file != "." && fs.ValidPath(u.file) }

// addUpload returns v with what the student put in u, under the student's own names. It adds
// the site's own note only if that attempt has no work.
func (v view) addUpload(u upload, hasWork bool) view {
	switch {
	case u.isNamed():
		u.name = u.file
		return v.add(u.link)
	case u.isDir():
		return v.addFolder(u.link)
	case !hasWork:
		u.isNote = true
		return v.add(u.link)
	}
	return v
}

// others returns the entries that the site did not make.
func (r reading) others(entries []link) []link {
	made := map[string]bool{"index.html": r.layout == Brightspace}
	for _, u := range r.uploads {
		made[u.name] = true
	}
	return slices.DeleteFunc(slices.Clone(entries), func(e link) bool { return made[e.name] })
}

// Participant starts the ID of a student on Moodle. The number after it is no user's ID. It
// matches only the Identifier of a grading worksheet.
const Participant = "Participant "

var moodleName = regexp.MustCompile(`^(.*?)(?:_(\d+))?_assignsubmission_(?:file|onlinetext)(?:_(.*))?$`)

func readMoodle(entries []link) reading {
	r := reading{layout: Moodle}
	for _, e := range entries {
		m := moodleName.FindStringSubmatch(e.name)
		if m == nil {
			continue
		}
		u := upload{link: e, student: m[1], file: m[3]}
		if m[2] == "" {
			r.layout = MoodleGroups // only the default group has no number
		} else {
			u.id = Participant + m[2]
		}
		r.uploads = append(r.uploads, u)
	}
	return r
}

// withSlashedNames replaces each folder of nothing but Moodle's entries with those
// entries. Such a folder comes of a / in a student's name.
func withSlashedNames(entries []link) []link {
	var all []link
	for _, e := range entries {
		var inside []link
		if e.isDir() && !e.isJunk() && !moodleName.MatchString(e.name) {
			inside, _ = e.enter() // List reports any error
			inside = slices.DeleteFunc(inside, link.isJunk)
		}
		if len(inside) == 0 || len(readMoodle(inside).uploads) < len(inside) {
			all = append(all, e)
			continue
		}
		for _, inner := range inside {
			inner.name = path.Join(e.name, inner.name)
			all = append(all, inner)
		}
	}
	return all
}

// blackboardName has the assignment and the username, joined by a _ that either may also
// hold. Then come the word for "attempt" in the teacher's language, the time and the file.
var blackboardName = regexp.MustCompile(`^(.+?_.+?)_([^_]+)_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$`)

func readBlackboard(entries []link) reading {
	r := reading{layout: Blackboard}
	word := ""
	for _, e := range entries {
		m := blackboardName.FindStringSubmatch(e.name)
		if m == nil {
			continue
		}
		word = cmp.Or(word, m[2])
		if m[2] != word {
			return reading{}
		}
		e.rank, _ = strconv.ParseInt(strings.ReplaceAll(m[3], "-", ""), 10, 64)
		r.uploads = append(r.uploads, upload{link: e, id: m[1], file: m[4]})
	}
	cutAssignment(r.uploads)
	if word != "attempt" {
		return r.unlessChance(entries)
	}
	return r
}

// cutAssignment leaves only the usernames of Blackboard's students: what follows the
// last _ of the start that they all share.
func cutAssignment(uploads []upload) {
	if len(uploads) == 0 {
		return
	}
	shared := uploads[0].id
	for _, u := range uploads {
		for !strings.HasPrefix(u.id, shared) {
			shared = shared[:len(shared)-1]
		}
	}
	start := strings.LastIndex(shared, "_") + 1
	const enough = 3 // students, whose usernames will not all start alike by chance
	isCertain := len(reading{uploads: uploads}.byStudent()) >= enough
	for i := range uploads {
		u := &uploads[i]
		for at := range start - 1 {
			if u.id[at] == '_' && !isCertain {
				u.longerNames = append(u.longerNames, u.id[at+1:])
			}
		}
		u.student, u.id = u.id[start:], u.id[start:]
	}
}

// LongerNames returns what else the username of a Blackboard student with these files may be,
// the longest first. In a very small download, Lab_ann_lee may be ann_lee's as well as lee's.
func LongerNames(files fs.FS) []string {
	if v, ok := files.(view); ok && len(v) > 0 {
		return v[0].longerNames
	}
	return nil
}

// brightspaceName has the user, the name, the day, the hour, the minute, AM or PM, and the file.
var brightspaceName = regexp.MustCompile(
	`^(\d+)-\d+ - (.+?) - (\w{3} \d\d?, \d{4}) (\d\d?)(\d\d)\pZ([AP]M)(?: - (.+))?$`)

func readBrightspace(entries []link) reading {
	r := reading{layout: Brightspace}
	for _, e := range entries {
		m := brightspaceName.FindStringSubmatch(e.name)
		if m == nil {
			continue
		}
		when, err := time.Parse("Jan 2, 2006 3 04 PM", strings.Join(m[3:7], " "))
		if err != nil {
			continue
		}
		e.rank = when.Unix()
		r.uploads = append(r.uploads, upload{link: e, student: m[2], id: m[1], file: m[7]})
	}
	return r
}

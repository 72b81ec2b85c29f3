package grade

import (
	"io/fs"
	"slices"
)

// A HandIn is one student's work.
type HandIn struct {
	Name, ID string // they become Report.Folder and Report.StudentID

	// Files is searched through its subfolders and zips, and the shallowest file of
	// a handout's name counts. Most hidden folders are skipped, as README.md says.
	// With no Files and no Reports, the HandIn fits no student, as with a roster. That is
	// reported as [Missing], and gets no marks.
	Files fs.FS

	// Questions are those to mark, and may include [Lab7] and [Lab21]. Nil means every
	// question of each lab that there is a file for, and any that an earlier hand-in has.
	Questions []Question

	Layout string // it becomes Report.Layout

	// Untrusted means that the hand-in is not run where it cannot be confined, unless the
	// [Grader] has Trust. [Class] sets it.
	Untrusted bool

	// Reports, if not nil, are the student's marks already. [Grader.Mark] then yields
	// those for Questions, and runs nothing.
	Reports Reports

	// Replaces, if not nil, is the same student's earlier hand-in. Where the files for a question
	// are unchanged or left out, the earlier report stays. Any other report needs review if it
	// would lower the result, or end an overrule. Only a sure pass ends an earlier one's review.
	// An overrule stands against the work and the stored reports that it has settled.
	Replaces *HandIn

	_ struct{}
}

// versions returns the hand-ins that h replaces, in order, and then h.
func (h HandIn) versions() []HandIn {
	var all []HandIn
	seen := make(map[*HandIn]bool)
	for v := &h; v != nil && !seen[v]; v = v.Replaces {
		seen[v] = true
		if len(v.Reports) > 0 || v.Files != nil {
			all = append(all, *v)
		}
	}
	slices.Reverse(all)
	return all
}

// stored returns the versions of h that have their reports already.
func (h HandIn) stored() []HandIn {
	return slices.DeleteFunc(h.versions(), func(v HandIn) bool { return len(v.Reports) == 0 })
}

// reportsOf returns the reports that the hand-ins have already.
func reportsOf(handIns []HandIn) Reports {
	var reports Reports
	for _, h := range handIns {
		reports = append(reports, h.Reports...)
	}
	return reports
}

// isOnlyStored reports whether h needs no marking.
func (h HandIn) isOnlyStored() bool { return h.Reports != nil && len(h.stored()) == len(h.versions()) }

// isStray reports whether h is an entry that fits no student.
func (h HandIn) isStray() bool { return h.Files == nil && h.Reports.students() == nil }

// signed returns r as a report of h.
func (h HandIn) signed(r Report) Report {
	r.Folder, r.StudentID, r.Layout = h.Name, h.ID, h.Layout
	return r
}

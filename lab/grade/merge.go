package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sticks/sticks/lab/grade/internal/handin"
)

// OpenClass returns the students in each of paths. A path is a download, as [Class] reads
// it, or a .json file that [Reports.WriteJSON] wrote, of at most 100 MB. The students in
// such a file have Reports and no Files.
//
// Where two paths hold the same student, the later hand-in takes the place of the earlier.
// They are the same student if one site gave both the same ID. If either has no ID, its
// name must be the other's name or ID, and fit no one else.
func OpenClass(paths ...string) ([]HandIn, error) { return openAll(paths, true) }

// OpenAll is like [OpenClass], but a path that is no .json file is one hand-in, as [Open]
// gives it. It may take the place of a stored student, but not of another such path.
func OpenAll(paths ...string) ([]HandIn, error) { return openAll(paths, false) }

func openAll(paths []string, areDownloads bool) ([]HandIn, error) {
	var all []HandIn
	var stored Reports
	for _, path := range paths {
		found, err := openPath(path, areDownloads)
		if err != nil {
			return nil, err
		}
		for _, h := range found {
			stored = append(stored, h.Reports...)
		}
		all = merge(all, found)
	}

	// A late hand-in must not add columns to a class that was marked on one question.
	if columns := stored.gradebook().columns; len(columns) == 1 {
		for i, h := range all {
			if h.Files != nil {
				all[i].Questions = columns
			}
		}
	}
	return all, nil
}

func openPath(path string, isDownload bool) ([]HandIn, error) {
	if isStored(path) {
		return openStored(path)
	}
	h, err := Open(path)
	switch {
	case err != nil:
		return nil, err
	case isDownload:
		return classAt(h.Files, path)
	}
	return []HandIn{h}, nil
}

// merge returns earlier with each of later in it: in the same student's place, or at the end.
func merge(earlier, later []HandIn) []HandIn {
	all := slices.Clone(earlier)
	for j, h := range later {
		i := h.findIn(earlier)
		if i < 0 || earlier[i].findIn(later) != j {
			all = append(all, h)
			continue
		}
		old := earlier[i]
		if h.ID == "" {
			h.Name, h.ID, h.Layout = old.Name, old.ID, cmp.Or(old.Layout, h.Layout)
		}
		h.Replaces = &old
		all[i] = h
	}
	return all
}

// findIn returns the index of the one of others that is from h's student, or -1 if there
// is none, or more than one. A match by ID comes before any by name.
func (h HandIn) findIn(others []HandIn) int {
	for _, isSame := range []func(HandIn) bool{h.hasIDOf, h.hasNameOf} {
		i := slices.IndexFunc(others, isSame)
		if i < 0 {
			continue
		}
		if slices.ContainsFunc(others[i+1:], isSame) {
			return -1
		}
		return i
	}
	return -1
}

func (h HandIn) hasIDOf(other HandIn) bool {
	sitesAgree := h.Layout == "" || other.Layout == "" || handin.Site(h.Layout) == handin.Site(other.Layout)
	return h.ID != "" && h.ID == other.ID && sitesAgree
}

func (h HandIn) hasNameOf(other HandIn) bool {
	isNamed := h.ID == "" && isCalled(h.Name, other.Name, other.ID)
	namesIt := other.ID == "" && isCalled(other.Name, h.Name, h.ID)
	if !isNamed && !namesIt {
		return false
	}
	areOnlyPaths := h.isOnlyAPath() && other.isOnlyAPath()
	return h.isStray() == other.isStray() && !areOnlyPaths
}

// isStray reports whether h is an entry that fits no student.
func (h HandIn) isStray() bool { return h.Files == nil && h.Reports.students() == nil }

// isOnlyAPath reports whether h is neither from a class nor stored.
func (h HandIn) isOnlyAPath() bool { return h.Layout == "" && h.Reports == nil }

// isCalled reports whether text is a student's name or ID.
func isCalled(text, name, id string) bool {
	if text == "" {
		return false
	}
	return text == name || text == id || handin.Participant+text == id
}

const replacesNote = "this hand-in takes the place of an earlier one"

// replacing returns r, a report of h, with what follows from h.Replaces.
func (h HandIn) replacing(r Report) Report {
	old := h.Replaces
	if !slices.Contains(r.Notes, replacesNote) {
		r.Notes = append(slices.Clone(r.Notes), replacesNote)
	}
	for earlier := old; earlier != nil && r.Points == nil; earlier = earlier.Replaces {
		if scaled := earlier.Reports.scaled(); scaled != nil {
			r.Points, r.Worth = scaled[0].Points, scaled[0].Worth
		}
	}
	if old.ID != "" && !strings.EqualFold(old.Name, h.Name) {
		r = r.doubted(fmt.Sprintf("it takes the place of a hand-in with the same ID, but with the name %q", old.Name), "")
	}
	return r
}

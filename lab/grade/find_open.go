package grade

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab/grade/internal/handin"
)

// OpenClass returns the students in each of paths. A path is a download, as [Class] reads
// it, or a .json file that [Reports.WriteJSON] wrote, of at most 100 MB. The students in
// such a file have Reports and no Files.
//
// Where two paths hold the same student, the hand-in that is given last Replaces the other.
// They are the same student if one site gave both the same ID. If either has no ID, its
// name must be the other's name or ID, and fit no one else. If no name fits exactly, case and
// punctuation are ignored.
func OpenClass(paths ...string) ([]HandIn, error) { return openAll(paths, true) }

// OpenAll is like [OpenClass], but a path that is no .json file is one hand-in, as [Open]
// gives it. It may take the place of a stored student, but not of another such path. A course
// site's download is refused, unless it has one student and no path is a .json file.
func OpenAll(paths ...string) ([]HandIn, error) { return openAll(paths, false) }

func openAll(paths []string, areDownloads bool) ([]HandIn, error) {
	var all []HandIn
	var stored Reports
	besideStored := slices.ContainsFunc(paths, isStored)
	for _, path := range paths {
		found, err := openPath(path, areDownloads)
		if err != nil {
			return nil, err
		}
		if !areDownloads && found[0].isDownload(besideStored) {
			return nil, fmt.Errorf("%w: %q is a course site's download; to mark one, use -class",
				sticks.ErrInvalid, path)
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
	case h.isOwnOutput():
		return nil, fmt.Errorf("%w: %q is what the grader wrote; to go on from those marks, give their %s",
			sticks.ErrInvalid, path, reportsFile)
	case isDownload:
		return classAt(h.Files, path)
	}
	return []HandIn{h}, nil
}

// isOwnOutput reports whether h, as [Open] gives it, is a folder of marks or a file of one.
func (h HandIn) isOwnOutput() bool {
	if h.Files == nil {
		return slices.Contains(outputs, filepath.Base(h.Name))
	}
	if _, err := fs.Stat(h.Files, reportsFile); err != nil {
		return false
	}
	list := handin.List(h.Files, "")
	defer list.Close()
	isSource := func(f handin.File) bool { return handin.IsSource(f.Name) }
	return list.Find(marksFile) != nil && !slices.ContainsFunc(list.Files, isSource)
}

// isDownload reports whether h, as [Open] gives it, is a course site's download that would be
// misread as one hand-in. With one student, that happens only beside stored reports.
func (h HandIn) isDownload(besideStored bool) bool {
	class, _ := Class(h.Files) // what cannot be read is no download
	fromSite := 0
	for _, s := range class {
		switch {
		case s.Files == nil && handin.IsSource(s.Name):
			return false
		case s.Files != nil && s.Layout != handin.Folders:
			fromSite++
		}
	}
	return fromSite > 1 || (fromSite == 1 && besideStored)
}

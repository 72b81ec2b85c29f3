package grade

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab/grade/internal/exam"
	"github.com/sticks/sticks/lab/grade/internal/handin"
)

// Step 1, in the find files, is to find who handed in what. This file opens the arguments.

// Open returns the folder, zip or source file at path as a hand-in of that name. A
// file with a handout's name answers that question alone, with the files beside it to
// help. So does a source file of any name, if you then set Questions to one question. The error
// is for a path that cannot be opened; a damaged zip is left for its report to tell of.
func Open(path string) (HandIn, error) {
	h, err := open(path)
	if err != nil {
		return HandIn{}, readError(path, err)
	}
	return h, nil
}

// readError says that path cannot be read. It quotes the path, as an [fs.PathError] does not.
func readError(path string, err error) error {
	return fmt.Errorf("grade: reading %q: %w", path, handin.WithoutPath(err))
}

func open(path string) (HandIn, error) {
	h := HandIn{Name: path}
	isDir, err := checkPath(path)
	if err != nil {
		return h, err
	}
	if isDir {
		h.Files = os.DirFS(path)
		return h, nil
	}
	dir, name := filepath.Dir(path), filepath.Base(path)
	if handin.MayBeWork(name) || isNearAnAnswer(name) {
		h.Files, err = handin.One(os.DirFS(dir), name, filepath.ToSlash(dir))
	}
	h.Questions = namesOf(questionsWhere(func(q *exam.Question) bool { return q.File == name }))
	if h.Questions != nil {
		h.Files = handin.As(h.Files, name)
	}
	return h, err
}

// checkPath returns an error if there is nothing at path, or a folder that cannot be
// opened. It opens no file, which would block if that were a pipe.
func checkPath(path string) (isDir bool, err error) {
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() {
		return false, err
	}
	dir, err := os.Open(path)
	if err != nil {
		return false, err
	}
	return true, dir.Close()
}

// Class returns the hand-ins in a download from Canvas, Moodle, Blackboard or Brightspace,
// or in a folder with a subfolder or a zip for each student. It decides the layout once,
// for the whole download. Of a file that was handed in twice, a student has the later. The
// entries that fit no student come last, with nil Files. The error is for a download that
// cannot be listed, or holds nothing.
//
// The Files of [Open] will do as download, whether the path is a folder or a zip.
func Class(download fs.FS) ([]HandIn, error) { return classAt(download, "") }

// classAt is Class for a download that lies at path.
func classAt(download fs.FS, path string) ([]HandIn, error) {
	if download == nil {
		return nil, fmt.Errorf("%w: no folder or zip to find a class in", sticks.ErrInvalid)
	}
	students, err := handin.Class(download, filepath.ToSlash(path))
	if err == nil && len(students) == 0 {
		err = errors.New("it is empty")
	}
	if err != nil {
		return nil, fmt.Errorf("grade: reading the class: %w", err)
	}
	handIns := make([]HandIn, len(students))
	for i, s := range students {
		handIns[i] = HandIn{Name: s.Name, ID: s.ID, Files: s.Files, Layout: s.Layout, Untrusted: true}
	}
	return handIns, nil
}

// OpenClass returns the students in each of paths. A path is a download, as [Class] reads
// it, or a .json file that [Reports.WriteJSON] wrote, of at most 100 MB. The students in
// such a file have Reports and no Files.
//
// Where two paths hold the same student, the hand-in that is given last Replaces the other.
// They are the same student if one site gave both the same ID. If either has no ID, its
// name must be the other's name or ID, and fit no one else. If no name fits exactly, only
// letters and digits count, in either case. Work whose name fits several students is refused.
// If the earlier paths have IDs, work with none needs review, unless it alone fits a student who has one.
func OpenClass(paths ...string) ([]HandIn, error) { return openAll(paths, true) }

// OpenAll is like [OpenClass], but a path that is no .json file is one hand-in, as [Open]
// gives it. It may take the place of a stored student, but not of another such path. A course
// site's download is refused, unless it has one student and no path is a .json file.
func OpenAll(paths ...string) ([]HandIn, error) { return openAll(paths, false) }

func openAll(paths []string, areDownloads bool) ([]HandIn, error) {
	var all []HandIn
	var storedFiles [][]HandIn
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
		if isStored(path) {
			storedFiles = append(storedFiles, found)
		}
		if all, err = merge(all, found); err != nil {
			return nil, err
		}
	}
	fitToStored(all, storedFiles)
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

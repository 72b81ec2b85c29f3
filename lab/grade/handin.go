package grade

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab/grade/internal/exam"
	"github.com/sticks/sticks/lab/grade/internal/handin"
)

// A HandIn is one student's work.
type HandIn struct {
	Name, ID string // they become Report.Folder and Report.StudentID

	// Files is searched through its subfolders and zips, and the shallowest file of
	// a handout's name counts. With no Files and no Reports, the HandIn fits no
	// student, as with a roster. That is reported as [Missing], and gets no marks.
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
	Replaces *HandIn

	_ struct{}
}

// Open returns the folder, zip or source file at path as a hand-in of that name. A
// file with a handout's name answers that question alone, with the files beside it to
// help. The error is for a path that cannot be opened; a damaged zip is left for its
// report to tell of.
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
	mayBeAnswer := handin.MayBeWork(name)
	for _, q := range exam.Questions {
		if q.File == name {
			h.Questions = []Question{Question(q.Name)}
			h.Files, err = handin.WithHelpers(os.DirFS(dir), name, filepath.ToSlash(dir))
			return h, err
		}
		mayBeAnswer = mayBeAnswer || handin.IsNear(name, q.File)
	}
	if mayBeAnswer {
		h.Files, err = handin.One(os.DirFS(dir), name, filepath.ToSlash(dir))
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

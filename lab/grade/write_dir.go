package grade

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/sticks/sticks/lab/grade/internal/handin"
)

// The outputs are first written in a folder of their own, which is then renamed, and emptied
// into its parent. So whenever the grader is killed, the next one can tell what to remove.
const (
	writingDir = ".grade-writing"
	movingDir  = ".grade-moving"
)

// PrepareDir makes the folder dir, if need be, and checks that [Reports.WriteDir] will
// be able to write there. Call it before marking. If dir already holds marks, which a
// teacher may have edited, the error wraps [fs.ErrExist]. What a killed WriteDir has left
// there is removed.
func PrepareDir(dir string) error {
	removeUnfinished(dir)
	for _, name := range outputs {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			return fmt.Errorf("grade: %q holds marks already; move them, or name another folder: %s: %w",
				dir, name, fs.ErrExist)
		}
	}
	err := os.MkdirAll(dir, 0o777)
	if err == nil {
		err = os.Mkdir(filepath.Join(dir, writingDir), 0o777)
	}
	if err != nil {
		return fmt.Errorf("grade: cannot write marks in %q: %w", dir, handin.WithoutPath(err))
	}
	return os.Remove(filepath.Join(dir, writingDir))
}

// removeUnfinished removes what a WriteDir in dir has made, if it did not finish.
func removeUnfinished(dir string) {
	if unmoved, _ := os.ReadDir(filepath.Join(dir, movingDir)); len(unmoved) > 0 {
		for _, name := range outputs {
			os.RemoveAll(filepath.Join(dir, name))
		}
	}
	os.RemoveAll(filepath.Join(dir, movingDir))
	os.RemoveAll(filepath.Join(dir, writingDir))
}

// publish moves the outputs in dir's writingDir to dir itself.
func publish(dir string) error {
	moving := filepath.Join(dir, movingDir)
	if err := os.Rename(filepath.Join(dir, writingDir), moving); err != nil {
		return err
	}
	for _, name := range outputs {
		err := os.Rename(filepath.Join(moving, name), filepath.Join(dir, name))
		if err != nil && !errors.Is(err, fs.ErrNotExist) { // not every class has them all
			return err
		}
	}
	return os.Remove(moving)
}

// WriteDir writes these in dir:
//
//   - marks.csv, as [Reports.WriteMarks] does
//   - reports.json, as [Reports.WriteJSON] does; it has the scale only after [Reports.WithScale]
//   - feedback, a folder with a .txt of each student's own points and reports, without the reason for a review
//   - review.txt, if any report needs review: each such, with its path and how to overrule it
//   - upload.csv, for a class from Moodle or Canvas, as [Reports.WriteUpload] does
//
// It refuses a folder that has any of them. If it cannot write them all, it removes those
// that it has written. If it is killed, the next call removes them.
func (rs Reports) WriteDir(dir string, p Points) error {
	b, err := rs.scaledGradebook(p)
	if err != nil {
		return err
	}
	if err := PrepareDir(dir); err != nil {
		return err
	}
	if rs.scaled() != nil { // reports.json must not state another scale than the rest have
		rs = rs.withScale(b.scale)
	}
	out := &output{dir: filepath.Join(dir, writingDir)}
	out.folder(".")
	out.file(marksFile, b.writeMarks)
	out.file(reportsFile, rs.WriteJSON)
	if len(rs.toReview()) > 0 {
		out.file(reviewFile, writing(b.reviewText(dir)))
	}
	if b.upload().site != "" {
		out.file(uploadFile, b.writeUpload)
	}
	out.folder(feedbackDir)
	for _, s := range b.students {
		name := out.freeName(filepath.Join(feedbackDir, s.fileName()), ".txt")
		out.file(name, writing(b.feedback(s)))
	}
	if out.err == nil {
		out.err = publish(dir)
	}
	if out.err != nil {
		removeUnfinished(dir)
		return fmt.Errorf("grade: writing the marks in %q: %w", dir, handin.WithoutPath(out.err))
	}
	return nil
}

// An output is a set of new files in a folder. After an error it makes no more.
type output struct {
	dir string
	err error
}

func (o *output) folder(name string) {
	if o.err == nil {
		o.err = os.Mkdir(filepath.Join(o.dir, name), 0o777)
	}
}

func (o *output) file(name string, write func(io.Writer) error) {
	if o.err != nil {
		return
	}
	path := filepath.Join(o.dir, name)
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		o.err = err
		return
	}
	o.err = cmp.Or(write(f), f.Close())
}

// freeName returns stem+ext, with a number between them if that name is taken. It asks the
// disk, which may take names that differ in case as the same.
func (o *output) freeName(stem, ext string) string {
	name := stem + ext
	for n := 2; ; n++ {
		if _, err := os.Lstat(filepath.Join(o.dir, name)); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, ext)
	}
}

// writing returns a function that writes text.
func writing(text string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	}
}

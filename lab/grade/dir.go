package grade

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/sticks/sticks/internal/quote"
)

// What WriteDir writes.
const marksFile, reportsFile, feedbackDir = "marks.csv", "reports.json", "feedback"

// PrepareDir makes the folder dir, if need be, and checks that [Reports.WriteDir] will
// be able to write there. Call it before marking. If dir already holds marks, which a
// teacher may have edited, the error wraps [fs.ErrExist].
func PrepareDir(dir string) error {
	for _, name := range []string{marksFile, reportsFile, feedbackDir} {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			return fmt.Errorf("grade: %q holds marks already; move them, or name another folder: %s: %w", dir, name,
				fs.ErrExist)
		}
	}
	err := os.MkdirAll(dir, 0o777)
	if err == nil {
		err = os.Mkdir(filepath.Join(dir, feedbackDir), 0o777)
	}
	if err != nil {
		return fmt.Errorf("grade: cannot write marks in %q: %w", dir, errors.Unwrap(err)) // err has dir unquoted
	}
	return os.Remove(filepath.Join(dir, feedbackDir))
}

// WriteDir writes three things in dir, and overwrites nothing:
//
//   - marks.csv, as [Reports.WriteMarks] does
//   - reports.json, as [Reports.WriteJSON] does
//   - feedback, a folder with a .txt of each student's own points and reports
func (rs Reports) WriteDir(dir string, p Points) error {
	scale, err := p.scale()
	if err != nil {
		return err
	}
	if err := PrepareDir(dir); err != nil {
		return err
	}
	err = errors.Join(
		create(filepath.Join(dir, marksFile), func(w io.Writer) error { return rs.WriteMarks(w, scale) }),
		create(filepath.Join(dir, reportsFile), rs.WriteJSON),
		os.Mkdir(filepath.Join(dir, feedbackDir), 0o777),
	)
	columns := rs.columns()
	for _, s := range rs.students() {
		write := func(w io.Writer) error { _, err := io.WriteString(w, s.feedback(columns, scale)); return err }
		name := filepath.Join(dir, feedbackDir, s[0].fileName())
		failed := create(name+".txt", write)
		for n := 2; errors.Is(failed, fs.ErrExist); n++ {
			failed = create(fmt.Sprintf("%s-%d.txt", name, n), write)
		}
		err = cmp.Or(err, failed)
	}
	if err != nil {
		return fmt.Errorf("grade: writing the marks: %w", err)
	}
	return nil
}

// create writes a file that must not exist.
func create(name string, write func(io.Writer) error) error {
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	return cmp.Or(write(f), f.Close())
}

// fileName returns the student's name and ID, in a form that any system takes.
func (r Report) fileName() string {
	words := strings.FieldsFunc(r.student(),
		func(c rune) bool { return !unicode.In(c, unicode.Letter, unicode.Digit, unicode.Mark) })
	name := strings.TrimSuffix(quote.Clip(strings.Join(words, "_"), 200), "...")
	if !filepath.IsLocal(name) { // it is empty, or on Windows a device's
		name += "_student"
	}
	return name
}

// feedback returns one student's points and reports.
func (s student) feedback(columns []Question, scale Points) string {
	lines := []string{s[0].student(), ""}
	points := s.points(columns, scale)
	for i, q := range columns {
		lines = append(lines, fmt.Sprintf("%s: %s of %s", q, points[i], number(scale[Pass])))
	}
	lines = append(lines,
		fmt.Sprintf("Total: %s of %s", points[len(columns)], number(scale[Pass]*float64(len(columns)))))
	text := safeLines(lines) + "\n"
	for _, r := range s {
		r.Folder, r.StudentID = "", ""
		text += "\n" + r.String() + "\n"
	}
	return text
}

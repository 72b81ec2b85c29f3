package grade

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sticks/sticks/internal/ask"
	"github.com/sticks/sticks/internal/quote"
	"github.com/sticks/sticks/lab/grade/internal/handin"
	"github.com/sticks/sticks/lab/grade/internal/judge"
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
//   - feedback, a folder with a .txt of each student's own points and reports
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

// fileName returns the student's name and ID, in a form that any system takes.
func (s student) fileName() string {
	const longest = 200 // bytes
	name := strings.Join(wordsOf(s.String()), "_")
	name = strings.TrimSuffix(quote.Clip(name, longest), "...")
	if !filepath.IsLocal(name) { // it is empty, or on Windows a device's
		name += "_student"
	}
	return name
}

// feedback returns the student's points and reports.
func (b gradebook) feedback(s student) string {
	lines := []string{s.String(), ""}
	for _, q := range b.columns {
		line := fmt.Sprintf("%s: %s of %s", q, number(b.points(s, q)), number(b.scale.of(q, Pass)))
		if s.reports.report(q).needsReview() {
			line += ", until a person has reviewed it"
		}
		lines = append(lines, line)
	}
	lines = append(lines, fmt.Sprintf("Total: %s of %s", number(b.total(s)), number(b.fullMarks())))
	text := safeLines(lines) + "\n"
	for _, r := range s.reports {
		r.Folder, r.StudentID = "", ""
		text += "\n" + r.String() + "\n"
	}
	return text
}

// WriteMarks writes CSV with a row for each student: Student,ID,Section, the points for
// each question of the labs that the class handed in, and Total. A lab is left out if at
// most half as many students answered it as the other. Total is empty for a student who
// needs review.
//
// The file starts with a byte-order mark, without which Excel garbles accents. Its cells
// stay text, as those of [Reports.WriteCSV] do.
func (rs Reports) WriteMarks(w io.Writer, p Points) error {
	b, err := rs.scaledGradebook(p)
	if err != nil {
		return err
	}
	return b.writeMarks(w)
}

func (b gradebook) writeMarks(w io.Writer) error {
	header := []string{ask.ByteOrderMark + "Student", "ID", "Section"}
	for _, q := range b.columns {
		header = append(header, string(q))
	}
	rows := [][]string{append(header, "Total")}
	for _, s := range b.students {
		row := []string{s.name, s.id, ""}
		for _, q := range b.columns {
			row = append(row, number(b.points(s, q)))
		}
		total := number(b.total(s))
		if s.needsReview() {
			total = ""
		}
		rows = append(rows, append(row, total))
	}
	return quote.WriteCSV(w, rows)
}

// toReview returns the reports that need review.
func (rs Reports) toReview() Reports { return rs.where(Report.needsReview) }

const reviewHeading = `Each result below needs your decision, for the reason that it gives. Look at each file. Then run
the command at the end, with pass, format, fail or missing in place of each RESULT. Leave out
the -set of any result that you have not decided.
`

// crashAdvice is for the teacher alone, since a student's own mistake is the likelier cause.
const crashAdvice = "if it was denied a file, confinement caused the crash; to see, give its work again with -trust"

// reviewText returns review.txt for the folder dir.
func (b gradebook) reviewText(dir string) string {
	columns := b.columns
	if columns == nil {
		columns = []Question{Q1, Q2, Q3, Q4} // nobody has a file that says which lab it is
	}
	text := reviewHeading
	var allFlags []string
	for _, s := range b.students {
		for _, r := range s.reports.toReview() {
			questions := []Question{r.Question}
			if r.Question == "" {
				questions = columns
			}
			flags := setFlags(b.handle(s), questions)
			text += r.reviewEntry("to settle it: " + flags)
			allFlags = append(allFlags, flags)
		}
	}
	for _, r := range b.strays.toReview() {
		text += r.reviewEntry("to mark it, put it in a folder of its student's name, and give that as a late hand-in")
	}
	if allFlags == nil {
		return text
	}
	inDir := func(name string) string { return quote.Argument(filepath.ToSlash(filepath.Join(dir, name))) }
	return text + fmt.Sprintf("\ngrade -out %s %s %s\n", inDir("final"), strings.Join(allFlags, " "), inDir(reportsFile))
}

// reviewEntry returns r, where its file lies, and a line of advice.
func (r Report) reviewEntry(advice string) string {
	var lines []string
	if r.Path != "" {
		lines = append(lines, "  file: "+r.Path)
	}
	for _, earlier := range r.held() {
		if earlier.Path != "" {
			lines = append(lines, "  earlier file: "+earlier.Path)
		}
	}
	isCrash := func(f Finding) bool { return f.ID == judge.Crash.ID }
	if r.standing() == guessed && slices.ContainsFunc(r.Findings, isCrash) {
		lines = append(lines, "  "+crashAdvice)
	}
	lines = append(lines, "  "+advice)
	return "\n" + r.String() + "\n" + safeLines(lines) + "\n"
}

// handle returns the shortest way to name s, and none of the other students, in a command.
func (b gradebook) handle(s student) string {
	for _, text := range []string{strings.TrimPrefix(s.id, handin.Participant), s.id} {
		if text == "" || text != quote.Inert(text) {
			continue
		}
		if _, err := b.find(text); err == nil {
			return text
		}
	}
	return s.name
}

// setFlags returns the flags that overrule a student's questions.
func setFlags(who string, questions []Question) string {
	var flags []string
	for _, q := range questions {
		flags = append(flags, "-set "+quote.Argument(fmt.Sprintf("%s:%s=RESULT", who, q)))
	}
	return strings.Join(flags, " ")
}

package grade_test

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

func finding(id, rule string) []grade.Finding {
	return []grade.Finding{{ID: id, Rule: rule, Detail: "d"}}
}

var class = grade.Reports{
	{Folder: "Zoë O/Neil", StudentID: "1", Question: grade.Q1, Result: grade.Pass},
	{Folder: "Zoë O/Neil", StudentID: "1", Question: grade.Q2, Result: grade.Format,
		Findings: finding("text", "the text")},
	{Folder: "=Al", Question: grade.Q1, Result: grade.Fail, Findings: finding("text", "the text")},
	{Folder: "=Al", Question: grade.Q2, Result: grade.Pass},
	{Folder: "=Al", Question: grade.Q1, Result: grade.Pass},
	{Folder: "../pdf", StudentID: "4", Result: grade.Missing, Findings: finding("file-name", "the name")},
	{Folder: "near", Question: grade.Nim, Result: grade.Missing, Findings: finding("file-name", "the name")},
	{Folder: "roster.csv", Result: grade.Missing, Findings: finding("no-student", "a student")},
}

func TestWriteDir(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "marks")
	expect.OK(t, class.WriteDir(dir, grade.Points{grade.Pass: 0.2, grade.Format: 0.1}))
	const want = "\uFEFF" + `Student,ID,Section,q1,q2,Total
Zoë O/Neil,1,,0.2,0.1,0.3
'=Al,,,0,0.2,0.2
'=Al,,,0.2,0,0.2
../pdf,4,,0,0,0
near,,,0,0,0
`
	expect.Equal(t, string(expect.ReadFile(t, dir, "marks.csv")), want, "marks.csv")
	var stored grade.Reports
	expect.OK(t, json.Unmarshal(expect.ReadFile(t, dir, "reports.json"), &stored))
	expect.Equal(t, stored, class, "reports.json")
	names, err := fs.Glob(os.DirFS(dir), "feedback/*")
	expect.OK(t, err)
	expect.Equal(t, strings.Join(names, " "),
		"feedback/Al-2.txt feedback/Al.txt feedback/Zoë_O_Neil_1.txt feedback/near.txt feedback/pdf_4.txt",
		"the feedback")
	const feedback = "Zoë O/Neil (1)\n\nq1: 0.2 of 0.2\nq2: 0.1 of 0.2\nTotal: 0.3 of 0.4\n" +
		"\nq1: pass\n\nq2: format\n  the text\n    d\n"
	expect.Equal(t, string(expect.ReadFile(t, dir, names[2])), feedback, "%s", names[2])

	expect.Error(t, class[:1].WriteDir(dir, nil), fs.ErrExist, "holds marks already", "WriteDir a second time")
	expect.Equal(t, string(expect.ReadFile(t, dir, "marks.csv")), want, "marks.csv after that")
	expect.Error(t, grade.PrepareDir(filepath.Join(dir, "marks.csv", "x")), nil, "cannot write marks",
		"PrepareDir(under a file)")
}

func TestPrepareDirRefusesEachOfOurNames(t *testing.T) {
	for _, name := range []string{"marks.csv", "reports.json", "review.txt", "upload.csv", "feedback"} {
		expect.Error(t, grade.PrepareDir(folder(t, name)), fs.ErrExist, name, "PrepareDir")
	}
}

func TestWriteDirLeavesNoHalfOfASet(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it needs Linux's limit of 4,096 bytes on a path")
	}
	t.Chdir(t.TempDir())
	dir := strings.Repeat(strings.Repeat("d", 249)+"/", 16)
	err := marked("", strings.Repeat("n", 200), "", "q1=pass").WriteDir(dir, nil)
	expect.Error(t, err, nil, "name too long", "WriteDir with no room for the feedback's name")
	left, err := os.ReadDir(dir)
	expect.OK(t, err)
	expect.Equal(t, len(left), 0, "the entries left")
}

func TestReviewNamesOneStudent(t *testing.T) {
	reports := slices.Concat(marked("", "Al", "Participant 1", "q1=fail?"), marked("", "1", "", "q1=pass"))
	dir := t.TempDir()
	expect.OK(t, reports.WriteDir(dir, nil))
	checkContains(t, "review.txt", string(expect.ReadFile(t, dir, "review.txt")), `-set "Participant 1:q1=RESULT"`)
}

func TestSummary(t *testing.T) {
	const want = `Students: 5
  q1: 2 pass, 0 format, 1 fail, 2 missing
  q2: 1 pass, 1 format, 0 fail, 3 missing
Layout: Canvas
Commonest findings, by students:
    2  the name
    2  the text
Not marked, since it fits no student: roster.csv
No upload.csv: it needs the IDs of named students, from one site
`
	expect.Equal(t, class.Summary(), want, "Summary()")
}

func TestWriteGradescope(t *testing.T) {
	var text, got bytes.Buffer
	expect.OK(t, grade.Reports{class[0], class[1], class[5]}.WriteGradescope(&text, nil))
	expect.OK(t, json.Compact(&got, text.Bytes()))
	expect.Equal(t, got.String(), `{"tests":[`+
		`{"name":"q1","score":10,"max_score":10,"status":"passed","output":"q1: pass","output_format":"text"},`+
		`{"name":"q2","score":9,"max_score":10,"status":"failed",`+
		`"output":"q2: format\n  the text\n    d","output_format":"text"},`+
		`{"name":"hand-in","score":0,"max_score":10,"status":"failed",`+
		`"output":"missing\n  the name\n    d","output_format":"text"}]}`, "results.json")
}

func TestStudentsOfOneNameAreToldApartByID(t *testing.T) {
	twins := grade.Reports{
		{Folder: "jo", StudentID: "1", Question: grade.Q1, Result: grade.Pass},
		{Folder: "jo", StudentID: "2", Question: grade.Q2, Result: grade.Pass},
	}
	var got strings.Builder
	expect.OK(t, twins.WriteMarks(&got, nil))
	expect.Equal(t, got.String(), "\uFEFFStudent,ID,Section,q1,q2,Total\njo,1,,10,0,10\njo,2,,0,10,10\n", "the marks")
}

// marked returns a student's reports from a download in that layout, given as "q1=pass q2=fail?".
// A ? asks for review.
func marked(layout, name, id, results string) grade.Reports {
	var reports grade.Reports
	for _, item := range strings.Fields(results) {
		item, isGuess := strings.CutSuffix(item, "?")
		q, result, _ := strings.Cut(item, "=")
		r := grade.Report{Folder: name, StudentID: id, Layout: layout}
		r.Question, r.Result = grade.Question(q), grade.Result(result)
		if isGuess {
			r.Review, r.Advice, r.Path = "a guess", "and advice", "all.zip/"+name
		}
		reports = append(reports, r)
	}
	return reports
}

// marks returns marks.csv without its byte-order mark.
func marks(t *testing.T, reports grade.Reports) string {
	var b strings.Builder
	expect.OK(t, reports.WriteMarks(&b, nil))
	return strings.TrimPrefix(b.String(), "\uFEFF")
}

func checkContains(t *testing.T, what, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("%s is\n%s\nwant it to have %q", what, got, want)
		}
	}
}

func TestAStrayLabIsNotCounted(t *testing.T) {
	al, bo := marked("", "al", "", "q1=pass nim=pass"), marked("", "bo", "", "q1=format")
	expect.Equal(t, marks(t, al), "Student,ID,Section,q1,nim,Total\nal,,,10,10,20\n", "the marks of one")
	both := append(al, bo...)
	expect.Equal(t, marks(t, both), "Student,ID,Section,q1,Total\nal,,,10,10\nbo,,,9,9\n", "the marks of two")
	most := slices.Concat(both, marked("", "cy", "", "q1=pass nim=fail"))
	checkContains(t, "the marks where most did both labs", marks(t, most), "q1,nim,Total")
	checkContains(t, "the summary", both.Summary(), "Not counted, since the class did another lab: al nim: pass\n")
}

func TestReviewIsSeen(t *testing.T) {
	reports := slices.Concat(
		marked("Moodle", "Al", "Participant 1", "q1=pass q2=fail?"),
		marked("Moodle", "Bo", "Participant 2", "q1=pass q2=pass"),
		marked("folders", "O'Neil & $(x)", "", "=missing?"),
	)
	checkContains(t, "the summary", reports.Summary(), "Layout: Moodle, folders\n", `To review: 2
  Al (Participant 1) q2: fail; a guess
  O'Neil & $(x): missing; a guess
For Moodle, upload.csv has 1 of 3 students
  left out until reviewed: Al (Participant 1)
`, "ID of their own: O'Neil")

	t.Chdir(t.TempDir())
	expect.OK(t, reports.WriteDir("my marks", nil))
	checkContains(t, "review.txt", string(expect.ReadFile(t, "my marks", "review.txt")), `
Al (Participant 1) q2: fail
  needs review: a guess; and advice
  file: all.zip/Al
  to settle it: -set 1:q2=RESULT
`, "\ngrade -out \"my marks/final\" -set 1:q2=RESULT "+`-set "O'Neil & ?(x):q1=RESULT" -set "O'Neil & ?(x):q2=RESULT" "my`)
	checkContains(t, "the feedback", string(expect.ReadFile(t, "my marks", "feedback", "Al_Participant_1.txt")),
		"q2: 0 of 10, until a person has reviewed it\n", "q2: fail\n  needs review: a person has yet to decide this result; and advice\n")

	sure := marked("folders", "bo", "", "q1=pass")
	expect.OK(t, sure.WriteDir("sure", nil))
	names, err := fs.Glob(os.DirFS("sure"), "*")
	expect.OK(t, err)
	expect.Equal(t, names, []string{"feedback", "marks.csv", "reports.json"}, "the files of a class with no review or site")
}

func TestGradescopeHeld(t *testing.T) {
	reports, err := marked("", "", "", "q1=format?").WithScale(nil, grade.Worth{grade.Q1: 25})
	expect.OK(t, err)
	var got strings.Builder
	expect.OK(t, reports.WriteGradescopeHeld(&got, nil))
	checkContains(t, "results.json", got.String(), "{\n  \"visibility\": \"after_published\",",
		`"score": 22.5,`, `"max_score": 25,`, `"q1: format\n  needs review: a guess`)
}

func TestTheOrderOfReportsDoesNotMatter(t *testing.T) {
	inOrder := slices.Concat(
		marked("Canvas", "al", "1", "q1=pass q2=format"),
		marked("Canvas", "bo", "2", "q1=fail q2=pass"),
	)
	byQuestion := grade.Reports{inOrder[0], inOrder[2], inOrder[1], inOrder[3]}
	expect.Equal(t, marks(t, byQuestion), marks(t, inOrder), "the marks")
	expect.Equal(t, upload(t, byQuestion), upload(t, inOrder), "the upload")
}

// Each folder is as a kill at some point of WriteDir leaves it.
func TestAKilledWriteDirBlocksNoOther(t *testing.T) {
	for _, left := range [][]string{
		{".grade-writing/marks.csv"},
		{".grade-moving/marks.csv", ".grade-moving/upload.csv"},
		{"marks.csv", "review.txt", ".grade-moving/upload.csv"},
	} {
		dir := folder(t, append(left, "mine.txt")...)
		expect.OK(t, marked("", "al", "", "q1=pass").WriteDir(dir, nil))
		names, err := fs.Glob(os.DirFS(dir), "*")
		expect.OK(t, err)
		expect.Equal(t, names, []string{"feedback", "marks.csv", "mine.txt", "reports.json"}, "the files after %q", left)
	}
	whole := folder(t, "marks.csv")
	expect.OK(t, os.Mkdir(filepath.Join(whole, ".grade-moving"), 0o777))
	expect.Error(t, grade.PrepareDir(whole), fs.ErrExist, "marks.csv", "PrepareDir after the last move")
}

func TestOnlyTheTeacherIsToldOfConfinement(t *testing.T) {
	reports := marked("folders", "al", "", "q1=fail?")
	reports[0].Findings = finding("crash", "a run must not crash")
	dir := t.TempDir()
	expect.OK(t, reports.WriteDir(dir, nil))
	checkContains(t, "review.txt", string(expect.ReadFile(t, dir, "review.txt")), "confinement", "-trust")
	feedback := string(expect.ReadFile(t, dir, "feedback", "al.txt"))
	expect.Equal(t, strings.Contains(feedback, "confinement"), false, "whether the feedback names it")
}

func TestReviewOfOnlyAStrayNamesNoCommand(t *testing.T) {
	dir := t.TempDir()
	expect.OK(t, markClass(t, folder(t, "lab7q1.c")).WriteDir(dir, nil))
	text := string(expect.ReadFile(t, dir, "review.txt"))
	if !strings.Contains(text, "to mark it, put it in a folder") || strings.Contains(text, "command") {
		t.Errorf("review.txt is\n%s\nwant advice on the file, and no word of a command", text)
	}
}

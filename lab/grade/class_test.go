package grade_test

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

// utf16 is a source that fails with no run, so that a class of them is quick.
const utf16 = "\xff\xfe"

func zipOf(t *testing.T, files fs.FS) []byte {
	var b bytes.Buffer
	z := zip.NewWriter(&b)
	expect.OK(t, errors.Join(z.AddFS(files), z.Close()))
	return b.Bytes()
}

func TestOpen(t *testing.T) {
	expect.Tool(t, "cc")
	t.Chdir(t.TempDir())
	source := &fstest.MapFile{Data: []byte(utf16)}
	expect.OK(t, os.CopyFS(".", fstest.MapFS{
		"a/lab7q1.c": source, "a/lab7q2.c": source, "roster.csv": {}, "Fay_lab7q4.c": {}, "torn.zip": {Data: []byte("PK")},
		"b.zip": {Data: zipOf(t, fstest.MapFS{"src/lab7q3.c": source})},
	}))
	reports, err := quick.Folders(t.Context(), "a/lab7q1.c", "roster.csv", "b.zip", "torn.zip", "Fay_lab7q4.c")
	expect.OK(t, err)
	var got []string
	for _, r := range reports {
		got = append(got, fmt.Sprint(r.Folder, " ", r.Question, " ", r.Findings[0].ID, r.Notes))
	}
	expect.Equal(t, got, []string{
		"a/lab7q1.c q1 compile[]", "roster.csv  no-student[]",
		"b.zip q1 file-name[]", "b.zip q2 file-name[]", `b.zip q3 compile[the file marked is "b.zip/src/lab7q3.c"]`, "b.zip q4 file-name[]",
		"torn.zip  unreadable[]",
		"Fay_lab7q4.c q1 file-name[]", "Fay_lab7q4.c q2 file-name[]", "Fay_lab7q4.c q3 file-name[]", "Fay_lab7q4.c q4 file-name[]",
	}, "the reports")
}

func TestMarkInOrder(t *testing.T) {
	var class []grade.HandIn
	for i := range 200 {
		class = append(class, grade.HandIn{Name: fmt.Sprint(i), ID: "id", Files: fstest.MapFS{}})
	}
	n := 0
	for reports, err := range quick.Mark(t.Context(), class...) {
		expect.OK(t, err)
		expect.Equal(t, reports[0].Folder+reports[0].StudentID, fmt.Sprint(n, "id"), "report %d", n)
		if n++; n == 150 {
			break
		}
	}
	expect.Equal(t, n, 150, "the hand-ins that were yielded")
}

// cancelling is a hand-in that ends a context when it is read for marking, which is the
// second time.
type cancelling struct {
	reads  *int
	cancel func()
}

func (c cancelling) Open(name string) (fs.File, error) {
	if *c.reads++; *c.reads == 2 {
		c.cancel()
	}
	return fstest.MapFS{}.Open(name)
}

func TestMarkYieldsWhatIsFinished(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var got []string
	for reports, err := range quick.Mark(ctx, grade.HandIn{Name: "a"}, grade.HandIn{Name: "b", Files: cancelling{new(int), cancel}}, grade.HandIn{Name: "c"}) {
		if err != nil {
			got = append(got, err.Error())
		} else {
			got = append(got, reports[0].Folder)
		}
	}
	expect.Equal(t, got, []string{"a", "b", "grade: context canceled"}, "what Mark yields when its context ends")

	for _, err := range quick.Mark(t.Context(), grade.HandIn{}, grade.HandIn{Questions: []grade.Question{"q5"}}) {
		expect.Error(t, err, sticks.ErrInvalid, `"q5"`, "Mark of a bad question")
	}
}

func finding(id, rule string) []grade.Finding {
	return []grade.Finding{{ID: id, Rule: rule, Detail: "d"}}
}

var class = grade.Reports{
	{Folder: "Zoë O/Neil", StudentID: "1", Question: grade.Q1, Result: grade.Pass},
	{Folder: "Zoë O/Neil", StudentID: "1", Question: grade.Q2, Result: grade.Format, Findings: finding("text", "the text")},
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
	const marks = "\uFEFF" + `Student,ID,Section,q1,q2,Total
Zoë O/Neil,1,,0.2,0.1,0.3
'=Al,,,0,0.2,0.2
'=Al,,,0.2,0,0.2
../pdf,4,,0,0,0
near,,,0,0,0
`
	expect.Equal(t, string(expect.ReadFile(t, dir, "marks.csv")), marks, "marks.csv")
	var stored grade.Reports
	expect.OK(t, json.Unmarshal(expect.ReadFile(t, dir, "reports.json"), &stored))
	expect.Equal(t, stored, class, "reports.json")
	names, err := fs.Glob(os.DirFS(dir), "feedback/*")
	expect.OK(t, err)
	expect.Equal(t, strings.Join(names, " "), "feedback/Al-2.txt feedback/Al.txt feedback/Zoë_O_Neil_1.txt feedback/near.txt feedback/pdf_4.txt", "the feedback")
	const feedback = "Zoë O/Neil (1)\n\nq1: 0.2 of 0.2\nq2: 0.1 of 0.2\nTotal: 0.3 of 0.4\n\nq1: pass\n\nq2: format\n  the text\n    d\n"
	expect.Equal(t, string(expect.ReadFile(t, dir, names[2])), feedback, "%s", names[2])

	expect.Error(t, class[:1].WriteDir(dir, nil), fs.ErrExist, "holds marks already", "WriteDir a second time")
	expect.Equal(t, string(expect.ReadFile(t, dir, "marks.csv")), marks, "marks.csv after that")
	expect.Error(t, grade.PrepareDir(filepath.Join(dir, "marks.csv", "x")), nil, "cannot write marks", "PrepareDir(under a file)")
}

func TestSummary(t *testing.T) {
	const want = `Students: 5
  q1: 2 pass, 0 format, 1 fail, 2 missing
  q2: 1 pass, 1 format, 0 fail, 3 missing
Commonest findings, by students:
    2  the name
    2  the text
Not marked, since it fits no student: roster.csv
`
	expect.Equal(t, class.Summary(), want, "Summary()")
}

func TestWriteGradescope(t *testing.T) {
	var text, got bytes.Buffer
	expect.OK(t, grade.Reports{class[0], class[1], class[5]}.WriteGradescope(&text, nil))
	expect.OK(t, json.Compact(&got, text.Bytes()))
	expect.Equal(t, got.String(), `{"tests":[`+
		`{"name":"q1","score":10,"max_score":10,"status":"passed","output":"q1: pass","output_format":"text"},`+
		`{"name":"q2","score":9,"max_score":10,"status":"failed","output":"q2: format\n  the text\n    d","output_format":"text"},`+
		`{"name":"hand-in","score":0,"max_score":10,"status":"failed","output":"missing\n  the name\n    d","output_format":"text"}]}`, "results.json")
}

func TestPointsText(t *testing.T) {
	for text, want := range map[string]string{
		"pass=10,format=9,fail=0": "pass=10,format=9,fail=0",
		" Format = 7.5":           "pass=10,format=7.5,fail=0",
		"fail=-0,missing=0":       "pass=10,format=9,fail=0,missing=0",
	} {
		var p grade.Points
		expect.OK(t, p.UnmarshalText([]byte(text)))
		got, err := p.MarshalText()
		expect.OK(t, err)
		expect.Equal(t, string(got), want, "the text of Points read from %q", text)
	}
	for text, names := range map[string]string{"": "as in", "pass=9,5": `"5"`, "pass=1": "format=9", "fail=-1": "0 to", "pass=NaN": "0 to", "late=1": "late", "fail=1,fail=2": "once"} {
		var p grade.Points
		expect.Error(t, p.UnmarshalText([]byte(text)), sticks.ErrInvalid, names, "UnmarshalText(%q)", text)
		expect.Equal(t, p, nil, "the Points after UnmarshalText(%q)", text)
	}
}

package grade_test

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sticks/sticks"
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
	expect.Equal(t, strings.Join(names, " "),
		"feedback/Al-2.txt feedback/Al.txt feedback/Zoë_O_Neil_1.txt feedback/near.txt feedback/pdf_4.txt",
		"the feedback")
	const feedback = "Zoë O/Neil (1)\n\nq1: 0.2 of 0.2\nq2: 0.1 of 0.2\nTotal: 0.3 of 0.4\n" +
		"\nq1: pass\n\nq2: format\n  the text\n    d\n"
	expect.Equal(t, string(expect.ReadFile(t, dir, names[2])), feedback, "%s", names[2])

	expect.Error(t, class[:1].WriteDir(dir, nil), fs.ErrExist, "holds marks already", "WriteDir a second time")
	expect.Equal(t, string(expect.ReadFile(t, dir, "marks.csv")), marks, "marks.csv after that")
	expect.Error(t, grade.PrepareDir(filepath.Join(dir, "marks.csv", "x")), nil, "cannot write marks",
		"PrepareDir(under a file)")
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
		`{"name":"q2","score":9,"max_score":10,"status":"failed",`+
		`"output":"q2: format\n  the text\n    d","output_format":"text"},`+
		`{"name":"hand-in","score":0,"max_score":10,"status":"failed",`+
		`"output":"missing\n  the name\n    d","output_format":"text"}]}`, "results.json")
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
	for text, names := range map[string]string{
		"":              "as in",
		"pass=9,5":      `"5"`,
		"pass=1":        "format=9",
		"fail=-1":       "0 to",
		"pass=NaN":      "0 to",
		"late=1":        "late",
		"fail=1,fail=2": "once",
	} {
		var p grade.Points
		expect.Error(t, p.UnmarshalText([]byte(text)), sticks.ErrInvalid, names, "UnmarshalText(%q)", text)
		expect.Equal(t, p, nil, "the Points after UnmarshalText(%q)", text)
	}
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

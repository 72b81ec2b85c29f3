package grade_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

var reports = grade.Reports{
	{Folder: "café 2", Question: grade.Q1, Result: grade.Pass},
	{Folder: "=1+1", Question: grade.Nim, Result: grade.Fail, Findings: []grade.Finding{
		{Rule: "one", Detail: "a \x1b[2J", Input: "10\n1\n3\n1\n1\n1\n1\n", Output: "b\x1b[2J\n\nc\n"},
		{Rule: "two", Detail: "d, e", Input: "1\n1\n"},
		{ID: "x", Rule: "three", Detail: "a;=1+1;", Input: "1\n", Repeat: "run:\necho 1 | ./a.out"},
	}, Notes: []string{"\u009b\u202e"}},
	{Folder: "-x\n", Result: grade.Missing},
}

func TestReportsString(t *testing.T) {
	const want = `café 2 q1: pass
=1+1 nim: fail
  one
    a \x1b[2J
    typed: 10 1 3, and then 4 ones
    | b\x1b[2J
    |
    | c
  two
    d, e
    typed: 1 1
  three
    a;=1+1;
    to see it, run:
      echo 1 | ./a.out
  note: \u009b\u202e
-x\n: missing
`
	if got := reports.String(); got != want {
		t.Errorf("String() =\n%s\nwant\n%s", got, want)
	}
}

func TestWriteCSV(t *testing.T) {
	const want = `folder,question,result,findings
café 2,q1,pass,
'=1+1,nim,fail,"one: a \x1b[2J | two: d, e | three: a;'=1+1;"
'-x\n,,missing,
`
	var got strings.Builder
	if err := reports.WriteCSV(&got); err != nil || got.String() != want {
		t.Errorf("WriteCSV = %v, and wrote\n%s\nwant\n%s", err, &got, want)
	}
	if err := reports.WriteCSV(&expect.Writer{}); !errors.Is(err, expect.ErrBroken) {
		t.Errorf("WriteCSV(a broken writer) = %v, want its error", err)
	}
}

func TestWriteJSON(t *testing.T) {
	var text bytes.Buffer
	var got grade.Reports
	expect.OK(t, reports.WriteJSON(&text))
	expect.OK(t, json.Unmarshal(text.Bytes(), &got))
	expect.Equal(t, got, reports, "what WriteJSON wrote, read back")
	if strings.ContainsAny(text.String(), "\x1b\u009b\u202e") {
		t.Errorf("WriteJSON wrote a control character: %q", &text)
	}
}

// Users have such files, so they must never be edited.
func TestStoredReportsOpen(t *testing.T) {
	want := grade.Reports{
		{Folder: "a", Question: grade.Q3, Result: grade.Fail,
			Findings: []grade.Finding{{Rule: "r", Detail: "d", Input: "10\n2\n", Output: "o\n"}}},
		{Folder: "b", Question: grade.Nim, Result: grade.Pass},
	}
	var fromJSON, fromGob grade.Reports
	expect.OK(t, json.Unmarshal(expect.ReadFile(t, "testdata/v1/reports.json"), &fromJSON))
	expect.OK(t, gob.NewDecoder(bytes.NewReader(expect.ReadFile(t, "testdata/v1/reports.gob"))).Decode(&fromGob))
	expect.Equal(t, []grade.Reports{fromJSON, fromGob}, []grade.Reports{want, want}, "the stored reports")
}

package grade_test

import (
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
	}},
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
-x\n: missing
`
	if got := reports.String(); got != want {
		t.Errorf("String() =\n%s\nwant\n%s", got, want)
	}
}

func TestWriteCSV(t *testing.T) {
	const want = `folder,question,result,findings
café 2,q1,pass,
'=1+1,nim,fail,"one: a \x1b[2J | two: d, e"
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

package grade_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

// folder returns a new folder with an empty file of each name.
func folder(t *testing.T, names ...string) string {
	var files []string
	for _, name := range names {
		files = append(files, name, "")
	}
	return tree(t, files...)
}

func TestMissing(t *testing.T) {
	t.Setenv("CC", "no-compiler-is-needed")
	seven := folder(t, "Lab7Q1.c", "lab7q2", "lab7q2.c.txt", "lab7_q3 (1).c")
	empty := folder(t, "notes.txt")
	nim := folder(t, "Nim.py")
	wants := []struct {
		dir    string
		q      grade.Question
		detail string
	}{
		{seven, grade.Q1, `there is no lab7q1.c, but there is "Lab7Q1.c"; rename it`},
		{seven, grade.Q2, `there is no lab7q2.c, but there is "lab7q2.c.txt"; rename it`},
		{seven, grade.Q3, `there is no lab7q3.c, but there is "lab7_q3 (1).c"; rename it`},
		{seven, grade.Q4, `there is no lab7q4.c`},
		{empty, "", "there is none of lab7q1.c to lab7q4.c, and no nim.py"},
		{nim, grade.Nim, `there is no nim.py, but there is "Nim.py"; rename it`},
	}
	reports, err := quick.Folders(t.Context(), seven, empty, nim)
	if err != nil || len(reports) != len(wants) {
		t.Fatalf("Folders = %v, %v, want %d reports", reports, err, len(wants))
	}
	for i, want := range wants {
		r := reports[i]
		if r.Folder != want.dir || r.Question != want.q || r.Result != grade.Missing {
			t.Errorf("report %d is\n%v\nwant %s %s: missing", i, r, want.dir, want.q)
		}
		expect.Equal(t, r.Findings[0].Detail, want.detail, "the detail of report %d", i)
	}
}

func TestFoldersTrouble(t *testing.T) {
	c, python := folder(t, "lab7q1.c"), folder(t, "nim.py")
	tests := []struct{ variable, value, dir, names string }{
		{"CC", "cc", filepath.Join(c, "nowhere"), "nowhere"},
		{"CC", "no-such-cc -O2", c, "cannot run no-such-cc; install one, or set CC"},
		{"CC", "go", c, "fails on a sound program"},
		{"PATH", "", python, "cannot run python3; install one, or set PYTHON"},
	}
	for _, tt := range tests {
		t.Run(tt.variable+"="+tt.value, func(t *testing.T) {
			t.Setenv("PYTHON", "")
			t.Setenv(tt.variable, tt.value)
			reports, err := quick.Folders(t.Context(), tt.dir)
			expect.Error(t, err, nil, tt.names, "Folders(%q)", tt.dir)
			expect.Equal(t, reports, nil, "the reports of Folders(%q)", tt.dir)
		})
	}
}

// tree returns a new folder with files, which are given as a name and then a text.
func tree(t *testing.T, files ...string) string {
	all := make(fstest.MapFS)
	for i := 0; i < len(files); i += 2 {
		all[files[i]] = &fstest.MapFile{Data: []byte(files[i+1]), Mode: 0o777}
	}
	dir := t.TempDir()
	expect.OK(t, os.CopyFS(dir, all))
	return dir
}

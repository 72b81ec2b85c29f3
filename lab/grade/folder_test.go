package grade_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

// folder returns a new folder with an empty file of each name.
func folder(t *testing.T, names ...string) string {
	dir := t.TempDir()
	for _, name := range names {
		expect.OK(t, os.WriteFile(filepath.Join(dir, name), nil, 0o666))
	}
	return dir
}

// A mark is what one report must say.
type mark struct {
	dir    string
	q      grade.Question
	result grade.Result
	want   string // a pattern for its one finding, if it has one
}

// checkFolders grades the folders of marks, and checks each report in order.
func checkFolders(t *testing.T, g grade.Grader, marks ...mark) grade.Reports {
	t.Helper()
	var dirs []string
	for i, m := range marks {
		if i == 0 || m.dir != marks[i-1].dir {
			dirs = append(dirs, m.dir)
		}
	}
	done, total := 0, 0
	g.Progress = func(d, t int) { done, total = d, t }
	reports, err := g.Folders(t.Context(), dirs...)
	if err != nil || len(reports) != len(marks) || done != total {
		t.Fatalf("Folders(%q) = %v, %v after %d of %d runs, want %d reports", dirs, reports, err, done, total, len(marks))
	}
	for i, m := range marks {
		r := reports[i]
		if r.Folder != m.dir || r.Question != m.q {
			t.Errorf("Folders(%q): report %d is for %s %s, want %s %s", dirs, i, r.Folder, r.Question, m.dir, m.q)
		}
		if m.want == "" {
			checkReport(t, r, m.result)
		} else {
			checkReport(t, r, m.result, m.want)
		}
	}
	return reports
}

func TestMissing(t *testing.T) {
	t.Setenv("CC", "no-compiler-is-needed")
	empty, seven, nim := folder(t, "notes.txt"), folder(t, "Lab7Q1.c", "lab7q2", "lab7q2.c.txt", "lab7_q3 (1).c"), folder(t, "Nim.py")
	checkFolders(t, quick,
		mark{seven, grade.Q1, grade.Missing, `no lab7q1.c, but there is "Lab7Q1.c"`},
		mark{seven, grade.Q2, grade.Missing, `"lab7q2.c.txt"`},
		mark{seven, grade.Q3, grade.Missing, `"lab7_q3 \(1\).c"`},
		mark{seven, grade.Q4, grade.Missing, `no lab7q4.c$`},
		mark{empty, "", grade.Missing, "none of lab7q1.c"},
		mark{nim, grade.Nim, grade.Missing, `"Nim.py"`},
	)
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
			if reports, err := quick.Folders(t.Context(), tt.dir); reports != nil || err == nil || !strings.Contains(err.Error(), tt.names) {
				t.Errorf("Folders(%q) = %v, %v, want an error that names %q", tt.dir, reports, err, tt.names)
			}
		})
	}
}

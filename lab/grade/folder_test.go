package grade_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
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
		{"CC", "cc", filepath.Join(c, "lab7q1.c"), "lab7q1.c"},
		{"CC", "no-such-cc -O2", c, "C compiler ($CC, or else cc) is needed: cannot run no-such-cc"},
		{"CC", "go", c, "fails on a sound program"},
		{"PATH", "", python, "python3 is needed"},
	}
	for _, tt := range tests {
		t.Run(tt.variable+"="+tt.value, func(t *testing.T) {
			t.Setenv(tt.variable, tt.value)
			if reports, err := quick.Folders(t.Context(), tt.dir); reports != nil || err == nil || !strings.Contains(err.Error(), tt.names) {
				t.Errorf("Folders(%q) = %v, %v, want an error that names %q", tt.dir, reports, err, tt.names)
			}
		})
	}
}

func TestRealHandIns(t *testing.T) {
	expect.Tool(t, "cc")
	expect.Tool(t, "python3")
	temp := t.TempDir()
	large := folder(t, "nim.py")
	expect.OK(t, os.Truncate(filepath.Join(large, "nim.py"), 1e6+1))
	t.Setenv("TMPDIR", temp)
	t.Setenv("CC", "cc -std=gnu11 -Wno-main")
	files := func() []string { names, _ := filepath.Glob("testdata/*/*"); return names }
	before := files()

	reports := checkFolders(t, grade.Grader{Timeout: time.Minute},
		mark{"testdata/sound", grade.Q1, grade.Pass, ""},
		mark{"testdata/sound", grade.Q2, grade.Pass, ""},
		mark{"testdata/sound", grade.Q3, grade.Pass, ""},
		mark{"testdata/sound", grade.Q4, grade.Pass, ""},
		mark{"testdata/sound", grade.Nim, grade.Pass, ""},
		mark{"testdata/unusual", grade.Q1, grade.Missing, "no lab7q1.c"},
		mark{"testdata/unusual", grade.Q2, grade.Pass, ""},
		mark{"testdata/unusual", grade.Q3, grade.Missing, "no lab7q3.c"},
		mark{"testdata/unusual", grade.Q4, grade.Missing, "no lab7q4.c"},
		mark{"testdata/nim-starts", grade.Nim, grade.Pass, ""},
		mark{"testdata/nim-asks", grade.Nim, grade.Fail, "asks for input when it is imported"},
		mark{"testdata/nim-syntax", grade.Nim, grade.Fail, "must compile: SyntaxError"},
		mark{"testdata/nim-raises", grade.Nim, grade.Fail, "crash: in a game of 10 sticks, .*TypeError"},
		mark{large, grade.Nim, grade.Fail, "1000001 bytes"},
	)
	if shown := reports.String(); !strings.Contains(shown, `"nim.py", line 1`) || !strings.Contains(shown, `"nim.py", line 3`) {
		t.Errorf("the reports do not show where Python stopped:\n%s", shown)
	}
	checkFolders(t, grade.Grader{},
		mark{"testdata/faulty", grade.Q1, grade.Fail, "must compile: lab7q1.c:3.*sticks"},
		mark{"testdata/faulty", grade.Q2, grade.Fail, "in time: .*after 2s"},
		mark{"testdata/faulty", grade.Q3, grade.Fail, "more than 1 MB"},
		mark{"testdata/faulty", grade.Q4, grade.Fail, "crash: with trials = 1 and seed = 1"},
	)

	if diff := cmp.Diff(before, files()); diff != "" {
		t.Errorf("Folders changed the students' files (-before +after):\n%s", diff)
	}
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("Folders left %v in the temporary folder", left)
	}
}

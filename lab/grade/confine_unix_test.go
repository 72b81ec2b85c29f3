//go:build unix

package grade_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
	"github.com/sticks/sticks/lab/grade/internal/proc"
)

const secret = "hunter2"

func needJail(t *testing.T) {
	if err := proc.CanJail(); err != nil {
		t.Skip(err)
	}
}

// markDownload marks the class in dir on one question.
func markDownload(t *testing.T, g grade.Grader, dir string, q grade.Question) (grade.Reports, error) {
	class, err := grade.OpenClass(dir)
	expect.OK(t, err)
	for i := range class {
		class[i].Questions = []grade.Question{q}
	}
	return markWith(t, g, class...)
}

func TestWhatAHandInCanReach(t *testing.T) {
	needJail(t)
	expect.Tool(t, "cc")
	expect.Tool(t, "python3")
	home := tree(t, "marks.csv", secret+",10\n")
	private := filepath.Join(home, "marks.csv")
	t.Setenv("HOME", home)
	t.Setenv("PYTHON", expect.Python())
	t.Setenv("PYTHONPATH", home)
	tests := []struct {
		reason       string
		q            grade.Question
		file, source string
	}{
		{"includes a file", grade.Q1, "lab7q1.c", fmt.Sprintf("#include %q", private)},
		{"prints a file", grade.Nim, "nim.py", fmt.Sprintf("raise ValueError(open(%q).read())", private)},
		{"writes a file", grade.Nim, "nim.py", fmt.Sprintf("open(%q, 'w').write('0')", private)},
	}
	for _, tt := range tests {
		class := tree(t, "al/"+tt.file, tt.source)
		for _, trust := range []bool{false, true} {
			reports, err := markDownload(t, grade.Grader{Timeout: quick.Timeout, Trust: trust}, class, tt.q)
			expect.OK(t, err)
			isShown := strings.Contains(reports.String(), secret)
			isChanged := !strings.Contains(string(expect.ReadFile(t, private)), secret)
			expect.Equal(t, isShown || isChanged, trust, "%s, with Trust %v: whether it got through", tt.reason, trust)
		}
	}
}

func TestAHandInCannotUseAClassmatesFile(t *testing.T) {
	needJail(t)
	expect.Tool(t, "cc")
	class := tree(t, "al/lab7q4.c", "", "bo/x", "", "cy/x", "")
	theirs := filepath.Join(class, "al", "lab7q4.c")
	expect.OK(t, os.WriteFile(theirs, expect.ReadFile(t, "testdata/sound/lab7q4.c"), 0o666))
	expect.OK(t, os.WriteFile(filepath.Join(class, "al", "game.h"), expect.ReadFile(t, "testdata/sound/game.h"), 0o666))
	expect.OK(t, os.WriteFile(filepath.Join(class, "bo", "lab7q4.c"), fmt.Appendf(nil, "#include %q", theirs), 0o666))
	expect.OK(t, os.Symlink(theirs, filepath.Join(class, "cy", "lab7q4.c")))
	reports, err := markDownload(t, quick, class, grade.Q4)
	expect.OK(t, err)
	checkContains(t, "the reports", reports.String(), "al q4: pass", "bo q4: fail", "cy q4: fail", "a symbolic link")
}

func TestEvenATrustedHandInGetsFewVariables(t *testing.T) {
	expect.Tool(t, "python3")
	t.Setenv("PYTHON", expect.Python())
	t.Setenv("TOKEN", secret)
	class := tree(t, "al/nim.py", "import os\nraise ValueError(os.environ.get('TOKEN', 'not set'))")
	reports, err := markDownload(t, grade.Grader{Timeout: quick.Timeout, Trust: true}, class, grade.Nim)
	expect.OK(t, err)
	checkContains(t, "the report", reports.String(), "ValueError: not set")
}

func TestAToolThatWorksOnlyUnconfined(t *testing.T) {
	expect.Tool(t, "cc")
	cc, _ := exec.LookPath("cc")
	t.Setenv("MY_CC", cc)
	t.Setenv("CC", filepath.Join(tree(t, "cc", "#!/bin/sh\nexec \"$MY_CC\" \"$@\""), "cc"))
	class := tree(t, "al/lab7q1.c", "not C")

	_, err := markDownload(t, grade.Grader{}, class, grade.Q1)
	expect.Error(t, err, nil, "cannot be confined", "Mark of a class")
	expect.Error(t, err, nil, "give -trust", "Mark of a class")
	_, err = markDownload(t, grade.Grader{Trust: true}, class, grade.Q1)
	expect.OK(t, err)
	_, err = grade.Grader{}.Folders(t.Context(), filepath.Join(class, "al"))
	expect.OK(t, err)
}

// TestAVenvWorksConfined makes it in the course's own folder, and starts it through a wrapper.
func TestAVenvWorksConfined(t *testing.T) {
	needJail(t)
	expect.Tool(t, "python3")
	course := tree(t, "marks.csv", secret, "python", "#!/bin/sh\nexec \"${0%/*}/bin/python\" \"$@\"")
	if out, err := exec.Command("python3", "-m", "venv", "--without-pip", course).CombinedOutput(); err != nil {
		t.Fatalf("making a venv: %v\n%s", err, out)
	}
	packages, _ := filepath.Glob(filepath.Join(course, "lib", "*", "site-packages"))
	expect.OK(t, os.WriteFile(filepath.Join(packages[0], "course.py"), []byte("opens = open"), 0o666))
	t.Setenv("PYTHON", filepath.Join(course, "python"))
	source := fmt.Sprintf("import course\ncourse.opens(%q)", filepath.Join(course, "marks.csv"))
	reports, err := markDownload(t, grade.Grader{Timeout: quick.Timeout}, tree(t, "al/nim.py", source), grade.Nim)
	expect.OK(t, err)
	checkContains(t, "the report", reports.String(), "PermissionError")
}

func TestAProgramThatDeletesItselfStopsNoOther(t *testing.T) {
	expect.Tool(t, "cc")
	const source = "#include <stdio.h>\nint main(int n, char **args) { return remove(args[0]); }"
	reports, err := markDownload(t, quick, tree(t, "al/lab7q1.c", source, "bo/lab7q1.c", "not C"), grade.Q1)
	expect.OK(t, err)
	checkContains(t, "the reports", reports.String(), "al q1: fail\n  needs review", "could not be started", "bo q1: fail")
}

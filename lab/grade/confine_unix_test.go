//go:build unix

package grade_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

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

// probe returns a nim.py whose report shows the value of a Python expression, or the name of its
// exception. It has no game, so it takes only one run.
func probe(expression string, args ...any) string {
	return "import functools, os\n" +
		"value = functools.lru_cache()(lambda: " + fmt.Sprintf(expression, args...) + ")\n" +
		"def remove_sticks(*_): return value()\n"
}

// texts returns each student's reports as text.
func texts(reports grade.Reports) map[string]string {
	texts := make(map[string]string)
	for _, r := range reports {
		texts[r.Folder] += r.String() + "\n"
	}
	return texts
}

func TestWhatAHandInCanReach(t *testing.T) {
	needJail(t)
	expect.Tool(t, "cc")
	expect.Tool(t, "python3")
	t.Setenv("PYTHON", expect.Python())
	home := tree(t, "marks.csv", secret+",10\n", "theirs.txt", "")
	server := tree(t, "lib/course/code/helper.py", "", "lib/course/c/helper.h", "#error from the course",
		"lib/course/so/x", "", "lib/course/flag/flagged.h", "#error from a flag's folder", "lib/include/x", "", "archives/x", "", "lib/office/marks", secret+",10\n")
	course := func(name string) string { return filepath.Join(server, "lib", "course", name) }
	private, written := filepath.Join(home, "marks.csv"), filepath.Join(home, "theirs.txt")
	office := filepath.Join(server, "lib", "office", "marks")
	t.Setenv("HOME", home)
	t.Setenv("PYTHONPATH", home+":"+course("code"))
	t.Setenv("CPATH", course("c"))
	t.Setenv("LD_LIBRARY_PATH", course("so"))
	t.Setenv("LIBRARY_PATH", filepath.Join(server, "archives")) // gcc would take ../lib/include for its own
	t.Setenv("CC", "cc -I"+course("flag"))
	t.Setenv("PYTHONUSERBASE", "/base")
	t.Setenv("LC_ALL", "de_DE.UTF-8")
	t.Setenv("TOKEN", secret)
	class := tree(t,
		"includes/lab7q1.c", fmt.Sprintf("#include %q", private),
		"includes beside/lab7q1.c", fmt.Sprintf("#include <helper.h>\n#include %q", office),
		"includes flagged/lab7q1.c", "#include <flagged.h>",
		"prints/nim.py", probe("open(%q).read()", private),
		"prints beside/nim.py", probe("open(%q).read()", office),
		"writes/nim.py", probe("open(%q, 'w').write('0')", written),
		"imports/nim.py", probe("__import__('helper').__name__"),
		"variables/nim.py", probe("[os.getenv(v) for v in ('TOKEN', 'PYTHONUSERBASE', 'LC_ALL')]"),
		"temporary/nim.py", probe("[os.path.samefile(os.getenv(v), '.') for v in ('TMPDIR', 'TMP', 'TEMP')]"),
	)
	for _, trust := range []bool{false, true} {
		handIns, err := grade.OpenClass(class)
		expect.OK(t, err)
		reports, err := markWith(t, grade.Grader{Timeout: quick.Timeout, Trust: trust}, handIns...)
		expect.OK(t, err)
		text := texts(reports)
		for _, name := range []string{"includes", "includes beside", "prints", "prints beside"} {
			expect.Equal(t, strings.Contains(text[name], secret), trust, "%s, with Trust %v: whether it got through", name, trust)
		}
		expect.Equal(t, len(expect.ReadFile(t, written)) > 0, trust, "with Trust %v, whether a file was written", trust)
		checkContains(t, "a helper on CPATH", text["includes beside"], "from the course")
		checkContains(t, "a helper in the folder of a flag", text["includes flagged"], "from a flag's folder")
		checkContains(t, "a helper on PYTHONPATH", text["imports"], "gives 'helper'")
		checkContains(t, "the variables", text["variables"], "[None, '/base', 'C.UTF-8']")
		checkContains(t, "the temporary folders", text["temporary"], "[True, True, True]")
		const leftOut = "a folder on PYTHONPATH was left out, since it holds the teacher's home folder"
		expect.Equal(t, strings.Contains(text["prints"], leftOut), !trust, "with Trust %v, whether one is left out", trust)
	}
}

func TestASearchFolderThatHoldsMoreIsLeftOut(t *testing.T) {
	needJail(t)
	expect.Tool(t, "python3")
	t.Setenv("PYTHON", expect.Python())
	for _, inside := range []string{"download", "download.zip", "current", "temporary", "home"} {
		t.Run(inside, func(t *testing.T) {
			folder := tree(t, "private", secret, "in/x", "")
			in := filepath.Join(folder, "in")
			files := fstest.MapFS{"al/nim.py": {Data: []byte(probe("open(%q).read()", filepath.Join(folder, "private")))}}
			download, holds := t.TempDir(), "the students' work"
			switch inside {
			case "download":
				download = in
			case "current":
				t.Chdir(in)
				holds = "the grader's current folder"
			case "temporary":
				t.Setenv("TMPDIR", in)
			case "home":
				t.Setenv("HOME", in)
				holds = "the teacher's home folder"
			}
			expect.OK(t, os.CopyFS(download, files))
			if inside == "download.zip" {
				download = filepath.Join(in, inside)
				expect.OK(t, os.WriteFile(download, zipOf(t, files), 0o666))
			}
			link := filepath.Join(t.TempDir(), "link")
			expect.OK(t, os.Symlink(folder, link))
			for _, named := range []string{folder, link} {
				t.Setenv("PYTHONPATH", named)
				reports, err := markDownload(t, quick, download, grade.Nim)
				expect.OK(t, err)
				checkContains(t, "the report", reports.String(), "PermissionError")
				checkContains(t, "the summary", reports.Summary(), "a folder on PYTHONPATH was left out, since it holds "+holds)
			}
		})
	}
}

// TestAHandInHarmsNoClassmate has two use another's file, and one delete its own program.
func TestAHandInHarmsNoClassmate(t *testing.T) {
	expect.Tool(t, "cc")
	const deletesItself = "#include <stdio.h>\nint main(int n, char **args) { puts(\"99.800%\"); return remove(args[0]); }"
	class := tree(t, "abe/lab7q4.c", deletesItself, "al/lab7q4.c", "#error "+secret, "bo/x", "", "cy/x", "")
	theirs := filepath.Join(class, "al", "lab7q4.c")
	expect.OK(t, os.WriteFile(filepath.Join(class, "bo", "lab7q4.c"), fmt.Appendf(nil, "#include %q", theirs), 0o666))
	expect.OK(t, os.Symlink(theirs, filepath.Join(class, "cy", "lab7q4.c")))
	reports, err := markDownload(t, quick, class, grade.Q4)
	expect.OK(t, err)
	text := texts(reports)
	checkContains(t, "the report of one that deletes itself", text["abe"], "fail\n  needs review", "could not be started")
	checkContains(t, "the report of the file's owner", text["al"], secret)
	checkContains(t, "the report of a link to it", text["cy"], "cy q4: fail", "a symbolic link")
	needJail(t)
	checkContains(t, "the report of one that includes it", text["bo"], "bo q4: fail", "Permission denied")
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

// venvIn makes a venv in dir, and returns the folder of its packages.
func venvIn(t *testing.T, dir string) string {
	expect.Tool(t, "python3")
	if out, err := exec.Command(expect.PythonPath(), "-m", "venv", "--without-pip", dir).CombinedOutput(); err != nil {
		t.Fatalf("making a venv: %v\n%s", err, out)
	}
	packages, _ := filepath.Glob(filepath.Join(dir, "lib", "*", "site-packages"))
	return packages[0]
}

// probeConfined returns the report of a probe, in a class that must be confined.
func probeConfined(t *testing.T, expression string, args ...any) string {
	class := tree(t, "al/nim.py", probe(expression, args...))
	reports, err := markDownload(t, grade.Grader{Timeout: quick.Timeout}, class, grade.Nim)
	expect.OK(t, err)
	return reports.String()
}

// TestAVenvWorksConfined makes it in the course's own folder, and starts it through wrappers.
func TestAVenvWorksConfined(t *testing.T) {
	needJail(t)
	course := tree(t, "marks.csv", secret, "python", "#!/bin/sh\nexec \"${0%/*}/bin/python\" \"$@\"")
	packages := venvIn(t, course)
	expect.OK(t, os.WriteFile(filepath.Join(packages, "course.py"), []byte("opens = open"), 0o666))
	for _, python := range []string{filepath.Join(course, "python"), "nice -n 5 " + filepath.Join(course, "bin", "python")} {
		t.Setenv("PYTHON", python)
		report := probeConfined(t, "__import__('course').opens(%q)", filepath.Join(course, "marks.csv"))
		checkContains(t, "the report with "+python, report, "PermissionError")
	}
}

func TestAPthFileOpensOnlyItsFolder(t *testing.T) {
	needJail(t)
	venv := t.TempDir()
	course := tree(t, "lib/helpers/helper.py", "opens = open", "lib/notes.txt", secret)
	helpers := filepath.Join(course, "lib", "helpers")
	expect.OK(t, os.WriteFile(filepath.Join(venvIn(t, venv), "course.pth"), []byte(helpers), 0o666))
	t.Setenv("PYTHON", filepath.Join(venv, "bin", "python"))
	report := probeConfined(t, "__import__('helper').opens(%q).read()", filepath.Join(course, "lib", "notes.txt"))
	checkContains(t, "the report", report, "PermissionError")
}

// TestAManagersFolderIsOpened has a folder of conda's or pyenv's around the command, or around
// only the installation that the command runs.
func TestAManagersFolderIsOpened(t *testing.T) {
	needJail(t)
	wrapper := func(python string) string { return fmt.Sprintf("#!/bin/sh\nexec %s \"$@\"", python) }
	for _, sign := range []string{"conda-meta/x", "shims/x"} {
		manager := tree(t, sign, "", "share/data", "its own", "python", wrapper(expect.Python()))
		venvIn(t, filepath.Join(manager, "env"))
		outside := tree(t, "python", wrapper(filepath.Join(manager, "env", "bin", "python")))
		for _, dir := range []string{manager, outside} {
			t.Setenv("PYTHON", filepath.Join(dir, "python"))
			report := probeConfined(t, "open(%q).read()", filepath.Join(manager, "share", "data"))
			checkContains(t, "the report beside "+sign, report, "gives 'its own'")
		}
	}
}

func TestARelativeSearchFolder(t *testing.T) {
	expect.Tool(t, "cc")
	expect.Tool(t, "python3")
	t.Chdir(filepath.Join(tree(t, "inc/helper.h", "#error from the course", "here/helpers/helper.py", ""), "here"))
	t.Setenv("CC", "nice -n 5 cc")
	t.Setenv("CPATH", "../inc")
	t.Setenv("PYTHON", expect.Python())
	t.Setenv("PYTHONPATH", "helpers")
	text := texts(markClass(t, tree(t, "c/lab7q1.c", "#include <helper.h>", "py/nim.py", probe("__import__('helper').__name__"))))
	checkContains(t, "a helper on CPATH", text["c"], "from the course")
	checkContains(t, "a helper on PYTHONPATH", text["py"], "gives 'helper'")
}

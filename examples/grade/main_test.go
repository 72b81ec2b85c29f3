package main

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sticks/sticks/internal/expect"
)

// TestMain lets the test's own binary stand in for the command, so that none has to be built.
func TestMain(m *testing.M) {
	const variable = "GRADE_TEST_RUNS_MAIN"
	if os.Getenv(variable) != "" {
		main()
		return
	}
	os.Setenv(variable, "1")
	m.Run()
}

// self returns the path of the test's binary.
func self(t *testing.T) string {
	path, err := os.Executable()
	expect.OK(t, err)
	return path
}

// command returns line, whose first word is grade, as a command to run in dir.
func command(t *testing.T, dir, line string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), self(t), strings.Fields(line)[1:]...)
	cmd.Dir = dir
	return cmd
}

func TestGrade(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	expect.OK(t, os.CopyFS(dir, fstest.MapFS{
		"=1+1/x": {}, "-x/x": {}, "one/Lab7q1.c": {}, "used/marks.csv": {},
		"class/al_1_2_a.pdf": {}, "class/bo_3_4_Nim.py": {}, "class/roster.csv": {},
		"echo/x": {}, "other/main.go": {}, "not-ours.json": {Data: []byte("{}")},
		"25.json":    {Data: []byte(`[{"Folder":"al","Question":"q1","Result":"pass","Worth":"25"}]`)},
		"5.json":     {Data: []byte(`[{"Folder":"bo","Question":"q1","Result":"pass","Worth":"5"}]`)},
		"q2.json":    {Data: []byte(`[{"Folder":"al","Question":"q2","Result":"pass","Worth":"25"}]`)},
		"stray.json": {Data: []byte(`[{"Folder":"al.txt","Result":"missing","Findings":[{"ID":"no-student"}]}]`)},
		"two.json":   {Data: []byte(`[{"Folder":"a:b","Question":"q1","Result":"fail"},{"Result":"missing"}]`)},
	}))
	tests := []struct {
		line   string
		status int
		starts string // of standard output, or with status 2 of standard error
	}{
		{"grade -csv =1+1 -x", 1, "folder,question,result,findings\n'=1+1,,missing,"},
		{"grade -- -x", 1, "-x: missing\n"},
		{"grade -q q2 one", 1, "one q2: missing\n"},
		{"grade one/Lab7q1.c", 1, "one/Lab7q1.c q1: missing\n"},
		{"grade -json one", 1, "[\n  {\n    \"Folder\": \"one\""},
		{"grade -q q1 echo", 1, "echo q1: missing\n"},
		{"grade -q lab21 one", 1, "one nim: missing\n"},
		{"grade -q q1 -set a:b:Q1=Format two.json", 1, "a:b q1: format\n  note: the teacher set"},
		{"grade -gradescope -hold -worth 5 one", 1, "{\n  \"visibility\": \"after_published\""},
		{"grade", 2, "Usage"},
		{"grade -q q1", 2, "Usage"},
		{"grade -class 25.json 5.json", 2, `grade: sticks: invalid value: the reports were marked with different worths`},
		{"grade -class -worth 25 -out merged 25.json 5.json", 0, "Students: 2\n"},
		{"grade -set al:q1=format 25.json q2.json", 1, "al q1: format\n"},
		{"grade -set al:q3=format 25.json q2.json", 2, "-set: sticks: invalid value: question q3, which this class was not"},
		{"grade -set ann:q1=format 25.json stray.json stray.json", 2,
			`-set: sticks: invalid value: "ann" fits no student; the nearest are "al"` + "\n"},
		{"grade -hold one", 2, "Usage"},
		{"grade -gradescope two.json", 2, "-gradescope is for one hand-in"},
		{"grade not-ours.json", 2, `grade: reading "not-ours.json": sticks: invalid value: it is not the grader's`},
		{"grade -set al=pass one", 2, "invalid value"},
		{"grade -class -out unwritten -set ann:nim=pass class", 2, `-set: sticks: invalid value: "ann" fits no student`},
		{"grade -class class", 1, "al (1): missing\n"},
		{"grade -class -out marks class", 1, "Students: 2\n  nim: 0 pass"},
		{"grade -class -out used class", 2, `grade: "used" holds marks already`},
		{"grade -points pass=1 one", 2, "invalid value"},
		{"grade -points pass=25 one", 2, "-points would leave a format at 9 of 25; give format too, or use -worth"},
		{"grade -points pass=25 -points format=20 one", 1, "one q1: missing"},
		{"grade one -csv", 2, `the flag "-csv" comes after an argument`},
		{"grade -out -class class", 2, `-out needs a folder, and got "-class"`},
		{"grade class", 2, `sticks: invalid value: "class" is a course site's download; to mark one, use -class`},
		{"grade -q q5 ./q1", 2, `sticks: invalid value: question "q5"`},
		{"grade -q q1 ./nowhere", 2, "grade: cannot run ./nowhere"},
		{"grade \x1b[2J", 2, `grade: reading "\x1b[2J": `},
	}
	t.Run("lines", func(t *testing.T) {
		for _, tt := range tests {
			t.Run(tt.line, func(t *testing.T) {
				t.Parallel()
				got := expect.Run(t, command(t, dir, tt.line))
				said, silent := got.Stdout, got.Stderr
				if tt.status == 2 {
					said, silent = silent, said
				}
				if got.Status != tt.status || !strings.HasPrefix(said, tt.starts) || silent != "" {
					t.Errorf("%s: got %+v, want status %d and %q", tt.line, got, tt.status, tt.starts)
				}
			})
		}
	})
	marks := expect.ReadFile(t, filepath.Join(dir, "marks", "marks.csv"))
	expect.Equal(t, string(marks), "\uFEFFStudent,ID,Section,nim,Total\nal,1,,0,\nbo,3,,0,\n", "marks.csv")
	_, err := os.Stat(filepath.Join(dir, "unwritten"))
	expect.Error(t, err, fs.ErrNotExist, "", "the folder of a -set that failed")

	// With no compiler, any marking would fail first.
	expect.OK(t, os.CopyFS(dir, fstest.MapFS{"unmarked/al/lab7q1.c": {}}))
	cmd := command(t, dir, "grade -class -set ann:q1=pass unmarked")
	cmd.Env = append(os.Environ(), "CC=no-compiler")
	if out, _ := cmd.CombinedOutput(); !bytes.Contains(out, []byte("fits no student")) {
		t.Errorf("a -set that fits nobody gave %q, want its refusal before any marking", out)
	}

	for line, want := range map[string]string{
		"grade other/main.go":                  "as in grade -q q1 ./program",
		"grade -points pass=5 one":             "use -worth",
		"grade -csv -set a:b:q1=pass two.json": "a:b q1: fail (0) to pass (10); set by the teacher",
		"grade -out unscaled two.json":         "warning: the stored reports do not say their scale",
	} {
		if got := expect.Run(t, command(t, dir, line)); !strings.Contains(got.Stdout+got.Stderr, want) {
			t.Errorf("%s: got %+v, want %q", line, got, want)
		}
	}
}

// TestTeacher follows the steps of class.md, with files whose names need review.
func TestTeacher(t *testing.T) {
	t.Parallel()
	const moodle = "_assignsubmission_file/"
	dir := t.TempDir()
	expect.OK(t, os.CopyFS(dir, fstest.MapFS{
		"submissions.zip/Al_4711" + moodle + "Lab7Q2.c": {},
		"submissions.zip/Bo_4712" + moodle + "lab7.rar": {},
		"submissions.zip/Cy_4713" + moodle + "lab7.pdf": {},
		"late.zip/Bo_4712" + moodle + "lab7.pdf":        {},
		"late.zip/Di_4714" + moodle + "lab7.pdf":        {},
	}))
	page := string(expect.ReadFile(t, "../../lab/grade/class.md"))
	steps := regexp.MustCompile(`(?m)^grade .*-out [^#\n]*`).FindAllString(page, 3)
	for _, line := range steps {
		cmd := command(t, dir, line)
		out, _ := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != 1 || !bytes.HasPrefix(out, []byte("Students")) {
			t.Fatalf("%s wrote:\n%s", line, out)
		}
	}
	upload := string(expect.ReadFile(t, dir, "final", "upload.csv"))
	rows := regexp.MustCompile(`(?m)^Participant.*,-,`).FindAllString(upload, -1)
	expect.Equal(t, rows, []string{
		"Participant 4711,Al,22.5,-,",
	}, "the rows of upload.csv")
}

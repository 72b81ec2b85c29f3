//go:build unix

// These tests build and run real C and Python.

package exam_test

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
	"github.com/sticks/sticks/lab/grade/internal/exam"
)

const testdata = "../../testdata"

// A source is a row of a test: a folder of testdata, edited, and what it must get.
type source struct {
	reason, dir string
	q           grade.Question
	edits       []string // old and new text; with an old text of a file's name, a file to add
	result      grade.Result
	want        string // a pattern for the report
}

func (s source) files(t *testing.T) fstest.MapFS {
	files := make(fstest.MapFS)
	entries, err := os.ReadDir(filepath.Join(testdata, s.dir))
	expect.OK(t, err)
	for _, e := range entries {
		files[e.Name()] = &fstest.MapFile{Data: expect.ReadFile(t, testdata, s.dir, e.Name())}
	}
	for i := 0; i < len(s.edits); i += 2 {
		old, new := s.edits[i], s.edits[i+1]
		if regexp.MustCompile(`^\w+\.(c|py)$`).MatchString(old) {
			files[old] = &fstest.MapFile{Data: []byte(new)}
			continue
		}
		found := false
		for _, f := range files {
			found = found || strings.Contains(string(f.Data), old)
			f.Data = []byte(strings.Replace(string(f.Data), old, new, 1))
		}
		if !found {
			t.Fatalf("%s: %s has no %q", s.reason, s.dir, old)
		}
	}
	return files
}

// TestSources marks real files on a part of the games, in a relative temporary folder.
func TestSources(t *testing.T) {
	expect.Long(t)
	exam.PlayFewer(t)
	cc, temp := useStrictCC(t), t.TempDir()
	usePython(t)
	t.Setenv("TMPDIR", relative(t, temp))
	t.Cleanup(func() {
		if left, _ := filepath.Glob(filepath.Join(temp, "grade*")); len(left) > 0 {
			t.Errorf("Mark left %v in the temporary folder", left)
		}
	})
	t.Run("C", func(t *testing.T) {
		expect.Tool(t, cc[0])
		t.Parallel()
		testC(t)
	})
	t.Run("Python", func(t *testing.T) {
		expect.Tool(t, "python3")
		t.Parallel()
		testPython(t)
		t.Run("findings repeat", func(t *testing.T) {
			expect.Tool(t, cc[0])
			testFindingsRepeat(t, strings.Join(cc, " "))
		})
	})
}

// checkSources marks all the sources as one class.
func checkSources(t *testing.T, g grade.Grader, sources ...source) (reports grade.Reports) {
	t.Helper()
	var class []grade.HandIn
	for _, s := range sources {
		class = append(class, grade.HandIn{Name: s.reason, Files: s.files(t), Questions: []grade.Question{s.q}})
	}
	for rs, err := range g.Mark(t.Context(), class...) {
		expect.OK(t, err)
		s, r := sources[len(reports)], rs[0]
		matches := regexp.MustCompile("(?s)" + s.want).MatchString(r.String())
		if len(rs) != 1 || r.Folder != s.reason || r.Result != s.result || !matches {
			t.Errorf("the report is\n%v\nwant %s, and %q", r, s.result, s.want)
		}
		reports = append(reports, r)
	}
	expect.Equal(t, len(reports), len(sources), "the number of reports")
	return reports
}

func relative(t *testing.T, path string) string {
	here, err := os.Getwd()
	expect.OK(t, err)
	path, err = filepath.Rel(here, path)
	expect.OK(t, err)
	return path
}

// useStrictCC makes $CC as strict as a current compiler, through a relative, quoted
// path with a space in it. It returns the words of the compiler.
func useStrictCC(t *testing.T) []string {
	cc := cmp.Or(strings.TrimSpace(os.Getenv("CC")), "cc")
	wrapper := filepath.Join(t.TempDir(), "my cc")
	const strict = "-std=gnu2x -Werror=implicit-int -Werror=implicit-function-declaration"
	script := "#!/bin/sh\nexec " + cc + " " + strict + ` "$@"` + "\n"
	expect.OK(t, os.WriteFile(wrapper, []byte(script), 0o777))
	t.Setenv("CC", `"`+relative(t, wrapper)+`" -Wno-main`)
	return strings.Fields(cc)
}

// usePython sets $PYTHON, and gives it settings that must do no harm.
func usePython(t *testing.T) {
	t.Setenv("PYTHON", expect.Python())
	t.Setenv("PYTHONSAFEPATH", "1")
	t.Setenv("PYTHONIOENCODING", "cp1252")
}

// patient never hurries a sound program.
var patient = grade.Grader{Timeout: time.Minute}

func testC(t *testing.T) {
	checkSources(t, patient, append(spaceFillers(),
		source{"a generator of its own", "unusual", grade.Q2, nil, grade.Pass, ""},
		source{"old C, and sleeps", "sound", grade.Q1, []string{
			"#include <time.h>", "typedef int bool;\nvoid later();\ndone(int n) { if (n) return; sleep(100); }",
			"	return 0;\n}", "	later(1);\n	done(0);\n}\nvoid later(int n) { usleep(900000); }"}, grade.Pass, ""},
		source{"q3", "sound", grade.Q3, []string{"1 + rand() % 2", "1 + (rand() > RAND_MAX / 2)"}, grade.Pass, ""},
		source{"the handout's prototypes", "pass-handout-prototypes", grade.Q2,
			[]string{"1 + rand() % most", "1 + rand() % (*n - 1);\nif (k > m) k = m"}, grade.Pass, ""},
		source{"seeds every move", "pass-seeds-every-move", grade.Q2, nil, grade.Pass, ""},
		source{"an array of trials", "pass-array-of-trials", grade.Q4, nil, grade.Pass, ""},
		source{"draws once", "fail-draws-once", grade.Q2, nil, grade.Fail, `fail\n  randomPlay must draw each take`},
		source{"the right loser", "fail-but-right-loser", grade.Q3, nil, grade.Fail,
			`saw:\n  the sticks that remain must be right(\n    [^\n]*)*$`},
		source{"SEED 123", "sound", grade.Q1, []string{"time(NULL)", "123"}, grade.Fail,
			`at random\n.*always calls srand\(123\)`},
		source{"seeds each trial", "sound", grade.Q4, []string{"int smart =", "srand(seed + i);\nint smart ="},
			grade.Fail, `fail\n  the generator must be seeded once`},
		source{"never takes M", "sound", grade.Q4, []string{"1 + rand() % m", "1 + rand() % (m - 1)"}, grade.Fail,
			`fail\n  the smart player must win[^\n]*\n[^\n]*every take from 1 to M`},
		source{"scanf without &", "sound", grade.Q4, []string{"int trials, seed,", "int trials, seed = 0,", "&seed",
			"seed"}, grade.Fail, `must not crash\n.*the compiler warned: lab7q4.c:12:.*Number of trials: 10000`},
		source{"an error after Error:", "faulty", grade.Q1, []string{
			"int main(void)\n{\n	return sticks",
			"#include <stdio.h>\nint main(void)\n{\n	printf(\"Error: %d\");\n	return sticks",
		}, grade.Fail, `must compile\n    lab7q1.c:5:\d+: error: [^\n]*sticks`},
		source{"takes none", "fail-computer-takes-zero", grade.Q3, nil, grade.Fail,
			`fail\n  smartPlay must take one stick[^\n]*\n[^\n]*took 0`},
		source{"plays again", "format-play-again", grade.Q1,
			[]string{"(again == 1)", "(again == 1 && !feof(stdin))"}, grade.Format, `format\n  the text`},
		source{"calls it PC", "review-unnamed-computer", grade.Q3, nil, grade.Fail, "needs review"},
		source{"for Windows", "faulty", grade.Q1, []string{"lab7q1.c", "#include <conio.h>"}, grade.Fail,
			"needs review: the file does not compile on the grader's machine"},
		source{"UTF-16", "faulty", grade.Q1, []string{"lab7q1.c", "\xff\xfei\x00"}, grade.Fail,
			"needs review.*saved as UTF-16"},
		source{"no line break", "review-no-line-break", grade.Q3, nil, grade.Fail, "needs review"},
		source{"its own random", "review-own-random", grade.Q3, nil, grade.Fail, "needs review"},
		source{"RAND_MAX + 1", "review-rand-max", grade.Q4, nil, grade.Fail, "needs review"},
		source{"a small rand", "review-rand-max", grade.Q4, []string{"(RAND_MAX + 1)", "32768.0",
			"return lo + (int)(", "return lo + (int)fmin(hi - lo, "}, grade.Fail,
			"needs review: the fault may depend on the range of rand"},
		source{"a fault that is not rand's", "review-rand-max", grade.Q4, []string{"+ 1) *", "+ 1.0) *", ".3f", ".1f"},
			grade.Fail, `fail\n  the percentage must have three`},
		source{"a starter that suits only a small rand", "sound", grade.Q1,
			[]string{"1 + rand() % 2", "1 + (rand() >= 16384)"}, grade.Fail, "may depend on the range of rand.*at random"},
		source{"divides by zero", "sound", grade.Q1, []string{"*n -= take;", "if (*n == 2) raise(SIGFPE);\n*n -= take;",
			"#include <time.h>", "#include <time.h>\n#include <signal.h>"}, grade.Fail,
			`floating point exception[^\n]*\(a division by zero, probably`},
		source{"the seed first", "review-seed-first", grade.Q4, nil, grade.Fail, "needs review"},
		source{"prints for ever", "faulty", grade.Q3, nil, grade.Fail, "more than 1 MB"},
		source{"aborts", "faulty", grade.Q4, nil, grade.Fail, "must not crash\n    with trials = 10000 and seed = 1"},
	)...)
	checkSources(t, grade.Grader{Timeout: 50 * time.Millisecond},
		source{"hangs", "faulty", grade.Q2, nil, grade.Fail, "in time\n.*after 150ms.*-timeout"})
}

// spaceFillers returns programs that pass the limits which only Linux has.
func spaceFillers() []source {
	if runtime.GOOS != "linux" {
		return nil
	}
	forever := func(body string) []string {
		return []string{"lab7q1.c", `#include <stdio.h>
			#include <stdlib.h>
			int main(void) {
				char name[20];
				FILE *f = fopen("log", "w");
				for (int i = 0;; i++) {` + body + `}
			}`}
	}
	return []source{
		{"writes a file", "faulty", grade.Q1, forever(`fprintf(f, "%999d", i);`), grade.Fail, "4 MB of files"},
		{"writes many", "faulty", grade.Q1, forever(`sprintf(name, "%d", i); fclose(fopen(name, "w"));`),
			grade.Fail, "4 MB of files"},
	}
}

func testPython(t *testing.T) {
	const main = `if __name__ == "__main__":`
	exam.PlayOnly(t, exam.Plain10, exam.Plain11, exam.Refusal, exam.Overshoot)
	checkSources(t, patient,
		source{"starts itself", "pass-starts-itself", grade.Nim, []string{
			"turn = 2\n", "import sys, time\nimport helper\nsize = int(input())\n" +
				"double = 2 * size\nfirst = int(sys.argv[1])\nturn = helper.TWO\n",
			"    print(row)\n    while", "    print(row)\n    time.sleep(100)\n    while",
			"helper.py", "TWO = 2", "types.py", "raise SystemExit", "ast.py", "input()"}, grade.Pass,
			"note: the lines that ask"},
		source{"overshoots", "fail-overshoot", grade.Nim, nil, grade.Fail, "fail\n  the game must end.*with 1 left"},
		source{"drops the new answer", "sound", grade.Nim, []string{"        number = 0\n",
			"        number = int(input(f'Player {player}, enter a number of sticks (1-3): '))\n",
			"    number = int(input(f\"", "    int(input(f\""}, grade.Fail,
			`fail\n  a take in range must be accepted\n[^\n]*typed 4 with 10 left[^\n]*good take 2 was then refused` +
				`[^\n]*\n[^\n]*\n[^\n]*: 4\n[^\n]*: 2\n[^\n]*: 4\n    to see it`},
		source{"crashes in some games, as when it is denied a file", "sound", grade.Nim, []string{`    print(f"Player {player} w`,
			"    if player == 1: open('/no such folder/scores.txt', 'a')\n" + `    print(f"Player {player} w`}, grade.Fail,
			"needs review: its only fault is a crash"},
		source{"which only some games use", "review-main-sets-global", grade.Nim, []string{
			"names[who]", `"Player", who`, "print(row)\n        take", "print(row)\n        num_sticks == 11 and names\n        take"}, grade.Fail,
			"needs review: its only fault is a crash.*NameError.*were left out"},
	)
	exam.PlayWholeRow(t)
	const hint = "    if side == 1:"
	giveUpIf := func(test string) []string { return []string{hint, "    if " + test + ": return stick_string\n" + hint} }
	checkSources(t, patient,
		source{"side 2 stops at the middle", "sound", grade.Nim,
			giveUpIf(`side == 2 and "|" not in stick_string[len(stick_string) // 2:]`), grade.Fail, "in a game of 12 sticks"},
		source{"side 1 stops at the middle", "sound", grade.Nim,
			giveUpIf(`side == 1 and "|" not in stick_string[:len(stick_string) // 2 + 1]`), grade.Fail, "in a game of 13 sticks"},
	)
	exam.PlayOnly(t, exam.Plain10)
	checkSure(t, patient,
		source{"asks, uses the answer, and exits", "sound", grade.Nim,
			[]string{main, "size = int(input())\nplay_nim(size)\nraise SystemExit\n" + main}, grade.Pass, "were left out"},
	)
	const raised = "needs review: line 20 of nim.py raised an exception.*"
	checkSources(t, patient,
		source{"catches everything", "nim-starts", grade.Nim, []string{"wins!", "wins! →"}, grade.Format, "wins! →"},
		source{"an unknown verdict", "review-defeated", grade.Nim, nil, grade.Fail, "needs review"},
		source{"asks first", "review-press-enter", grade.Nim, nil, grade.Fail, "needs review"},
		source{"a module for Windows", "sound", grade.Nim, []string{main, "import winsound\n" + main}, grade.Fail,
			"needs review: the grader could follow no run"},
		source{"asks, and then imports what is not there", "sound", grade.Nim,
			[]string{main, "size = int(input())\nimport not_there\n" + main}, grade.Pass, raised + "then raised an exception"},
		source{"asks, and then makes a wrong call", "sound", grade.Nim,
			[]string{main, "size = int(input())\nplay_nim()\n" + main}, grade.Pass, raised},
		source{"the same, with a fault in the game", "sound", grade.Nim,
			[]string{main, "size = int(input())\nplay_nim()\n" + main, "side == 1", "side"}, grade.Fail,
			raised + "take out any later line"},
		source{"main sets a global", "review-main-sets-global", grade.Nim, nil, grade.Fail, "needs review"},
		source{"plays nothing", "nim-asks", grade.Nim, nil, grade.Fail, "must show the game"},
		source{"bad syntax", "nim-syntax", grade.Nim, nil, grade.Fail,
			`must compile\n    SyntaxError.*"nim.py", line 1`},
		source{"raises", "nim-raises", grade.Nim, nil, grade.Fail,
			`must not crash\n    in a game of 10 sticks, [^\n]*TypeError.*File "nim.py", line 3`},
		source{"only remove_sticks", "sound", grade.Nim, []string{"def play_nim", "def later"}, grade.Fail,
			"must define play_nim.*note: remove_sticks is right"},
		source{"a wrong one", "sound", grade.Nim, []string{"def play_nim", "def later", "side == 1", "side"},
			grade.Fail, `note: remove_sticks\("\|\|", 1, 2\) gives '_\|'.*'\|_'`},
		source{"too large", "sound", grade.Nim, []string{main, main + strings.Repeat(" ", 1e6)}, grade.Fail,
			"want at most 1 MB"},
	)
}

// testFindingsRepeat does as each finding says, and looks for its excerpt.
func testFindingsRepeat(t *testing.T, cc string) {
	sources := []source{
		{"suicide", "sound", grade.Q2, []string{"take >= *n", "take > *n"}, grade.Fail, "suicidal.*give srand the number"},
		{"a wrong take", "sound", grade.Q3, []string{"take > 0 ? take : 1", "*n == 10 ? m : take > 0 ? take : 1"},
			grade.Fail, "with 10 left.*give srand the number"},
		{"the wrong side", "sound", grade.Nim, []string{"side == 1", "side"}, grade.Fail, "from the right"},
	}
	reports := checkSources(t, patient, append(sources, sources[0])...)
	expect.Equal(t, reports[len(sources)], reports[0], "a second grading")
	for i, s := range sources {
		f := reports[i].Findings[0]
		advice, command, _ := strings.Cut(f.Repeat, "\n")
		if seed := regexp.MustCompile(`srand the number (\d+)`).FindStringSubmatch(advice); seed != nil {
			s.edits = append(s.edits, "time(NULL)", seed[1])
			command = cc + " lab7" + string(s.q) + ".c -lm && " + command
		}
		sh := exec.Command("sh", "-c", command)
		sh.Dir = t.TempDir()
		sh.Env = append(os.Environ(), "PYTHONSAFEPATH=", "TMPDIR=.")
		expect.OK(t, os.CopyFS(sh.Dir, s.files(t)))
		out, err := sh.Output()
		expect.OK(t, err)
		typed := regexp.MustCompile(`(?m)((#1: How|enter|Maximum|Number).*\): )\d+\n`)
		excerpt := typed.ReplaceAllString(f.Output, "$1")
		if excerpt == f.Output || !strings.Contains(string(out), excerpt) {
			t.Errorf("%s printed\n%s\nwhich lacks the lines of\n%v", command, out, reports[i])
		}
	}
}

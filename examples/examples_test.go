// These tests run the examples as users do: each folder is copied into another
// module, built there, and given arguments and input.
package examples_test

import (
	"bytes"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/sticks/sticks/internal/expect"
)

// programs is the folder of the built examples.
type programs string

func TestExamples(t *testing.T) {
	m := expect.NewModule(t, "..")
	for _, name := range glob(t, "*/*.go") {
		m.Write(t, name, expect.ReadFile(t, name))
	}
	writeDocs(t, m)
	writeTimeLimit(t, m)
	for _, e := range slices.Concat(edits, editsOfLabsPage(t)) {
		m.Write(t, e.name+"/main.go", e.apply(t))
	}
	bin := programs(t.TempDir())
	m.Go(t, "build", "-o", string(bin), "./...")

	together(t, map[string]func(*testing.T){
		"copied tests":   func(t *testing.T) { testCopies(t, m) },
		"README":         bin.testREADME,
		"transcripts":    bin.testTranscripts,
		"errors":         bin.testErrors,
		"usage":          bin.testUsage,
		"unseeded":       bin.testUnseeded,
		"edits":          bin.testEdits,
		"labs.md":        bin.testLabsPage,
		"score":          bin.testScore,
		"two matches":    bin.testTwoMatches,
		"no more input":  bin.testTimeLimitWithNoInput,
		"changed copies": bin.testChangedCopies,
		"another game":   bin.testAnotherGame,
		"lab 7 twins":    bin.testLab7Twins,
		"lab 21 twins":   bin.testLab21Twins,
		"q4 twin":        bin.testQ4Twin,
		"own":            bin.testOwn,
		"strategy.md":    bin.testStrategyPage,
		"solutions pass": bin.testSolutionsPass,
		"linux":          bin.testLinux,
	})
}

// together runs all the tests at once. With t.Parallel, those that only wait would
// each hold a core's place.
func together(t *testing.T, tests map[string]func(*testing.T)) {
	var running sync.WaitGroup
	for name, test := range tests {
		running.Add(1)
		go func() {
			defer running.Done()
			t.Run(name, test)
		}()
	}
	running.Wait()
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	names, err := filepath.Glob(pattern)
	if err != nil || len(names) == 0 {
		t.Fatalf("no files match %s: %v", pattern, err)
	}
	return names
}

func (bin programs) path(name string) string {
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	return filepath.Join(string(bin), name)
}

// command returns line as a command, in which ./q1 is that example.
func (bin programs) command(t *testing.T, line, input string) *exec.Cmd {
	args := strings.Fields(line)
	cmd := exec.CommandContext(t.Context(), bin.path(args[0]), args[1:]...)
	cmd.Dir, cmd.Stdin = string(bin), strings.NewReader(input)
	return cmd
}

func (bin programs) run(t *testing.T, line, input string) expect.Outcome {
	t.Helper()
	return expect.Run(t, bin.command(t, line, input))
}

// testSolutionsPass has the grader play against the lab solutions.
func (bin programs) testSolutionsPass(t *testing.T) {
	tests := make(map[string]func(*testing.T))
	for args, want := range map[string]expect.Outcome{
		"q1 ./q1":                    {Stdout: "q1: pass\n"},
		"q2 ./q2":                    {Stdout: "q2: pass\n"},
		"q3 ./q3":                    {Stdout: "q3: pass\n"},
		"q4 ./q4":                    {Stdout: "q4: pass\n"},
		"nim ./nim -sticks {sticks}": {Stdout: "nim: pass\n"},
		"nim ./nim -sticks 10":       {Stdout: "nim: fail\n  the row must start with num_sticks sticks\n", Status: 1},
	} {
		tests[args] = func(t *testing.T) {
			got := bin.run(t, "grade -timeout 1m -q "+args, "")
			if got.Status != want.Status || !strings.HasPrefix(got.Stdout, want.Stdout) || got.Stderr != "" {
				t.Errorf("got %+v, want it to start as %+v", got, want)
			}
		}
	}
	together(t, tests)
}

// testTranscripts replays each file in testdata: a command after "$ ", and then
// its dialogue. Those in testdata/handouts are the handouts' sample runs.
func (bin programs) testTranscripts(t *testing.T) {
	samples := glob(t, "testdata/handouts/*.txt")
	expect.Equal(t, len(samples), 11, "the number of sample runs")
	for _, name := range append(samples, glob(t, "testdata/*.txt")...) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			line, dialogue, _ := strings.Cut(string(expect.ReadFile(t, name)), "\n")
			typed, want := expect.Transcript(dialogue)
			fromNotepad := "\uFEFF" + strings.ReplaceAll(strings.TrimSpace(typed), "\n", " \r\n\r\n")
			for _, input := range []string{typed, fromNotepad} {
				expect.Equal(t, bin.run(t, strings.TrimPrefix(line, "$ "), input), expect.Outcome{Stdout: want}, "%s with input %q", line, input)
			}
		})
	}
}

func (bin programs) testErrors(t *testing.T) {
	const ended = "input ended: unexpected EOF\n"
	tests := []struct{ line, input, stderr string }{
		{"q1 -seed 1", "20 3 1", "sticks: asking Player 2: " + ended},
		{"q2", "", "lab: asking for the number of sticks: " + ended},
		{"q3", "20", "lab: asking for the maximum to pick up: " + ended},
		{"q4", "1000", "lab: asking for the seed: " + ended},
		{"q4", "\xff\xfe1\x00", "lab: asking for the number of trials: input is UTF-16 or not text, want UTF-8\n"},
		{"nim", strings.Repeat("y\n", 200), "sticks: asking Player 1: gave up after 100 refusals in a row\n"},
		{"nim -sticks 10001", "", "sticks: too large: a row of more than 10000 sticks\n"},
		{"nim-simple -sticks 0", "", "sticks: invalid value: a start with 0 sticks, want 1 or more\n"},
		{"nim-smart", "1", "sticks: asking Player 1: " + ended},
		{"coach -skill NaN", "", "-skill is NaN, want 0 to 1\n"},
		{"coach -rules 5-9 -sticks 4", "", "sticks: invalid value: a start with 4 sticks, want 5 or more\n"},
		{"solve -sticks -1", "", "sticks: invalid value: -1 sticks left, want 0 or more\n"},
		{"league -deals 0", "", "sticks: invalid value: a league of 0 deals, want 1 or more\n"},
	}
	for _, tt := range tests {
		got := bin.run(t, tt.line, tt.input)
		expect.Equal(t, got, expect.Outcome{Stdout: got.Stdout, Stderr: tt.stderr, Status: 1}, "%s with input %.40q", tt.line, tt.input)
	}
}

func (bin programs) testUsage(t *testing.T) {
	lines := []string{"q1 -seed 4294967296", "nim -sticks ten", "coach -rules 3"}
	for _, name := range glob(t, "*/main.go") {
		if lines = append(lines, filepath.Dir(name)+" -wrong"); filepath.Dir(name) != "grade" {
			lines = append(lines, filepath.Dir(name)+" 15")
		}
	}
	for _, line := range lines {
		if got := bin.run(t, line, ""); got.Status != 2 || got.Stdout != "" || !strings.Contains(got.Stderr, "Usage") {
			t.Errorf("%s: got %+v, want the usage and status 2", line, got)
		}
	}
}

func (bin programs) testUnseeded(t *testing.T) {
	for _, line := range []string{"q1", "q2", "q3", "nim-simple"} {
		input := "20 3 1 1 1"
		if line == "nim-simple" {
			input = "1 1 1"
		}
		first, tries := bin.run(t, line, input), 0
		for bin.run(t, line, input) == first {
			if tries++; tries == 50 {
				t.Fatalf("%s plays the same game every time", line)
			}
		}
	}
}

func (bin programs) testOwn(t *testing.T) {
	const wrong = `randomPlay breaks the handout's rule: with 2 left and M = 2 it took 2
smartPlay breaks the handout's rule: with 4 left and M = 2 it took 2
`
	if got := bin.run(t, "own-wrong -seed 1", ""); !strings.HasPrefix(got.Stdout, wrong) {
		t.Errorf("own with wrong players: got %+v, want it to start with %q", got, wrong)
	}
	const stuck = "smartPlay is stuck after 1s: arena: Player 1 with 7 left under 1-2"
	if got := bin.run(t, "own-stuck", ""); got.Status != 1 || !strings.HasPrefix(got.Stderr, stuck) {
		t.Errorf("own with an endless loop: got %+v, want status 1 and %q", got, stuck)
	}
}

func (bin programs) testStrategyPage(t *testing.T) {
	const line = "solve -sticks 10"
	want := "$ go run ./examples/" + line + "\n" + bin.run(t, line, "").Stdout + "```"
	if !strings.Contains(string(expect.ReadFile(t, "../docs/strategy.md")), want) {
		t.Errorf("docs/strategy.md does not have:\n%s", want)
	}
}

// maxLines has the lab solutions, and how long each may be.
var maxLines = map[string]int{"q1": 50, "q2": 55, "q3": 50, "q4": 55, "nim": 60, "nim-simple": 55, "nim-smart": 55}

func TestLabProgramsAreShort(t *testing.T) {
	for name, limit := range maxLines {
		if n := bytes.Count(expect.ReadFile(t, name, "main.go"), []byte("\n")); n > limit {
			t.Errorf("%s has %d lines, want at most %d", name, n, limit)
		}
	}
}

// testCopies runs the tests of the copied solutions, and those that writeDocs has copied. A solution
// that writes its own verdict is first reworded, with its table. One that writes out a player
// gets that player's check.
func testCopies(t *testing.T, m expect.Module) {
	reword := strings.NewReplacer(" loses.", " lost.", " wins!", " has won!", "Percentage win", "Share")
	for _, dir := range []string{"q1", "q2", "q4", "nim"} {
		for _, file := range glob(t, dir+"/*.go") {
			m.Write(t, file, []byte(reword.Replace(string(expect.ReadFile(t, file)))))
		}
	}
	for name, check := range playerChecks {
		m.Write(t, name+"/player_test.go", fmt.Appendf(nil, playerTest, check))
	}
	args := []string{"test", "-v", "./readme"}
	for name := range maxLines {
		args = append(args, "./"+name)
	}
	out := m.Go(t, args...)
	expect.Equal(t, strings.Count(out, "\nok "), 1+len(maxLines), "the folders that passed in\n%s", out)
	expect.Equal(t, strings.Count(out, "--- PASS: TestCareful"), 1, "the README's tests that passed in\n%s", out)
	expect.Equal(t, strings.Count(out, "--- PASS: Example"), 4, "the guide's examples that passed in\n%s", out)
	expect.Equal(t, strings.Count(out, "--- PASS: TestEveryPile"), len(playerChecks), "the players that passed in\n%s", out)
}

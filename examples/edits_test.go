package examples_test

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
)

// These tests change the examples as users might.

// An edit is an example as a user might change it.
type edit struct {
	name, example string
	changes       []change
}

type change struct{ old, new string }

func (e edit) apply(t *testing.T) []byte {
	source := string(expect.ReadFile(t, e.example, "main.go"))
	for _, c := range e.changes {
		if !strings.Contains(source, c.old) {
			t.Fatalf("%s has no %q to edit", e.example, c.old)
		}
		source = strings.ReplaceAll(source, c.old, c.new)
	}
	return []byte(source)
}

const slowSmart = `sticks.PlayerFunc(func(p sticks.Position) (int, error) {
	for range 10 {
		time.Sleep(5 * time.Millisecond)
	}
	return sticks.Smart{}.Choose(p)
})`

var edits = []edit{
	{"league-hasty", "league", []change{
		{"5 * time.Second", "time.Second / 2"},
		{"return sticks.Smart{} }", "return " + slowSmart + " }"},
	}},
	{"own-wrong", "own", []change{
		{"return max(", "if n%(m+1) == 1 { return m }; return max("},
		{"min(m, n-1)", "min(m, n)"},
	}},
	{"own-stuck", "own", []change{
		{"return max(", "for n == 7 { time.Sleep(time.Millisecond) }; return max("},
		{"5 * time.Second", "time.Second"},
	}},
	{"q2-edited", "q2", []change{{"1 + generator.Pick(min(m, n-1))", "2"}}},
	{"q3-edited", "q3", []change{{"(n - 1) % (m + 1)", "n % (m + 1)"}}},
	{"q4-edited", "q4", []change{{"10 + generator.Pick(91)", "10"}}},
	{"q4-stuck", "q4", []change{
		{"sticks.Smart{}", `lab.Func(func(n, m int) int { fmt.Fprintln(os.Stderr, "(stuck)"); for { } })`},
	}},
	{"nim-last-wins", "nim", []change{{"sticks.UpTo(3)", "sticks.UpTo(3).WithLastWins()"}}},
}

// editsOfLabsPage returns those that docs/labs.md shows.
func editsOfLabsPage(t *testing.T) []edit {
	blocks := goBlocks(t, "docs/labs.md")
	expect.Equal(t, len(blocks), 2, "the blocks of Go in docs/labs.md")
	const asked = "\thumanPlay := "
	lastWins := []change{{asked, string(blocks[0]) + asked}}

	find := func(example, pattern string) string {
		return string(regexp.MustCompile(pattern).Find(expect.ReadFile(t, example, "main.go")))
	}
	const player = `(?s)func \w+Play\(.*?\n}\n`
	own := []change{
		{find("q4", `var random .*\n\s*var smart .*\n`), string(blocks[1])},
		{"func main()", find("q2", player) + find("q3", player) + "func main()"},
	}
	return []edit{{"q1-last-wins", "q1", lastWins}, {"q2-last-wins", "q2", lastWins}, {"q4-own", "q4", own}}
}

// testEdits checks that what a lab program writes out is what it plays by.
func (bin programs) testEdits(t *testing.T) {
	tests := []struct{ line, edited, input string }{
		{"q1 -seed 1", "q1-last-wins -seed 1", "10 3 3 3 3"},
		{"q2 -seed 6", "q2-edited -seed 6", "10 3 3 3 1"},
		{"q3 -seed 123", "q3-edited -seed 123", "10 3 3 3"},
		{"q4", "q4-edited", "1000 1"},
	}
	for _, tt := range tests {
		before, got := bin.run(t, tt.line, tt.input), bin.run(t, tt.edited, tt.input)
		if got.Stdout == before.Stdout || got.Stdout == "" {
			t.Errorf("%s gives %+v, want another game than before", tt.edited, got)
		}
	}
	lastWins := []struct{ line, input, ending string }{
		{"nim-last-wins", "3 3 3 1", "Player 2 wins!\n"},
		{"q1-last-wins -seed 1", "10 3 3 3 3 1", "1 sticks remaining.\nPlayer #1 loses.\n"},
		{"q1-last-wins -seed 1", "10 3 3 3 2 2", "0 sticks remaining.\nPlayer #1 loses.\n"},
		{"q2-last-wins -seed 6", "10 3 3 3 1", "1 sticks remaining.\nPlayer #1 loses.\n"},
	}
	for _, tt := range lastWins {
		if got := bin.run(t, tt.line, tt.input); !strings.HasSuffix(got.Stdout, tt.ending) {
			t.Errorf("%s with input %q gives %+v, want it to end in %q", tt.line, tt.input, got, tt.ending)
		}
	}
}

// testCopies rewords each lab solution that writes its own verdict, and its table, and runs that
// test. The others' tests run where they lie, so their copies need only compile. It also runs
// the tests that writeDocs has copied.
func testCopies(t *testing.T, m expect.Module) {
	reword := strings.NewReplacer(" loses.", " lost.", " wins!", " has won!", "Percentage win", "Share")
	reworded := []string{"./q1", "./q2", "./q4", "./nim"}
	for _, dir := range reworded {
		for _, file := range glob(t, dir+"/*.go") {
			m.Write(t, file, []byte(reword.Replace(string(expect.ReadFile(t, file)))))
		}
	}
	out := m.Go(t, append([]string{"test", "-v", "./docs"}, reworded...)...)
	expect.Equal(t, strings.Count(out, "\nok "), 1+len(reworded), "the folders that passed in\n%s", out)
	expect.Equal(t, strings.Count(out, "--- PASS: TestCareful"), 1, "the README's tests that passed in\n%s", out)
	expect.Equal(t, strings.Count(out, "--- PASS: Example"), 4, "the guide's examples that passed in\n%s", out)
	out = m.Go(t, "list", "-test", "-export", "./q3", "./nim-simple", "./nim-smart")
	expect.Equal(t, strings.Count(out, ".test\n"), len(maxLines)-len(reworded), "the tests that compiled in\n%s", out)
}

// writeVariants writes the sources into m as one program, called variants, which runs the one that
// its file is named for. To link each alone would take most of this package's time.
func writeVariants(t *testing.T, m expect.Module, sources map[string][]byte) {
	// This file's name puts it first, so a variant defines its flags in a set of its own.
	const first = `package variant
		import "flag"
		var flags = func() *flag.FlagSet {
			flag.CommandLine = flag.NewFlagSet("variant", flag.ExitOnError)
			return flag.CommandLine
		}()
		func Main() { flag.CommandLine = flags; main() }`
	const dispatch = `package main
		import ("os"; "path/filepath"; "strings"; %s)
		var mains = map[string]func(){%s}
		func main() { mains[strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")]() }`
	var imports, mains string
	for i, name := range slices.Sorted(maps.Keys(sources)) {
		m.Write(t, "variants/"+name+"/a.go", []byte(first))
		m.Write(t, "variants/"+name+"/main.go", bytes.Replace(sources[name], []byte("package main"), []byte("package variant"), 1))
		imports += fmt.Sprintf(`v%d "example.com/user/variants/%s"; `, i, name)
		mains += fmt.Sprintf("%q: v%d.Main, ", name, i)
	}
	m.Write(t, "variants/main.go", fmt.Appendf(nil, dispatch, imports, mains))
}

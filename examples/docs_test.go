package examples_test

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
)

// goBlocks returns the blocks of Go code on a page.
func goBlocks(t *testing.T, page string) [][]byte {
	var blocks [][]byte
	for _, match := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllSubmatch(expect.ReadFile(t, "..", page), -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

// writeDocs puts the code of the README and of docs/players.md in m, as their reader would.
func writeDocs(t *testing.T, m expect.Module) {
	blocks := goBlocks(t, "README.md")
	if len(blocks) != 4 {
		t.Fatalf("the README has %d blocks of Go, want a game, a player, its test and question 3", len(blocks))
	}
	m.Write(t, "readme/main.go", blocks[0])
	m.Write(t, "readme/careful.go", blocks[1])
	m.Write(t, "readme/careful_test.go", blocks[2])
	m.Write(t, "readme/mine_test.go", bytes.Join(goBlocks(t, "docs/players.md"), nil))
	m.Write(t, "readme-q3/main.go", blocks[3])
}

// writeTimeLimit puts ExampleHuman_timeout in m, as a program that reads its standard input. A second
// copy makes the mistake of setting the deadline there. A third waits for its input to end before it asks.
func writeTimeLimit(t *testing.T, m expect.Module) {
	const head = `package main; import ("errors"; "fmt"; "io"; "log"; "net"; "os"; "time"; "github.com/sticks/sticks"); `
	example := regexp.MustCompile(`(?s)func ExampleHuman_timeout\(.*?\n}\n`).Find(expect.ReadFile(t, "../example_test.go"))
	source := strings.NewReplacer("ExampleHuman_timeout", "main", "io.Pipe()", "os.Stdin, io.Discard").Replace(string(example))
	m.Write(t, "time-limit/main.go", []byte(head+source))
	m.Write(t, "time-limit-on-stdin/main.go", []byte(head+strings.Replace(source, "conn.SetRead", "os.Stdin.SetRead", 1)))
	m.Write(t, "time-limit-ended/main.go", []byte(head+strings.Replace(source, "go func()", "func()", 1)))
}

func (bin programs) testTimeLimitWithNoInput(t *testing.T) {
	for _, line := range []string{"time-limit", "time-limit-ended"} {
		bin.checkEnding(t, ending{line, "", "sticks: asking Player 1: input ended: unexpected EOF\n"})
	}
}

func (bin programs) testREADME(t *testing.T) {
	if got := bin.run(t, "readme", "1 1 1 1 1 1"); !strings.HasSuffix(got.Stdout, "Player 2 wins.\n") {
		t.Errorf("the program gives %+v", got)
	}
	if got := bin.run(t, "readme-q3", "10 3 2 2 2 2"); !strings.HasSuffix(got.Stdout, "Player #1 loses.\n") {
		t.Errorf("question 3 gives %+v", got)
	}
}

var (
	link    = regexp.MustCompile(`\]\(([^)#]*)#?([^)]*)\)`)
	heading = regexp.MustCompile(`(?m)^#+ (.*)`)
	notKept = regexp.MustCompile(`[^\w -]`) // in a heading's anchor
)

func anchors(t *testing.T, page string) []string {
	var names []string
	for _, m := range heading.FindAllStringSubmatch(string(expect.ReadFile(t, page)), -1) {
		name := notKept.ReplaceAllString(strings.ToLower(m[1]), "")
		names = append(names, strings.ReplaceAll(name, " ", "-"))
	}
	return names
}

func TestLinks(t *testing.T) {
	for _, page := range slices.Concat(glob(t, "../*.md"), glob(t, "../docs/*.md"), glob(t, "../lab/grade/*.md")) {
		for _, m := range link.FindAllStringSubmatch(string(expect.ReadFile(t, page)), -1) {
			target, anchor := page, m[2]
			if m[1] != "" {
				target = filepath.Join(filepath.Dir(page), m[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !slices.Contains(anchors(t, target), anchor) {
				t.Errorf("%s: %s has no heading for #%s", page, target, anchor)
			}
		}
	}
}

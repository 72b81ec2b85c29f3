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

func TestREADME(t *testing.T) {
	files := []string{"main.go", "careful.go", "careful_test.go", "q3/main.go"}
	blocks := goBlocks(t, "README.md")
	if len(blocks) != len(files) {
		t.Fatalf("the README has %d blocks of Go, want one for each of %v", len(blocks), files)
	}
	m := expect.NewModule(t, "..")
	for i, file := range files {
		m.Write(t, file, blocks[i])
	}
	if out := m.Go(t, "1 1 1 1 1 1", "run", "."); !strings.HasSuffix(out, "Player 2 wins.\n") {
		t.Errorf("the program wrote:\n%s", out)
	}
	if out := m.Go(t, "10 3 2 2 2 2", "run", "./q3"); !strings.HasSuffix(out, "Player #1 loses.\n") {
		t.Errorf("question 3 wrote:\n%s", out)
	}
	if out := m.Go(t, "", "test", "-v", "-vet=off"); !strings.Contains(out, "--- PASS: TestCareful") {
		t.Errorf("the test wrote:\n%s", out)
	}
}

func TestPlayersGuide(t *testing.T) {
	m := expect.NewModule(t, "..")
	m.Write(t, "mine_test.go", bytes.Join(goBlocks(t, "docs/players.md"), nil))
	out := m.Go(t, "", "test", "-v")
	expect.Equal(t, strings.Count(out, "--- PASS: Example"), 4, "the examples that passed")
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

package sticks_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
)

// withCodeOf returns a user's module whose one file is the Go code of a page.
func withCodeOf(t *testing.T, page, file string) expect.Module {
	var code []byte
	for _, block := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllSubmatch(expect.ReadFile(t, page), -1) {
		code = append(code, block[1]...)
	}
	m := expect.NewModule(t, ".")
	m.Write(t, file, code)
	return m
}

func TestREADME(t *testing.T) {
	out := withCodeOf(t, "README.md", "main.go").Go(t, "1 1 1 1 1 1", "run", ".")
	if !strings.HasSuffix(out, "Player 2 wins.\n") {
		t.Errorf("the program wrote:\n%s", out)
	}
}

func TestPlayersGuide(t *testing.T) {
	out := withCodeOf(t, "docs/players.md", "mine_test.go").Go(t, "", "test", "-v")
	expect.Equal(t, strings.Count(out, "--- PASS: Example"), 4, `strings.Count(out, "--- PASS: Example")`)
}

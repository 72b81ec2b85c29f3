package toolchain

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
)

// find returns the tool that the command gives, and skips the test if there is none.
func find(t *testing.T, l *Language, command string) *Tool {
	expect.Tool(t, splitCommand(command)[0])
	t.Setenv(l.variable, command)
	tool, err := l.Find(t.Context(), t.TempDir(), false)
	expect.OK(t, err)
	return tool
}

// build builds the first of the files, which are given as a name and then a source.
func build(t *testing.T, tool *Tool, files ...string) (*Program, error) {
	sources := make(Sources)
	for i := 0; i < len(files); i += 2 {
		sources[files[i]] = []byte(files[i+1])
	}
	return tool.Build(t.Context(), files[0], sources)
}

func mustBuild(t *testing.T, tool *Tool, files ...string) *Program {
	t.Helper()
	p, err := build(t, tool, files...)
	expect.OK(t, err)
	return p
}

// refusal returns the reason why the files do not build.
func refusal(t *testing.T, tool *Tool, files ...string) string {
	t.Helper()
	_, err := build(t, tool, files...)
	var r *Refusal
	if !errors.As(err, &r) {
		t.Fatalf("Build(%q) = %v, want a Refusal", files, err)
	}
	return r.Reason
}

func output(t *testing.T, p *Program, s Setup, input string) string {
	t.Helper()
	var out strings.Builder
	expect.OK(t, p.Run(t.Context(), s, strings.NewReader(input), &out))
	return strings.ReplaceAll(out.String(), "\r\n", "\n")
}

func TestSplitCommand(t *testing.T) {
	got := splitCommand(`"/my tools/cc" -DNAME='a b'  -O2`)
	expect.Equal(t, got, []string{"/my tools/cc", "-DNAME=a b", "-O2"}, "the words")
}

func TestAnEmptyEntryOfAVariableStays(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("CPATH", string(os.PathListSeparator)+dir) // as CPATH=$CPATH:dir leaves it
	expect.Equal(t, foldersOn("CPATH"), []string{"", dir}, "the folders")
}

func TestARefusalLeavesNoFolder(t *testing.T) {
	tool := find(t, Python, expect.Python())
	expect.Equal(t, strings.HasPrefix(refusal(t, tool, "nim.py", "def"), "SyntaxError"), true, "the reason")
	left, err := os.ReadDir(tool.dir)
	expect.OK(t, err)
	expect.Equal(t, len(left), 0, "the entries left")
}

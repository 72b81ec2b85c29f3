//go:build unix

package toolchain

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
)

// script writes a shell script in dir, and returns its path.
func script(t *testing.T, dir, name, body string) string {
	path := filepath.Join(dir, name)
	expect.OK(t, os.WriteFile(path, []byte("#!/bin/sh\n"+body+"\n"), 0o777))
	return path
}

func TestFindTakesTheFirstThatWorks(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	t.Setenv("PYTHON", "")
	script(t, dir, "python3", "exit 49")
	_, err := Python.Find(t.Context(), t.TempDir(), false)
	expect.Error(t, err, nil, "python3, fails on a sound program", "Find with only a stub")

	script(t, dir, "py", "exit 0")
	tool, err := Python.Find(t.Context(), t.TempDir(), false)
	expect.OK(t, err)
	expect.Equal(t, tool.name, "py", "the tool found")
}

// ccWith returns a compiler that runs the shell's case patterns on its arguments first.
func ccWith(t *testing.T, cases string) string {
	expect.Tool(t, "cc")
	cc, _ := exec.LookPath("cc")
	return script(t, t.TempDir(), "cc", `case "$*" in `+cases+` esac; exec `+cc+` "$@"`)
}

func TestAnOldCompilerShowsTheStudentsError(t *testing.T) {
	tool := find(t, C, ccWith(t, "*-std=gnu17*) exit 1;;"))
	if got := refusal(t, tool, "a.c", "int main(void) { return 0 }"); !strings.Contains(got, "a.c:1:") {
		t.Errorf("the reason is %q, want the error in a.c", got)
	}
}

func TestASeedFileThatDoesNotLinkIsTheGradersTrouble(t *testing.T) {
	t.Setenv("CC", ccWith(t, `*seed.c*) set -- -Dgrade_srand=lost "$@";;`))
	_, err := C.Find(t.Context(), t.TempDir(), true)
	expect.Error(t, err, nil, "fails on a sound program", "Find")
}

func TestOurFlagsGoBeforeTheUsers(t *testing.T) {
	expect.Tool(t, "cc")
	tool := find(t, C, "env cc -O1")
	got := tool.cc([]string{"-ours"}, "a.c")
	expect.Equal(t, got[1:], []string{"cc", "-ours", "-O1", "a.c"}, "the command, after its wrapper")
}

func TestOurFlagsGoAfterAWrappers(t *testing.T) {
	expect.Tool(t, "cc")
	tool := find(t, C, "nice -n 5 cc -I theirs")
	got := tool.cc([]string{"-ours"})
	expect.Equal(t, got[1:], []string{"-n", "5", "cc", "-ours", "-I", "theirs"}, "the command, after its wrapper")
}

func TestTheUsersFlagsPrevailWhateverTheyName(t *testing.T) {
	for _, mode := range []os.FileMode{0o644, 0o755} {
		header := filepath.Join(t.TempDir(), "course.h")
		expect.OK(t, os.WriteFile(header, nil, mode))
		tool := find(t, C, "cc -Werror=implicit-function-declaration -include "+header)
		got := refusal(t, tool, "a.c", "int main(void) { return later(); }\nint later(void) { return 0; }")
		if !strings.Contains(got, "implicit") {
			t.Errorf("with a header of mode %o the reason is %q, want the call with no declaration", mode, got)
		}
	}
}

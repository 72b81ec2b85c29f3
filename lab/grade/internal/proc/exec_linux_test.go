package proc

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sticks/sticks/internal/expect"
)

// run makes one run of c, in which a hang is a failure of the test.
func run(t *testing.T, c Command) Run {
	f := func(ctx context.Context, out io.Writer) error { return c.Run(ctx, strings.NewReader("typed\n"), out) }
	r, err := Once(t.Context(), f, 20*time.Second)
	expect.OK(t, err)
	return r
}

func sh(script string) []string { return []string{"sh", "-c", script} }

func TestStreams(t *testing.T) {
	c := Command{Args: sh(`cat; echo "$WORD" >&2`), Env: append(os.Environ(), "WORD=error")}
	expect.Equal(t, run(t, c).Output, "typed\n", "the output")
	c.Joined = true
	expect.Equal(t, run(t, c).Output, "typed\nerror\n", "the joined output")
}

func TestTheTerminalIsAlwaysTheSame(t *testing.T) {
	t.Setenv("TERM", "xterm")
	expect.Equal(t, run(t, Command{Args: sh("echo $TERM")}).Output, "dumb\n", "TERM")
}

func TestEndings(t *testing.T) {
	tests := []struct {
		script, want string
		broke        bool
	}{
		{"echo first >&2; echo last >&2; exit 3", "exit status 3: last", false},
		{"kill -KILL $$", "signal: killed", true},
		{"head -c 5000000 /dev/zero >file", ErrFiles.Error(), true},
		{"head -c 5000000 /dev/zero >file; exec sleep 3600", ErrFiles.Error(), true},
	}
	for _, tt := range tests {
		r := run(t, Command{Args: sh(tt.script), Dir: t.TempDir(), Scratch: true})
		expect.Error(t, r.Err, nil, tt.want, "%s", tt.script)
		expect.Equal(t, r.Broke(), tt.broke, "%s: Broke()", tt.script)
	}
}

func TestLimitedBoundsAFile(t *testing.T) {
	dir := t.TempDir()
	run(t, Command{Args: Limited(sh("head -c 9000 /dev/zero >file"), 2048), Dir: dir})
	expect.Equal(t, len(expect.ReadFile(t, dir, "file")), 2048, "the size of the file")
}

// TestAGroupDoesNotOutliveTheGrader kills a grader, which is this test again, while a child of
// its run holds a named pipe. That pipe ends only when the child does.
func TestAGroupDoesNotOutliveTheGrader(t *testing.T) {
	if os.Getenv("PIPE") != "" {
		run(t, Command{Args: sh(`cat >/dev/null; sleep 600 >"$PIPE"; true`)})
		return
	}
	pipe := filepath.Join(t.TempDir(), "pipe")
	expect.OK(t, syscall.Mkfifo(pipe, 0o600))
	grader := exec.Command(os.Args[0], "-test.run", t.Name())
	grader.Env = append(os.Environ(), "PIPE="+pipe)
	expect.OK(t, grader.Start())
	f, err := os.Open(pipe)
	expect.OK(t, err)
	defer f.Close()
	expect.OK(t, grader.Process.Kill())
	grader.Wait()
	expect.OK(t, f.SetReadDeadline(time.Now().Add(time.Minute)))
	_, err = io.ReadAll(f)
	expect.OK(t, err)
}

func TestMemoryIsWatched(t *testing.T) {
	memoryLimit = 1
	defer func() { memoryLimit = MaxMemory }()
	r := run(t, Command{Args: []string{"sleep", "3600"}})
	expect.Error(t, r.Err, ErrMemory, "", "a process that passes the limit")
}

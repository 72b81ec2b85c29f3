package proc

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// linger is how long a process's children have to end after it.
const linger = time.Second / 2

// errUnread means that the output was still open when no child was known to be left.
// That also comes of the grader's being paused, so it takes a second run to tell.
var errUnread = fmt.Errorf("%w", ErrChild)

// A Command is a process to run.
type Command struct {
	Args []string
	Env  []string // beyond the grader's own
	Dir  string   // empty means the current folder

	Scratch bool // Dir is the run's own, and what it holds is bounded by MaxFiles
	Joined  bool // standard error goes to the output
}

// Run runs c, and ends its children. On Unix they are all of its process group, and
// elsewhere none.
func (c Command) Run(ctx context.Context, in io.Reader, out io.Writer) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var stderr tail
	cmd := exec.CommandContext(ctx, c.Args[0], c.Args[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = c.Dir, in, out, &stderr, linger
	if cmd.Env = append(cmd.Environ(), c.Env...); c.Joined {
		cmd.Stderr = out
	}
	endGroup, err := startGroup(cmd)
	if err != nil {
		return cmp.Or(ctx.Err(), fmt.Errorf("%w %s: %w", ErrStart, c.Args[0], err))
	}
	go c.watch(ctx, cmd.Process.Pid, stop)
	err = cmd.Wait()
	switch left := endGroup(); {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case left:
		return ErrChild
	case errors.Is(err, exec.ErrWaitDelay):
		return errUnread
	case c.Scratch && size(c.Dir) >= MaxFiles:
		return ErrFiles
	case cmd.ProcessState != nil && !cmd.ProcessState.Success():
		return &ExitError{cmd.ProcessState, string(stderr)}
	}
	return err
}

// watch stops a process that passes MaxMemory or MaxFiles.
func (c Command) watch(ctx context.Context, pid int, stop context.CancelCauseFunc) {
	tick := time.NewTicker(5 * time.Millisecond)
	defer tick.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
		}
		var pages, resident int64
		statm, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid)) // only Linux has it
		fmt.Sscan(string(statm), &pages, &resident)
		if resident*int64(os.Getpagesize()) > MaxMemory {
			stop(ErrMemory)
		} else if c.Scratch && size(c.Dir) >= MaxFiles {
			stop(ErrFiles)
		}
	}
}

// size returns about how much disk the files in dir take, up to MaxFiles.
func size(dir string) (total int64) {
	const block = 4 << 10
	filepath.WalkDir(dir, func(path string, d fs.DirEntry, err error) error {
		if err != nil || path == dir {
			return nil
		}
		if info, err := d.Info(); err == nil {
			total += max(info.Size(), block)
		}
		if total >= MaxFiles {
			return fs.SkipAll
		}
		return nil
	})
	return total
}

// An ExitError is a process's ending by a signal, or with a status other than 0.
type ExitError struct {
	*os.ProcessState
	Stderr string // its end
}

func (e *ExitError) Error() string {
	message := strings.TrimSpace(e.Stderr)
	if message == "" {
		return e.String()
	}
	return e.String() + ": " + message[strings.LastIndex(message, "\n")+1:]
}

// A tail keeps the last few lines' worth of what is written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	*t = append(*t, p...)
	*t = (*t)[max(len(*t)-800, 0):]
	return len(p), nil
}

package proc

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

// linger is how long a process's children have to end after it.
const linger = time.Second / 2

// errUnread means that the output was still open, though no child was known to be
// left. A pause of the grader can cause that too, so only a second run can tell.
var errUnread = fmt.Errorf("%w", ErrChild)

// A Command is a process to run.
type Command struct {
	Args []string
	Env  []string // the whole environment; nil means the grader's own
	Dir  string   // empty means the current folder
	Jail *Jail    // nil means all of the grader's rights

	Scratch bool // Dir is the run's own, and what it holds is bounded by MaxFiles
	Joined  bool // standard error goes to the output
}

// Run runs c. On Unix it then kills whatever is left of the process's group.
func (c Command) Run(ctx context.Context, in io.Reader, out io.Writer) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var stderr tail
	cmd := exec.CommandContext(ctx, c.Args[0], c.Args[1:]...)
	cmd.Dir = c.Dir
	cmd.Env = c.Env
	cmd.Env = append(cmd.Environ(), "TERM=dumb", "LC_NUMERIC=C") // so that the output is the same for any user
	cmd.Stdin = in
	cmd.Stdout = out
	cmd.Stderr = &stderr
	if c.Joined {
		cmd.Stderr = out
	}
	cmd.WaitDelay = linger

	endGroup, err := c.startGroup(cmd)
	if err != nil {
		return cmp.Or(ctx.Err(), fmt.Errorf("%w %s: %w", ErrStart, c.Args[0], err))
	}
	go c.watch(ctx, cmd.Process.Pid, memoryLimit, stop)
	err = cmd.Wait()
	childLeft := endGroup()
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case childLeft:
		return ErrChild
	case errors.Is(err, exec.ErrWaitDelay):
		return errUnread
	case c.filledScratch():
		return ErrFiles
	case cmd.ProcessState != nil && !cmd.ProcessState.Success():
		return &ExitError{cmd.ProcessState, string(stderr)}
	}
	return err
}

// start starts cmd, in c's jail if it has one.
func (c Command) start(cmd *exec.Cmd) error {
	if c.Jail == nil {
		return cmd.Start()
	}
	return c.Jail.enter(cmd.Start)
}

// An ExitError is a process's ending by a signal, or with a status other than 0.
type ExitError struct {
	*os.ProcessState
	Stderr string // the last of what it wrote there
}

func (e *ExitError) Error() string {
	const arithmeticSignal, windowsDivision = 8, 0xC0000094
	text := e.String()
	if e.Sys().(syscall.WaitStatus).Signal() == arithmeticSignal || uint32(e.ExitCode()) == windowsDivision {
		text += " (a division by zero, probably, with / or %)"
	}
	if message := strings.TrimSpace(e.Stderr); message != "" {
		lastLine := message[strings.LastIndex(message, "\n")+1:]
		text += ": " + lastLine
	}
	return text
}

// crashed reports whether the system ended the process.
func (e *ExitError) crashed() bool { return !e.Exited() || isWindowsFault(e.ExitCode()) }

// isWindowsFault reports whether status is one that Windows gives in place of a signal, such
// as 0xC0000005 for a bad address.
func isWindowsFault(status int) bool { return uint32(status)>>16 == 0xC000 }

// A tail keeps the last few lines' worth of what is written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	const kept = 800 // bytes
	all := append(*t, p...)
	*t = all[max(len(all)-kept, 0):]
	return len(p), nil
}

package grade

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/sticks/sticks/internal/clock"
)

// linger is how long a command's children have to end after it.
const linger = time.Second / 2

var (
	errStart     = errors.New("cannot run")
	errLeftChild = errors.New("it ended, but a process that it started did not")
)

// Command returns a Program that runs name with args in the current directory,
// with no shell. It replaces {sticks} in an argument with the length of the row.
//
// The grader ignores what the command writes to standard error, and its exit
// status, unless its output stops short. On Unix the command gets a process
// group of its own, which is killed when it ends or its context does. Elsewhere
// only the command itself is killed.
func Command(name string, args ...string) Program { return commandIn("", name, args...) }

// commandIn is Command in the directory dir.
func commandIn(dir, name string, args ...string) Program {
	return func(ctx context.Context, sticks int, in io.Reader, out io.Writer) error {
		cmd := exec.CommandContext(ctx, name)
		for _, arg := range args {
			cmd.Args = append(cmd.Args, strings.ReplaceAll(arg, "{sticks}", strconv.Itoa(sticks)))
		}
		cmd.Dir, cmd.Stdin = dir, in
		var stderr tail
		if err := execute(ctx, cmd, out, &stderr); err != nil || cmd.ProcessState.Success() {
			return err
		}
		return &exitError{cmd.ProcessState, string(stderr)}
	}
}

// execute runs cmd, which has ctx, and ends its children. The exit status is
// left in cmd.ProcessState.
func execute(ctx context.Context, cmd *exec.Cmd, stdout, stderr io.Writer) error {
	// The pipes are ours, not cmd's, so that Wait returns when the process ends.
	// If one is still open after that, then a child has it.
	var copying sync.WaitGroup
	defer copying.Wait()
	var ends [2]*os.File
	for i, dst := range []io.Writer{stdout, stderr} {
		r, w, err := os.Pipe()
		if err != nil {
			return fmt.Errorf("%w %s: %w", errStart, cmd.Args[0], err)
		}
		defer r.Close()
		defer w.Close()
		ends[i] = w
		copying.Add(1)
		go func() {
			defer copying.Done()
			io.Copy(dst, r) // a dst that fails knows so itself
		}()
	}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = ends[0], ends[1], linger
	killChildren := group(cmd, ends[1])
	if err := cmd.Start(); ctx.Err() != nil && err != nil {
		return ctx.Err()
	} else if err != nil {
		return fmt.Errorf("%w %s: %w", errStart, cmd.Args[0], err)
	}
	ends[0].Close()
	ends[1].Close()
	err := cmd.Wait()
	defer killChildren()
	if ctx.Err() != nil || cmd.ProcessState == nil {
		return errors.Join(ctx.Err(), err)
	}

	closed := make(chan struct{})
	go func() {
		copying.Wait()
		close(closed)
	}()
	if !clock.Wait(ctx, closed, linger) && context.Cause(ctx) != errFlood {
		return errLeftChild
	}
	return nil
}

// An exitError is a command's ending by a signal, or with a status other than 0.
type exitError struct {
	state  *os.ProcessState
	stderr string // its end
}

func (e *exitError) Error() string {
	message := strings.TrimSpace(e.stderr)
	if message == "" {
		return e.state.String()
	}
	return e.state.String() + ": " + message[strings.LastIndex(message, "\n")+1:]
}

// A tail keeps the last few lines' worth of what is written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	*t = append(*t, p...)
	*t = (*t)[max(len(*t)-4*maxLine, 0):]
	return len(p), nil
}

//go:build unix

package exam_test

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

// TestChildrenEnd has a hand-in's child hold a named pipe, which therefore ends
// only when the child does.
func TestChildrenEnd(t *testing.T) {
	tests := []struct {
		reason, then string
		cancel       bool
	}{
		{"the hand-in ends", "exit", false},
		{"the grader is cancelled", "wait", true},
	}
	for _, tt := range tests {
		t.Run(tt.reason, func(t *testing.T) {
			t.Parallel()
			pipe := filepath.Join(t.TempDir(), "pipe")
			expect.OK(t, syscall.Mkfifo(pipe, 0o600))
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			childEnded := make(chan error)
			go func() {
				f, err := os.Open(pipe)
				if tt.cancel {
					cancel()
				}
				if err == nil {
					_, err = io.ReadAll(f)
					f.Close()
				}
				childEnded <- err
			}()
			first := true
			program := func(ctx context.Context, n int, in io.Reader, out io.Writer) error {
				if nimErr := (nimStudent{}).program(ctx, n, in, out); nimErr != nil || !first {
					return nimErr
				}
				first = false
				return grade.Command("sh", "-c", `sleep 3600 >"$0" 2>&1 & `+tt.then, pipe)(ctx, n, nil, out)
			}
			r, err := grade.Grader{Timeout: time.Minute}.Program(ctx, grade.Nim, program)
			expect.OK(t, <-childEnded)
			if !tt.cancel {
				checkReport(t, r, grade.Fail, "no child process")
			} else if !errors.Is(err, context.Canceled) {
				t.Errorf("Program(a cancelled context) = %v, want context.Canceled", err)
			}
		})
	}
}

package lab

import (
	"io"
	"testing"

	"github.com/sticks/sticks/internal/expect"
)

// The tests of the examples run Main itself.

func TestOutputRemembersAFailedWrite(t *testing.T) {
	disk := &expect.Writer{}
	out := &output{w: disk}
	io.WriteString(out, "lost")
	disk.Good = 1
	_, err := io.WriteString(out, "this would leave a gap")
	expect.Error(t, err, expect.ErrBroken, "", "a write after one that failed")
	expect.Error(t, out.err, expect.ErrBroken, "", "what Main would report")
}

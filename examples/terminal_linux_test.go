package examples_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"unsafe"

	"github.com/sticks/sticks/internal/expect"
)

// openTerminal returns a new pseudo-terminal: the end that sees what is shown,
// and the end that a program writes to.
func openTerminal(t *testing.T) (screen, tty *os.File) {
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	if err != nil {
		t.Skip("no pseudo-terminals:", err)
	}
	t.Cleanup(func() { screen.Close() })
	var n uint32 // first a lock of zero, and then the terminal's number
	for _, request := range []uintptr{syscall.TIOCSPTLCK, syscall.TIOCGPTN} {
		if _, _, errno := syscall.Syscall(syscall.SYS_IOCTL, screen.Fd(), request, uintptr(unsafe.Pointer(&n))); errno != 0 {
			t.Fatal(errno)
		}
	}
	tty, err = os.OpenFile(fmt.Sprint("/dev/pts/", n), os.O_WRONLY|syscall.O_NOCTTY, 0)
	expect.OK(t, err)
	return screen, tty
}

// testTerminal waits for a long q4 to show its progress, and interrupts it.
func (bin programs) testTerminal(t *testing.T) {
	screen, tty := openTerminal(t)
	var stdout strings.Builder
	cmd := bin.command(t, "q4", "2000000000 1")
	cmd.Stdout, cmd.Stderr = &stdout, tty
	expect.OK(t, cmd.Start())
	expect.OK(t, tty.Close())

	r := bufio.NewReader(screen)
	shown, err := r.ReadString(')')
	expect.OK(t, err)
	expect.OK(t, cmd.Process.Signal(os.Interrupt))
	rest, _ := io.ReadAll(r) // ends in an error when the program does
	expect.Error(t, cmd.Wait(), nil, "exit status 1", "q4 after Ctrl-C")

	want := regexp.MustCompile(`^(\r\d+ of 2000000000 games \(\d+%\))+\r {30,}\rinterrupted after [1-9]\d* of 2000000000 trials\r\n$`)
	if shown += string(rest); !want.MatchString(shown) {
		t.Errorf("the terminal got %q", shown)
	}
	expect.Equal(t, stdout.String(), "Number of trials: Enter seed: ", "q4's output after Ctrl-C")
}

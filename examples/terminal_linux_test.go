package examples_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"
	"unsafe"

	"github.com/sticks/sticks/internal/expect"
)

// openTerminal returns a new pseudo-terminal: the end that sees what is shown,
// and the end that a program has.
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
	tty, err = os.OpenFile(fmt.Sprint("/dev/pts/", n), os.O_RDWR|syscall.O_NOCTTY, 0)
	expect.OK(t, err)
	return screen, tty
}

func (bin programs) testLinux(t *testing.T) {
	together(t, map[string]func(*testing.T){
		"interrupt q4": func(t *testing.T) {
			bin.checkInterrupt(t, "q4", "2000000000 1", `after [1-9]\d* of 2000000000 trials`, "Number of trials: Enter seed: ")
		},
		"interrupt league": func(t *testing.T) { bin.checkInterrupt(t, "league -deals 100000000", "", "", "") },
		"hang up":          bin.testHangUp,
		"half a set":       bin.testHalfASet,
		"gradescope":       bin.testGradescope,
		"typed line":       bin.testTypedLine,
		"full disk":        bin.testFullDisk,
		"pause":            bin.testPause,
	})
}

// pause lets cmd run for a moment, and then stops it for d.
func pause(cmd *exec.Cmd, d time.Duration) {
	time.Sleep(70 * time.Millisecond)
	cmd.Process.Signal(syscall.SIGSTOP)
	time.Sleep(d)
	cmd.Process.Signal(syscall.SIGCONT)
}

// checkInterrupt waits for a long run to show its progress, and interrupts it.
func (bin programs) checkInterrupt(t *testing.T, line, input, howFar, wantStdout string) {
	screen, tty := openTerminal(t)
	var stdout strings.Builder
	cmd := bin.command(t, line, input)
	cmd.Stdout, cmd.Stderr = &stdout, tty
	expect.OK(t, cmd.Start())
	expect.OK(t, tty.Close())
	pause(cmd, time.Second) // the meter's first, which need not keep the cores busy

	r := bufio.NewReader(screen)
	shown, err := r.ReadString(')')
	expect.OK(t, err)
	expect.OK(t, cmd.Process.Signal(os.Interrupt))
	rest, _ := io.ReadAll(r) // ends in an error when the program does
	expect.Error(t, cmd.Wait(), nil, "exit status 1", "%s after Ctrl-C", line)

	want := regexp.MustCompile(`^(\r\d+ of \d+ games \(\d+%\))+\r {25,}\rinterrupted ?` + howFar + `\r\n$`)
	if shown += string(rest); !want.MatchString(shown) {
		t.Errorf("%s: after Ctrl-C the terminal has %q", line, shown)
	}
	expect.Equal(t, stdout.String(), wantStdout, "the output of %s after Ctrl-C", line)
}

// testTypedLine types more than the last answer, and then reads as the shell would.
func (bin programs) testTypedLine(t *testing.T) {
	for line, answers := range map[string]string{
		"q1": "10 3 3 3 3", "q2 -seed 6": "10 3 3 3 1", "q3 -seed 123": "10 3 3 3", "q4": "1000 1",
		"nim -sticks 1": "1", "nim-simple -sticks 1": "1", "nim-smart -sticks 1": "1", "coach -sticks 1": "1",
	} {
		screen, tty := openTerminal(t)
		fmt.Fprint(screen, answers, " echo hi\nnext\n")
		cmd := bin.command(t, line, "")
		cmd.Stdin = tty
		expect.OK(t, cmd.Run())
		left, err := bufio.NewReader(tty).ReadString('\n')
		expect.OK(t, err)
		expect.Equal(t, left, "next\n", "the line that %s left for the shell", line)
		tty.Close()
	}
}

func (bin programs) testFullDisk(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Skip(err)
	}
	defer full.Close()
	for _, name := range glob(t, "*/main.go") {
		line, status := filepath.Dir(name), 1
		if line == "grade" {
			line, status = "grade "+t.TempDir(), 2 // its 1 is for a hand-in's fault
		}
		var stderr strings.Builder
		cmd := bin.command(t, line, "")
		cmd.Stdout, cmd.Stderr = full, &stderr
		cmd.Run()
		if got := cmd.ProcessState.ExitCode(); got != status || !regexp.MustCompile(`^.*no space left.*\n$`).MatchString(stderr.String()) {
			t.Errorf("%s >/dev/full: status %d and %q, want %d and one line", line, got, &stderr, status)
		}
	}
}

// testPause stops a league for longer than its MoveLimit, several times, while a
// slow but sound entrant thinks.
func (bin programs) testPause(t *testing.T) {
	const line = "league-hasty -deals 1 -seed 1"
	var stdout strings.Builder
	cmd := bin.command(t, line, "")
	cmd.Stdout = &stdout
	expect.OK(t, cmd.Start())
	for range 3 {
		pause(cmd, 700*time.Millisecond)
	}
	expect.OK(t, cmd.Wait())
	expect.Equal(t, stdout.String(), bin.run(t, strings.Replace(line, "-hasty", "", 1), "").Stdout, "%s, paused", line)
}

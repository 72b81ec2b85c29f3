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
		"interrupt":     bin.testInterrupt,
		"README's game": bin.testReadmeGame,
		"ctrl-d":        bin.testCtrlD,
		"after a line":  bin.testErrorAfterALine,
		"typed line":    bin.testTypedLine,
		"time limit":    bin.testTimeLimit,
		"full disk":     bin.testFullDisk,
		"pause":         bin.testPause,
	})
}

// pause lets cmd run for a moment, and then stops it for d.
func pause(cmd *exec.Cmd, d time.Duration) {
	time.Sleep(70 * time.Millisecond)
	cmd.Process.Signal(syscall.SIGSTOP)
	time.Sleep(d)
	cmd.Process.Signal(syscall.SIGCONT)
}

// testInterrupt waits for a long run to show that it has begun, and interrupts it.
func (bin programs) testInterrupt(t *testing.T) {
	const progress = `(\r\d+ of \d+ games \(\d+%\))+`
	const prompts = "Number of trials: Enter seed: "
	tests := []struct{ line, input, ending, terminal, stdout string }{
		{"q4", "2000000000 1", "signal: interrupt", progress, prompts},
		{"q4-stuck", "1 1", "signal: interrupt", `\(stuck\)\s*`, prompts},
		{"league -deals 100000000", "", "exit status 1", progress + `\r {25,}\rinterrupted\r\n`, ""},
	}
	for _, tt := range tests {
		screen, tty := openTerminal(t)
		var stdout strings.Builder
		cmd := bin.command(t, tt.line, tt.input)
		cmd.Stdout, cmd.Stderr = &stdout, tty
		expect.OK(t, cmd.Start())
		expect.OK(t, tty.Close())
		pause(cmd, time.Second) // the meter's first, which need not keep the cores busy

		r := bufio.NewReader(screen)
		shown, err := r.ReadString(')')
		expect.OK(t, err)
		expect.OK(t, cmd.Process.Signal(os.Interrupt))
		rest, _ := io.ReadAll(r) // ends in an error when the program does
		expect.Error(t, cmd.Wait(), nil, tt.ending, "%s after Ctrl-C", tt.line)

		shown += string(rest)
		if !regexp.MustCompile("^" + tt.terminal + "$").MatchString(shown) {
			t.Errorf("%s: after Ctrl-C the terminal has %q", tt.line, shown)
		}
		expect.Equal(t, stdout.String(), tt.stdout, "the output of %s after Ctrl-C", tt.line)
	}
}

func (bin programs) testCtrlD(t *testing.T) {
	screen, tty := openTerminal(t)
	fmt.Fprint(screen, "\x04")
	cmd := bin.command(t, "q1", "")
	cmd.Stdin, cmd.Stdout, cmd.Stderr = tty, tty, tty
	expect.Error(t, cmd.Run(), nil, "exit status 1", "q1 after Ctrl-D")
	expect.OK(t, tty.Close())
	shown, _ := io.ReadAll(screen) // ends in an error, since tty is closed
	const want = "Number of sticks (>= 10): \r\nlab: asking for the number of sticks: input ended: unexpected EOF\r\n"
	expect.Equal(t, string(shown), want, "the terminal after Ctrl-D")
}

// testErrorAfterALine checks that an error follows a whole line, or none, with no gap.
func (bin programs) testErrorAfterALine(t *testing.T) {
	for line, want := range map[string]string{
		"nim -sticks 0": "^sticks: invalid value",
		"q4":            "digits only.\r\nlab: asking",
	} {
		screen, tty := openTerminal(t)
		cmd := bin.command(t, line, strings.Repeat("x\n", 100))
		cmd.Stdout, cmd.Stderr = tty, tty
		expect.OK(t, cmd.Start())
		expect.OK(t, tty.Close())
		shown, _ := io.ReadAll(screen) // ends in an error when the program does
		expect.Error(t, cmd.Wait(), nil, "exit status 1", "%s", line)
		if !regexp.MustCompile(want).Match(shown) {
			t.Errorf("%s showed %q, want it to match %q", line, shown, want)
		}
	}
}

// testTypedLine makes the slips of a person at a terminal.
func (bin programs) testTypedLine(t *testing.T) {
	tests := []struct {
		line    string
		answers []string
		shows   string
	}{
		{"readme", []string{"", "1", "1", "1", "1", "1", "1"}, "Take 1 to 3: \nPlayer 1, 20 left. Take 1 to 3: 1\n"},
		{"readme", []string{"2 sticks", "1", "1", "1", "1", "1", "1"}, "not \"2 sticks\".\nPlayer 1, 20 left."},
		{"readme", []string{"1", "1", "1", "1", "1", "1 2", "1"}, "not \"1 2\".\nPlayer 1, 1 left."},
		{"q4", []string{"2 500", "1000", "1"}, "in digits only.\nNumber of trials: 1000\n"},
		{"q1 -seed 1", []string{"10 3", "10", "3", "3", "3", "3 echo", "3"}, "3 echo\nPlayer #1: You can only pick"},
		{"nim -sticks 1", []string{"1 echo", "1"}, "1 echo\nPlayer 1, enter"},
		{"coach -sticks 1", []string{" hint ", "1 echo", "1"}, "No take wins"},
	}
	prompt := regexp.MustCompile(`(\d\)|Take [^:]*|trials|seed): $`)
	for _, tt := range tests {
		shown, left := bin.converse(t, tt.line, prompt, tt.answers...)
		if !strings.Contains(shown, tt.shows) || left != "" {
			t.Errorf("%s, given %q, left %q for the shell, and showed:\n%s\nwant it to show:\n%s",
				tt.line, tt.answers, left, shown, tt.shows)
		}
	}
}

// testTimeLimit lets the time for the first move run out, and then answers in time.
func (bin programs) testTimeLimit(t *testing.T) {
	shown, _ := bin.converse(t, "time-limit", regexp.MustCompile(`Take 1 to 2: $`), "1 1", "1")
	const want = `Player 1, 6 left. Take 1 to 3: Too slow.
Player 1 takes 1, leaving 5.
Player 2 takes 3, leaving 2.
Player 1, 2 left. Take 1 to 2: 1 1
You can take 1 to 2, not "1 1".
Player 1, 2 left. Take 1 to 2: 1
Player 1 takes 1, leaving 1.
`
	expect.Equal(t, shown, want, "the terminal")

	_, tty := openTerminal(t)
	defer tty.Close()
	cmd := bin.command(t, "time-limit-on-stdin", "")
	cmd.Stdin = tty
	if got := expect.Run(t, cmd); got.Status != 1 || !strings.Contains(got.Stderr, os.ErrNoDeadline.Error()) {
		t.Errorf("with the deadline on the terminal itself: got %+v, want the error of SetReadDeadline", got)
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

// converse runs a command on a terminal, and types each answer once its prompt shows.
// It returns what the terminal showed, and the rest of the input, which a shell would run.
func (bin programs) converse(t *testing.T, line string, prompt *regexp.Regexp, answers ...string) (shown, left string) {
	screen, tty := openTerminal(t)
	cmd := bin.command(t, line, "")
	cmd.Stdin, cmd.Stdout, cmd.Stderr = tty, tty, tty
	expect.OK(t, cmd.Start())
	r := bufio.NewReader(screen)
	for _, answer := range answers {
		for asked := ""; !prompt.MatchString(asked); {
			more, err := r.ReadString(' ')
			expect.OK(t, err)
			asked += more
			shown += more
		}
		fmt.Fprintln(screen, answer)
	}
	expect.OK(t, cmd.Wait())

	fmt.Fprintln(screen, "END")
	left, err := bufio.NewReader(tty).ReadString('D')
	expect.OK(t, err)
	expect.OK(t, tty.Close())
	rest, _ := io.ReadAll(r) // ends in an error, since tty is closed
	shown, _, _ = strings.Cut(shown+string(rest), "END")
	return strings.ReplaceAll(shown, "\r\n", "\n"), strings.TrimSuffix(left, "END")
}

func (bin programs) testReadmeGame(t *testing.T) {
	const line = "q3 -seed 123"
	prompt := regexp.MustCompile(`(>= 10|2 to 3|Player #1: .* 3)\): $`)
	shown, _ := bin.converse(t, line, prompt, "10", "3", "3", "2")
	want := "$ go run ./examples/" + line + "\n" + shown + "```"
	if !strings.Contains(string(expect.ReadFile(t, "../README.md")), want) {
		t.Errorf("the README does not have:\n%s", want)
	}
}

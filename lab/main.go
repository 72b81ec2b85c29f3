package lab

import (
	"bufio"
	"cmp"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/sticks/sticks/internal/ask"
)

// Main is the main function that a handout's skeleton provides. It parses the
// program's flags, and calls run with the standard input and output. A terminal
// is passed on as it is, so that it is read in lines; any other input is buffered.
//
// Once a write to out has failed, so does every later one, and Main reports it.
// So run need not check its own writes. out is for one goroutine at a time.
//
// If run or a write fails, Main writes the error to standard error and exits with
// status 1. A wrong flag or a stray argument gives the usage, and status 2.
// Otherwise Main returns. It handles no signal, so Ctrl-C ends the program at once.
func Main(run func(in io.Reader, out io.Writer) error) {
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(flag.CommandLine.Output(), "unexpected argument: %q\n", flag.Arg(0))
		flag.Usage()
		os.Exit(2)
	}
	if run == nil {
		fmt.Fprintln(os.Stderr, errNilRun)
		os.Exit(1)
	}

	var in io.Reader = os.Stdin
	if !ask.IsTerminal(in) {
		in = bufio.NewReader(in)
	}
	out := &output{w: os.Stdout}
	err := run(in, out)
	err = cmp.Or(err, out.err)
	if err == nil {
		return
	}
	if out.midLine && ask.IsTerminal(os.Stderr) {
		fmt.Fprintln(os.Stderr) // or the error would run on from a prompt
	}
	fmt.Fprintln(os.Stderr, err)
	os.Exit(1)
}

// An output is a writer that remembers how its last write ended.
type output struct {
	w       io.Writer
	err     error // of the write that failed
	midLine bool  // the last line has no line break yet
}

func (o *output) Write(p []byte) (n int, err error) {
	if o.err != nil {
		return 0, o.err
	}
	n, o.err = o.w.Write(p)
	if n > 0 {
		o.midLine = p[n-1] != '\n'
	}
	return n, o.err
}

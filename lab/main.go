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
// is passed on as it is, so that it is read in lines. Any other input is buffered,
// so run must read from in, and not from [os.Stdin] as [fmt.Scan] does.
//
// Once a write to out has failed, so does every later one, and Main reports it.
// So run need not check its own writes. out is for one goroutine at a time.
//
// If run or a write fails, Main writes the error to standard error and exits with
// status 1. A wrong flag or a stray argument gives the usage, and status 2.
// Otherwise Main returns. It handles no signal, so Ctrl-C ends the program at once.
//
// A program may call Main again, as for another game. Unless [os.Stdin] has been
// replaced, that call reads on from where the last one stopped, and does not parse
// the flags again, which would put a [RandFlag] back to its seed.
func Main(run func(in io.Reader, out io.Writer) error) {
	if input.file != os.Stdin {
		parseFlags()
		input.file, input.reader = os.Stdin, buffered(os.Stdin)
	}
	if run == nil {
		fmt.Fprintln(os.Stderr, errNilRun)
		os.Exit(1)
	}
	out := &output{w: os.Stdout}
	err := run(input.reader, out)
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

// input is the standard input of Main's latest call, and the reader that Main made of it.
var input struct {
	file   *os.File
	reader io.Reader
}

// parseFlags exits after a wrong flag or a stray argument.
func parseFlags() {
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(flag.CommandLine.Output(), "unexpected argument: %q\n", flag.Arg(0))
		flag.Usage()
		os.Exit(2)
	}
}

// buffered returns in with a buffer, unless it is a terminal.
func buffered(in io.Reader) io.Reader {
	if ask.IsTerminal(in) {
		return in
	}
	return bufio.NewReader(in)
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

// Package ask puts a question and reads the answer. A person's answer is a line. A
// script's is a word, as for C's scanf. Either way, the next is left for whoever reads on.
package ask

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
)

// ByteOrderMark is what some editors put at the start of UTF-8 text.
const ByteOrderMark = "\uFEFF"

// The limits that keep one question from going on for ever.
const (
	maxRefusals   = 100
	maxBytes      = 64 << 10
	maxEmptyReads = 100
)

var (
	errEnded   = fmt.Errorf("input ended: %w", io.ErrUnexpectedEOF)
	errRefused = fmt.Errorf("gave up after %d refusals in a row", maxRefusals)
	errLong    = fmt.Errorf("gave up after reading %d KiB for one answer", maxBytes>>10)
	errUTF16   = errors.New("input is UTF-16 or not text, want UTF-8")
)

// A Question is a prompt, and the streams on which to ask it.
type Question struct {
	In     io.Reader // nil means standard input
	Out    io.Writer // nil means standard output
	Prompt string
	More   bool // another question will follow on In
	Lines  bool // an answer is a whole line, even if In is no terminal

	// Partial, if not nil, takes an answer that an error cuts short to the next
	// question on In.
	Partial *Partial
}

// Until writes the prompt and reads an answer until judge accepts one. After an answer
// that judge refuses, it drops the rest of the line and writes the refusal.
func (q Question) Until(judge func(answer string) (refusal string, ok bool)) error {
	r := reader{in: orStdin(q.In), more: q.More, partial: cmp.Or(q.Partial, new(Partial))}
	r.partial.moveTo(r.in)
	read := r.word
	if q.Lines || IsTerminal(r.in) {
		read = r.line
	}
	for range maxRefusals {
		if err := Say(q.Out, q.Prompt); err != nil {
			return err
		}
		answer, err := read()
		if err != nil {
			return err
		}
		if answer == "" { // a bare Enter
			continue
		}
		refusal, ok := judge(answer)
		if ok {
			r.finishCRLF()
			return nil
		}
		r.skipLine()
		if err := Say(q.Out, refusal); err != nil {
			return err
		}
	}
	return errRefused
}

func orStdin(in io.Reader) io.Reader {
	if in == nil {
		return os.Stdin
	}
	return in
}

// Say writes text, if there is any. A nil out is standard output.
func Say(out io.Writer, text string) error {
	if text == "" {
		return nil
	}
	if out == nil {
		out = os.Stdout
	}
	_, err := io.WriteString(out, text)
	return err
}

// IsTerminal reports whether stream is the file of a terminal, or of any other character
// device. The only other one in common use is the null device, where that does no harm.
func IsTerminal(stream io.Reader) bool {
	f, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := f.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// Number returns the whole number that word spells in decimal, with or without
// a sign. The error is [strconv.ErrSyntax] if there is none, and
// [strconv.ErrRange] if it does not fit in T.
func Number[T int | uint32](word string) (T, error) {
	// ParseInt alone reports an overflow without looking at what follows it.
	sign := strings.TrimRight(word, "0123456789")
	hasDigits := sign != word
	isSign := sign == "" || sign == "+" || sign == "-"
	if !hasDigits || !isSign {
		return 0, strconv.ErrSyntax
	}
	n, err := strconv.ParseInt(word, 10, 64)
	if err != nil || int64(T(n)) != n {
		return 0, strconv.ErrRange
	}
	return T(n), nil
}

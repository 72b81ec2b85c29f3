// Package ask puts a question to a person and reads the answer, as C's scanf
// would: one word at a time, leaving the next for whoever reads on.
package ask

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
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
}

// Until writes the prompt and reads a word until judge accepts one. After a word
// that judge refuses, it drops the rest of the line and writes the refusal.
func (q Question) Until(judge func(word string) (refusal string, ok bool)) error {
	if q.In == nil {
		q.In = os.Stdin
	}
	r := reader{in: q.In, more: q.More}
	for range maxRefusals {
		if err := Say(q.Out, q.Prompt); err != nil {
			return err
		}
		word, err := r.word()
		if err != nil {
			return err
		}
		refusal, ok := judge(word)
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

// IsTerminal reports whether f is a terminal, or any other character device.
// The only other one in common use is the null device, where that does no harm.
func IsTerminal(f *os.File) bool {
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

// A reader reads for one question, a byte at a time.
type reader struct {
	in   io.Reader
	more bool    // as in Question
	last [1]byte // the byte most recently read
	n    int     // how many have been
	err  error   // why no more can be
}

// next reads a byte into r.last, or else reports false and leaves r.err set.
func (r *reader) next() bool {
	for empty := 0; r.err == nil; empty++ {
		switch {
		case r.n == maxBytes:
			r.err = errLong
		case empty == maxEmptyReads:
			r.err = io.ErrNoProgress
		default:
			var n int
			n, r.err = r.in.Read(r.last[:])
			if n > 0 {
				r.n++
				return true
			}
		}
	}
	return false
}

// word reads the next word and the white space character that ends it.
func (r *reader) word() (string, error) {
	var word []byte
	for r.next() {
		word = append(word, r.last[0])
		c, size := utf8.DecodeLastRune(word)
		switch {
		case c == 0, string(word) == "\xFF\xFE", string(word) == "\xFE\xFF":
			return "", errUTF16
		case unicode.IsSpace(c) && len(word) > size:
			whole, err := r.groups(word)
			return cmp.Or(whole, string(word[:len(word)-size])), err
		case unicode.IsSpace(c), string(word) == ByteOrderMark:
			word = word[:0]
		}
	}
	switch {
	case r.err != io.EOF:
		return "", r.err
	case len(word) == 0:
		return "", errEnded
	}
	return string(word), nil
}

// skipLine reads to the end of the line. An error is left for the next word.
func (r *reader) skipLine() {
	for r.last[0] != '\n' && r.last[0] != '\r' && r.next() {
	}
}

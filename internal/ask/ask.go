// Package ask puts a question to a person and reads the answer, as C's scanf
// would: one word at a time, and not a byte further.
package ask

import (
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

// Until writes prompt and reads a word until judge accepts one. After a word
// that judge refuses, it drops the rest of the line and writes the refusal.
// A nil in or out is the standard stream.
func Until(in io.Reader, out io.Writer, prompt string, judge func(word string) (refusal string, ok bool)) error {
	if in == nil {
		in = os.Stdin
	}
	r := reader{in: in}
	for range maxRefusals {
		if err := Say(out, prompt); err != nil {
			return err
		}
		word, err := r.word()
		if err != nil {
			return err
		}
		refusal, ok := judge(word)
		if ok {
			return nil
		}
		r.skipLine()
		if err := Say(out, refusal); err != nil {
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

// Number returns the whole number that word spells in decimal, with or without
// a sign. The error is [strconv.ErrSyntax] if there is none, and
// [strconv.ErrRange] if it does not fit in T.
func Number[T int | uint32](word string) (T, error) {
	// ParseInt alone reports an overflow without looking at what follows it.
	sign := strings.TrimRight(word, "0123456789")
	if sign == word || sign != "" && sign != "+" && sign != "-" {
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
			if n, r.err = r.in.Read(r.last[:]); n > 0 {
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
			return string(word[:len(word)-size]), nil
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

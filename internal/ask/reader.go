package ask

import (
	"bytes"
	"cmp"
	"io"
	"reflect"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Partial is what was read of an answer before an error, such as a timeout. Without
// it, the rest would pass for a whole answer. The zero Partial holds nothing.
type Partial struct {
	from    io.Reader
	text    []byte
	refused bool // what comes next is the rest of a refused line
}

// moveTo empties p, unless it was read from in.
func (p *Partial) moveTo(in io.Reader) {
	if !mayBeSame(p.from, in) {
		*p = Partial{from: in}
	}
}

// mayBeSame reports whether a == b. Where == could panic, it compares only their types.
func mayBeSame(a, b io.Reader) bool {
	if !reflect.ValueOf(b).Comparable() {
		return reflect.TypeOf(a) == reflect.TypeOf(b)
	}
	return a == b
}

// A reader reads for one question, a byte at a time.
type reader struct {
	in      io.Reader
	more    bool // as in Question
	partial *Partial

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

// readUntil reads until isWhole is true of what has come, or the input ends. It returns
// that text, and reports whether the input ended.
func (r *reader) readUntil(isWhole func(text []byte) bool) (text []byte, ended bool, err error) {
	text = r.partial.text
	r.partial.text = nil
	for r.next() {
		text = append(text, r.last[0])
		if isWhole(text) {
			return text, false, nil
		}
	}
	if r.err != io.EOF {
		r.partial.text = text
		return nil, false, r.err
	}
	if len(text) == 0 {
		return nil, false, errEnded
	}
	return text, true, nil
}

// line reads the next line with its LF, and returns it trimmed.
func (r *reader) line() (string, error) {
	text, _, err := r.readUntil(func(text []byte) bool { return text[len(text)-1] == '\n' })
	if hasUTF16Mark(text) {
		return "", errUTF16
	}
	return strings.TrimSpace(strings.TrimPrefix(string(text), ByteOrderMark)), err
}

// word reads the next word and the white space character that ends it.
func (r *reader) word() (string, error) {
	if r.partial.refused {
		r.skipLine()
	}
	for {
		text, ended, err := r.readUntil(func(text []byte) bool { return endsWord(text) || isNotText(text) })
		if isNotText(text) {
			r.partial.refused = true
			return "", errUTF16
		}
		if ended || err != nil {
			return string(text), err
		}
		_, size := utf8.DecodeLastRune(text)
		if word := text[:len(text)-size]; len(word) > 0 {
			whole, err := r.groups(text)
			return cmp.Or(whole, string(word)), err
		}
	}
}

// endsWord reports whether text ends in white space, or is only a byte-order mark.
func endsWord(text []byte) bool {
	c, _ := utf8.DecodeLastRune(text)
	return unicode.IsSpace(c) || string(text) == ByteOrderMark
}

// isNotText reports whether text, which is read a byte at a time, has just proved to be
// UTF-16 or binary. Only words are checked for a NUL, since Ctrl-Space types one in a line.
func isNotText(text []byte) bool { return hasUTF16Mark(text) || bytes.HasSuffix(text, []byte{0}) }

func hasUTF16Mark(text []byte) bool {
	return bytes.HasPrefix(text, []byte("\xFF\xFE")) || bytes.HasPrefix(text, []byte("\xFE\xFF"))
}

// skipLine reads to the end of the line. An error is left for the next answer.
func (r *reader) skipLine() {
	for r.last[0] != '\n' && r.last[0] != '\r' {
		if !r.next() {
			r.partial.refused = r.err != io.EOF
			return
		}
	}
	r.partial.refused = false
}

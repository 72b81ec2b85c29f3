package ask

import (
	"bufio"
	"io"
	"regexp"
	"sync"
)

// This file has the two things that are done with what comes after a word. Both
// need a *bufio.Reader, which can show a byte without giving it up.

// Peekable returns in, or standard input if that is nil, as a *bufio.Reader that
// reads no more from it than is asked for. It leaves a terminal as it is, since that
// is read in lines.
func Peekable(in io.Reader) io.Reader {
	in = orStdin(in)
	if _, ok := in.(*bufio.Reader); ok || IsTerminal(in) {
		return in
	}
	return bufio.NewReader(byteAtATime{in})
}

type byteAtATime struct{ in io.Reader }

func (b byteAtATime) Read(p []byte) (int, error) { return b.in.Read(p[:1]) }

// buffered returns the first bytes that have come and are not yet read.
func (r *reader) buffered() []byte {
	b, ok := r.in.(*bufio.Reader)
	if !ok {
		return nil
	}
	ahead, _ := b.Peek(min(b.Buffered(), 64))
	return ahead
}

// finishCRLF reads the LF after a CR, if it has come. It never waits for one.
func (r *reader) finishCRLF() {
	if ahead := r.buffered(); r.last[0] == '\r' && len(ahead) > 0 && ahead[0] == '\n' {
		r.next()
	}
}

var (
	// firstGroup is how a number begins that is written with spaces.
	firstGroup = pattern(`^[-+]?\d{1,3}[ \x{A0}\x{2009}\x{202F}]$`)

	// grouped is such a number, where it cannot be several answers: a group starts
	// with 0, or the space is one that is made for numbers.
	grouped = pattern(`^[-+]?\d{1,3}(( \d{3})* 0\d\d|[\x{A0}\x{2009}\x{202F}]\d{3})([ \x{A0}\x{2009}\x{202F}]\d{3})*\b`)
)

// pattern compiles expr on first use, so that a program that asks nothing does not
// pay for it when it starts.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// groups reads the rest of a number such as "10 000", of which begun is the first
// word and the space after it. It returns the whole, or "" if there is none.
func (r *reader) groups(begun []byte) (string, error) {
	b, ok := r.in.(*bufio.Reader)
	if !ok || !firstGroup().Match(begun) {
		return "", nil
	}
	// It does no harm to wait for a word that is about to be asked for.
	for n := 1; r.more && n <= len("000 "); n++ {
		ahead, err := b.Peek(n)
		if err != nil && err != io.EOF {
			return "", err
		}
		if err != nil || ahead[n-1] < '0' || ahead[n-1] > '9' {
			break
		}
	}
	whole := grouped().Find(append(begun, r.buffered()...))
	b.Discard(max(len(whole)-len(begun), 0))
	return string(whole), nil
}

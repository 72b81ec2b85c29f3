package sticks_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
)

// A slowReader gives 0, nil some times before each read.
type slowReader struct {
	io.Reader
	empty, calls int
}

func (r *slowReader) Read(p []byte) (int, error) {
	if r.calls++; r.calls%(r.empty+1) != 0 {
		return 0, nil
	}
	return r.Reader.Read(p)
}

var readers = map[string]func(io.Reader) io.Reader{
	"plain":    func(r io.Reader) io.Reader { return r },
	"one byte": iotest.OneByteReader,
	"data err": iotest.DataErrReader,
	"slow":     func(r io.Reader) io.Reader { return &slowReader{Reader: r, empty: 99} },
}

var typedAnswers = []struct {
	reason  string
	in      string
	take    int
	refused []string // a word that is no number ends in "?"
	rest    string
}{
	{"a line", "2\n3\n", 2, nil, "3\n"},
	{"one line for all", "2 3 1", 2, nil, "3 1"},
	{"no last newline", "2", 2, nil, ""},
	{"blank lines and CRLF", "\r\n\t \r\n2\r\n3", 2, nil, "\n3"},
	{"other white space", "\v\f\u00a02\u30003", 2, nil, "3"},
	{"a byte-order mark", "\uFEFF2\n", 2, nil, ""},
	{"a sign", "+3\n", 3, nil, ""},
	{"a leading zero is not octal", "010\n03\n", 3, []string{"010"}, ""},
	{"too few", "0\n-1\n1\n", 1, []string{"0", "-1"}, ""},
	{"no numbers", "?\ntwo\n2.5\n2x\n+\n0x2\n--2\n2-\n1\n", 1, []string{"??", "two?", "2.5?", "2x?", "+?", "0x2?", "--2?", "2-?"}, ""},
	{"overflow", "99999999999999999999\n4294967298\n1\n", 1, []string{"99999999999999999999", "4294967298"}, ""},
	{"overflow, then a letter", "99999999999999999999x\n1\n", 1, []string{"99999999999999999999x?"}, ""},
	{"one refusal a line", "abc def 2\n1\n", 1, []string{"abc?"}, ""},
	{"out of range takes its line too", "4 2\n1\n", 1, []string{"4"}, ""},
	{"CR ends a line", "x y\r2\r", 2, []string{"x?"}, ""},
	{"Latin-1", "\xe9\n2\n", 2, []string{"\xe9?"}, ""},
}

func TestHumanReads(t *testing.T) {
	for _, tt := range typedAnswers {
		for name, wrap := range readers {
			t.Run(tt.reason+"/"+name, func(t *testing.T) {
				var out strings.Builder
				var refused []string
				h := &sticks.Human{
					In:     wrap(strings.NewReader(tt.in)),
					Out:    &out,
					Prompt: func(p sticks.Position) string { return fmt.Sprint(p.Left, ">") },
					Refuse: func(_ sticks.Position, word string, err error) string {
						if errors.Is(err, sticks.ErrInvalid) {
							word += "?"
						} else {
							expect.Error(t, err, sticks.ErrIllegalMove, "want 1 to 3", "the error that Refuse got for %q", word)
						}
						refused = append(refused, word)
						return "no;"
					},
				}
				take, err := h.Choose(at(upTo3, 12))
				expect.OK(t, err)
				expect.Equal(t, take, tt.take, "Choose with input %q", tt.in)
				expect.Equal(t, refused, tt.refused, "the words that Choose refused in %q", tt.in)
				expect.Equal(t, out.String(), strings.Repeat("12>no;", len(refused))+"12>", "what Choose wrote with input %q", tt.in)
				rest, err := io.ReadAll(h.In)
				expect.OK(t, err)
				expect.Equal(t, string(rest), tt.rest, "what Choose left of %q", tt.in)
			})
		}
	}
}

func TestHumanNeverClampsANumber(t *testing.T) {
	h := &sticks.Human{In: strings.NewReader("99999999999999999999\n7\n"), Out: io.Discard}
	take, err := h.Choose(at(sticks.UpTo(math.MaxInt), math.MaxInt))
	expect.OK(t, err)
	expect.Equal(t, take, 7, "h.Choose(at(UpTo(math.MaxInt), math.MaxInt))")
}

func TestHumanGivesUp(t *testing.T) {
	text := strings.NewReader
	tests := []struct {
		reason string
		in     io.Reader
		out    io.Writer
		want   error
		names  string
	}{
		{"no input", text(""), io.Discard, io.ErrUnexpectedEOF, "Player 1: input ended"},
		{"only space", text(" \n"), io.Discard, io.ErrUnexpectedEOF, ""},
		{"input ends after a refusal", text("x y"), io.Discard, io.ErrUnexpectedEOF, ""},
		{"endless refusals", text(strings.Repeat("y\n", 100) + "1\n"), io.Discard, nil, "100 refusals"},
		{"an empty reader", &slowReader{Reader: text("1\n"), empty: 100}, io.Discard, io.ErrNoProgress, ""},
		{"endless space", text(strings.Repeat(" ", 64<<10-1) + "1\n"), io.Discard, nil, "64 KiB"},
		{"an endless word", text(strings.Repeat("0", 1<<20) + "1\n"), io.Discard, nil, "64 KiB"},
		{"an endless line", text("x" + strings.Repeat(" ", 1<<20) + "\n1\n"), io.Discard, nil, "64 KiB"},
		{"UTF-16LE", text("\xff\xfe2\x00"), io.Discard, nil, "UTF-16"},
		{"UTF-16BE", text("\xfe\xff\x30\x42"), io.Discard, nil, "UTF-16"},
		{"UTF-16 with no mark", text("2\x00\n\x00"), io.Discard, nil, "UTF-16"},
		{"a word cut short is not taken", io.MultiReader(text("1"), iotest.ErrReader(expect.ErrBroken)), io.Discard, expect.ErrBroken, ""},
		{"the prompt is not written", text("1\n"), &expect.Writer{}, expect.ErrBroken, ""},
		{"the refusal is not written", text("x"), &expect.Writer{Good: 1}, expect.ErrBroken, ""},
	}
	for _, tt := range tests {
		t.Run(tt.reason, func(t *testing.T) {
			_, err := (&sticks.Human{In: tt.in, Out: tt.out}).Choose(at(upTo3, 12))
			expect.Error(t, err, tt.want, tt.names, "Choose, given %s", tt.reason)
		})
	}
	for _, justInTime := range []string{strings.Repeat("y\n", 99), strings.Repeat(" ", 64<<10-2)} {
		_, err := (&sticks.Human{In: text(justInTime + "1\n"), Out: io.Discard}).Choose(at(upTo3, 12))
		expect.OK(t, err)
	}
}

func TestHumanEscapesARefusedWord(t *testing.T) {
	const typed, escaped = "\x1b[2J\n1\n", `"\x1b[2J"`
	var out strings.Builder
	h := &sticks.Human{In: strings.NewReader(typed + typed), Out: &out}
	_, err := h.Choose(at(upTo3, 12))
	if err != nil || !strings.Contains(out.String(), escaped) {
		t.Errorf("Choose with input %q wrote %q, %v, want it to show %s", typed, &out, err, escaped)
	}
	var refusal error
	h.Refuse = func(_ sticks.Position, _ string, err error) string { refusal = err; return "" }
	_, err = h.Choose(at(upTo3, 12))
	expect.OK(t, err)
	expect.Error(t, refusal, sticks.ErrInvalid, escaped, "the error that Refuse got for %q", typed)
}

func TestHumanOnABufferedReader(t *testing.T) {
	tests := []struct {
		reason, in string
		take       int
		rest       string
	}{
		{"a CRLF is one line break", "1\r\nyes\r\n", 1, "yes\r\n"},
		{"a lone CR is one too", "1\ryes", 1, "yes"},
		{"there is nothing after the CR yet", "1\r", 1, ""},
		{"a thousand is not 1", "1 000\n2\n", 2, ""},
		{"nor with a no-break space", "1\u00a0500\n2\n", 2, ""},
		{"two takes stay two", "1 500\n", 1, "500\n"},
		{"there is nothing after the space yet", "1 ", 1, ""},
	}
	for _, tt := range tests {
		in := bufio.NewReader(io.MultiReader(strings.NewReader(tt.in), readerFunc(func(p []byte) (int, error) {
			t.Errorf("%s: Choose with input %q waited for more", tt.reason, tt.in)
			return 0, io.EOF
		})))
		take, err := (&sticks.Human{In: in, Out: io.Discard}).Choose(at(sticks.UpTo(5000), 5000))
		rest, _ := in.Peek(in.Buffered())
		if take != tt.take || err != nil || string(rest) != tt.rest {
			t.Errorf("%s: Choose with input %q = %d, %v and left %q, want %d and %q", tt.reason, tt.in, take, err, rest, tt.take, tt.rest)
		}
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestHumanCommand(t *testing.T) {
	const typed = "9\n99999999999999999999\nhuh 1\nstop 3\n"
	var seen []string
	h := &sticks.Human{In: strings.NewReader(typed), Out: io.Discard, Command: func(word string) error {
		if seen = append(seen, word); word == "stop" {
			return expect.ErrBroken
		}
		return nil
	}}
	g := newGame(t, at(upTo3, 4))
	_, err := g.Play(h, always(1))
	expect.Error(t, err, expect.ErrBroken, "Player 1", "Play with input %q", typed)
	expect.Equal(t, g.Position().Left, 4, "the pile after a command")
	winner, err := g.Play(h, always(1))
	expect.OK(t, err)
	expect.Equal(t, winner, sticks.Player1, "Play, resumed with input %q", typed)
	expect.Equal(t, seen, []string{"huh", "stop"}, "the words that Command saw of %q", typed)
}

func TestHumansShareAReader(t *testing.T) {
	const want = `Player 1, 5 left. Take 1 to 3: Player 1 takes 3, leaving 2.
Player 2, 2 left. Take 1 to 2: You can take 1 to 2, not "3".
Player 2, 2 left. Take 1 to 2: Player 2 takes 1, leaving 1.
Player 1, 1 left. Take 1: Player 1 takes 1, leaving 0.
Player 2 wins.
`
	for name, wrap := range readers {
		t.Run(name, func(t *testing.T) {
			var out strings.Builder
			in := wrap(strings.NewReader("3 3\n1 1"))
			g := newGame(t, at(upTo3, 5))
			g.Out = &out
			_, err := g.Play(&sticks.Human{In: in, Out: &out}, &sticks.Human{In: in, Out: &out})
			expect.OK(t, err)
			expect.Equal(t, out.String(), want, "what Play wrote with input 3 3, 1 1")
		})
	}
}

// FuzzTypedInput checks Human against a reading of the whole input at once.
func FuzzTypedInput(f *testing.F) {
	for _, tt := range typedAnswers {
		f.Add(tt.in)
	}
	legal := regexp.MustCompile(`^\x{FEFF}*\+?0*([123])$`)
	firstLegal := func(in string) string {
		for line := range strings.FieldsFuncSeq(in, func(c rune) bool { return c == '\n' || c == '\r' }) {
			for word := range strings.FieldsSeq(line) {
				if m := legal.FindStringSubmatch(word); m != nil {
					return m[1]
				} else if strings.Trim(word, "\uFEFF") != "" {
					break
				}
			}
		}
		return ""
	}
	f.Fuzz(func(t *testing.T, in string) {
		take, err := (&sticks.Human{In: strings.NewReader(in), Out: io.Discard}).Choose(at(upTo3, 12))
		switch want := firstLegal(in); {
		case err == nil:
			expect.Equal(t, fmt.Sprint(take), want, "Choose with input %q", in)
		case errors.Is(err, io.ErrUnexpectedEOF):
			expect.Equal(t, "", want, "Choose with input %q", in)
		case len(in) < 200 && !strings.Contains(in, "\x00") && !strings.Contains(in, "\xfe"):
			t.Errorf("Choose with input %q gave up for no reason: %v", in, err)
		}
	})
}

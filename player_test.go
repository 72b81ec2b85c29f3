package sticks_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"
)

func smallest(p sticks.Position) int {
	lo, _ := p.Rules.Bounds()
	return lo
}

// TestPlayerContract holds every player in the module to what Player and
// Strategy promise.
func TestPlayerContract(t *testing.T) {
	src := rand.NewPCG(1, 1)
	typed := func() io.Reader { return strings.NewReader("x\n9\n5\n4\n3\n2\n1\n") }
	players := map[string]func(sticks.Rules) sticks.Player{
		"Random":      func(sticks.Rules) sticks.Player { return sticks.Random{Source: src} },
		"zero Random": func(sticks.Rules) sticks.Player { return sticks.Random{} },
		"Simple":      func(sticks.Rules) sticks.Player { return sticks.Simple{Source: src} },
		"Smart":       func(sticks.Rules) sticks.Player { return sticks.Smart{} },
		"Mix":         func(sticks.Rules) sticks.Player { return sticks.Mix(nil, 0.3, sticks.Smart{}, sticks.Simple{}) },
		"Human":       func(sticks.Rules) sticks.Player { return &sticks.Human{In: typed(), Out: io.Discard} },
		"Lab7.Human":  func(sticks.Rules) sticks.Player { return lab.Lab7{In: typed(), Out: io.Discard}.Human() },
		"Lab21.Human": func(sticks.Rules) sticks.Player { return lab.Lab21{In: typed(), Out: io.Discard}.Human() },
		"Computer":    func(sticks.Rules) sticks.Player { return lab.Lab7{Out: io.Discard}.Computer(sticks.Smart{}) },
		"StrategyFunc": func(sticks.Rules) sticks.Player {
			return sticks.StrategyFunc(smallest)
		},
		"Chart": func(r sticks.Rules) sticks.Player {
			c, _ := sticks.NewChart(r, 20) // nil for invalid rules
			return c
		},
		"BestResponse": func(r sticks.Rules) sticks.Player {
			if lo, _ := r.Bounds(); lo == 0 {
				r = upTo3
			}
			s, err := arena.BestResponse(sticks.Random{}, r, 20)
			expect.OK(t, err)
			return s
		},
		"Func": func(r sticks.Rules) sticks.Player {
			return lab.Func(func(n, _ int) int { return smallest(at(r, n)) })
		},
	}
	for name, newPlayer := range players {
		t.Run(name, func(t *testing.T) {
			for _, tt := range invalidPositions {
				checkRefuses(t, newPlayer(tt.p.Rules), tt.p, sticks.ErrInvalid)
			}
			for _, rules := range smallRules(5) {
				for left := range 14 {
					p := sticks.Position{Rules: rules, Left: left, Turn: sticks.Seat(1 + left%2)}
					if _, over := p.Winner(); over {
						checkRefuses(t, newPlayer(rules), p, sticks.ErrGameOver)
					} else {
						checkPlays(t, newPlayer(rules), p)
					}
				}
			}
		})
	}
}

func checkRefuses(t *testing.T, player sticks.Player, p sticks.Position, want error) {
	t.Helper()
	_, err := player.Choose(p)
	expect.Error(t, err, want, "", "%T.Choose(%v)", player, p)
	if s, ok := player.(sticks.Strategy); ok {
		_, err = s.Chances(p)
		expect.Error(t, err, want, "", "%T.Chances(%v)", s, p)
	}
}

func checkPlays(t *testing.T, player sticks.Player, p sticks.Position) {
	t.Helper()
	take, err := player.Choose(p)
	expect.OK(t, err)
	_, err = p.After(take)
	expect.OK(t, err)
	s, ok := player.(sticks.Strategy)
	if !ok {
		return
	}
	chances, err := s.Chances(p)
	expect.OK(t, err)
	sum, last, stated := 0.0, 0, false
	for _, c := range chances {
		if _, err := p.After(c.Take); err != nil || c.Take <= last || c.P <= 0 {
			t.Fatalf("%v: chances %v are not legal, ascending and positive", p, chances)
		}
		sum, last, stated = sum+c.P, c.Take, stated || c.Take == take
	}
	if math.Abs(sum-1) > 1e-12 || !stated {
		t.Fatalf("%v: took %d, with chances %v", p, take, chances)
	}
}

// losesAtOnce reports whether take ends the game against the mover.
func losesAtOnce(p sticks.Position, take int) bool {
	next, _ := p.After(take)
	winner, over := next.Winner()
	return over && winner != p.Turn
}

// randomTakes returns what Random may take, by its definition.
func randomTakes(p sticks.Position) []int {
	safe := slices.DeleteFunc(slices.Collect(p.Takes()), func(take int) bool { return losesAtOnce(p, take) })
	if len(safe) == 0 {
		return slices.Collect(p.Takes())
	}
	return safe
}

// simpleTakes returns what Simple may take, by its definition.
func simpleTakes(p sticks.Position) []int {
	for take := range p.Takes() {
		next, _ := p.After(take)
		winner, over := next.Winner()
		if winner == p.Turn || !over && losesAtOnce(next, randomTakes(next)[0]) {
			return []int{take}
		}
	}
	return randomTakes(p)
}

// TestRandomAndSimple tries every draw, and so shows that each take that the
// definition allows comes from exactly one.
func TestRandomAndSimple(t *testing.T) {
	tests := []struct {
		make  func(rand.Source) sticks.Strategy
		takes func(sticks.Position) []int
	}{
		{func(src rand.Source) sticks.Strategy { return sticks.Random{Source: src} }, randomTakes},
		{func(src rand.Source) sticks.Strategy { return sticks.Simple{Source: src} }, simpleTakes},
	}
	for _, tt := range tests {
		for _, rules := range smallRules(6) {
			for left, _ := rules.Bounds(); left < 20; left++ {
				p := at(rules, left)
				takes := tt.takes(p)
				var want []sticks.Chance
				for i, take := range takes {
					want = append(want, sticks.Chance{Take: take, P: 1 / float64(len(takes))})
					src := &expect.Script{Picks: []int{i}}
					got, err := tt.make(src).Choose(p)
					if err != nil || got != take || len(takes) > 1 && src.Bounds[0] != len(takes) {
						t.Fatalf("%T at %v: draw %d of %v gave %d, %v, want one of %v", tt.make(nil), p, i, src.Bounds, got, err, takes)
					}
				}
				if got, err := tt.make(nil).Chances(p); err != nil || !slices.Equal(got, want) {
					t.Fatalf("%T at %v: chances %v, %v, want %v", tt.make(nil), p, got, err, want)
				}
			}
		}
	}
}

func TestRandomDraws(t *testing.T) {
	tests := []struct {
		reason string
		p      sticks.Position
		bounds []int
	}{
		{"one legal take needs no draw", at(upTo3, 1), nil},
		{"nor does it in a large pile", at(sticks.UpTo(1), 9), nil},
		{"two are legal, so one that is safe still draws", at(upTo3, 2), []int{1}},
		{"it never takes all three", at(upTo3, 3), []int{2}},
		{"nor three of a set", at(sticks.OneOf(1, 3, 4), 3), []int{1}},
		{"unless that wins", at(upTo3.WithLastWins(), 3), []int{3}},
		{"all lose", at(sticks.Between(2, 3), 3), []int{2}},
		{"the widest range", at(sticks.UpTo(math.MaxInt).WithLastWins(), math.MaxInt), []int{math.MaxInt}},
	}
	for _, tt := range tests {
		t.Run(tt.reason, func(t *testing.T) {
			src := &expect.Script{Picks: []int{0}}
			take, err := sticks.Random{Source: src}.Choose(tt.p)
			expect.OK(t, err)
			expect.Equal(t, take, smallest(tt.p), "Random{Source: src}.Choose(%v)", tt.p)
			expect.Equal(t, src.Bounds, tt.bounds, "the bounds of Random.Choose(%v)'s draws", tt.p)
		})
	}
}

func TestSimpleAtTheEdges(t *testing.T) {
	const top = math.MaxInt
	for p, want := range map[sticks.Position]int{
		at(sticks.UpTo(top), top):                top - 1,
		at(sticks.UpTo(top).WithLastWins(), top): top,
		at(sticks.Between(top, top), top):        top,
	} {
		got, err := sticks.Simple{}.Choose(p)
		expect.OK(t, err)
		expect.Equal(t, got, want, "Simple{}.Choose(%v)", p)
	}
}

func TestPickOutOfRange(t *testing.T) {
	for _, pick := range []int{-1, math.MaxInt} {
		script := func() rand.Source { return &expect.Script{Picks: []int{pick}} }
		for _, player := range []sticks.Player{sticks.Random{Source: script()}, sticks.Mix(script(), 0.5, always(1), always(1))} {
			_, err := player.Choose(at(sticks.OneOf(1, 3, 4), 9))
			expect.Error(t, err, sticks.ErrInvalid, "Pick", "%T.Choose with a pick of %d", player, pick)
		}
	}
	_, err := sticks.New(sticks.Position{Rules: upTo3, Left: 9, Turn: sticks.Toss(&expect.Script{Picks: []int{2}})})
	expect.Error(t, err, sticks.ErrInvalid, "seat", "New(Position{Rules: upTo3, Left: 9, Turn: Toss(&expect.Script{Picks: []int{2}})})")
	_, err = sticks.Random{Source: &expect.Script{Picks: []int{2}}}.Choose(at(upTo3, 3))
	expect.Error(t, err, sticks.ErrInvalid, "Pick", "Random{Source: &expect.Script{Picks: []int{2}}}.Choose(at(upTo3, 3))")
}

// TestSeeds pins what a seed gives. That is part of the API: never edit a want.
func TestSeeds(t *testing.T) {
	tests := []struct {
		src  rand.Source
		want string
	}{
		{rand.NewPCG(1, 2), "1:2313211232322111 2:1144434414 1:23223224252 823985347"},
		{lab.NewCRand(1), "1:231311331322131 1:134331441141 2:322354352 87212434"},
	}
	for _, tt := range tests {
		random := sticks.Random{Source: tt.src}
		var got strings.Builder
		for _, rules := range []sticks.Rules{upTo3, sticks.OneOf(1, 3, 4).WithLastWins(), sticks.Between(2, 5)} {
			g := newGame(t, sticks.Position{Rules: rules, Left: 30, Turn: sticks.Toss(tt.src)})
			_, err := g.Play(sticks.Simple{Source: tt.src}, sticks.Mix(tt.src, 0.5, sticks.Smart{}, random))
			expect.OK(t, err)
			fmt.Fprintf(&got, "%d:", g.History()[0].From.Turn)
			for _, m := range g.History() {
				fmt.Fprint(&got, m.Take)
			}
			got.WriteString(" ")
		}
		wide, err := random.Choose(at(sticks.UpTo(1e9), 2e9))
		expect.OK(t, err)
		expect.Equal(t, fmt.Sprint(got.String(), wide), tt.want, "the games from a %T", tt.src)
	}
}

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

func TestHumanReadsLines(t *testing.T) {
	tests := []struct {
		reason, in string
		take       int
		out, rest  string
	}{
		{"nothing past the LF is read", "2\n3\n", 2, ">", "3\n"},
		{"a line is trimmed", "\uFEFF \t2 \r\n3", 2, ">", "3"},
		{"the last line needs no LF", "2", 2, ">", ""},
		{"a bare Enter brings the prompt again", "\n \r\n2\n", 2, ">>>", ""},
		{"a word after the take", " 2 sticks\n1\n", 1, ">(2 sticks)[2 sticks]>", ""},
		{"two takes", "1 2\n3\n", 3, ">(1 2)[1 2]>", ""},
		{"a lone CR ends no line", "1\r2\n3\n", 3, ">(1\r2)[1\r2]>", ""},
		{"Ctrl-Space types a NUL", "x\x007\n2\n", 2, ">(x\x007)[x\x007]>", ""},
		{"a number is no command", "4\n1\n", 1, ">[4]>", ""},
	}
	for _, tt := range tests {
		for name, wrap := range readers {
			var out strings.Builder
			h := &sticks.Human{
				In:     wrap(strings.NewReader(tt.in)),
				Out:    &out,
				Lines:  true,
				Prompt: func(sticks.Position) string { return ">" },
				Refuse: func(_ sticks.Position, line string, _ error) string { return "[" + line + "]" },
				Command: func(line string) error {
					out.WriteString("(" + line + ")")
					return nil
				},
			}
			take, err := h.Choose(at(upTo3, 12))
			expect.OK(t, err)
			rest, err := io.ReadAll(h.In)
			expect.OK(t, err)
			if take != tt.take || out.String() != tt.out || string(rest) != tt.rest {
				t.Errorf("%s, on a %s reader: took %d, wrote %q and left %q, want %d, %q and %q",
					tt.reason, name, take, &out, rest, tt.take, tt.out, tt.rest)
			}
		}
	}
	for in, names := range map[string]string{
		" \n":                             "input ended",
		strings.Repeat("\n", 100) + "1\n": "100 refusals",
		strings.Repeat(" ", 64<<10):       "64 KiB",
		"\xff\xfe2\x00":                   "UTF-16",
	} {
		_, err := (&sticks.Human{In: strings.NewReader(in), Out: io.Discard, Lines: true}).Choose(at(upTo3, 12))
		expect.Error(t, err, nil, names, "Choose, in lines, with input %.20q", in)
	}
}

// TestHumanAfterATimeout cuts the input at every byte. The take must be as if it were whole.
func TestHumanAfterATimeout(t *testing.T) {
	for _, in := range []string{"12\n", "x 2\n12\n", "\u00a012\u00a0\n"} {
		for _, lines := range []bool{false, true} {
			for cut := range strings.Index(in, "12") + 3 {
				timedOut := false
				timeout := readerFunc(func([]byte) (int, error) {
					if timedOut {
						return 0, io.EOF
					}
					timedOut = true
					return 0, iotest.ErrTimeout
				})
				typed := io.MultiReader(strings.NewReader(in[:cut]), timeout, strings.NewReader(in[cut:]))
				h := &sticks.Human{In: typed, Out: io.Discard, Lines: lines}
				p := at(sticks.UpTo(20), 20)
				_, err := h.Choose(p)
				expect.Error(t, err, iotest.ErrTimeout, "", "Choose with input %q", in[:cut])
				if take, err := h.Choose(p); take != 12 || err != nil {
					t.Errorf("Lines is %v: after %q and a timeout, %q gives %d, %v, want 12", lines, in[:cut], in[cut:], take, err)
				}
			}
		}
	}
}

func TestHumanOnANewReader(t *testing.T) {
	type holder struct{ io.Reader } // its type can be compared, but not with a function in it
	wraps := map[string]func(io.Reader) io.Reader{
		"pointer":  func(r io.Reader) io.Reader { return r },
		"function": func(r io.Reader) io.Reader { return readerFunc(r.Read) },
		"struct":   func(r io.Reader) io.Reader { return holder{readerFunc(r.Read)} },
	}
	p := at(sticks.UpTo(20), 20)
	for name, wrap := range wraps {
		for _, cutShort := range []string{"1", "x y"} {
			for _, lines := range []bool{false, true} {
				old := io.MultiReader(strings.NewReader(cutShort), iotest.ErrReader(iotest.ErrTimeout))
				h := &sticks.Human{In: wrap(old), Out: io.Discard, Lines: lines}
				for range 2 { // the second time, In is compared with itself
					_, err := h.Choose(p)
					expect.Error(t, err, iotest.ErrTimeout, "", "Choose from a %s with %q", name, cutShort)
				}
				h.In = io.MultiReader(strings.NewReader("3\n"))
				if take, err := h.Choose(p); take != 3 || err != nil {
					t.Errorf("Lines is %v: after %q from a %s, a new reader's 3 gives %d, %v", lines, cutShort, name, take, err)
				}
			}
		}
	}
}

func TestHumanDropsALineThatIsNoText(t *testing.T) {
	for in, lines := range map[string]bool{"x\x007\n2\n": false, "\xff\xfe7\n2\n": true} {
		h := &sticks.Human{In: strings.NewReader(in), Out: io.Discard, Lines: lines}
		p := at(sticks.UpTo(20), 20)
		_, err := h.Choose(p)
		expect.Error(t, err, nil, "UTF-16", "Choose with input %q", in)
		if take, err := h.Choose(p); take != 2 || err != nil {
			t.Errorf("a second Choose with input %q = %d, %v, want 2", in, take, err)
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

package lab_test

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"
)

func TestAskGame(t *testing.T) {
	typed, want := expect.Transcript(fmt.Sprintf(`Number of sticks (>= 10): «9 3»
Please enter a whole number of 10 or more.
Number of sticks (>= 10): «twenty»
Please enter a whole number of 10 or more, in digits only.
Number of sticks (>= 10): «10 000»
Please enter a whole number of 10 or more, in digits only.
Number of sticks (>= 10): «99999999999999999999»
Please enter a whole number from 10 to %[1]d.
Number of sticks (>= 10): «-99999999999999999999»
Please enter a whole number of 10 or more.
Number of sticks (>= 10): «24»
Maximum sticks to pick up (2 to 4): «1»
Please enter a whole number from 2 to 4.
Maximum sticks to pick up (2 to 4): «5»
Please enter a whole number from 2 to 4.
Maximum sticks to pick up (2 to 4): «4»
`, math.MaxInt))
	var out strings.Builder
	g, err := lab.Lab7{In: strings.NewReader(typed), Out: &out}.AskGame(sticks.Player2)
	expect.OK(t, err)
	expect.Equal(t, out.String(), want, "what AskGame wrote with input %q", typed)
	expect.Equal(t, g.Position(), sticks.Position{Rules: sticks.UpTo(4), Left: 24, Turn: sticks.Player2}, "AskGame with input %q", typed)
}

func TestAskGameHasTheExactRoot(t *testing.T) {
	piles := []int{10, 15, 16, math.MaxInt}
	r := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		root := 4 + r.IntN(int(math.Sqrt(math.MaxInt))-3)
		piles = append(piles, root*root-1, root*root)
	}
	for _, n := range piles {
		var out strings.Builder
		_, err := lab.Lab7{In: strings.NewReader(fmt.Sprint(n, 2)), Out: &out}.AskGame(sticks.Player1)
		expect.OK(t, err)
		if want := fmt.Sprintf("(2 to %v): ", new(big.Int).Sqrt(big.NewInt(int64(n)))); !strings.HasSuffix(out.String(), want) {
			t.Errorf("N = %d: asked %q, want %q", n, out.String(), want)
		}
	}
}

func TestAskTrials(t *testing.T) {
	typed, want := expect.Transcript(`Number of trials: «0»
Please enter a whole number of 1 or more.
Number of trials: «1»
Enter seed: «4294967296»
Please enter a whole number from 0 to 4294967295.
Enter seed: «-1»
Please enter a whole number from 0 to 4294967295.
Enter seed: «4294967295»
`)
	var out strings.Builder
	trials, seed, err := lab.Lab7{In: strings.NewReader(typed), Out: &out}.AskTrials()
	expect.OK(t, err)
	expect.Equal(t, out.String(), want, "what AskTrials wrote with input %q", typed)
	expect.Equal(t, trials, 1, "the trials of AskTrials with input %q", typed)
	expect.Equal(t, seed, math.MaxUint32, "the seed of AskTrials with input %q", typed)
}

func TestAskTrialsWithSpacesInANumber(t *testing.T) {
	const again = "\n7 8 rest"
	tests := []struct {
		typed        string
		trials, seed int
		rest         string
	}{
		{"10 000" + again, 7, 8, "rest"},
		{"10\u00a0000" + again, 7, 8, "rest"},
		{"12\u202f500 1" + again, 7, 8, "rest"},
		{"1 000 000" + again, 7, 8, "rest"},
		{"1000 123 rest", 1000, 123, "rest"},
		{"1000 000", 1000, 0, ""},
		{"100 123 rest", 100, 123, "rest"},
		{"10 0 rest", 10, 0, "rest"},
		{"10 0001 rest", 10, 1, "rest"},
		{"10\u00a07 rest", 10, 7, "rest"},
		{"10\n000\nrest", 10, 0, "rest"},
	}
	for _, tt := range tests {
		for _, in := range []io.Reader{strings.NewReader(tt.typed), bufio.NewReader(strings.NewReader(tt.typed))} {
			var out strings.Builder
			trials, seed, err := lab.Lab7{In: in, Out: &out}.AskTrials()
			rest, _ := io.ReadAll(in)
			refused := strings.Contains(out.String(), "digits only.\nNumber of trials")
			if err != nil || trials != tt.trials || int(seed) != tt.seed || string(rest) != tt.rest || refused != (tt.trials == 7) {
				t.Errorf("AskTrials with %q in a %T = %d, %d, %v, wrote %q and left %q, want %d, %d and %q", tt.typed, in, trials, seed, err, &out, rest, tt.trials, tt.seed, tt.rest)
			}
		}
	}
}

func TestAskFails(t *testing.T) {
	console := func(typed string) lab.Lab7 { return lab.Lab7{In: strings.NewReader(typed), Out: io.Discard} }
	_, err := console("").AskGame(0)
	expect.Error(t, err, sticks.ErrInvalid, "seat 0", `console("").AskGame(0)`)
	_, err = console("").AskGame(sticks.Player1)
	expect.Error(t, err, io.ErrUnexpectedEOF, "number of sticks", `console("").AskGame(Player1)`)
	_, err = console("20").AskGame(sticks.Player1)
	expect.Error(t, err, io.ErrUnexpectedEOF, "maximum", `console("20").AskGame(Player1)`)
	_, _, err = console("").AskTrials()
	expect.Error(t, err, io.ErrUnexpectedEOF, "trials", `console("").AskTrials()`)
	_, _, err = console("20").AskTrials()
	expect.Error(t, err, io.ErrUnexpectedEOF, "seed", `console("20").AskTrials()`)
}

func TestAskSticks(t *testing.T) {
	n, m, err := lab.Lab7{In: strings.NewReader("9\n25\n6\n5"), Out: io.Discard}.AskSticks()
	expect.OK(t, err)
	expect.Equal(t, []int{n, m}, []int{25, 5}, "N and M, after one refusal of each")
}

func TestLoser(t *testing.T) {
	tests := []struct {
		reason string
		rules  sticks.Rules
		left   int
		loser  sticks.Seat
		lost   bool
	}{
		{"there is still a choice", upTo3, 2, sticks.Player1, false},
		{"left with the last stick", upTo3, 1, sticks.Player1, true},
		{"the other has taken it", upTo3, 0, sticks.Player2, true},
		{"a last stick that wins is played", upTo3.WithLastWins(), 1, sticks.Player1, false},
		{"the other has won with it", upTo3.WithLastWins(), 0, sticks.Player1, true},
		{"a pile too small to take from", sticks.Between(3, 5), 2, sticks.Player2, true},
		{"a last stick that nobody can take", sticks.Between(3, 5), 1, sticks.Player2, true},
		{"invalid rules", sticks.Rules{}, 1, sticks.Player1, false},
		{"an invalid pile", upTo3, -1, sticks.Player1, false},
	}
	for _, tt := range tests {
		loser, lost := lab.Loser(sticks.Position{Rules: tt.rules, Left: tt.left, Turn: sticks.Player1})
		if loser != tt.loser || lost != tt.lost {
			t.Errorf("%s: Loser = %v, %v, want %v, %v", tt.reason, loser, lost, tt.loser, tt.lost)
		}
	}
}

package lab_test

import (
	"io"
	"math"
	"strings"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"
)

func TestRemoveSticks(t *testing.T) {
	tests := []struct {
		reason string
		row    string
		n      int
		side   sticks.Seat
		want   string
		err    error
	}{
		{"from the left", "_||||_", 3, sticks.Player1, "____|_", nil},
		{"from the right", "_||||_", 3, sticks.Player2, "_|____", nil},
		{"all of them", "|||||", 5, sticks.Player2, "_____", nil},
		{"more than remain", "__||__", 3, sticks.Player1, "", sticks.ErrIllegalMove},
		{"none", "||", 0, sticks.Player1, "", sticks.ErrIllegalMove},
		{"from an empty row", "", 1, sticks.Player1, "", sticks.ErrIllegalMove},
		{"a gap", "|_|", 1, sticks.Player1, "", sticks.ErrInvalid},
		{"another character", "||l", 1, sticks.Player1, "", sticks.ErrInvalid},
		{"another side", "||", 1, 3, "", sticks.ErrInvalid},
	}
	for _, tt := range tests {
		t.Run(tt.reason, func(t *testing.T) {
			got, err := lab.RemoveSticks(tt.row, tt.n, tt.side)
			if tt.err != nil {
				expect.Error(t, err, tt.err, "", "RemoveSticks(%q, %d, %d)", tt.row, tt.n, tt.side)
			} else {
				expect.OK(t, err)
			}
			expect.Equal(t, got, tt.want, "RemoveSticks(%q, %d, %d)", tt.row, tt.n, tt.side)
		})
	}
}

func TestLab21DrawsEarlierMoves(t *testing.T) {
	g := newGame(t, upTo3, 6)
	expect.OK(t, g.Take(3))
	expect.OK(t, g.Take(2))
	var out strings.Builder
	_, err := lab.Lab21{Out: &out}.Play(g, sticks.Smart{}, sticks.Smart{})
	expect.OK(t, err)
	expect.Equal(t, out.String(), "___|__\n______\nPlayer 2 wins!\n", "what Play wrote after takes 3 and 2 from 6")
}

func TestLab21RowLimit(t *testing.T) {
	c, all := lab.Lab21{Out: io.Discard}, sticks.UpTo(math.MaxInt)
	_, err := c.Play(newGame(t, all, 10_000), sticks.Smart{}, sticks.Smart{})
	expect.OK(t, err)
	for _, n := range []int{10_001, math.MaxInt} {
		g := newGame(t, all, n)
		expect.OK(t, g.Take(n-1)) // the row is no shorter for that
		_, err = c.Play(g, sticks.Smart{}, sticks.Smart{})
		expect.Error(t, err, sticks.ErrTooLarge, "10000", "Play(a row of %d)", n)
	}
}

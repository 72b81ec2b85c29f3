package sticks_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
)

var invalidPositions = []struct {
	reason string
	p      sticks.Position
	names  string
}{
	{"the zero Position", sticks.Position{}, "zero Rules"},
	{"the zero Rules, turned around", at(sticks.Rules{}.WithLastWins(), 5), "zero Rules"},
	{"no take", at(sticks.UpTo(0), 5), "largest, 0"},
	{"no take, and no sticks", at(sticks.UpTo(math.MinInt), 0), "largest, -"},
	{"a backward range", at(sticks.Between(3, 1).WithLastWins(), 5), "3, is above the largest, 1"},
	{"a take of nothing", at(sticks.Between(0, 3), 5), "take of 0"},
	{"an empty set", at(sticks.OneOf(), 5), "no takes"},
	{"a negative take", at(sticks.OneOf(1, -2), 5), "take of -2"},
	{"a negative pile", at(upTo3, -1), "-1 sticks"},
	{"the least pile", at(upTo3, math.MinInt), "sticks left"},
	{"no seat", sticks.Position{Rules: upTo3, Left: 5}, "seat 0"},
	{"a third seat", sticks.Position{Rules: upTo3, Left: 0, Turn: 3}, "seat 3"},
}

func TestSeat(t *testing.T) {
	expect.Equal(t, sticks.Player1.Other(), sticks.Player2, "Player1.Other()")
	expect.Equal(t, sticks.Player2.Other(), sticks.Player1, "Player2.Other()")
	expect.Equal(t, sticks.Player2.String(), "Player 2", "Player2.String()")
	expect.Equal(t, sticks.Seat(0).String(), "Seat(0)", "Seat(0).String()")
}

func TestPositionIsFourWords(t *testing.T) {
	expect.Equal(t, unsafe.Sizeof(sticks.Position{}), 4*unsafe.Sizeof(0), "unsafe.Sizeof(Position{})")
}

func TestInvalidPosition(t *testing.T) {
	for _, tt := range invalidPositions {
		t.Run(tt.reason, func(t *testing.T) {
			_, err := sticks.New(tt.p)
			expect.Error(t, err, sticks.ErrInvalid, tt.names, "New(%v)", tt.p)
			_, err = sticks.Solve(tt.p)
			expect.Error(t, err, sticks.ErrInvalid, tt.names, "Solve(%v)", tt.p)
			_, err = tt.p.MarshalJSON()
			expect.Error(t, err, sticks.ErrInvalid, tt.names, "%v.MarshalJSON()", tt.p)
			for take := -2; take <= 3; take++ {
				_, err = tt.p.After(take)
				expect.Error(t, err, sticks.ErrInvalid, tt.names, "%v.After(%v)", tt.p, take)
			}
			_, err = tt.p.ParseTake("99999999999999999999")
			expect.Error(t, err, sticks.ErrInvalid, tt.names, "%v.ParseTake", tt.p)
			expect.Equal(t, tt.p.Choices(), "", "%v.Choices()", tt.p)
			if winner, over := tt.p.Winner(); over || winner != 0 {
				t.Errorf("%v.Winner() = %v, %v, want 0, false", tt.p, winner, over)
			}
			expect.Equal(t, slices.Collect(tt.p.Takes()), nil, "slices.Collect(%v.Takes())", tt.p)
		})
	}
}

func TestTakesAndAfter(t *testing.T) {
	tests := []struct {
		reason string
		p      sticks.Position
		takes  []int
		want   string
	}{
		{"the maximum is inclusive", at(upTo3, 12), []int{1, 2, 3}, "want 1 to 3"},
		{"taking all is legal", at(upTo3, 3), []int{1, 2, 3}, "want 1 to 3"},
		{"the pile never goes below zero", at(upTo3, 2), []int{1, 2}, "want 1 to 2"},
		{"one choice", at(upTo3, 1), []int{1}, "want 1"},
		{"a least take", at(sticks.Between(2, 4), 9), []int{2, 3, 4}, "want 2 to 4"},
		{"a set", at(sticks.OneOf(1, 3, 4), 9), []int{1, 3, 4}, "want 1, 3 or 4"},
		{"a set cut short", at(sticks.OneOf(2, 5, 7).WithLastWins(), 6), []int{2, 5}, "want 2 or 5"},
	}
	for _, tt := range tests {
		t.Run(tt.reason, func(t *testing.T) {
			expect.Equal(t, slices.Collect(tt.p.Takes()), tt.takes, "slices.Collect(%v.Takes())", tt.p)
			expect.Equal(t, "want "+tt.p.Choices(), tt.want, "%v.Choices()", tt.p)
			for _, take := range []int{math.MinInt, -1, 0, 1, 2, 3, 4, 5, 6, 7, math.MaxInt} {
				got, err := tt.p.After(take)
				want := tt.p
				if slices.Contains(tt.takes, take) {
					expect.OK(t, err)
					want.Left, want.Turn = want.Left-take, sticks.Player2
				} else if !errors.Is(err, sticks.ErrIllegalMove) || !strings.HasSuffix(err.Error(), tt.want) {
					t.Errorf("%v.After(%d): %v, want an illegal move that ends %q", tt.p, take, err, tt.want)
				}
				expect.Equal(t, got, want, "%v.After(%v)", tt.p, take)
			}
		})
	}
}

func TestParseTake(t *testing.T) {
	tests := []struct {
		reason, text string
		left, take   int
		err          error
	}{
		{"white space is trimmed", " \t+2\r\n", 9, 2, nil},
		{"a word after the number", "2 sticks", 9, 0, sticks.ErrInvalid},
		{"nothing", "", 9, 0, sticks.ErrInvalid},
		{"more than are left", "3", 2, 0, sticks.ErrIllegalMove},
		{"more than an int holds", "99999999999999999999", 9, 0, sticks.ErrIllegalMove},
		{"the game is over", "x", 0, 0, sticks.ErrGameOver},
	}
	for _, tt := range tests {
		if take, err := at(upTo3, tt.left).ParseTake(tt.text); take != tt.take || !errors.Is(err, tt.err) {
			t.Errorf("%s: ParseTake(%q) = %d, %v, want %d, %v", tt.reason, tt.text, take, err, tt.take, tt.err)
		}
	}
	expect.Equal(t, at(upTo3, 0).Choices(), "", "Choices() once the game is over")
}

func TestTakesIsLazy(t *testing.T) {
	for take := range at(sticks.UpTo(math.MaxInt), math.MaxInt).Takes() {
		expect.Equal(t, take, 1, "the first of UpTo(MaxInt)'s Takes()")
		break
	}
}

func TestWinner(t *testing.T) {
	tests := []struct {
		reason string
		p      sticks.Position
		want   sticks.Seat
	}{
		{"the last stick is still to take", at(upTo3, 1), 0},
		{"the opponent took it", at(upTo3, 0), sticks.Player1},
		{"and that wins", at(upTo3.WithLastWins(), 0), sticks.Player2},
		{"stuck with a stick", at(sticks.Between(2, 3), 1), sticks.Player1},
		{"stuck, and so lost", at(sticks.OneOf(2, 5).WithLastWins(), 1), sticks.Player2},
	}
	for _, tt := range tests {
		if got, over := tt.p.Winner(); got != tt.want || over != (tt.want != 0) {
			t.Errorf("%s: %v.Winner() = %v, %v, want %v", tt.reason, tt.p, got, over, tt.want)
		}
	}
}

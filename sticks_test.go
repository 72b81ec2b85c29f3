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

var upTo3 = sticks.UpTo(3)

// at returns a position with Player1 to move.
func at(rules sticks.Rules, left int) sticks.Position {
	return sticks.Position{Rules: rules, Left: left, Turn: sticks.Player1}
}

func always(take int) sticks.StrategyFunc { return func(sticks.Position) int { return take } }

func newGame(t testing.TB, start sticks.Position, takes ...int) *sticks.Game {
	t.Helper()
	g, err := sticks.New(start)
	expect.OK(t, err)
	for _, take := range takes {
		expect.OK(t, g.Take(take))
	}
	return g
}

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
	expect.Equal(t, sticks.Player1.Other(), sticks.Player2)
	expect.Equal(t, sticks.Player2.Other(), sticks.Player1)
	expect.Equal(t, sticks.Player2.String(), "Player 2")
	expect.Equal(t, sticks.Seat(0).String(), "Seat(0)")
}

func TestPositionIsFourWords(t *testing.T) {
	expect.Equal(t, unsafe.Sizeof(sticks.Position{}), 4*unsafe.Sizeof(0))
}

func TestInvalidPosition(t *testing.T) {
	for _, tt := range invalidPositions {
		t.Run(tt.reason, func(t *testing.T) {
			_, err := sticks.New(tt.p)
			expect.Error(t, err, sticks.ErrInvalid, tt.names)
			_, err = sticks.Solve(tt.p)
			expect.Error(t, err, sticks.ErrInvalid, tt.names)
			_, err = tt.p.MarshalJSON()
			expect.Error(t, err, sticks.ErrInvalid, tt.names)
			for take := -2; take <= 3; take++ {
				_, err = tt.p.After(take)
				expect.Error(t, err, sticks.ErrInvalid, tt.names)
			}
			if winner, over := tt.p.Winner(); over || winner != 0 {
				t.Errorf("Winner() = %v, %v", winner, over)
			}
			expect.Equal(t, slices.Collect(tt.p.Takes()), nil)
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
			expect.Equal(t, slices.Collect(tt.p.Takes()), tt.takes)
			for _, take := range []int{math.MinInt, -1, 0, 1, 2, 3, 4, 5, 6, 7, math.MaxInt} {
				got, err := tt.p.After(take)
				want := tt.p
				if slices.Contains(tt.takes, take) {
					expect.OK(t, err)
					want.Left, want.Turn = want.Left-take, sticks.Player2
				} else if !errors.Is(err, sticks.ErrIllegalMove) || !strings.HasSuffix(err.Error(), tt.want) {
					t.Errorf("After(%d): %v, want an illegal move that ends %q", take, err, tt.want)
				}
				expect.Equal(t, got, want)
			}
		})
	}
}

func TestTakesIsLazy(t *testing.T) {
	for take := range at(sticks.UpTo(math.MaxInt), math.MaxInt).Takes() {
		expect.Equal(t, take, 1)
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
			t.Errorf("%s: Winner() = %v, %v, want %v", tt.reason, got, over, tt.want)
		}
	}
}

func TestNewRefusesAFinishedStart(t *testing.T) {
	_, err := sticks.New(at(upTo3, 0))
	expect.Error(t, err, sticks.ErrInvalid, "0 sticks, want 1 or more")
	_, err = sticks.New(at(sticks.Between(2, 3), 1))
	expect.Error(t, err, sticks.ErrInvalid, "want 2 or more")
}

func TestPlay(t *testing.T) {
	tests := []struct {
		reason string
		start  sticks.Position
		winner sticks.Seat
		out    string
	}{
		{"the last stick loses", at(upTo3, 4), sticks.Player2,
			"Player 1 takes 1, leaving 3.\nPlayer 2 takes 2, leaving 1.\nPlayer 1 takes 1, leaving 0.\nPlayer 2 wins.\n"},
		{"the last stick wins", at(upTo3.WithLastWins(), 3), sticks.Player2,
			"Player 1 takes 1, leaving 2.\nPlayer 2 takes 2, leaving 0.\nPlayer 2 wins.\n"},
		{"a player keeps its seat whoever starts", sticks.Position{Rules: upTo3, Left: 2, Turn: sticks.Player2}, sticks.Player1,
			"Player 2 takes 2, leaving 0.\nPlayer 1 wins.\n"},
	}
	for _, tt := range tests {
		t.Run(tt.reason, func(t *testing.T) {
			var out strings.Builder
			g := newGame(t, tt.start)
			g.Out = &out
			for range 2 { // the second finds the game over
				winner, err := g.Play(always(1), always(2))
				expect.OK(t, err)
				expect.Equal(t, winner, tt.winner)
				expect.Equal(t, out.String(), tt.out)
			}
		})
	}
}

// rawPlayer, unlike a PlayerFunc, answers whatever the position.
type rawPlayer func() (int, error)

func (f rawPlayer) Choose(sticks.Position) (int, error) { return f() }

func TestRefusedMoveChangesNothing(t *testing.T) {
	tests := []struct {
		reason string
		left   int
		player sticks.Player
		want   error
		names  string
	}{
		{"none", 9, always(0), sticks.ErrIllegalMove, "Player 2: sticks: illegal move: take 0, want 1 to 3"},
		{"too many", 9, always(4), sticks.ErrIllegalMove, "Player 2: sticks: illegal move: take 4, want 1 to 3"},
		{"more than remain", 3, always(3), sticks.ErrIllegalMove, "take 3, want 1 to 2"},
		{"an error beside a legal take", 9, rawPlayer(func() (int, error) { return 1, expect.ErrBroken }), expect.ErrBroken, ""},
		{"no player", 9, nil, sticks.ErrInvalid, "nil player"},
		{"a nil PlayerFunc", 9, sticks.PlayerFunc(nil), sticks.ErrInvalid, "nil player"},
		{"a nil StrategyFunc", 9, sticks.StrategyFunc(nil), sticks.ErrInvalid, "nil player"},
	}
	for _, tt := range tests {
		t.Run(tt.reason, func(t *testing.T) {
			g := newGame(t, at(upTo3, tt.left), 1)
			before := g.Position()
			expect.Error(t, g.Step(tt.player), tt.want, tt.names)
			_, err := g.Play(always(1), tt.player)
			expect.Error(t, err, tt.want, tt.names)
			expect.Equal(t, g.Position(), before)
			expect.Equal(t, len(g.History()), 1)
			_, err = g.Play(always(1), always(1))
			expect.OK(t, err)
		})
	}
}

func TestPlayRefusesANilPlayerBeforeAnyMove(t *testing.T) {
	g := newGame(t, at(upTo3, 9))
	_, err := g.Play(always(1), nil)
	expect.Error(t, err, sticks.ErrInvalid, "nil player")
	expect.Equal(t, g.Position().Left, 9)
}

func TestNoMoveToMake(t *testing.T) {
	unasked := rawPlayer(func() (int, error) { t.Error("the player was asked"); return 1, nil })
	for want, g := range map[error]*sticks.Game{
		sticks.ErrGameOver: newGame(t, at(upTo3, 3), 3),
		sticks.ErrInvalid:  {},
	} {
		expect.Error(t, g.Take(1), want, "")
		expect.Error(t, g.Step(unasked), want, "")
	}
	_, err := new(sticks.Game).Play(unasked, unasked)
	expect.Error(t, err, sticks.ErrInvalid, "")
}

func TestMoveStandsWhenTheWriterFails(t *testing.T) {
	g := newGame(t, at(upTo3, 2))
	g.Out = &expect.Writer{}
	for left := 1; left >= 0; left-- {
		_, err := g.Play(always(1), always(1))
		expect.Error(t, err, expect.ErrBroken, "")
		expect.Equal(t, g.Position().Left, left)
	}
	winner, err := g.Play(always(1), always(1))
	expect.OK(t, err)
	expect.Equal(t, winner, sticks.Player1)
}

func TestPlayersPanicPropagates(t *testing.T) {
	defer func() {
		if got := recover(); got != "mine" {
			t.Errorf("recovered %v, want the player's panic", got)
		}
	}()
	newGame(t, at(upTo3, 5)).Step(rawPlayer(func() (int, error) { panic("mine") }))
}

func TestHistoryAndUndo(t *testing.T) {
	start := at(upTo3, 4)
	g := newGame(t, start, 3, 1)
	want := []sticks.Move{{From: start, Take: 3}, {From: sticks.Position{Rules: upTo3, Left: 1, Turn: sticks.Player2}, Take: 1}}
	g.History()[0].Take = 2 // only a copy
	for n := len(want); n > 0; n-- {
		expect.Equal(t, g.History(), want[:n])
		expect.Equal(t, g.Undo(), true)
		expect.Equal(t, g.Position(), want[n-1].From)
	}
	expect.Equal(t, g.Undo(), false)
	expect.OK(t, g.Take(2))
	expect.Equal(t, g.History(), []sticks.Move{{From: start, Take: 2}})
}

func TestUndoTakesOfAnySize(t *testing.T) {
	takes := []int{128, 1, 127, 1 << 14, 1<<14 - 1, math.MaxInt / 2, 3}
	g := newGame(t, at(sticks.UpTo(math.MaxInt), math.MaxInt), takes...)
	for i, move := range slices.Backward(g.History()) {
		expect.Equal(t, move.Take, takes[i])
		expect.Equal(t, g.Undo(), true)
		expect.Equal(t, g.Position(), move.From)
	}
}

func TestMoveLimit(t *testing.T) {
	g := newGame(t, at(upTo3, math.MaxInt))
	var err error
	for err == nil {
		err = g.Take(1)
	}
	expect.Error(t, err, sticks.ErrTooLarge, "16777216 moves")
	expect.Equal(t, g.Position().Left, math.MaxInt-1<<24)
}

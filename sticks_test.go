package sticks_test

import (
	"bytes"
	"flag"
	"fmt"
	"math"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
)

// TestMain collects less often, since the exhaustive tests make much garbage and keep
// little. Benchmarks get the setting that users have.
func TestMain(m *testing.M) {
	flag.Parse()
	if flag.Lookup("test.bench").Value.String() == "" {
		debug.SetGCPercent(400)
	}
	m.Run()
}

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

func TestNewRefusesAFinishedStart(t *testing.T) {
	_, err := sticks.New(at(upTo3, 0))
	expect.Error(t, err, sticks.ErrInvalid, "0 sticks, want 1 or more", "New(at(upTo3, 0))")
	_, err = sticks.New(at(sticks.Between(2, 3), 1))
	expect.Error(t, err, sticks.ErrInvalid, "want 2 or more", "New(at(Between(2, 3), 1))")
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
				expect.Equal(t, winner, tt.winner, "Play(always(1), always(2)) from %v", tt.start)
				expect.Equal(t, out.String(), tt.out, "what Play(always(1), always(2)) wrote from %v", tt.start)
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
			expect.Error(t, g.Step(tt.player), tt.want, tt.names, "Step(%s) at %v", tt.reason, before)
			_, err := g.Play(always(1), tt.player)
			expect.Error(t, err, tt.want, tt.names, "Play(always(1), %s) at %v", tt.reason, before)
			expect.Equal(t, g.Position(), before, "Position() after Step(%s)", tt.reason)
			expect.Equal(t, len(g.History()), 1, "len(History()) after Step(%s)", tt.reason)
			_, err = g.Play(always(1), always(1))
			expect.OK(t, err)
		})
	}
}

func TestPlayRefusesANilPlayerBeforeAnyMove(t *testing.T) {
	g := newGame(t, at(upTo3, 9))
	_, err := g.Play(always(1), nil)
	expect.Error(t, err, sticks.ErrInvalid, "nil player", "g.Play(always(1), nil)")
	expect.Equal(t, g.Position().Left, 9, "g.Position().Left")
}

func TestNoMoveToMake(t *testing.T) {
	unasked := rawPlayer(func() (int, error) { t.Error("the player was asked"); return 1, nil })
	for want, g := range map[error]*sticks.Game{
		sticks.ErrGameOver: newGame(t, at(upTo3, 3), 3),
		sticks.ErrInvalid:  {},
	} {
		expect.Error(t, g.Take(1), want, "", "Take(1) at %v", g.Position())
		expect.Error(t, g.Step(unasked), want, "", "Step at %v", g.Position())
	}
	_, err := new(sticks.Game).Play(unasked, unasked)
	expect.Error(t, err, sticks.ErrInvalid, "", "new(Game).Play(unasked, unasked)")
}

func TestMoveStandsWhenTheWriterFails(t *testing.T) {
	g := newGame(t, at(upTo3, 2))
	g.Out = &expect.Writer{}
	for left := 1; left >= 0; left-- {
		_, err := g.Play(always(1), always(1))
		expect.Error(t, err, expect.ErrBroken, "", "g.Play(always(1), always(1))")
		expect.Equal(t, g.Position().Left, left, "g.Position().Left")
	}
	winner, err := g.Play(always(1), always(1))
	expect.OK(t, err)
	expect.Equal(t, winner, sticks.Player1, "g.Play(always(1), always(1))")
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
	expect.Equal(t, g.Start(), start, "Start() after two moves")
	g.History()[0].Take = 2 // only a copy
	for n := len(want); n > 0; n-- {
		expect.Equal(t, g.History(), want[:n], "History() with %d moves made", n)
		expect.Equal(t, g.Undo(), true, "Undo() with %d moves made", n)
		expect.Equal(t, g.Position(), want[n-1].From, "Position() after undoing move %d", n)
	}
	expect.Equal(t, g.Undo(), false, "g.Undo()")
	expect.OK(t, g.Take(2))
	expect.Equal(t, g.History(), []sticks.Move{{From: start, Take: 2}}, "g.History()")
}

func TestUndoTakesOfAnySize(t *testing.T) {
	takes := []int{128, 1, 127, 1 << 14, 1<<14 - 1, math.MaxInt / 2, 3}
	g := newGame(t, at(sticks.UpTo(math.MaxInt), math.MaxInt), takes...)
	for i, move := range slices.Backward(g.History()) {
		expect.Equal(t, move.Take, takes[i], "History()[%d].Take", i)
		expect.Equal(t, g.Undo(), true, "Undo() of %v", move)
		expect.Equal(t, g.Position(), move.From, "Position() after undoing %v", move)
	}
}

func TestCopyIsAGameOfItsOwn(t *testing.T) {
	start := at(sticks.UpTo(300), 1000)
	g := newGame(t, start, 1)
	c := *g
	c.Undo()
	expect.OK(t, c.Take(200))
	expect.Equal(t, g.History(), newGame(t, start, 1).History(), "History() after a copy's Undo and Take(200)")
	d := c
	expect.OK(t, c.Take(2))
	expect.OK(t, d.Take(3))
	expect.Equal(t, c.History(), newGame(t, start, 200, 2).History(), "History() after Take(2), and a copy's Take(3)")
	expect.Equal(t, d.History(), newGame(t, start, 200, 3).History(), "the copy's History()")
}

func TestLast(t *testing.T) {
	start := at(upTo3, 4)
	for _, takes := range [][]int{nil, {3}, {3, 1}} {
		g := newGame(t, start, takes...)
		want := sticks.Move{}
		if n := len(takes); n > 0 {
			want = sticks.Move{From: newGame(t, start, takes[:n-1]...).Position(), Take: takes[n-1]}
		}
		if got, ok := g.Last(); got != want || ok != (takes != nil) {
			t.Errorf("Last() after takes %v = %v, %v, want %v", takes, got, ok, want)
		}
	}
}

func TestMoveLimit(t *testing.T) {
	expect.Equal(t, sticks.SetMaxMoves(t, 1000), 1<<24, "the limit on moves")
	g := newGame(t, at(upTo3, math.MaxInt))
	var err error
	for err == nil {
		err = g.Take(1)
	}
	expect.Error(t, err, sticks.ErrTooLarge, "1000 moves", "g.Take(1)")
	expect.Equal(t, g.Position().Left, math.MaxInt-1000, "g.Position().Left")
}

func TestGameEqual(t *testing.T) {
	game := newGame(t, at(upTo3, 9), 3, 1)
	loud := newGame(t, at(upTo3, 9), 3, 1)
	loud.Out = new(bytes.Buffer)
	copied := *game
	copied.Undo()
	expect.OK(t, copied.Take(2))
	tests := []struct {
		reason string
		a, b   *sticks.Game
		want   bool
	}{
		{"the same start and moves", game, newGame(t, at(upTo3, 9), 3, 1), true},
		{"Out does not count", game, loud, true},
		{"zero games", new(sticks.Game), new(sticks.Game), true},
		{"another pile", newGame(t, at(upTo3, 9)), newGame(t, at(upTo3, 20)), false},
		{"another way to the same position", game, newGame(t, at(upTo3, 9), 1, 3), false},
		{"another first move", game, newGame(t, at(upTo3, 9), 2, 1), false},
		{"a move fewer", game, newGame(t, at(upTo3, 9), 1), false},
		{"a copy that went another way", game, &copied, false},
	}
	for _, tt := range tests {
		expect.Equal(t, cmp.Diff(tt.a, tt.b) == "", tt.want, "%s: whether cmp.Diff is empty", tt.reason)
	}
}

func TestGameString(t *testing.T) {
	for want, g := range map[string]*sticks.Game{
		"Player 1 to move with 16 left of 20 under 1-3": newGame(t, at(upTo3, 20), 3, 1),
		"Player 2 has won with 0 left of 3 under 1-3":   newGame(t, at(upTo3, 3), 3),
		"invalid game": {},
	} {
		expect.Equal(t, fmt.Sprint(g, "; ", *g), want+"; "+want, "Sprint of a *Game and a Game at %v", g.Position())
	}
}

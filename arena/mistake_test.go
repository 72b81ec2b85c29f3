package arena_test

import (
	"math"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
)

func mistake(rules sticks.Rules, left int, turn sticks.Seat, take, best int) arena.Mistake {
	return arena.Mistake{Move: sticks.Move{From: sticks.Position{Rules: rules, Left: left, Turn: turn}, Take: take}, Best: best}
}

func TestReview(t *testing.T) {
	set := sticks.OneOf(1, 3, 4).WithLastWins()
	tests := []struct {
		reason string
		start  sticks.Position
		takes  []int
		want   []arena.Mistake
	}{
		{"no move from a lost position is one", at(upTo3, 9), []int{3, 1, 2, 2, 1}, nil},
		{"each player can make one", at(upTo3, 8), []int{1, 1, 1}, []arena.Mistake{mistake(upTo3, 8, 1, 1, 3), mistake(upTo3, 7, 2, 1, 2)}},
		{"so can the last move", at(upTo3, 3), []int{3}, []arena.Mistake{mistake(upTo3, 3, 1, 3, 2)}},
		{"a second winning take is none", at(set, 3), []int{3}, nil},
		{"other rules", at(set, 4), []int{3, 1}, []arena.Mistake{mistake(set, 4, 1, 3, 4)}},
	}
	for _, tt := range tests {
		t.Run(tt.reason, func(t *testing.T) {
			g, err := sticks.New(tt.start)
			expect.OK(t, err)
			for _, take := range tt.takes {
				expect.OK(t, g.Take(take))
			}
			got, err := arena.Review(g.History())
			expect.OK(t, err)
			expect.Equal(t, got, tt.want, "Review(takes %v from %v)", tt.takes, tt.start)
		})
	}
}

func TestReviewErrors(t *testing.T) {
	first := mistake(upTo3, 8, 1, 1, 3)
	unsolved := sticks.OneOf(1, 1<<30).WithLastWins()
	for move, want := range map[sticks.Move]error{
		{From: at(upTo3, 8), Take: 4}: sticks.ErrIllegalMove,
		{}:                            sticks.ErrInvalid,
		{From: at(unsolved, 1<<30+5), Take: 1 << 30}: sticks.ErrTooLarge,
	} {
		got, err := arena.Review([]sticks.Move{first.Move, move})
		expect.Error(t, err, want, "move 2", "Review([]Move{first.Move, %v})", move)
		expect.Equal(t, got, []arena.Mistake{first}, "Review([]Move{first.Move, %v})", move)
	}
}

func TestAudit(t *testing.T) {
	for _, rules := range []sticks.Rules{upTo3, sticks.Between(3, 5).WithLastWins(), sticks.OneOf(2, 5, 7)} {
		got, err := arena.Audit(smart, rules, 200)
		expect.OK(t, err)
		expect.Equal(t, got, nil, "Audit(smart, %v, 200)", rules)
	}
	got, err := arena.Audit(always(1), upTo3, 4)
	expect.OK(t, err)
	expect.Equal(t, got, []arena.Mistake{
		mistake(upTo3, 3, 1, 1, 2), mistake(upTo3, 3, 2, 1, 2), mistake(upTo3, 4, 1, 1, 3), mistake(upTo3, 4, 2, 1, 3),
	}, "Audit(always(1), upTo3, 4)")
}

func TestAuditKeepsMistakesOnAFault(t *testing.T) {
	tests := []struct {
		reason string
		fault  func() (int, error)
		want   error
	}{
		{"an illegal answer", func() (int, error) { return 0, nil }, sticks.ErrIllegalMove},
		{"an error", func() (int, error) { return 1, expect.ErrBroken }, expect.ErrBroken},
		{"a panic", func() (int, error) { panic(expect.ErrBroken) }, expect.ErrBroken},
	}
	for _, tt := range tests {
		t.Run(tt.reason, func(t *testing.T) {
			got, err := arena.Audit(sticks.PlayerFunc(func(p sticks.Position) (int, error) {
				if p.Left == 3 && p.Turn == sticks.Player2 {
					return tt.fault()
				}
				return 1, nil
			}), upTo3, 100)
			expect.Error(t, err, tt.want, "Player 2 with 3 left under 1-3", "Audit(a player with %s at 3, upTo3, 100)", tt.reason)
			expect.Equal(t, got, []arena.Mistake{mistake(upTo3, 3, 1, 1, 2)}, "Audit(a player with %s at 3, upTo3, 100)", tt.reason)
		})
	}
}

func TestAuditRefusesBadValues(t *testing.T) {
	_, err := arena.Audit(nil, upTo3, 9)
	expect.Error(t, err, sticks.ErrInvalid, "nil player", "Audit(nil, upTo3, 9)")
	_, err = arena.Audit(smart, sticks.Rules{}, 9)
	expect.Error(t, err, sticks.ErrInvalid, "zero Rules", "Audit(smart, Rules{}, 9)")
	_, err = arena.Audit(smart, upTo3, 0)
	expect.Error(t, err, sticks.ErrInvalid, "", "Audit(smart, upTo3, 0)")
	_, err = arena.Audit(smart, upTo3, math.MaxInt)
	expect.Error(t, err, sticks.ErrTooLarge, "1048576", "Audit(smart, upTo3, math.MaxInt)")
	_, err = arena.Audit(always(1), upTo3, 1)
	expect.OK(t, err)
	_, err = arena.Audit(always(2), upTo3, 1)
	expect.Error(t, err, sticks.ErrIllegalMove, "1 left", "Audit(always(2), upTo3, 1)")
}

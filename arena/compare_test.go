package arena_test

import (
	"context"
	"runtime"
	"slices"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
)

// TestCompare has a player that goes down through every take from 9 to -1.
func TestCompare(t *testing.T) {
	const maxPile = 21
	asked := 0
	everything := sticks.PlayerFunc(func(sticks.Position) (int, error) { asked++; return 9 - asked%11, nil })
	for i, rules := range manyRules() {
		want := []sticks.Strategy{smart, smart, sticks.Random{}, sticks.Random{}, lopsided{}}[i%5]
		var wantMoves []sticks.Move
		wantAsked := 0
		for left, _ := rules.Bounds(); left <= maxPile; left++ {
			for _, turn := range []sticks.Seat{sticks.Player1, sticks.Player2} {
				from := sticks.Position{Rules: rules, Left: left, Turn: turn}
				chances, _ := want.Chances(from)
				for take := -1; take <= 9; take++ {
					if !slices.ContainsFunc(chances, func(c sticks.Chance) bool { return c.Take == take }) {
						wantMoves = append(wantMoves, sticks.Move{From: from, Take: take})
					}
				}
				wantAsked += 64
			}
		}
		asked = 0
		if got, err := arena.Compare(t.Context(), everything, want, rules, maxPile); err != nil || !slices.Equal(got, wantMoves) || asked != wantAsked {
			t.Fatalf("Compare(every take, %T, %v) = %v, %v after %d questions, want %v after %d", want, rules, got, err, asked, wantMoves, wantAsked)
		}
	}
}

func TestCompareCountsAChanceOfZeroAsNone(t *testing.T) {
	got, err := arena.Compare(t.Context(), always(2), zeroToo{always(1)}, upTo3, 2)
	expect.OK(t, err)
	expect.Equal(t, len(got), 4, "len(Compare(always(2), a want with no chance of 2, 1-3, 2))")
}

// zeroToo also states a chance of 0 for taking all that is left.
type zeroToo struct{ sticks.Strategy }

func (z zeroToo) Chances(p sticks.Position) ([]sticks.Chance, error) {
	chances, err := z.Strategy.Chances(p)
	return append(chances, sticks.Chance{Take: p.Left}), err
}

func TestCompareKeepsMovesOnAFault(t *testing.T) {
	hang := untilTestEnds(t)
	tests := []struct {
		reason string
		fault  func(cancel func()) error
		want   error
	}{
		{"an error", func(func()) error { return expect.ErrBroken }, expect.ErrBroken},
		{"a panic", func(func()) error { panic(expect.ErrBroken) }, expect.ErrBroken},
		{"an exit", func(func()) error { runtime.Goexit(); return nil }, nil},
		{"a hang", func(cancel func()) error { cancel(); hang(); return nil }, context.Canceled},
	}
	for _, tt := range tests {
		ctx, cancel := context.WithCancel(t.Context())
		got, err := arena.Compare(ctx, sticks.PlayerFunc(func(p sticks.Position) (int, error) {
			if p.Left == 3 && p.Turn == sticks.Player2 {
				return 1, tt.fault(cancel)
			}
			return 1, nil
		}), smart, upTo3, 100)
		cancel()
		expect.Error(t, err, tt.want, "Player 2 with 3 left under 1-3", "Compare(a player with %s at 3)", tt.reason)
		expect.Equal(t, got, []sticks.Move{{From: at(upTo3, 3), Take: 1}}, "Compare(a player with %s at 3)", tt.reason)
	}
}

func TestCompareErrors(t *testing.T) {
	expect.Equal(t, arena.SetMaxFound(t, 1000), 1<<22, "the limit on moves")
	asked := 0
	endless := sticks.PlayerFunc(func(sticks.Position) (int, error) { asked++; return 3 + asked, nil })
	tests := []struct {
		ctx     context.Context
		p       sticks.Player
		like    sticks.Strategy
		maxPile int
		want    error
		names   string
	}{
		{nil, smart, smart, 9, sticks.ErrInvalid, "nil context"},
		{t.Context(), nil, smart, 9, sticks.ErrInvalid, "nil player"},
		{t.Context(), smart, nil, 9, sticks.ErrInvalid, "nil player"},
		{t.Context(), smart, smart, 0, sticks.ErrInvalid, "0 sticks"},
		{t.Context(), smart, smart, 1<<20 + 1, sticks.ErrTooLarge, "1048576"},
		{t.Context(), smart, stated{{Take: 1, P: 0.5}}, 9, sticks.ErrInvalid, "add up"},
		{t.Context(), smart, always(2), 9, sticks.ErrIllegalMove, "1 left"},
		{t.Context(), endless, smart, 1 << 20, sticks.ErrTooLarge, "1000 moves"},
	}
	for _, tt := range tests {
		_, err := arena.Compare(tt.ctx, tt.p, tt.like, upTo3, tt.maxPile)
		expect.Error(t, err, tt.want, tt.names, "Compare(%T, %T, 1-3, %d)", tt.p, tt.like, tt.maxPile)
	}
}

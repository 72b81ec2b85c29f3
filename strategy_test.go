package sticks_test

import (
	"math"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
)

func TestWinningTake(t *testing.T) {
	for m := 1; m <= 20; m++ {
		for left, want := range minimax(sticks.UpTo(m), 200) {
			if want.Winner != sticks.Player1 {
				want.Take = 0
			}
			if take, ok := sticks.WinningTake(left, m); take != want.Take || ok != (want.Take > 0) {
				t.Fatalf("WinningTake(%d, %d) = %d, %v, want %d", left, m, take, ok, want.Take)
			}
		}
	}
}

func checkWinningTake[T int8 | uint8 | uint64](t *testing.T, left, max, want T) {
	t.Helper()
	if take, ok := sticks.WinningTake(left, max); take != want || ok != (want > 0) {
		t.Errorf("WinningTake[%T](%[1]d, %d) = %d, %v, want %d", left, max, take, ok, want)
	}
}

func TestWinningTakeAtTheEdges(t *testing.T) {
	checkWinningTake[uint8](t, 255, 255, 254)
	checkWinningTake[uint64](t, math.MaxUint64, math.MaxUint64, math.MaxUint64-1)
	for _, tt := range [][3]int8{{127, 127, 126}, {127, 125, 0}, {-128, 3, 0}, {0, 3, 0}, {4, 0, 0}, {4, -1, 0}} {
		checkWinningTake(t, tt[0], tt[1], tt[2])
	}
}

// stated is a strategy that states the same chances everywhere.
type stated []sticks.Chance

func (s stated) Choose(sticks.Position) (int, error)              { return s[0].Take, nil }
func (s stated) Chances(sticks.Position) ([]sticks.Chance, error) { return s, nil }

func TestMixChances(t *testing.T) {
	tests := []struct {
		reason string
		p      float64
		a, b   sticks.Strategy
		want   []sticks.Chance
	}{
		{"a has chance p", 0.25, always(3), always(1), stated{{1, 0.75}, {3, 0.25}}},
		{"a shared take adds up", 0.4, always(2), sticks.Random{}, stated{{1, 0.2}, {2, 0.6}, {3, 0.2}}},
		{"a never plays", 0, always(9), always(1), stated{{1, 1}}},
		{"b never plays", 1, always(1), always(9), stated{{1, 1}}},
	}
	for _, tt := range tests {
		t.Run(tt.reason, func(t *testing.T) {
			got, err := sticks.Mix(nil, tt.p, tt.a, tt.b).Chances(at(upTo3, 20))
			expect.OK(t, err)
			expect.Near(t, got, tt.want, 1e-15, "Mix(nil, %v, %v, %v).Chances(at(upTo3, 20))", tt.p, tt.a, tt.b)
		})
	}
}

func TestMixChoose(t *testing.T) {
	for _, tt := range []struct {
		p          float64
		pick, want int
	}{{0.25, 1<<28 - 1, 1}, {0.25, 1 << 28, 2}, {0, 0, 2}, {1, 1<<30 - 1, 1}} {
		src := &expect.Script{Picks: []int{tt.pick}}
		got, err := sticks.Mix(src, tt.p, always(1), always(2)).Choose(at(upTo3, 20))
		expect.OK(t, err)
		expect.Equal(t, got, tt.want, "Mix(pick %d, %v, always(1), always(2)).Choose", tt.pick, tt.p)
		expect.Equal(t, src.Bounds, []int{1 << 30}, "the bounds of Mix(%v).Choose's draws", tt.p)
	}
}

func TestInvalidMix(t *testing.T) {
	ok := always(1)
	for _, mix := range []sticks.Strategy{
		sticks.Mix(nil, -0.1, ok, ok), sticks.Mix(nil, 1.1, ok, ok), sticks.Mix(nil, math.NaN(), ok, ok),
		sticks.Mix(nil, 0.5, nil, ok), sticks.Mix(nil, 1, ok, nil),
		sticks.Mix(nil, 1, sticks.StrategyFunc(nil), ok), sticks.Mix(nil, 0, ok, sticks.StrategyFunc(nil)),
	} {
		checkRefuses(t, mix, at(upTo3, 20), sticks.ErrInvalid)
	}
}

func TestMixHidesNoFault(t *testing.T) {
	_, err := sticks.Mix(nil, 0.5, stated{{1, -0.1}, {2, 1.1}}, sticks.Random{}).Chances(at(upTo3, 20))
	expect.Error(t, err, sticks.ErrInvalid, "chance -0.1", "Mix(nil, 0.5, stated{{1, -0.1}, {2, 1.1}}, Random{}).Chances(at(upTo3, 20))")
}

func TestChancesLimit(t *testing.T) {
	full := at(sticks.UpTo(1<<20+1), 1<<20+1)
	chances, err := sticks.Random{}.Chances(full)
	expect.OK(t, err)
	expect.Equal(t, len(chances), 1<<20, "len(Random{}.Chances(%v))", full)
	_, err = sticks.Mix(nil, 0.5, sticks.Random{}, always(full.Left)).Chances(full)
	expect.Error(t, err, sticks.ErrTooLarge, "1048576", "Mix(nil, 0.5, Random{}, always(full.Left)).Chances(full)")
	_, err = sticks.Random{}.Chances(at(full.Rules, math.MaxInt))
	expect.Error(t, err, sticks.ErrTooLarge, "1048576", "Random{}.Chances(at(full.Rules, math.MaxInt))")
}

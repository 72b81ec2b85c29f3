package lab_test

import (
	"maps"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"
)

func TestDeal(t *testing.T) {
	tests := []struct {
		reason        string
		picks, bounds []int
		want          sticks.Position
	}{
		{"the least", []int{0, 0, 0}, []int{91, 2, 2}, sticks.Position{Rules: sticks.UpTo(2), Left: 10, Turn: sticks.Player1}},
		{"the most", []int{90, 8, 1}, []int{91, 9, 2}, sticks.Position{Rules: sticks.UpTo(10), Left: 100, Turn: sticks.Player2}},
		{"a bad pick of N", []int{91, 0}, []int{91, 2}, sticks.Position{}},
		{"a bad pick of M", []int{0, -5}, []int{91, 2}, sticks.Position{}},
	}
	for _, tt := range tests {
		t.Run(tt.reason, func(t *testing.T) {
			src := &expect.Script{Picks: tt.picks}
			expect.Equal(t, lab.Deal(src), tt.want, "Deal(picks %v)", tt.picks)
			expect.Equal(t, src.Bounds, tt.bounds, "the bounds of Deal(picks %v)", tt.picks)
		})
	}
}

// TestDeals takes Deal through every sequence of draws.
func TestDeals(t *testing.T) {
	want := map[sticks.Position]float64{}
	for i := range 91 * 10 * 2 {
		src := &expect.Script{Picks: []int{i / 20, i / 2 % 10, i % 2}}
		if p := lab.Deal(src); p != (sticks.Position{}) {
			want[p] += 1 / float64(src.Bounds[0]*src.Bounds[1]*src.Bounds[2])
		}
	}
	got := maps.Collect(lab.Deals())
	expect.Equal(t, got, want, "maps.Collect(Deals())")
	if p := lab.Deal(nil); got[p] == 0 {
		t.Errorf("Deal(nil) = %v, which is not among Deals", p)
	}
	for range lab.Deals() {
		break // an iterator that went on would panic
	}
}

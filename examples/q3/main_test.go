package main

import (
	"testing"

	"github.com/sticks/sticks"
)

func TestSmartPlayIsSmart(t *testing.T) {
	for m := 2; m <= 20; m++ {
		for n := 2; n <= 400; n++ {
			want, err := sticks.Smart{}.Choose(sticks.Position{Rules: sticks.UpTo(m), Left: n, Turn: sticks.Player2})
			if got := smartPlay(n, m); got != want || err != nil {
				t.Fatalf("smartPlay(%d, %d) = %d, and Smart chooses %d, %v", n, m, got, want, err)
			}
		}
	}
}

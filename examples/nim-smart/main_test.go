package main

import (
	"testing"

	"github.com/sticks/sticks"
)

func TestSmartPlayIsSmart(t *testing.T) {
	for n := 1; n <= 400; n++ {
		want, err := sticks.Smart{}.Choose(sticks.Position{Rules: sticks.UpTo(3), Left: n, Turn: sticks.Player2})
		if got := smartPlay(n, 3); got != want || err != nil {
			t.Fatalf("smartPlay(%d, 3) = %d, and Smart chooses %d, %v", n, got, want, err)
		}
	}
}

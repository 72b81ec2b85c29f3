package main

import (
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

func TestSimplePlayIsSimple(t *testing.T) {
	ours := lab.NewCRand(1)
	simple := sticks.Simple{Source: lab.NewCRand(1)}
	for n := 2; n <= 400; n++ {
		want, err := simple.Choose(sticks.Position{Rules: sticks.UpTo(3), Left: n, Turn: sticks.Player2})
		if got := simplePlay(ours, n, 3); got != want || err != nil {
			t.Fatalf("simplePlay(%d, 3) = %d, and Simple chooses %d, %v", n, got, want, err)
		}
	}
}

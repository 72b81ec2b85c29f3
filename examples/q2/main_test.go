package main

import (
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

func TestRandomPlayIsRandom(t *testing.T) {
	ours, theirs := lab.NewCRand(1), lab.NewCRand(1)
	for m := 2; m <= 20; m++ {
		for n := 2; n <= 400; n++ {
			want, err := sticks.Random{Source: theirs}.Choose(sticks.Position{Rules: sticks.UpTo(m), Left: n, Turn: sticks.Player2})
			if got := randomPlay(ours, n, m); got != want || err != nil {
				t.Fatalf("randomPlay(%d, %d) = %d, and Random chooses %d, %v", n, m, got, want, err)
			}
		}
	}
}

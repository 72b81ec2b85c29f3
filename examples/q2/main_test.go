package main

import (
	"strings"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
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

func TestHumanPlayIsHuman(t *testing.T) {
	const typed = "0\nx\n9\n5\n4\n3\n2\n1\n"
	for m := 2; m <= 6; m++ {
		for n := 2; n <= 10; n++ {
			p := sticks.Position{Rules: sticks.UpTo(m), Left: n, Turn: sticks.Player1}
			var ours, theirs strings.Builder
			got, gotErr := humanPlay(lab.Lab7{In: strings.NewReader(typed), Out: &ours}).Choose(p)
			want, wantErr := lab.Lab7{In: strings.NewReader(typed), Out: &theirs}.Human().Choose(p)
			expect.OK(t, gotErr)
			expect.OK(t, wantErr)
			expect.Equal(t, got, want, "the take of humanPlay at %v", p)
			expect.Equal(t, ours.String(), theirs.String(), "the output of humanPlay at %v", p)
		}
	}
}

package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

// Among the answers are bad ones, ones that take the last stick, and too few.
func TestPlayGameIsPlay(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for seed := range uint32(500) {
		typed := fmt.Sprintln(10+r.IntN(10), 3)
		for range 15 {
			typed += fmt.Sprintln(r.IntN(5))
		}
		var got, want strings.Builder
		gotErr := playGame(lab.Lab7{In: strings.NewReader(typed), Out: &got}, lab.NewCRand(seed))

		console := lab.Lab7{In: strings.NewReader(typed), Out: &want}
		game, wantErr := console.AskGame(sticks.Toss(lab.NewCRand(seed)))
		if wantErr == nil {
			_, wantErr = console.Play(game, console.Human(), console.Human())
		}
		if got.String() != want.String() || fmt.Sprint(gotErr) != fmt.Sprint(wantErr) {
			t.Fatalf("on %q, playGame gave %v after\n%s\nand Lab7.Play %v after\n%s", typed, gotErr, &got, wantErr, &want)
		}
	}
}

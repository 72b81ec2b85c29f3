package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

func TestPlayGame(t *testing.T) {
	tests := []struct {
		reason string
		seed   uint32
		typed  string
		want   string // what is typed is not shown, so a prompt runs on into the next line
	}{
		{
			reason: "whoever is left with one stick loses",
			seed:   1,
			typed:  "10\n3\n3\n3\n3\n",
			want: `Number of sticks (>= 10): Maximum sticks to pick up (2 to 3): Player #1: How many sticks to pick (1 to 3): 7 sticks remaining.
Player #2: How many sticks to pick (1 to 3): 4 sticks remaining.
Player #1: How many sticks to pick (1 to 3): 1 sticks remaining.
Player #2 loses.
`,
		},
		{
			reason: "a take of more than M is refused",
			seed:   1,
			typed:  "10\n3\n4\n3\n3\n3\n",
			want: `Number of sticks (>= 10): Maximum sticks to pick up (2 to 3): Player #1: How many sticks to pick (1 to 3): Player #1: You can only pick (1 to 3) sticks!
Player #1: How many sticks to pick (1 to 3): 7 sticks remaining.
Player #2: How many sticks to pick (1 to 3): 4 sticks remaining.
Player #1: How many sticks to pick (1 to 3): 1 sticks remaining.
Player #2 loses.
`,
		},
	}
	for _, tt := range tests {
		*seed = tt.seed
		var out strings.Builder
		if err := playGame(strings.NewReader(tt.typed), &out); err != nil {
			t.Errorf("%s: %v", tt.reason, err)
		}
		if diff := cmp.Diff(tt.want, out.String()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", tt.reason, diff)
		}
	}
}

// playGame must write what the ready-made loop does. Among the answers are bad ones,
// ones that take the last stick, and too few.
func TestPlayGameIsPlay(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for *seed = range uint32(500) {
		typed := fmt.Sprintln(10+r.IntN(10), 3)
		for range 15 {
			typed += fmt.Sprintln(r.IntN(5))
		}
		var got, want strings.Builder
		gotErr := playGame(strings.NewReader(typed), &got)

		console := lab.Lab7{In: strings.NewReader(typed), Out: &want}
		game, wantErr := console.AskGame(sticks.Toss(lab.NewCRand(*seed)))
		if wantErr == nil {
			_, wantErr = console.Play(game, console.Human(), console.Human())
		}
		if got.String() != want.String() || fmt.Sprint(gotErr) != fmt.Sprint(wantErr) {
			t.Fatalf("on %q, playGame gave %v after\n%s\nand Lab7.Play %v after\n%s", typed, gotErr, &got, wantErr, &want)
		}
	}
}

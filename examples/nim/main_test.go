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

func TestPlayNim(t *testing.T) {
	tests := []struct {
		reason string
		sticks int
		typed  string
		want   string // what is typed is not shown, so a prompt runs on into the next line
	}{
		{
			reason: "whoever takes the last stick loses",
			sticks: 5,
			typed:  "3\n1\n1\n",
			want: `|||||
Player 1, enter a number of sticks (1-3): ___||
Player 2, enter a number of sticks (1-3): ___|_
Player 1, enter a number of sticks (1-3): _____
Player 2 wins!
`,
		},
		{
			reason: "a take of 4 is asked for again",
			sticks: 4,
			typed:  "4\n3\n1\n",
			want: `||||
Player 1, enter a number of sticks (1-3): Player 1, enter a number of sticks (1-3): ___|
Player 2, enter a number of sticks (1-3): ____
Player 1 wins!
`,
		},
	}
	for _, tt := range tests {
		*numSticks = tt.sticks
		var out strings.Builder
		if err := playNim(strings.NewReader(tt.typed), &out); err != nil {
			t.Errorf("%s: %v", tt.reason, err)
		}
		if diff := cmp.Diff(tt.want, out.String()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", tt.reason, diff)
		}
	}
}

func TestRemoveSticks(t *testing.T) {
	tests := []struct {
		reason string
		row    string
		n      int
		side   sticks.Seat
		want   string
	}{
		{"side 1 is the left", "|||||", 2, 1, "__|||"},
		{"side 2 is the right", "|||||", 2, 2, "|||__"},
		{"the left end has moved", "__|||_", 1, 1, "___||_"},
		{"the right end has moved", "_||||__", 3, 2, "_|_____"},
		{"the last stick, from the left", "__|__", 1, 1, "_____"},
		{"the whole row, from the right", "|||", 3, 2, "___"},
	}
	for _, tt := range tests {
		if got := removeSticks(tt.row, tt.n, tt.side); got != tt.want {
			t.Errorf("%s: removeSticks(%q, %d, %d) = %q, want %q", tt.reason, tt.row, tt.n, tt.side, got, tt.want)
		}
	}
}

// playNim must write what the ready-made loop does. Among the answers are bad ones,
// ones past the end of the row, and too few.
func TestPlayNimIsPlay(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		*numSticks = 1 + r.IntN(20)
		typed := ""
		for range 15 {
			typed += fmt.Sprintln(r.IntN(5))
		}
		var got, want strings.Builder
		gotErr := playNim(strings.NewReader(typed), &got)

		console := lab.Lab21{In: strings.NewReader(typed), Out: &want}
		game, wantErr := sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: *numSticks, Turn: sticks.Player1})
		if wantErr == nil {
			_, wantErr = console.Play(game, console.Human(), console.Human())
		}
		if got.String() != want.String() || fmt.Sprint(gotErr) != fmt.Sprint(wantErr) {
			t.Fatalf("on %q, playNim gave %v after\n%s\nand Lab21.Play %v after\n%s", typed, gotErr, &got, wantErr, &want)
		}
	}
}

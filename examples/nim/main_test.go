package main

import (
	"strings"
	"testing"

	"github.com/sticks/sticks"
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
		if got := out.String(); got != tt.want {
			t.Errorf("%s\ngot:\n%s\nwant:\n%s", tt.reason, got, tt.want)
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

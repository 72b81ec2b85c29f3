package main

import (
	"strings"
	"testing"
)

func TestPlayNim(t *testing.T) {
	tests := []struct {
		reason string
		sticks int
		typed  string
		want   string // what is typed is not shown, so a prompt runs on into the next line
	}{
		{
			reason: "after your slip it leaves 5, and then 1",
			sticks: 10,
			typed:  "3\n1\n1\n",
			want: `||||||||||
Player 1, enter a number of sticks (1-3): ___|||||||
Player 2, enter a number of sticks (1-3): 2
___|||||__
Player 1, enter a number of sticks (1-3): ____||||__
Player 2, enter a number of sticks (1-3): 3
____|_____
Player 1, enter a number of sticks (1-3): __________
Player 2 wins!
`,
		},
		{
			reason: "from a lost row it takes one",
			sticks: 6,
			typed:  "1\n3\n",
			want: `||||||
Player 1, enter a number of sticks (1-3): _|||||
Player 2, enter a number of sticks (1-3): 1
_||||_
Player 1, enter a number of sticks (1-3): ____|_
Player 2, enter a number of sticks (1-3): 1
______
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

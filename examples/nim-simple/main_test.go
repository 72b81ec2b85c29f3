package main

import (
	"strings"
	"testing"

	"github.com/sticks/sticks/lab"
)

func TestPlayNim(t *testing.T) {
	tests := []struct {
		reason string
		sticks int
		seed   uint32
		typed  string
		want   string // what is typed is not shown, so a prompt runs on into the next line
	}{
		{
			reason: "the computer leaves one stick when it can",
			sticks: 5,
			seed:   1,
			typed:  "1\n1\n",
			want: `|||||
Player 1, enter a number of sticks (1-3): _||||
Player 2, enter a number of sticks (1-3): 3
_|___
Player 1, enter a number of sticks (1-3): _____
Player 2 wins!
`,
		},
		{
			reason: "otherwise its take comes from the seed",
			sticks: 8,
			seed:   1,
			typed:  "1\n3\n",
			want: `||||||||
Player 1, enter a number of sticks (1-3): _|||||||
Player 2, enter a number of sticks (1-3): 3
_||||___
Player 1, enter a number of sticks (1-3): ____|___
Player 2, enter a number of sticks (1-3): 1
________
Player 1 wins!
`,
		},
	}
	for _, tt := range tests {
		*numSticks = tt.sticks
		generator = lab.NewCRand(tt.seed)
		var out strings.Builder
		if err := playNim(strings.NewReader(tt.typed), &out); err != nil {
			t.Errorf("%s: %v", tt.reason, err)
		}
		if got := out.String(); got != tt.want {
			t.Errorf("%s\ngot:\n%s\nwant:\n%s", tt.reason, got, tt.want)
		}
	}
}

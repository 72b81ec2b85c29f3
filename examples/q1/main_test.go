package main

import (
	"strings"
	"testing"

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
		generator = lab.NewCRand(tt.seed)
		var out strings.Builder
		if err := playGame(strings.NewReader(tt.typed), &out); err != nil {
			t.Errorf("%s: %v", tt.reason, err)
		}
		if got := out.String(); got != tt.want {
			t.Errorf("%s\ngot:\n%s\nwant:\n%s", tt.reason, got, tt.want)
		}
	}
}

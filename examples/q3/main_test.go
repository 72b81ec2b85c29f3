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
			reason: "the computer starts, and wins",
			seed:   123,
			typed:  "10\n3\n3\n3\n",
			want: `Number of sticks (>= 10): Maximum sticks to pick up (2 to 3): Player #2: How many sticks to pick (1 to 3): 1
9 sticks remaining.
Player #1: How many sticks to pick (1 to 3): 6 sticks remaining.
Player #2: How many sticks to pick (1 to 3): 1
5 sticks remaining.
Player #1: How many sticks to pick (1 to 3): 2 sticks remaining.
Player #2: How many sticks to pick (1 to 3): 1
1 sticks remaining.
Player #1 loses.
`,
		},
		{
			reason: "from a lost pile it takes one",
			seed:   1,
			typed:  "10\n3\n1\n3\n3\n",
			want: `Number of sticks (>= 10): Maximum sticks to pick up (2 to 3): Player #1: How many sticks to pick (1 to 3): 9 sticks remaining.
Player #2: How many sticks to pick (1 to 3): 1
8 sticks remaining.
Player #1: How many sticks to pick (1 to 3): 5 sticks remaining.
Player #2: How many sticks to pick (1 to 3): 1
4 sticks remaining.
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

package main

import (
	"strings"
	"testing"
)

func TestSimulate(t *testing.T) {
	tests := []struct {
		reason string
		typed  string
		want   string // what is typed is not shown, so a prompt runs on into the next line
	}{
		{
			reason: "the handout's first run",
			typed:  "1000\n1\n",
			want: `Number of trials: Enter seed: Percentage win of smart player: 99.900%
`,
		},
		{
			reason: "its last",
			typed:  "10000\n456\n",
			want: `Number of trials: Enter seed: Percentage win of smart player: 99.780%
`,
		},
		{
			reason: "there must be a trial",
			typed:  "0\n1\n1\n",
			want: `Number of trials: Please enter a whole number of 1 or more.
Number of trials: Enter seed: Percentage win of smart player: 100.000%
`,
		},
	}
	for _, tt := range tests {
		var out strings.Builder
		if err := simulate(strings.NewReader(tt.typed), &out); err != nil {
			t.Errorf("%s: %v", tt.reason, err)
		}
		if got := out.String(); got != tt.want {
			t.Errorf("%s\ngot:\n%s\nwant:\n%s", tt.reason, got, tt.want)
		}
	}
}

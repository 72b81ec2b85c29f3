package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/lab"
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
		if diff := cmp.Diff(tt.want, out.String()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", tt.reason, diff)
		}
	}
}

// simulate must give the figure of the ready-made deal and series.
func TestSimulateIsSeries(t *testing.T) {
	for seed := range uint32(10) {
		src := lab.NewCRand(seed)
		series := arena.Series{Games: 10_000, Deal: lab.Deal, Source: src}
		result, err := series.Play(t.Context(), sticks.Random{Source: src}, sticks.Smart{})
		if err != nil {
			t.Fatal(err)
		}
		want := fmt.Sprintf(" %.3f%%\n", 100*result.Rate(sticks.Player2))

		var out strings.Builder
		err = simulate(strings.NewReader(fmt.Sprintln(series.Games, seed)), &out)
		if err != nil || !strings.HasSuffix(out.String(), want) {
			t.Errorf("with seed %d, simulate wrote %q, %v, want it to end in %q", seed, &out, err, want)
		}
	}
}

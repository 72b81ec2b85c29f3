package judge

import (
	"slices"
	"testing"
)

const askFor10 = "Number of sticks (>= 10): Maximum sticks to pick up (2 to 3): "

// FuzzOutput checks that an output with no fault is one that the script allows, and
// that any fault has an excerpt.
func FuzzOutput(f *testing.F) {
	const one, two = "Player #1: How many sticks to pick (1 to 3): ", "Player #2: How many sticks to pick (1 to 3): "
	const nimOne, nimTwo = "Player 1, enter a number of sticks (1-3): ", "Player 2, enter a number of sticks (1-3): "
	tests := []struct {
		script Script
		sound  []string
	}{
		{Script{Second: Smart, N: 10, M: 3, Turns: [][]int{{3}, {3}}}, []string{
			askFor10 + two + "1\n9 sticks remaining.\n" + one + "6 sticks remaining.\n" + two + "1\n5 sticks remaining.\n" + one + "2 sticks remaining.\n" + two + "1\n1 sticks remaining.\nPlayer #1 loses.\n",
			askFor10 + one + "7 sticks remaining.\n" + two + "2\n5 sticks remaining.\n" + one + "2 sticks remaining.\n" + two + "1\n1 sticks remaining.\nPlayer #1 loses.\n",
		}},
		{Script{N: 10, M: 3, Turns: [][]int{{4, 3}, {3}, {3}}}, []string{
			askFor10 + one + "Player #1: You can only pick (1 to 3) sticks!\n" + one + "7 sticks remaining.\n" + two + "4 sticks remaining.\n" + one + "1 sticks remaining.\nPlayer #2 loses.\n",
			askFor10 + two + "Player #2: You can only pick (1 to 3) sticks!\n" + two + "7 sticks remaining.\n" + one + "4 sticks remaining.\n" + two + "1 sticks remaining.\nPlayer #1 loses.\n",
		}},
		{Script{Lab21: true, N: 4, M: 3, Turns: [][]int{{3}}}, []string{"||||\n" + nimOne + "___|\n" + nimTwo + "____\nPlayer 1 wins!\n"}},
	}
	for _, tt := range tests {
		for _, output := range tt.sound {
			f.Add(output)
		}
	}
	f.Add("Number of trials: Enter seed: Percentage win of smart player: 99.800%\n")
	f.Add("-1 \xff_ |-é 1.5.s\x1b[2J")
	f.Add("")
	f.Fuzz(func(t *testing.T, output string) {
		var transcripts []Transcript
		for _, tt := range tests {
			g := Play(tt.script, output, false)
			if sound := slices.Contains(tt.sound, output); sound != (g.Faults == nil) {
				t.Fatalf("Play(%v, %q) finds %v, but sound is %v", tt.script, output, g.Faults, sound)
			}
			transcripts = append(transcripts, g.Transcript, Play(tt.script, output, true).Transcript)
		}
		transcripts = append(transcripts, Play(Script{Second: Random, N: 10, M: 3}, output, false).Transcript, Simulate(1, 1, output, false).Transcript, Simulate(1, 1, output, true).Transcript)
		for _, tr := range transcripts {
			for _, f := range append(tr.Faults, Fault{At: tr.Early()}) {
				tr.Excerpt(f.At) // which would panic at a place outside the output
			}
		}
	})
}

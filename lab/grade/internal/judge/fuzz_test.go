package judge

import (
	"slices"
	"strings"
	"testing"
)

const askFor10 = "Number of sticks (>= 10): Maximum sticks to pick up (2 to 3): "

// The handouts' lines in short: <1> is a prompt, <!1> a refusal, and r ends a count.
var (
	lab7Lines = strings.NewReplacer(
		"<1>", "Player #1: How many sticks to pick (1 to 3): ",
		"<2>", "Player #2: How many sticks to pick (1 to 3): ",
		"<!1>", "Player #1: You can only pick (1 to 3) sticks!\n",
		"<!2>", "Player #2: You can only pick (1 to 3) sticks!\n",
		"r\n", " sticks remaining.\n",
	)
	lab21Lines = strings.NewReplacer(
		"<1>", "Player 1, enter a number of sticks (1-3): ",
		"<2>", "Player 2, enter a number of sticks (1-3): ",
	)
)

func lab7Output(short string) string { return askFor10 + lab7Lines.Replace(short) }

// FuzzOutput checks that an output with no fault is one that the script allows, and
// that any fault has an excerpt.
func FuzzOutput(f *testing.F) {
	tests := []struct {
		script Script
		sound  []string
	}{
		{Script{Second: Smart, N: 10, M: 3, Turns: [][]int{{3}, {3}}}, []string{
			lab7Output("<2>1\n9r\n<1>6r\n<2>1\n5r\n<1>2r\n<2>1\n1r\nPlayer #1 loses.\n"),
			lab7Output("<1>7r\n<2>2\n5r\n<1>2r\n<2>1\n1r\nPlayer #1 loses.\n"),
		}},
		{Script{N: 10, M: 3, Turns: [][]int{{4, 3}, {3}, {3}}}, []string{
			lab7Output("<1><!1><1>7r\n<2>4r\n<1>1r\nPlayer #2 loses.\n"),
			lab7Output("<2><!2><2>7r\n<1>4r\n<2>1r\nPlayer #1 loses.\n"),
		}},
		{Script{Lab21: true, N: 4, M: 3, Turns: [][]int{{3}}}, []string{
			lab21Lines.Replace("||||\n<1>___|\n<2>____\nPlayer 1 wins!\n"),
		}},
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
		transcripts := []Transcript{
			Play(Script{Second: Random, N: 10, M: 3}, output, false).Transcript,
			Simulate(1, 1, output, false).Transcript,
			Simulate(1, 1, output, true).Transcript,
		}
		for _, tt := range tests {
			g := Play(tt.script, output, false)
			if sound := slices.Contains(tt.sound, output); sound != (g.Faults == nil) {
				t.Fatalf("Play(%v, %q) finds %v, but sound is %v", tt.script, output, g.Faults, sound)
			}
			transcripts = append(transcripts, g.Transcript, Play(tt.script, output, true).Transcript)
		}
		for _, tr := range transcripts {
			for _, f := range append(tr.Faults, Fault{At: tr.Early()}) {
				tr.Excerpt(f.At) // which would panic at a place outside the output
			}
		}
	})
}

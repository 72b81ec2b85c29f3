package grade

import (
	"slices"
	"strings"
	"testing"
)

const askFor10 = "Number of sticks (>= 10): Maximum sticks to pick up (2 to 3): "

// FuzzOutput checks that the reader loses no byte, and that an output with no
// fault is one that the script allows.
func FuzzOutput(f *testing.F) {
	const one, two = "Player #1: How many sticks to pick (1 to 3): ", "Player #2: How many sticks to pick (1 to 3): "
	const nimOne, nimTwo = "Player 1, enter a number of sticks (1-3): ", "Player 2, enter a number of sticks (1-3): "
	refuse := game(Q1, 10, 3, 3, 3, 3)
	refuse.turns[0] = []int{4, 3}
	tests := []struct {
		script script
		sound  []string
	}{
		{game(Q3, 10, 3, 3, 3), []string{
			askFor10 + two + "1\n9 sticks remaining.\n" + one + "6 sticks remaining.\n" + two + "1\n5 sticks remaining.\n" + one + "2 sticks remaining.\n" + two + "1\n1 sticks remaining.\nPlayer #1 loses.\n",
			askFor10 + one + "7 sticks remaining.\n" + two + "2\n5 sticks remaining.\n" + one + "2 sticks remaining.\n" + two + "1\n1 sticks remaining.\nPlayer #1 loses.\n",
		}},
		{refuse, []string{
			askFor10 + one + "Player #1: You can only pick (1 to 3) sticks!\n" + one + "7 sticks remaining.\n" + two + "4 sticks remaining.\n" + one + "1 sticks remaining.\nPlayer #2 loses.\n",
			askFor10 + two + "Player #2: You can only pick (1 to 3) sticks!\n" + two + "7 sticks remaining.\n" + one + "4 sticks remaining.\n" + two + "1 sticks remaining.\nPlayer #1 loses.\n",
		}},
		{game(Nim, 4, 3, 3), []string{"||||\n" + nimOne + "___|\n" + nimTwo + "____\nPlayer 1 wins!\n"}},
	}
	for _, tt := range tests {
		for _, output := range tt.sound {
			f.Add(output)
		}
	}
	f.Add("Number of trials: Enter seed: Percentage win of smart player: 99.800%\n")
	f.Add("-1 \xff_ |-é 1.5.s\x1b[2J")
	f.Fuzz(func(t *testing.T, output string) {
		for q, book := range phrasebooks() {
			var joined strings.Builder
			for _, m := range book.read(output) {
				joined.WriteString(m.text)
			}
			if joined.String() != output {
				t.Fatalf("%s: read(%q) joins to %q", q, output, &joined)
			}
		}
		for _, tt := range tests {
			faults := newReplay(tt.script, run{output: output}).faults
			if sound := slices.Contains(tt.sound, output); sound != (faults == nil) {
				t.Fatalf("%s: newReplay(%q) finds %v, but sound is %v", tt.script.question, output, faults, sound)
			}
		}
		for _, s := range []script{refuse, game(Q2, 10, 3), {question: Q4, trials: 1, seed: 1}} {
			for _, r := range []run{{output: output}, {output: output, err: errFlood}} {
				var fs findings
				for _, f := range newReplay(s, r).faults {
					fs.add(f, r) // which would panic at a place outside the output
				}
			}
		}
	})
}

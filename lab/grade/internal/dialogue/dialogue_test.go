package dialogue

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
)

// describe returns the messages of output in short. A ? marks one that waits for an answer.
func describe(output string) string {
	var parts []string
	for _, m := range Read(output) {
		text := map[Kind]string{
			Number:  m.Text,
			Name:    "name",
			Range:   fmt.Sprintf("%d..%d", m.N, m.Hi),
			AtLeast: fmt.Sprintf("%d..", m.N),
			Echo:    fmt.Sprint("echo ", m.N),
			Took:    fmt.Sprint("took ", m.N),
			Row:     m.Text,
			Wins:    "wins",
			Loses:   "loses",
		}[m.Kind]
		if m.Player != "" {
			text += "(" + m.Player + ")"
		}
		if m.Typed > 0 {
			text += "?"
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, ", ")
}

func TestRead(t *testing.T) {
	tests := []struct{ reason, output, want string }{
		{"a prompt", "Player #1: How many (1 to 3): ", "name(1), 1..3(1)?"},
		{"a refusal asks nothing", "Only 1-3!", "1..3"},
		{"bounds after the mark", "How many? (1...3) ", "1..3?"},
		{"a choice is no range", "Type 1 or 2", "1, 2"},
		{"nor are two sentences", "It left 1. 2 went", "1, 2"},
		{"but this is", "between 1 and 3", "1..3"},
		{"a range of takes starts low", "from 5 to 9", "5, 9"},
		{"and does not fall", "2 to 1", "2, 1"},
		{"a lower bound", "Sticks (>= 10): ", "10..?"},
		{"the computer's answer", "Take (1-3): 2\n7 left", "1..3?, echo 2, 7"},
		{"a count after a prompt", "Take (1-3): 7 left", "1..3?, 7"},
		{"a take in words", "It picks 2", "took 2"},
		{"a prompt with no bounds", "Your move: ", "?"},
		{"a label is no prompt", "Left: 7\n", "7"},
		{"a minus sign", "-2 left", "-2"},
		{"a dash in a name", "Player-2", "name(2)"},
		{"a fraction", "99.8%", "99.8"},
		{"a colour", "\x1b[1;32m7\x1b[0m", "7"},
		{"a row", "_ _ | | |\n", "__|||"},
		{"a short run is a border", "| Nim |", ""},
		{"a verdict", "Player two has lost.", "name(2), loses(2)"},
		{"names after their verdicts", "Winner - player 2, loser - player 1", "wins(2), name(2), loses(1), name(1)"},
		{"a name stays in its sentence", "Bye, player 1. You win!", "name(1), wins(you)"},
		{"a name in another word", "Jugador 2 (1 a 3): ", "name(2), 1..3(2)?"},
		{"which is none if it counts to 3", "Round 2 (1-3): Round 3\n", "2, 1..3?, 3"},
	}
	for _, tt := range tests {
		expect.Equal(t, describe(tt.output), tt.want, "%s: Read(%q)", tt.reason, tt.output)
	}
}

func TestCountLabels(t *testing.T) {
	tests := []struct {
		reason, output string
		want           [][]string
	}{
		{"it falls", "pile 9\npile 7\npile 7\n", [][]string{{"pile#"}}},
		{"a plural makes no difference", "9 sticks\n1 stick\n", [][]string{{"#tick"}}},
		{"it starts above the pile", "fuel 11\nfuel 7\n", [][]string{nil}},
		{"it starts low enough to be a take", "take 3\ntake 1\n", [][]string{nil}},
		{"it rises", "pile 9\npile 5\npile 6\n", [][]string{nil}},
		{"it stays", "pile 9\npile 9\n", [][]string{nil}},
		{"its words come first", "12 left\npile 9\npile 7\n", [][]string{{"#left"}, {"#left", "pile#"}, {"pile#"}}},
	}
	for _, tt := range tests {
		expect.Equal(t, CountLabels(Read(tt.output), 10, 3), tt.want, "%s: the labels", tt.reason)
	}
}

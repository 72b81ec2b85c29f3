package judge

import (
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
)

func TestAnswersAreDueAtPromptsOnlyInTheHandoutsText(t *testing.T) {
	s := Script{N: 10, M: 3, Turns: [][]int{{4, 3}, {3}, {3}}}
	output := handoutWording.print(s, 1, "")
	var numbers []int
	g := Play(s, output, false)
	for _, answer := range g.Used() {
		numbers = append(numbers, answer.Number)
		if before := output[:answer.After]; !strings.HasSuffix(before, "): ") {
			t.Errorf("%d is due after %q, want after a prompt", answer.Number, before)
		}
	}
	expect.Equal(t, numbers, []int{10, 3, 4, 3, 3, 3}, "the answers that were used")

	g = Play(s, wording{"count": "{N} sticks left.\n"}.print(s, 1, ""), false)
	expect.Equal(t, g.Used(), []Answer{{10, 0}, {3, 0}, {4, 0}, {3, 0}, {3, 0}, {3, 0}}, "the answers with other text")
}

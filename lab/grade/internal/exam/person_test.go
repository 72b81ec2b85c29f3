package exam

import (
	"io"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade/internal/judge"
)

func TestPerson(t *testing.T) {
	tests := []struct {
		reason string
		writes []string
		typed  string
		leaves bool
	}{
		{"no prompt yet", []string{"N"}, "", false},
		{"the first prompt", []string{"N", ": "}, "10\n", false},
		{"all of the output", []string{"N: ", "ok\nM: ", "bye\n"}, "10\n3\n", true},
		{"other output", []string{"N: ", "no\nM: "}, "10\n", true},
		{"CRLF, in two pieces", []string{"N: ", "ok\r", "\nM: "}, "10\n3\n", false},
	}
	for _, tt := range tests {
		var keys strings.Builder
		hasLeft := false
		p := &person{
			keys:     &keys,
			answers:  []judge.Answer{{Number: 10, After: len("N: ")}, {Number: 3, After: len("N: ok\nM: ")}},
			expected: "N: ok\nM: bye\n",
			leave:    func() { hasLeft = true },
		}
		for _, text := range tt.writes {
			_, err := io.WriteString(p, text)
			expect.OK(t, err)
		}
		expect.Equal(t, keys.String(), tt.typed, "%s: what is typed", tt.reason)
		expect.Equal(t, hasLeft, tt.leaves, "%s: whether the person leaves", tt.reason)
	}
}

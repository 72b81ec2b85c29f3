package judge

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sticks/sticks/lab/grade/internal/dialogue"
)

// A program may finish its work and then ask a question of its own, such as "Play
// again?". The spare answers are not meant for that, so nothing after it is judged.

// ownQuestions returns the offsets at which such questions end. isLastWord says which
// messages may finish the work.
func ownQuestions(output string, messages []dialogue.Message, isLastWord func(dialogue.Message) bool) []int {
	// The rules at the start may read like a verdict, so the first is not enough.
	const most = 10
	var ends []int
	tried := 0
	for i, m := range messages {
		if !isLastWord(m) {
			continue
		}
		end := nextQuestion(output, m.At, messages[i+1:])
		if end > 0 && isNew(output[:m.At], output[m.At:end]) {
			ends = append(ends, end)
		}
		tried++
		if tried == most {
			break
		}
	}
	return slices.Compact(ends)
}

// nextQuestion returns the end of the first question after the offset, or 0.
func nextQuestion(output string, at int, messages []dialogue.Message) int {
	end := 0
	if i := strings.IndexByte(output[at:], '?'); i >= 0 {
		end = at + i + 1
	}
	// A colon on the same line is more likely that of "Winner: player 1".
	later := after(endOfLine(output, at), messages)
	i := slices.IndexFunc(later, func(m dialogue.Message) bool { return m.Typed > 0 })
	switch {
	case i < 0:
		return end
	case end == 0:
		return later[i].Typed
	}
	return min(end, later[i].Typed)
}

// isNew reports whether the last sentence of text is not in the earlier output, whatever
// its numbers. If it is there, the program is only playing on.
func isNew(earlier, text string) bool {
	text = strings.TrimSpace(text)
	sentence := strings.TrimSpace(text[strings.LastIndexAny(text, ".!\n")+1:])
	return !strings.Contains(withoutDigits(earlier), withoutDigits(sentence))
}

func withoutDigits(text string) string {
	return strings.Join(strings.FieldsFunc(text, unicode.IsDigit), "")
}

// endOfLine returns the offset of the first line break from at on, or the end of text.
func endOfLine(text string, at int) int {
	rest, _, _ := strings.Cut(text[at:], "\n")
	return at + len(rest)
}

package dialogue

import (
	"slices"
	"strconv"
	"strings"
)

// promptMarks are the characters that may end a prompt.
const promptMarks = ":?>"

// A reader turns tokens into messages.
type reader struct {
	output string
	tokens
	messages []Message
	sentence int    // the number of the current one
	subject  string // the latest of subjects in this sentence
}

// add adds m, which starts at t.
func (r *reader) add(t token, m Message) {
	m.At = t.at
	m.Sentence = r.sentence
	r.messages = append(r.messages, m)
}

// read adds the message that starts at token i, if any, and returns its last token.
func (r *reader) read(i int) (last int) {
	t := r.tokens[i]
	switch {
	case t.class == numeral:
		return r.readNumber(i)
	case t.class == bars:
		r.readRow(t)
	case t.class == word:
		r.readWord(i)
	case t.isOneOf(".!\n"):
		r.sentence++
		r.subject = ""
	case t.isOneOf(promptMarks) && r.endsPrompt(i):
		r.add(t, Message{Kind: Ask, Typed: r.typedAfter(i)})
	}
	return i
}

func (r *reader) readRow(t token) {
	const shortest = 4 // a shorter run is a border, or part of a name
	row := strings.ReplaceAll(t.text, " ", "")
	if len(row) >= shortest {
		r.add(t, Message{Kind: Row, Text: row, N: strings.Count(row, "|")})
	}
}

func (r *reader) readWord(i int) {
	t := r.tokens[i]
	if kind, ok := outcomes[t.text]; ok {
		r.add(t, Message{Kind: kind, Player: r.subject})
	}
	if n, ok := playerNumbers[t.text]; ok && r.get(i-1).text == "player" {
		r.add(t, Message{Kind: Name, Player: n})
	}
	if subject, ok := subjects[t.text]; ok {
		r.subject = subject
	}
}

// endsPrompt reports whether the mark at token i may be the end of a prompt.
func (r *reader) endsPrompt(i int) bool {
	next := r.get(i + 1)
	if next.isOneOf("=(" + promptMarks) {
		return false
	}
	if r.tokens[i].class != ':' {
		return true
	}
	afterName := r.get(i-1).class == numeral                          // Player 1:
	beforeFigure := next.class == numeral && r.get(i+2).class != word // Sticks left: 7
	return !afterName && !beforeFigure
}

// readNumber is read, for a numeral.
func (r *reader) readNumber(i int) (last int) {
	t := r.tokens[i]
	n, err := strconv.Atoi(t.text)
	m := Message{Kind: Number, Text: t.text, N: n}
	before := r.get(i - 1)
	if before.isOneOf("#-") { // Player #1, Player-1
		before = r.get(i - 2)
	}
	afterGreaterEqual := before.class == '=' && r.get(i-2).class == '>'
	hi, hiToken, isRange := r.upperBound(i, n)

	last = i
	switch {
	case err != nil: // a fraction, or too many digits
	case strings.HasSuffix(before.text, "player") || before.text == "p":
		m.Kind = Name
		m.Player = t.text
	case isRange:
		m.Kind = Range
		m.Hi = hi
		m.Typed, last = r.promptEnd(i, hiToken)
	case before.class == '≥' || afterGreaterEqual:
		m.Kind = AtLeast
		m.Typed, last = r.promptEnd(i, i)
	case r.followsPrompt(i) && r.get(i+1).class != word:
		m.Kind = Echo
	case slices.Contains(takeWords, before.text):
		m.Kind = Took
	default:
		m.Label = r.label(i)
		if before.class == word {
			m.before = before.text
		}
	}
	r.add(t, m)
	return last
}

// upperBound reports whether the number lo at token i starts a range of takes. If
// so, it returns the other end, and the index of its token.
func (r *reader) upperBound(i, lo int) (hi, hiToken int, ok bool) {
	const (
		largestLo = 2 // that of the range for M
		mostLinks = 3 // as in 1...3
	)
	links := 0
	for links < mostLinks && slices.Contains(rangeWords, r.get(i+1+links).text) {
		links++
	}
	if links == 0 || lo > largestLo || r.isList(i, links) {
		return 0, 0, false
	}
	hiToken = i + 1 + links
	hi, err := strconv.Atoi(r.get(hiToken).text)
	return hi, hiToken, err == nil && hi >= lo
}

// isList reports whether the links after the number at token i only set it beside the
// next number, as in "1 or 2", or where one sentence ends in it and another begins.
func (r *reader) isList(i, links int) bool {
	switch r.get(i + 1).text {
	case "and", "or":
		return r.get(i-1).text != "between"
	case ".":
		return links == 1
	}
	return false
}

// promptEnd returns where the answer is typed to a prompt whose bounds are the tokens
// from first to last, and the last token to be read with it. If the bounds are in
// no prompt, it returns 0, last.
func (r *reader) promptEnd(first, last int) (typed, end int) {
	i := last + 1
	for r.get(i).class == word || r.get(i).isOneOf(")],") {
		i++
	}
	if r.get(i).isOneOf(promptMarks) { // How many (1-3)?
		for r.get(i + 1).isOneOf(promptMarks) {
			i++
		}
		return r.typedAfter(i), i
	}
	if r.get(last+1).isOneOf(")]") && r.get(first-2).isOneOf(":?") { // How many? (1-3)
		return r.typedAfter(last + 1), last + 1
	}
	return 0, last
}

// typedAfter returns where an answer shows, after a prompt that ends in token i.
func (r *reader) typedAfter(i int) int {
	if next := r.get(i + 1); next.class == '\n' {
		return next.end
	}
	return skip(r.output, r.tokens[i].end, func(c rune) bool { return c == ' ' })
}

// followsPrompt reports whether token i is just where the answer to a range goes.
func (r *reader) followsPrompt(i int) bool {
	if len(r.messages) == 0 {
		return false
	}
	latest := r.messages[len(r.messages)-1]
	return latest.Kind == Range && latest.Typed >= r.get(i-1).end
}

// label returns the words on both sides of the number at token i. If none follows it,
// those before it may be across a mark, as in "left: 7". The label leaves out every
// s, so that a plural makes no difference.
func (r *reader) label(i int) string {
	first, last := i, i
	for r.get(last+1).class == word && r.get(last+1).text != "player" {
		last++
	}
	if last == i && r.get(i-1).isOneOf(":=>-") {
		first--
	}
	for r.get(first-1).class == word {
		first--
	}
	label := make([]byte, 0, 32)
	for _, t := range r.tokens[first : last+1] {
		if t.class == word {
			label = append(label, t.text...)
		} else {
			label = append(label, '#')
		}
	}
	return string(slices.DeleteFunc(label, func(c byte) bool { return c == 's' }))
}

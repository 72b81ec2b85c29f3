// Package dialogue reads what a game of sticks prints, in whatever words.
//
// It knows no sentence of the handouts. It picks out what any wording must keep:
// the numbers, and what each one is. Since answers are piped in and never echoed,
// a prompt runs on into the next line, and line breaks settle little.
package dialogue

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// A Kind is what a message says.
type Kind int

// The kinds, with the fields that each sets.
const (
	Number  Kind = iota // N and Label; a number that is none of the following
	Name                // Player
	Range               // N to Hi, the Player that it is for if any, and Typed if it is a prompt
	AtLeast             // N, and Typed if it is a prompt
	Ask                 // Typed; perhaps the end of a prompt that has no bounds
	Echo                // N; a number that stands alone after a prompt, as if typed
	Took                // N; as in "picks 2"
	Row                 // N sticks that stand
	Wins                // Player, or else You or Computer
	Loses               // the same
)

// The players that a verdict may name without a number.
const (
	You      = "you"
	Computer = "computer"
)

// A Message is one thing that an output says.
type Message struct {
	Kind   Kind
	At     int    // its offset in the output
	Text   string // of a number or a row
	N, Hi  int
	Player string // a number, as printed
	Label  string // the words around a number, which are alike each time that one line of code prints it
	Typed  int    // the offset at which a person would see the answer, or 0

	sentence int
	before   string // the word before a number
}

var (
	rangeWords = []string{"to", "through", "and", "or", "-", "–", "~", ".", "…", "a", "à", "bis"}
	takeWords  = []string{"takes", "took", "picks", "picked", "removes", "removed", "chooses", "chose"}
	numberOf   = map[string]string{"one": "1", "two": "2"}
	subjects   = map[string]string{"you": You, "human": You, "user": You, "computer": Computer, "cpu": Computer, "ai": Computer, "i": Computer, "smart": Computer, "random": Computer}
	outcomes   = map[string]Kind{
		"win": Wins, "wins": Wins, "won": Wins, "winner": Wins, "victory": Wins, "victorious": Wins, "champion": Wins,
		"lose": Loses, "loses": Loses, "lost": Loses, "loser": Loses, "loose": Loses, "looses": Loses, "looser": Loses, "defeated": Loses,
	}
)

// Read returns the messages of output, in order.
func Read(output string) []Message {
	r := reader{output: output, tokens: tokenize(output), messages: make([]Message, 0, len(output)/20)}
	for i := 0; i < len(r.tokens); i++ {
		i = r.read(i)
	}
	learnNames(r.messages)
	return attachNames(r.messages)
}

type reader struct {
	output string
	tokens
	messages []Message
	sentence int
	subject  string // the latest of subjects in this sentence
}

func (r *reader) add(t token, m Message) {
	m.At, m.sentence = t.at, r.sentence
	r.messages = append(r.messages, m)
}

// read adds the message that starts at token i, if any, and returns its last token.
func (r *reader) read(i int) int {
	switch t := r.tokens[i]; t.class {
	case numeral:
		return r.readNumber(i)
	case bars:
		// A shorter run is a border, or part of a name.
		if row := strings.ReplaceAll(t.text, " ", ""); len(row) > 3 {
			r.add(t, Message{Kind: Row, Text: row, N: strings.Count(row, "|")})
		}
	case word:
		if kind, ok := outcomes[t.text]; ok {
			r.add(t, Message{Kind: kind, Player: r.subject})
		} else if n, ok := numberOf[t.text]; ok && r.get(i-1).text == "player" {
			r.add(t, Message{Kind: Name, Player: n})
		}
		r.subject = cmp.Or(subjects[t.text], r.subject)
	case '.', '!', '\n':
		r.sentence, r.subject = r.sentence+1, ""
	case ':', '?', '>':
		// A colon also follows a name, and comes before a figure.
		next := r.get(i + 1)
		isLabel := t.class == ':' && (r.get(i-1).class == numeral || next.class == numeral && r.get(i+2).class != word)
		if !isLabel && !next.isOneOf("=(:?>") {
			r.add(t, Message{Kind: Ask, Typed: r.typedAfter(i)})
		}
	}
	return i
}

func (r *reader) readNumber(i int) (last int) {
	t := r.tokens[i]
	n, err := strconv.Atoi(t.text)
	m := Message{Kind: Number, Text: t.text, N: n}
	before := r.get(i - 1)
	if before.isOneOf("#-") {
		before = r.get(i - 2)
	}
	hi, end := r.upperBound(i, n)
	switch last = i; {
	case err != nil:
	case strings.HasSuffix(before.text, "player") || before.text == "p":
		m.Kind, m.Player = Name, t.text
	case end > i:
		m.Kind, m.Hi = Range, hi
		m.Typed, last = r.promptEnd(i, end)
	case before.class == '≥' || before.class == '=' && r.get(i-2).class == '>':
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

// upperBound returns the other end of a range of takes that starts at token i with
// lo, and the index of that token, or else 0, 0.
func (r *reader) upperBound(i, lo int) (hi, end int) {
	for end = i + 1; end < i+4 && slices.Contains(rangeWords, r.get(end).text); end++ {
	}
	link := r.get(i + 1).text
	isList := (link == "and" || link == "or") && r.get(i-1).text != "between" || link == "." && end == i+2
	if end == i+1 || lo > 2 || isList {
		return 0, 0
	}
	if hi, err := strconv.Atoi(r.get(end).text); err == nil && hi >= lo {
		return hi, end
	}
	return 0, 0
}

// promptEnd returns where the answer is typed to a prompt whose bounds are the tokens
// from first to last, and the last token to be read with it. If the bounds are in
// no prompt, it returns 0, last.
func (r *reader) promptEnd(first, last int) (typed, end int) {
	i := last + 1
	for r.get(i).class == word || r.get(i).isOneOf(")],") {
		i++
	}
	if r.get(i).isOneOf(":?>") {
		for r.get(i + 1).isOneOf(":?>") {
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
	n := len(r.messages)
	return n > 0 && r.messages[n-1].Kind == Range && r.messages[n-1].Typed >= r.get(i-1).end
}

// label returns the words that touch the number at token i or, if none does, those
// before its colon. It leaves out each s, so that a plural makes no difference.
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

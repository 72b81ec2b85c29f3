package grade

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A kind is what a message is for.
type kind int

const (
	end     kind = iota // there are no more messages
	unknown             // text that is none of the others
	askN
	askM
	prompt // for a take
	take   // the computer's, after its prompt
	refusal
	remaining
	row
	verdict
	askTrials
	askSeed
	percentage
)

// A message is a prompt or a line. On a pipe nothing is echoed, so a prompt and
// the message after it share a line.
type message struct {
	kind   kind
	values []string // its numbers and rows, in order
	at     int      // where its first token is in the output
	text   string   // up to the next message
}

// A token is a letter, a number or a row of sticks. Case is folded, and spacing
// and punctuation make no tokens.
type token struct {
	symbol     byte // a to z, or one of the following
	start, end int
}

const (
	plural    = 'S' // an s that ends a word
	foreign   = '?' // a letter outside a to z
	number    = '#'
	rowOfBars = '|'
)

// tokenize returns the tokens of text.
func tokenize(text string) []token {
	tokens := make([]token, 0, len(text))
	for i := 0; i < len(text); {
		c, size := utf8.DecodeRuneInString(text[i:])
		t := token{start: i, end: i + size}
		switch c = unicode.ToLower(c); {
		case digits(text[i:]) > 0 || isSign(text, i):
			t.symbol, t.end = number, t.end+digits(text[t.end:])
			if fraction, ok := strings.CutPrefix(text[t.end:], "."); ok && digits(fraction) > 0 {
				t.end += 1 + digits(fraction)
			}
		case c == '|' || c == '_':
			t.symbol, t.end = rowOfBars, len(text)-len(strings.TrimLeft(text[i:], "|_ "))
		case c == 's' && !startsWithLetter(text[t.end:]):
			t.symbol = plural
		case 'a' <= c && c <= 'z':
			t.symbol = byte(c)
		case unicode.IsLetter(c):
			t.symbol = foreign
		}
		if i = t.end; t.symbol != 0 {
			tokens = append(tokens, t)
		}
	}
	return tokens
}

// digits returns how many digits text starts with.
func digits(text string) int {
	n := 0
	for n < len(text) && '0' <= text[n] && text[n] <= '9' {
		n++
	}
	return n
}

func startsWithLetter(text string) bool {
	c, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(c)
}

// isSign reports whether text[i] is a minus sign, and not the dash of "1-3",
// "1 -3" or "Player-1".
func isSign(text string, i int) bool {
	if text[i] != '-' || digits(text[i+1:]) == 0 {
		return false
	}
	previous, _ := utf8.DecodeLastRuneInString(text[:i])
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text[:i], " "))
	return !unicode.IsLetter(previous) && !unicode.IsDigit(last)
}

// A phrase is the tokens of one kind of message.
type phrase struct {
	kind   kind
	tokens []token
}

// match returns how many of tokens are p, with any numbers and with or without
// plurals, or 0 if they do not start with it.
func (p phrase) match(tokens []token) int {
	n := 0
	is := func(symbol byte) bool { return n < len(tokens) && tokens[n].symbol == symbol }
	for _, want := range p.tokens {
		isS := want.symbol == 's' || want.symbol == plural
		if n > 0 && !isS && is(plural) {
			n++
		}
		switch {
		case is(want.symbol), isS && (is('s') || is(plural)):
			n++
		case want.symbol != plural:
			return 0
		}
	}
	return n
}

// A phrasebook is the phrases of one dialogue.
type phrasebook []phrase

// match returns the kind of message that tokens start with, and its length.
func (b phrasebook) match(tokens []token) (kind, int) {
	for _, p := range b {
		if n := p.match(tokens); n > 0 {
			return p.kind, n
		}
	}
	return unknown, 1
}

// read splits text into messages, whose texts joined are text again. The last
// is of the kind end, and has text only if there is no other.
func (b phrasebook) read(text string) []message {
	var messages []message
	last := end
	for tokens := tokenize(text); len(tokens) > 0; {
		k, n := b.match(tokens)
		if k == unknown && last == prompt && b.isTake(text, tokens) {
			k = take
		}
		if k != unknown || last != unknown {
			messages = append(messages, message{kind: k, at: tokens[0].start})
		}
		m := &messages[len(messages)-1]
		for _, t := range tokens[:n] {
			if t.symbol == number || t.symbol == rowOfBars {
				m.values = append(m.values, strings.ReplaceAll(text[t.start:t.end], " ", ""))
			}
		}
		last, tokens = k, tokens[n:]
	}
	messages = append(messages, message{kind: end, at: len(text)})
	for i, m := range slices.Backward(messages[1:]) {
		messages[i+1].text, text = text[m.at:], text[:m.at]
	}
	messages[0].text = text
	return messages
}

// isTake reports whether tokens start with a whole number that stands alone.
func (b phrasebook) isTake(text string, tokens []token) bool {
	if _, err := strconv.Atoi(text[tokens[0].start:tokens[0].end]); err != nil {
		return false
	}
	next, _ := b.match(tokens[1:])
	return len(tokens) == 1 || next != unknown || strings.Contains(text[tokens[0].end:tokens[1].start], "\n")
}

package dialogue

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is a word, a number, a row of sticks or one other character. Spaces and
// a terminal's escape sequences make no tokens.
type token struct {
	class   rune   // one of the following, or else the character itself
	text    string // a word is in lower case
	at, end int
}

const (
	none rune = -iota // before the first token, or after the last
	word
	numeral
	bars
)

type tokens []token

// get returns token i, or one of the class none.
func (ts tokens) get(i int) token {
	if i < 0 || i >= len(ts) {
		return token{}
	}
	return ts[i]
}

// isOneOf reports whether t is one of the characters.
func (t token) isOneOf(characters string) bool {
	return t.class > 0 && strings.ContainsRune(characters, t.class)
}

func tokenize(text string) tokens {
	ts := make(tokens, 0, len(text)/3)
	for i := 0; i < len(text); {
		c, size := utf8.DecodeRuneInString(text[i:])
		t := token{class: c, at: i, end: i + size}
		switch {
		case c != '\n' && unicode.IsSpace(c):
			t.class = none
		case strings.HasPrefix(text[i:], "\x1b["):
			t.class, t.end = none, min(skip(text, i+2, func(c rune) bool { return '0' <= c && c <= '?' })+1, len(text))
		case unicode.IsLetter(c):
			t.class, t.end = word, skip(text, i, unicode.IsLetter)
		case isDigit(c) || c == '-' && isSign(text, i, ts.get(len(ts)-1)):
			t.class, t.end = numeral, skip(text, t.end, isDigit)
			if strings.HasPrefix(text[t.end:], ".") && skip(text, t.end+1, isDigit) > t.end+1 {
				t.end = skip(text, t.end+1, isDigit)
			}
		case c == '|' || c == '_':
			t.class, t.end = bars, skip(text, i, func(c rune) bool { return c == '|' || c == '_' || c == ' ' })
		}
		if t.text, i = text[i:t.end], t.end; t.class == word {
			t.text = strings.ToLower(t.text)
		}
		if t.class != none {
			ts = append(ts, t)
		}
	}
	return ts
}

// skip returns the offset of the first character from i on that is not in the set.
func skip(text string, i int, in func(rune) bool) int {
	for n, c := range text[i:] {
		if !in(c) {
			return i + n
		}
	}
	return len(text)
}

func isDigit(c rune) bool { return '0' <= c && c <= '9' }

// isSign reports whether the dash at text[i] is a minus sign, unlike that of "1-3",
// "1 -3" or "Player-1".
func isSign(text string, i int, previous token) bool {
	return skip(text, i+1, isDigit) > i+1 && previous.class != numeral && !(previous.class == word && previous.end == i)
}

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

// tokenize returns the tokens of text, in order.
func tokenize(text string) tokens {
	all := make(tokens, 0, len(text)/3)
	var t token
	for next := 0; next < len(text); {
		at := next
		class, end := scan(text, at, t)
		next = end
		if class == none {
			continue
		}
		t = token{class: class, text: text[at:end], at: at, end: end}
		if class == word {
			t.text = strings.ToLower(t.text)
		}
		all = append(all, t)
	}
	return all
}

// scan returns the class and the end of the token that starts at text[at].
func scan(text string, at int, previous token) (class rune, end int) {
	const escape = "\x1b["
	c, size := utf8.DecodeRuneInString(text[at:])
	switch {
	case c != '\n' && unicode.IsSpace(c):
		return none, at + size
	case strings.HasPrefix(text[at:], escape):
		command := skip(text, at+len(escape), isEscapeParameter)
		return none, min(command+1, len(text))
	case unicode.IsLetter(c):
		return word, skip(text, at, unicode.IsLetter)
	case isDigit(c), c == '-' && isSign(text, at, previous):
		end = skip(text, at+size, isDigit)
		if strings.HasPrefix(text[end:], ".") && digitAt(text, end+1) {
			end = skip(text, end+1, isDigit)
		}
		return numeral, end
	case c == '|' || c == '_':
		return bars, skip(text, at, isInRow)
	}
	return c, at + size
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

func isDigit(c rune) bool           { return '0' <= c && c <= '9' }
func isEscapeParameter(c rune) bool { return '0' <= c && c <= '?' }
func isInRow(c rune) bool           { return c == '|' || c == '_' || c == ' ' }

func digitAt(text string, i int) bool { return i < len(text) && isDigit(rune(text[i])) }

// isSign reports whether the dash at text[i] is a minus sign, unlike that of "1-3",
// "1 -3" or "Player-1".
func isSign(text string, i int, previous token) bool {
	touchesWord := previous.class == word && previous.end == i
	return digitAt(text, i+1) && previous.class != numeral && !touchesWord
}

package sticks

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sticks/sticks/internal/ask"
	"github.com/sticks/sticks/internal/quote"
)

// String returns the text of [Rules.MarshalText], or "invalid rules".
func (r Rules) String() string {
	if !r.valid() {
		return "invalid rules"
	}
	v := r.variant
	text := fmt.Sprintf("%d-%d", v.min, r.max)
	if !v.isRange() {
		text = strings.Join(numerals(v.set.Takes), ",")
	}
	if r.LastWins() {
		text += " last-wins"
	}
	return text
}

// MarshalText writes a range as "1-3" and any other set as "1,3,4", followed
// by " last-wins" if whoever moves last wins. Invalid rules are an error.
func (r Rules) MarshalText() ([]byte, error) {
	if err := r.check(); err != nil {
		return nil, err
	}
	return []byte(r.String()), nil
}

// maxRulesText is the most bytes of rules that are read. The longest that
// MarshalText writes has 1.3 MB.
const maxRulesText = 1_500_000

// ParseRules reads rules as people type them: takes and ranges of takes
// ("1-3", "1..3", "1…3", "1 to 3"), separated by commas, semicolons, spaces, "or"
// or "and", perhaps in braces, and then perhaps an ending: "last-wins" or "normal",
// or "last-loses" or "misère". Case and spacing do not matter.
//
// It refuses what may mean two things: a lone number such as "3", which may be
// "1-3" or "3-3", and an ellipsis that goes on from a list, as in "1, 3, 5 … 99".
// It refuses more than 1.5 MB. An error wraps [ErrInvalid] or [ErrTooLarge].
func ParseRules(text string) (Rules, error) {
	var r Rules
	err := r.UnmarshalText([]byte(text[:min(len(text), maxRulesText+1)]))
	return r, err
}

// UnmarshalText sets r to what [ParseRules] reads. An error leaves r unchanged.
func (r *Rules) UnmarshalText(text []byte) error {
	if len(text) > maxRulesText {
		return fmt.Errorf("%w: rules of more than %d bytes", ErrTooLarge, maxRulesText)
	}
	words, lastWins := cutEnding(splitRules(string(text)))
	spans, err := parseSpans(words)
	if err != nil {
		return err
	}
	rules := union(spans)
	if err := rules.check(); err != nil {
		return err
	}
	if lastWins {
		rules = rules.WithLastWins()
	}
	*r = rules
	return nil
}

// punctuation gives each mark one spelling, and makes it a word of its own.
var punctuation = strings.NewReplacer(
	"-", " - ", "...", " … ", "…", " … ", "..", " .. ",
	"\u2010", " - ", "\u2011", " - ", "\u2013", " - ", "\u2014", " - ", "\u2212", " - ", // hyphens, dashes, minus
	",", " , ", ";", " , ", "{", " { ", "}", " } ", "_", " _ ",
)

func splitRules(text string) []string {
	text = strings.TrimPrefix(text, ask.ByteOrderMark)
	return strings.Fields(punctuation.Replace(strings.ToLower(text)))
}

// endings says of each ending, as words, whether moving last wins.
var endings = map[string]bool{
	"last wins": true, "last - wins": true, "last _ wins": true, "normal": true,
	"last loses": false, "last - loses": false, "last _ loses": false, "misere": false, "misère": false, "mise\u0300re": false,
}

// cutEnding returns words without the ending that they state, if any.
func cutEnding(words []string) (takes []string, lastWins bool) {
	for i := max(len(words)-3, 0); i < len(words); i++ {
		if lastWins, ok := endings[strings.Join(words[i:], " ")]; ok {
			if i > 0 && words[i-1] == "," {
				i--
			}
			return words[:i], lastWins
		}
	}
	return words, false
}

var errEllipsis = fmt.Errorf("%w: rules have an ellipsis in a list, want every take, or a range such as 5-99", ErrInvalid)

func parseSpans(words []string) ([]span, error) {
	if n := len(words); n >= 2 && words[0] == "{" && words[n-1] == "}" {
		words = words[1 : n-1]
	} else if n == 1 {
		if take, _, err := parseTake(words); err == nil && take > 1 {
			return nil, fmt.Errorf("%w: rules %[2]d are ambiguous, want 1-%[2]d for up to %[2]d or %[2]d-%[2]d for exactly %[2]d",
				ErrInvalid, take)
		}
	}
	var spans []span
	for len(words) > 0 {
		if len(spans) > 0 {
			words = skip(skip(words, ","), "or", "and")
		}
		lo, rest, err := parseTake(words)
		hi := lo
		if upper := skip(rest, "-", "..", "…", "to"); len(upper) < len(rest) {
			if n := len(spans); rest[0] == "…" && n > 0 && spans[n-1].lo == spans[n-1].hi {
				return nil, errEllipsis
			}
			hi, rest, err = parseTake(upper)
		}
		if err != nil {
			return nil, err
		}
		spans, words = append(spans, span{lo, hi}), rest
	}
	return spans, nil
}

// parseTake reads the number that words begin with. On an error, rest is nil.
func parseTake(words []string) (take int, rest []string, err error) {
	const want = "want a take, as in 1-3, 1,3,4 or 2-5 last-wins"
	if len(words) == 0 {
		return 0, nil, fmt.Errorf("%w: rules end early, %s", ErrInvalid, want)
	}
	word, rest := words[0], words[1:]
	if word == "…" || word == ".." {
		return 0, nil, errEllipsis
	}
	if word == "-" && len(rest) > 0 { // a negative take, which union refuses by name
		word, rest = word+rest[0], rest[1:]
	}
	take, err = ask.Number[int](word)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, nil, fmt.Errorf("%w: a take of %s does not fit in an int", ErrTooLarge, quote.Short(word))
	case err != nil:
		return 0, nil, fmt.Errorf("%w: rules have %q, %s", ErrInvalid, quote.Short(word), want)
	}
	return take, rest, nil
}

// skip returns words without the first, if that is one of optional.
func skip(words []string, optional ...string) []string {
	if len(words) > 0 && slices.Contains(optional, words[0]) {
		return words[1:]
	}
	return words
}

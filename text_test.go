package sticks_test

import (
	"errors"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
)

// spellings lists ways to type rules, by the one way that they are written.
// That is a stored format, so a key must never change.
var spellings = map[string][]string{
	"1-3": {
		" 1 - 3 ", "1–3", "1—3", "1\u22123", "1\u20103", "1\u20113", "1..3", "1 to 3", "1 TO 3", "3,1,2", "1, 2, 3", "1 2 3", "1;2;3", "{1,2,3}", "{ 1-3 }",
		"1, 2, or 3", "1 and 2 and 3", "1-2,2-3", "1-3,2", "+1-03", "\uFEFF1-3\r\n", "1\u00a0-\u00a03", "1-3 last-loses", "1-3 last loses",
		"1…3", "1 ... 3", "1-3 misere", "1-3 Misère", "1-3, mise\u0300re",
	},
	"1-3 last-wins":   {"1-3 normal", "1-3 LAST-WINS", "1-3 last wins", "1-3, last wins", "{1,2,3} last_wins"},
	"1,2,3,5":         {"1-3,5", "5 1 to 3"},
	"1,3,5,6,7":       {"1,3,5..7"},
	"1,2,5,6":         {"1…2, 5…6"},
	"1,3,4":           {"1, 3 or 4"},
	"1,3,4 last-wins": {"4 3 1 Last Wins"},
	"3-3":             {"{3}", "3,3"},
	"1-1":             {"1"},
	"2-2000000000":    {"2-1000000000,999-2000000000"},
}

var badRules = []struct {
	text  string
	want  error
	names string
}{
	{"3", sticks.ErrInvalid, "1-3 for up to 3 or 3-3"},
	{"2 last-wins", sticks.ErrInvalid, "ambiguous"},
	{"0", sticks.ErrInvalid, "take of 0"},
	{"0-3", sticks.ErrInvalid, "take of 0"},
	{"-1,3", sticks.ErrInvalid, "take of -1"},
	{"1,-3", sticks.ErrInvalid, "take of -3"},
	{"1-3-5", sticks.ErrInvalid, "take of -5"},
	{"3-1", sticks.ErrInvalid, "3, is above the largest, 1"},
	{"1-9,5-4", sticks.ErrInvalid, "5, is above the largest, 4"},
	{"", sticks.ErrInvalid, "no takes"},
	{"{}", sticks.ErrInvalid, "no takes"},
	{"last-wins", sticks.ErrInvalid, "no takes"},
	{"1-", sticks.ErrInvalid, "end early"},
	{"1,3,", sticks.ErrInvalid, "end early"},
	{"1,,3", sticks.ErrInvalid, `","`},
	{"{1,3", sticks.ErrInvalid, `"{"`},
	{"[1,3]", sticks.ErrInvalid, `"[1"`},
	{"1.5-3", sticks.ErrInvalid, `"1.5"`},
	{"1-\x1b[2j", sticks.ErrInvalid, `"\x1b[2j"`},
	{"1, 3, 5 … 99", sticks.ErrInvalid, "ellipsis"},
	{"1,3,5...99", sticks.ErrInvalid, "ellipsis"},
	{"1,2,...,10", sticks.ErrInvalid, "ellipsis"},
	{"1,2,..,10", sticks.ErrInvalid, "ellipsis"},
	{"1,2,…", sticks.ErrInvalid, "ellipsis"},
	{"1-3 misere normal", sticks.ErrInvalid, `"misere"`},
	{"x-3", sticks.ErrInvalid, `"x"`},
	{"1-3 last", sticks.ErrInvalid, `"last"`},
	{"1-3 last-wins last-loses", sticks.ErrInvalid, `"last"`},
	{"1,3-65538", sticks.ErrTooLarge, "65536 takes"},
	{"1,5-2000000000", sticks.ErrTooLarge, "65536 takes"},
	{"1,5-999999999999", sticks.ErrTooLarge, "take"},
	{"1-99999999999999999999", sticks.ErrTooLarge, "99999999999999999999"},
}

func TestRulesText(t *testing.T) {
	for want, texts := range spellings {
		for _, text := range append(texts, want) {
			t.Run(text, func(t *testing.T) {
				r := sticks.OneOf(7, 9).WithLastWins() // none of this may survive
				expect.OK(t, r.UnmarshalText([]byte(text)))
				got, err := r.MarshalText()
				expect.OK(t, err)
				expect.Equal(t, string(got), want, "MarshalText() after UnmarshalText(%q)", text)
			})
		}
	}
}

func TestBadRulesText(t *testing.T) {
	for _, tt := range badRules {
		t.Run(tt.text, func(t *testing.T) {
			r := upTo3
			expect.Error(t, r.UnmarshalText([]byte(tt.text)), tt.want, tt.names, "UnmarshalText(%q)", tt.text)
			expect.Equal(t, r, upTo3, "the Rules after UnmarshalText(%q)", tt.text)
		})
	}
	_, err := sticks.UpTo(0).MarshalText()
	expect.Error(t, err, sticks.ErrInvalid, "", "UpTo(0).MarshalText()")
}

// isOurs reports whether err wraps one of the package's errors.
func isOurs(err error) bool {
	return errors.Is(err, sticks.ErrInvalid) || errors.Is(err, sticks.ErrTooLarge) ||
		errors.Is(err, sticks.ErrIllegalMove) || errors.Is(err, sticks.ErrGameOver)
}

func FuzzRulesText(f *testing.F) {
	for _, texts := range spellings {
		for _, text := range texts {
			f.Add(text)
		}
	}
	for _, tt := range badRules {
		f.Add(tt.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var r, again sticks.Rules
		if err := r.UnmarshalText([]byte(text)); err != nil {
			if !isOurs(err) || r != (sticks.Rules{}) {
				t.Fatalf("UnmarshalText(%q) = %v, and left %v", text, err, r)
			}
			return
		}
		written, err := r.MarshalText()
		expect.OK(t, err)
		expect.OK(t, again.UnmarshalText(written))
		expect.Equal(t, again, r, "UnmarshalText(%q)", written)
		checkSolve(t, r, 40)
	})
}

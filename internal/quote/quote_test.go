package quote_test

import (
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/quote"
)

func TestLine(t *testing.T) {
	for text, want := range map[string]string{
		"café 2":             "café 2",
		`it's "a\b"`:         `it's "a\b"`,
		"\x1b[2J\r\n\t\x7f":  `\x1b[2J\r\n\t\x7f`,
		"\u009b\u2028\u202e": `\u009b\u2028\u202e`,
		"\x9b2J":             "\uFFFD2J",
	} {
		if got := quote.Line(text); got != want {
			t.Errorf("Line(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestWriteCSV(t *testing.T) {
	for text, want := range map[string]string{
		"a=1": "a=1", "a,b": `"a,b"`, "=1+1": "'=1+1", "+1": "'+1", "-x": "'-x", "@a": "'@a", " =1": "' =1", "\t=1": `\t=1`,
	} {
		var got strings.Builder
		if err := quote.WriteCSV(&got, [][]string{{text}}); err != nil || got.String() != want+"\n" {
			t.Errorf("WriteCSV(%q) wrote %q, %v, want %q", text, got.String(), err, want)
		}
	}
	if err := quote.WriteCSV(nil, [][]string{{"a"}}); err == nil {
		t.Error("WriteCSV(nil) returned no error")
	}
}

func TestArgument(t *testing.T) {
	for text, want := range map[string]string{
		"Zoë/a.b:q1=x":    "Zoë/a.b:q1=x",
		"":                `""`,
		"O'Neil & (b);*":  `"O'Neil & (b);*"`,
		"$`\\!%\"“\n\xff": `"?????????"`,
	} {
		if got := quote.Argument(text); got != want {
			t.Errorf("Argument(%q) = %s, want %s", text, got, want)
		}
	}
}

func TestClip(t *testing.T) {
	for text, want := range map[string]string{"abcd": "abcd", "abcde": "abcd...", "abcé": "abc..."} {
		if got := quote.Clip(text, 4); got != want {
			t.Errorf("Clip(%q, 4) = %q, want %q", text, got, want)
		}
	}
}

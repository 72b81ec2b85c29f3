// Package quote keeps other people's text as text: on a terminal, in a
// spreadsheet and in an error.
package quote

import (
	"encoding/csv"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Line returns text with a Go escape in place of each character that could
// command a terminal, break the line or reorder it, and with U+FFFD in place of
// each byte that is not UTF-8.
func Line(text string) string {
	var b strings.Builder
	for _, c := range text {
		if unicode.In(c, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			b.WriteString(strings.Trim(strconv.QuoteRune(c), "'"))
		} else {
			b.WriteRune(c)
		}
	}
	return b.String()
}

// WriteCSV writes rows with each cell as [Line] gives it, after an apostrophe
// if a spreadsheet could take it for a formula.
func WriteCSV(w io.Writer, rows [][]string) error {
	if w == nil {
		return errors.New("nil writer")
	}
	cells := make([][]string, len(rows))
	for i, row := range rows {
		for _, text := range row {
			if text = Line(text); strings.IndexAny(strings.TrimSpace(text), "=+-@") == 0 {
				text = "'" + text
			}
			cells[i] = append(cells[i], text)
		}
	}
	return csv.NewWriter(w).WriteAll(cells)
}

// Clip returns text if it has at most n bytes, and otherwise the characters
// that fit in n, and "...".
func Clip(text string, n int) string {
	if len(text) <= n {
		return text
	}
	for n > 0 && !utf8.RuneStart(text[n]) {
		n--
	}
	return text[:n] + "..."
}

// Short returns as much of some input as an error may quote.
func Short[T string | []byte](text T) string {
	const most = 40
	return Clip(string(text[:min(len(text), most+1)]), most)
}

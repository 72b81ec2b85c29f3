// Package quote keeps other people's text as text: on a terminal, in a
// spreadsheet, in a command and in an error.
package quote

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Line returns text with a Go escape in place of each character that could
// command a terminal, break the line or reorder it, and with U+FFFD in place of
// each byte that is not UTF-8.
func Line(text string) string {
	var b strings.Builder
	for _, c := range text {
		if isUnsafe(c) {
			b.WriteString(strings.Trim(strconv.QuoteRune(c), "'"))
		} else {
			b.WriteRune(c)
		}
	}
	return b.String()
}

func isUnsafe(c rune) bool {
	return unicode.In(c, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

var errNilWriter = errors.New("nil writer")

// WriteJSON writes the JSON text, with an escape for each character in its strings
// that [Line] would escape.
func WriteJSON(w io.Writer, text string) error {
	if w == nil {
		return errNilWriter
	}
	var b []byte
	for _, c := range text {
		if c > '~' && isUnsafe(c) { // JSON has escaped those below
			b = fmt.Appendf(b, `\u%04x`, c)
		} else {
			b = utf8.AppendRune(b, c)
		}
	}
	_, err := w.Write(b)
	return err
}

// formula matches the start of one, in a cell or after a semicolon, at which the
// spreadsheets of many countries split a line.
var formula = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|;)([\pZ"]*[-=+@])`) })

// Cell returns text as [Line] gives it, with an apostrophe before whatever a spreadsheet
// could take for a formula.
func Cell(text string) string { return formula().ReplaceAllString(Line(text), "$1'$2") }

// WriteCSV writes rows with each cell as [Cell] gives it.
func WriteCSV(w io.Writer, rows [][]string) error {
	cells := make([][]string, len(rows))
	for i, row := range rows {
		for _, text := range row {
			cells[i] = append(cells[i], Cell(text))
		}
	}
	return WriteRows(w, cells)
}

// WriteRows writes CSV of cells that the caller has made safe.
func WriteRows(w io.Writer, rows [][]string) error {
	if w == nil {
		return errNilWriter
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// Inert returns text with a ? for each character that sh, cmd or PowerShell could act on
// even between double quotes. They share no way to escape those.
func Inert(text string) string {
	return strings.Map(func(c rune) rune {
		if isUnsafe(c) || c == utf8.RuneError || strings.ContainsRune("$`\\!%\"“”„", c) {
			return '?'
		}
		return c
	}, text)
}

// Argument returns text, as [Inert] gives it, as one argument of a command for any of those shells.
func Argument(text string) string {
	needsQuotes := func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !strings.ContainsRune("_./:=-", c)
	}
	if text == "" || strings.ContainsFunc(text, needsQuotes) {
		return `"` + Inert(text) + `"`
	}
	return text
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

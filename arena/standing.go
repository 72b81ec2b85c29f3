package arena

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/sticks/sticks/internal/quote"
)

// A Table is the outcome of a [League], best first. A tie in wins goes to fewer
// forfeits, and then to the order in which the entrants were given.
type Table []Standing

// A Standing is how one entrant did.
type Standing struct {
	Name                  string
	Games, Wins, Forfeits int64

	// Fault is the cause of the first forfeit, or nil. For an entrant that
	// overran the move limit, it is the overrun.
	Fault error

	_ struct{}
}

// Rate returns the share of its games that the entrant won, or 0 if it had none.
func (s Standing) Rate() float64 { return rate(s.Wins, s.Games) }

// Interval returns the 95% Wilson interval around Rate. It is only a guide: the
// formula assumes independent games, and a league's games share their deals.
func (s Standing) Interval() (lo, hi float64) { return wilson(s.Wins, s.Games) }

func (s Standing) faultText() string {
	if s.Fault == nil {
		return ""
	}
	return fmt.Sprint(s.Fault)
}

// String returns the table in aligned columns, and then a line for each fault.
// White space in a name or a fault becomes one space, and any other control
// character an escape.
func (t Table) String() string {
	var b strings.Builder
	w := tabwriter.NewWriter(&b, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "rank\tname\tgames\twins\trate\t95% interval\tforfeits")
	for i, s := range t {
		lo, hi := s.Interval()
		fmt.Fprintf(w, "%d\t%s\t%d\t%d\t%.2f%%\t%.2f%% to %.2f%%\t%d\n",
			i+1, oneLine(s.Name), s.Games, s.Wins, 100*s.Rate(), 100*lo, 100*hi, s.Forfeits)
	}
	w.Flush() // to a Builder, which cannot fail
	for _, s := range t {
		if s.Fault != nil {
			fmt.Fprintln(&b, oneLine(fmt.Sprintf("%s: %v", s.Name, s.Fault)))
		}
	}
	return b.String()
}

// oneLine keeps text from an entrant from breaking the table's rows or columns,
// or commanding a terminal.
func oneLine(text string) string { return quote.Line(strings.Join(strings.Fields(text), " ")) }

// WriteCSV writes the header rank,name,games,wins,rate,low,high,forfeits,fault and
// a row for each standing. The rate and the ends of its interval are from 0 to 1.
// Control characters are escaped, and a cell that a spreadsheet could take for a
// formula gets an apostrophe before it.
func (t Table) WriteCSV(w io.Writer) error {
	rows := [][]string{{"rank", "name", "games", "wins", "rate", "low", "high", "forfeits", "fault"}}
	share := func(x float64) string { return fmt.Sprintf("%.6f", x) }
	for i, s := range t {
		lo, hi := s.Interval()
		rows = append(rows, []string{
			fmt.Sprint(i + 1), s.Name, fmt.Sprint(s.Games), fmt.Sprint(s.Wins),
			share(s.Rate()), share(lo), share(hi),
			fmt.Sprint(s.Forfeits), s.faultText(),
		})
	}
	return quote.WriteCSV(w, rows)
}

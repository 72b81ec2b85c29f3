package arena_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
)

func TestTableString(t *testing.T) {
	table := arena.Table{
		{Name: "Zoë", Games: 20, Wins: 20},
		{Name: "a\tlong\nname", Games: 20, Forfeits: 3, Fault: errors.New("two\nlines")},
	}
	const want = `rank  name         games  wins  rate     95% interval       forfeits
1     Zoë          20     20    100.00%  83.89% to 100.00%  0
2     a long name  20     0     0.00%    0.00% to 16.11%    3
a long name: two lines
`
	expect.Equal(t, table.String(), want, "%#v.String()", table)
}

var hostile = arena.Table{
	{Name: "=1+1", Games: 4, Wins: 3},
	{Name: "a\x1b[2J", Games: 4, Forfeits: 1, Fault: errors.New("=x\x1b[2J, y")},
}

func TestTableStringKeepsTextAsText(t *testing.T) {
	if got := hostile.String(); strings.Contains(got, "\x1b") || !strings.HasSuffix(got, `a\x1b[2J: =x\x1b[2J, y`+"\n") {
		t.Errorf("String() with escape sequences = %q, want them shown", got)
	}
}

func TestTableWriteCSV(t *testing.T) {
	const want = `rank,name,games,wins,rate,low,high,forfeits,fault
1,'=1+1,4,3,0.750000,0.300642,0.954413,0,
2,a\x1b[2J,4,0,0.000000,0.000000,0.489891,1,"'=x\x1b[2J, y"
`
	var got strings.Builder
	expect.OK(t, hostile.WriteCSV(&got))
	expect.Equal(t, got.String(), want, "WriteCSV of %#v", hostile)
	expect.Error(t, hostile.WriteCSV(&expect.Writer{}), expect.ErrBroken, "", "WriteCSV(a broken writer)")
}

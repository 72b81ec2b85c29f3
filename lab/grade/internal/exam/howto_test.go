package exam

import (
	"testing"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

func TestHowToOnWindows(t *testing.T) {
	defer func(was bool) { onWindows = was }(onWindows)
	onWindows = true
	r := run{job: job{input: "3\n2\n1\n1\n1\n1\n", sticks: 10}}
	expect.Equal(t, pythonHowTo("py", toolchain.Description{}).run(r, "run"),
		"run, typing these answers one a line (3 2, and then 4 ones):\n"+
			`py -c "import nim; nim.play_nim(10)" 10`, "the advice for Python")
	c := exam{built: new(toolchain.Program)}
	expect.Equal(t, c.defaultHowTo().runSeeds(5),
		"run this for each seed from 1 to 5, typing 10000 and then the seed:\n.\\a.exe", "the advice for C")
}

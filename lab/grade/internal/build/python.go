package build

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sticks/sticks/lab/grade/internal/proc"
)

// Python is run with $PYTHON, or else python3. Its program is always nim.py.
var Python = &Language{name: "Python 3", variable: "PYTHON", command: "python3", prepare: preparePython, compile: compilePython}

//go:embed embed/driver.py
var driver string

func (t *Tool) python(args ...string) []string { return slices.Concat(t.words, args) }

func preparePython(ctx context.Context, t *Tool) (proc.Run, error) {
	return run(ctx, t.dir, compileLimit, t.python("-I", "-c", "import ast"))
}

func compilePython(ctx context.Context, p *Program, _ map[string][]byte) (proc.Run, error) {
	p.command = func(s Setup) proc.Command {
		args := p.tool.python("-B", "-u", "-c", driver, p.dir, strconv.Itoa(s.Sticks))
		return proc.Command{Args: proc.Limited(args, proc.MaxFiles), Env: []string{"PYTHONIOENCODING=utf-8", "PYTHONHASHSEED=0"}}
	}
	r, err := run(ctx, p.dir, compileLimit, p.tool.python("-I", "-m", "py_compile", p.file))
	p.Took = r.Took
	return r, err
}

// A Description is what a Python program says of itself in a run with no sticks,
// whose input is a call of remove_sticks on each line, such as "_||| 2 1".
type Description struct {
	Game      string // the name of the function that plays
	Trimmed   bool   // statements that ask for input or exit are left out of the import
	HasRemove bool
	Results   []string // of the calls, as Python shows them
}

// NoGame is the Game of a program that has no function to play.
const NoGame = "-"

// ReadDescription reads the output of that run. If it failed, the result is zero.
func ReadDescription(output string) (d Description) {
	if _, err := fmt.Sscan(output, &d.Game, &d.Trimmed, &d.HasRemove); err != nil {
		return Description{}
	}
	lines := strings.Split(output, "\n")
	d.Results = lines[1:max(len(lines)-1, 1)]
	return d
}

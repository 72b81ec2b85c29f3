package toolchain

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sticks/sticks/lab/grade/internal/proc"
)

// Python is run with $PYTHON, or else the first usual command that works. Its
// program is always nim.py.
var Python = &Language{
	toolName: "Python 3",
	variable: "PYTHON",
	usual:    []string{"python3", "python", "py"},
	prepare:  preparePython,
	compile:  compilePython,

	pathVariables:   []string{"PYTHONPATH", "LD_LIBRARY_PATH"},
	listsInstalled:  []string{"-c", `from sysconfig import get_path; print(get_path("stdlib"), get_path("purelib"), sep="\n")`},
	listsSearchPath: []string{"-c", `import sys; print(*sys.path, sep="\n")`},
}

//go:embed embed/driver.py
var driver string

func (t *Tool) python(args ...string) []string { return slices.Concat(t.words, args) }

func preparePython(ctx context.Context, t *Tool) (proc.Run, error) {
	return t.runCompiler(ctx, t.dir, compileLimit, t.python("-I", "-c", "import importlib.machinery"))
}

// compilePython only checks the syntax. The module py_compile would take three times as long.
func compilePython(ctx context.Context, p *Program, _ Sources) (proc.Run, error) {
	const check = `import sys; sys.tracebacklimit = 0; compile(open("nim.py", "rb").read(), "nim.py", "exec")`
	r, err := p.tool.runCompiler(ctx, p.dir, compileLimit, p.tool.python("-I", "-c", check))
	p.Took = r.Took
	p.command = p.commandPython
	return r, err
}

func (p *Program) commandPython(s Setup) proc.Command {
	args := p.tool.python("-B", "-u", "-c", driver, p.dir, strconv.Itoa(s.Sticks))
	return proc.Command{
		Args: proc.Limited(args, proc.MaxFiles),
		// In the plain C locale, Python 3.6 can write only ASCII to a file.
		Env: []string{"LC_ALL=C.UTF-8", "PYTHONIOENCODING=utf-8", "PYTHONHASHSEED=0"},
	}
}

// A Description is what a run with no sticks says of a Python program. Each line of
// that run's input is a call of remove_sticks, such as "_||| 2 1".
type Description struct {
	Game      string   // the name of the function that plays
	Trimmed   bool     // the import skipped statements that read input or exit
	HasRemove bool     // it defines remove_sticks
	Results   []string // of the calls, as Python shows them

	// DoubtfulLine is the first that was then skipped too, for an exception other than a NameError
	// or an exit, or 0. There is no telling whether the earlier skipping caused that exception.
	DoubtfulLine int
}

// NoGame is the Game of a program that has no function to play.
const NoGame = "-"

// ReadDescription reads the output of that run. If it failed, the result is zero.
func ReadDescription(output string) Description {
	var d Description
	if _, err := fmt.Sscan(output, &d.Game, &d.Trimmed, &d.DoubtfulLine, &d.HasRemove); err != nil {
		return Description{}
	}
	_, results, _ := strings.Cut(output, "\n")
	for line := range strings.Lines(results) {
		if result, isWhole := strings.CutSuffix(line, "\n"); isWhole {
			d.Results = append(d.Results, result)
		}
	}
	return d
}

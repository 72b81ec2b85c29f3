package toolchain

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
)

// stripsColours is a module that wraps sys.stdout, as colorama.init does.
const stripsColours = `import sys
class Plain:
    def __init__(self, stream): self.stream = stream
    def write(self, text): return self.stream.write(text.replace("<red>", ""))
    def flush(self): self.stream.flush()
sys.stdout = Plain(sys.stdout)
`

func TestDriver(t *testing.T) {
	const echo = "def play_nim(n):\n    print(n, input())\n"
	tests := []struct {
		reason string
		files  []string // nim.py's source, and then other names and sources
	}{
		{"any part of sys.stdin", []string{`import io, sys
sys.stdin.isatty(), sys.stdin.fileno(), sys.stdin.encoding, sys.stdin.name
sys.stdin = io.TextIOWrapper(sys.stdin.detach(), encoding="utf-8")
sys.stdin.reconfigure(errors="ignore")
sys.stdin.buffer.read()
input = lambda read=sys.stdin.readline: read().strip()
` + echo}},
		{"input in a default argument",
			[]string{"def play_nim(n=int(input()), end='\\n'):\n    print(n, input(), end=end)"}},
		{"input in a comprehension, in a default argument",
			[]string{"def play_nim(n, names=[input() for _ in 'ab']):\n    print(n, input())"}},
		{"input in the default of a keyword", []string{"def play_nim(n, *, k=input()):\n    print(n, input())"}},
		{"defaults that read nothing, beside one that does", []string{
			"def play_nim(n=int(input()), show=lambda *a: print(*a), *, ask=input):\n    show(n, ask())",
		}},
		{"a default whose name was skipped", []string{"size = input()\ndef play_nim(n=size):\n    print(n, input())"}},
		{"any part of sys.stdout", []string{`import sys
assert sys.stdout is sys.__stdout__ and (sys.stdout.name, sys.stdout.mode) == ("<stdout>", "w")
input()
` + echo}},
		{"a helper that replaces input, before a skipped statement", []string{
			"import helper\ninput()\ndef play_nim(n):\n    assert input is mine\n    print(n, input())",
			"helper.py", "import builtins\nread = input\nbuiltins.input = lambda prompt='': read()\nbuiltins.mine = builtins.input",
		}},
		{"a helper that wraps input, which must be wrapped once", []string{
			"import helper\n" + echo + "play_nim(10)",
			"helper.py", "import builtins\nread = input\nbuiltins.input = lambda: read() + '!' * hasattr(read, 'mine')\n" +
				"builtins.input.mine = True",
		}},
		{"a helper that holds sys.stdin", []string{
			"import helper\ndef play_nim(n):\n    print(n, helper.ask())\nplay_nim(10)",
			"helper.py", "from sys import stdin\ndef ask(): return stdin.readline().strip()",
		}},
		{"a helper that wraps sys.stdout", []string{
			"import helper\ndef play_nim(n):\n    print(n, input() + '<red>')\nplay_nim(10)",
			"helper.py", stripsColours,
		}},
		{"a self-test on its own streams, and a later assert", []string{"import io, sys\n" + echo + `
screen, keys = sys.stdout, sys.stdin
sys.stdout, sys.stdin = io.StringIO(), io.StringIO("own")
play_nim(3)
printed, sys.stdout, sys.stdin = sys.stdout.getvalue(), screen, keys
assert printed == "3 own\n"
play_nim(10)`}},
		{"a call that needs a default which read input",
			[]string{"def play_nim(n=int(input('How many? '))):\n    print(n + 0, input())\nplay_nim()"}},
		{"its own module of a standard name, imported in a function", []string{
			"def play_nim(n):\n    import colorsys\n    print(n, colorsys.own())",
			"colorsys.py", "own = input",
		}},
		{"its own module of a standard name, and one that it does not import", []string{
			"import test, tokenize\ntest.own()\n" + echo,
			"test.py", "def own(): pass",
			"token.py", "raise ValueError",
		}},
	}
	tool := find(t, Python, expect.Python())
	for _, tt := range tests {
		p := mustBuild(t, tool, append([]string{"nim.py"}, tt.files...)...)
		expect.Equal(t, output(t, p, Setup{Sticks: 7}, "typed\n"), "7 typed\n", "%s: the output", tt.reason)
	}

	// Two gradings must give the same report, so it has no name of a temporary folder.
	p := mustBuild(t, tool, "nim.py", "import os\ndef play_nim(n):\n    raise ValueError(os.environ['TMPDIR'])")
	err := p.Run(t.Context(), Setup{Sticks: 7}, strings.NewReader(""), io.Discard)
	expect.Error(t, err, nil, "ValueError: scratch", "a run that names its temporary folder")
}

func TestACrashAtTheTopLevelFails(t *testing.T) {
	p := mustBuild(t, find(t, Python, expect.Python()), "nim.py", "def play_nim(n): pass\nassert False\ninput()")
	err := p.Run(t.Context(), Setup{Sticks: 7}, strings.NewReader(""), io.Discard)
	expect.Error(t, err, nil, "AssertionError", "a run in which nothing was skipped before the crash")
}

func TestACoursesHelperIsImportedAnew(t *testing.T) {
	course := t.TempDir()
	expect.OK(t, os.WriteFile(filepath.Join(course, "helper.py"), []byte(stripsColours), 0o666))
	t.Setenv("PYTHONPATH", course)
	const source = "import helper\ndef play_nim(n):\n    print(n, input() + '<red>')\nplay_nim(10)"
	p := mustBuild(t, find(t, Python, expect.Python()), "nim.py", source)
	expect.Equal(t, output(t, p, Setup{Sticks: 7}, "typed\n"), "7 typed\n", "the output")
}

func TestAProgramMayReplaceItsStreams(t *testing.T) {
	const game = "def play_nim(n):\n    print('é', file=sys.stderr)\n    print(n, input('é '))\n"
	tool := find(t, Python, expect.Python())
	for _, line := range []string{
		`sys.stdin = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8")`,
		`sys.stdin = codecs.getreader("utf-8")(sys.stdin.buffer)`,
		`sys.stdin = open(0, encoding="utf-8")`,
		`sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")`,
		`sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")`,
		`sys.stdout = codecs.getwriter("utf-8")(sys.stdout.buffer)`,
		`sys.stdout = codecs.getwriter("utf-8")(sys.stdout.detach())`,
		`sys.stdout = open(1, "w", encoding="utf-8")`,
		`sys.stderr = io.TextIOWrapper(sys.stderr.buffer, encoding="utf-8")`,
		`sys.stderr = io.TextIOWrapper(sys.stderr.detach(), encoding="utf-8")`,
	} {
		for _, start := range []string{"", "play_nim(10)"} {
			t.Run(line+start, func(t *testing.T) {
				p := mustBuild(t, tool, "nim.py", "import codecs, io, sys\n"+line+"\n"+game+start)
				expect.Equal(t, output(t, p, Setup{Sticks: 7}, "typed\n"), "é 7 typed\n", "the output")
			})
		}
	}
}

// With that option, a later Python takes the encoding of a file from the locale, as 3.6 does.
func TestAProgramMayWriteAnAccentToAFile(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("this system may have no C.UTF-8")
	}
	tool := find(t, Python, expect.Python()+" -X utf8=0")
	p := mustBuild(t, tool, "nim.py", "def play_nim(n):\n    print(open('scores', 'w').write('é'))")
	expect.Equal(t, output(t, p, Setup{Sticks: 7}, ""), "1\n", "the characters written")
}

func TestReadDescription(t *testing.T) {
	want := Description{Game: "nim", DoubtfulLine: 7, HasRemove: true, Results: []string{"'_'"}}
	expect.Equal(t, ReadDescription("nim False 7 True\n'_'\n'unfini"), want, "a description")
	expect.Equal(t, ReadDescription("nim"), Description{}, "that of a run that failed")
}

package toolchain

import (
	"io"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
)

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

func TestReadDescription(t *testing.T) {
	want := Description{Game: "nim", HasRemove: true, Results: []string{"'_'"}}
	expect.Equal(t, ReadDescription("nim False True\n'_'\n'unfini"), want, "a description")
	expect.Equal(t, ReadDescription("nim"), Description{}, "that of a run that failed")
}

// Package build makes a program of a student's source files.
package build

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/sticks/sticks/lab/grade/internal/proc"
)

// The limits of a compiler: on the time for a hand-in, and on the size of a file.
const (
	compileLimit = 15 * time.Second
	maxCompiled  = 8 << 20
)

// A Language is the way to make a Program of a file.
type Language struct {
	name, variable, command string // of its tool, which the variable may name in place of command

	prepare func(context.Context, *Tool) (proc.Run, error) // tries the tool on a sound program
	compile func(context.Context, *Program, map[string][]byte) (proc.Run, error)
}

// A Tool is a language's compiler, found and known to work. Goroutines may share it.
type Tool struct {
	*Language
	words []string // the command, with its own flags
	dir   string   // holds what its programs share, and their folders
}

// word matches a word of a command, with any parts in quotes.
var word = regexp.MustCompile(`(?:"[^"]*"|'[^']*'|\S)+`)

var quoted = regexp.MustCompile(`"([^"]*)"|'([^']*)'`)

// Find returns the language's tool, which will work in the absolute folder temp.
// It tries the tool first, so that no student is blamed for one that does not work.
func (l *Language) Find(ctx context.Context, temp string) (*Tool, error) {
	command := cmp.Or(strings.TrimSpace(os.Getenv(l.variable)), l.command)
	t := &Tool{Language: l, words: []string{command}, dir: temp}
	if _, err := exec.LookPath(command); err != nil { // or else it is one path, whatever spaces it has
		t.words = word.FindAllString(command, -1)
		for i, w := range t.words {
			t.words[i] = quoted.ReplaceAllString(w, "$1$2")
		}
	}
	path, err := exec.LookPath(t.words[0])
	if err != nil {
		return nil, fmt.Errorf("%s is needed: cannot run %s; install one, or set %s to its command", l.name, t.words[0], l.variable)
	}
	if t.words[0], err = filepath.Abs(path); err != nil {
		return nil, err
	}
	r, err := l.prepare(ctx, t)
	if err == nil && r.Err != nil {
		err = fmt.Errorf("%s, %s, fails on a sound program: %q; set %s to one that works", l.name, command, complaint(r), l.variable)
	}
	return t, err
}

// run runs a compiler in dir. The output names nothing that differs from run to run.
func run(ctx context.Context, dir string, limit time.Duration, args []string) (proc.Run, error) {
	// TMPDIR is for what a killed compiler leaves, and LC_ALL for messages that complaint knows.
	c := proc.Command{Args: proc.Limited(args, maxCompiled), Dir: dir, Env: []string{"TMPDIR=" + dir, "LC_ALL=C"}, Joined: true}
	r, err := proc.Once(ctx, func(ctx context.Context, out io.Writer) error { return c.Run(ctx, nil, out) }, limit)
	r.Output = regexp.MustCompile(regexp.QuoteMeta(dir)+`[^\s:]*`).ReplaceAllString(r.Output, "program")
	r.Output = strings.ReplaceAll(r.Output, "grade_srand", "srand")
	return r, err
}

// errorLine matches the line of a compiler or a linker that names an error, and none
// of the source lines that it quotes, which are indented or go unnumbered.
var errorLine = regexp.MustCompile(`(?m)^(\S+:\d+(:\d+)?: (fatal )?error: .*|(Sorry: )?\w+Error: .*|\S.*(: undefined reference|[Uu]ndefined symbol|: multiple definition).*)$`)

// complaint returns the line of a failed compilation that says most.
func complaint(r proc.Run) string {
	return cmp.Or(errorLine.FindString(r.Output), fmt.Sprint("the compiler stopped: ", r.Err))
}

// A Refusal is the error of a file that does not compile.
type Refusal struct {
	Reason string
	Output string // the compiler's
}

func (r *Refusal) Error() string { return r.Reason }

// A Program is a hand-in that has been built. It is for one goroutine at a time.
type Program struct {
	Took time.Duration // to build

	// For C.
	Warning    string // the compiler's likeliest cause of a crash
	OtherClock bool   // the source may read the clock for more than srand

	tool      *Tool
	file, dir string
	command   func(Setup) proc.Command
}

// Build makes a program of file, which is one of sources, or returns a [*Refusal].
// The caller must Remove the program.
func (t *Tool) Build(ctx context.Context, file string, sources map[string][]byte) (_ *Program, err error) {
	if s := sources[file]; bytes.HasPrefix(s, []byte("\xFF\xFE")) || bytes.HasPrefix(s, []byte("\xFE\xFF")) {
		return nil, &Refusal{Reason: file + " is saved as UTF-16, which some editors call Unicode; save it as UTF-8"}
	}
	p := &Program{tool: t, file: file}
	if p.dir, err = os.MkdirTemp(t.dir, ""); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			p.Remove()
		}
	}()
	for name, source := range sources {
		// A helper whose name this system refuses is left for the compiler to miss.
		if err := os.WriteFile(filepath.Join(p.dir, name), source, 0o666); err != nil && name == file {
			return nil, err
		}
	}
	r, err := t.compile(ctx, p, sources)
	if err == nil && r.Err != nil {
		return nil, &Refusal{complaint(r), r.Output}
	}
	return p, err
}

// Remove deletes the program's files.
func (p *Program) Remove() { os.RemoveAll(p.dir) }

// A Setup is what a run is given besides its input.
type Setup struct {
	Sticks     int    // for Python
	Seed       uint32 // for C, in place of the clock
	Unbuffered bool   // for C: slower, but a crash loses none of the output
}

// Run runs the program once, in an empty folder.
func (p *Program) Run(ctx context.Context, s Setup, in io.Reader, out io.Writer) error {
	c := p.command(s)
	c.Dir, c.Scratch = filepath.Join(p.dir, "scratch"), true
	c.Env = append(c.Env, "TMPDIR="+c.Dir)
	if err := os.MkdirAll(c.Dir, 0o777); err != nil {
		return fmt.Errorf("%w %s: %w", proc.ErrStart, p.file, err)
	}
	err := c.Run(ctx, in, out)
	if left, _ := os.ReadDir(c.Dir); len(left) > 0 {
		os.RemoveAll(c.Dir)
	}
	if exit := (*proc.ExitError)(nil); errors.As(err, &exit) {
		exit.Stderr = strings.ReplaceAll(exit.Stderr, p.dir+string(filepath.Separator), "")
	}
	return err
}

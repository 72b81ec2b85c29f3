package toolchain

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/sticks/sticks/lab/grade/internal/proc"
)

// Sources holds the contents of files, by name.
type Sources = map[string][]byte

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
	Warning    string // the compiler's warning that is likeliest to explain a crash
	OtherClock bool   // the source may read the clock for more than srand
	ScalesRand bool   // the source uses more of rand's result than a remainder

	tool    *Tool
	file    string
	dir     string
	jail    *proc.Jail // for its runs
	command func(Setup) proc.Command
}

// Build makes a program of file, which is one of sources, or returns a [*Refusal].
// The caller must Remove the program.
func (t *Tool) Build(ctx context.Context, file string, sources Sources) (*Program, error) {
	if isUTF16(sources[file]) {
		return nil, &Refusal{Reason: file + " is saved as UTF-16, which some editors call Unicode; save it as UTF-8"}
	}
	dir, err := os.MkdirTemp(t.dir, "")
	if err != nil {
		return nil, err
	}
	p := &Program{tool: t, file: file, dir: dir, jail: t.newJail(dir)}
	if err := p.build(ctx, sources); err != nil {
		p.Remove()
		return nil, err
	}
	return p, nil
}

func isUTF16(source []byte) bool {
	return bytes.HasPrefix(source, []byte("\xFF\xFE")) || bytes.HasPrefix(source, []byte("\xFE\xFF"))
}

func (p *Program) build(ctx context.Context, sources Sources) error {
	for name, source := range sources {
		err := os.WriteFile(filepath.Join(p.dir, name), source, 0o666)
		// This system may refuse a helper's name. If that matters, the compiler says so.
		if err != nil && name == p.file {
			return err
		}
	}
	r, err := p.tool.compile(ctx, p, sources)
	if err != nil {
		return err
	}
	if r.Err != nil {
		return &Refusal{Reason: complaint(r), Output: r.Output}
	}
	return nil
}

// ToolName returns the usual name of the compiler or the interpreter, such as "python3".
func (p *Program) ToolName() string { return p.tool.name }

// Remove deletes the program's files.
func (p *Program) Remove() {
	p.jail.Close()
	os.RemoveAll(p.dir)
}

// A Setup is what a run is given besides its input.
type Setup struct {
	Sticks     int    // for Python
	Seed       uint32 // for C, in place of the clock
	Unbuffered bool   // for C: slower, but a crash loses none of the output
}

// Run runs the program once, in an empty folder.
func (p *Program) Run(ctx context.Context, s Setup, in io.Reader, out io.Writer) error {
	scratch := filepath.Join(p.dir, "scratch")
	if err := os.MkdirAll(scratch, 0o777); err != nil {
		return fmt.Errorf("%w %s: %w", proc.ErrStart, p.file, err)
	}
	c := p.command(s)
	c.Dir = scratch
	c.Scratch = true
	c.Env = append(p.tool.environmentIn(scratch), c.Env...)
	c.Jail = p.jail
	err := c.Run(ctx, in, out)

	// Most runs leave nothing, and the next can use the same folder.
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		os.RemoveAll(scratch)
	}
	var exit *proc.ExitError
	if errors.As(err, &exit) { // a traceback names the temporary folder
		exit.Stderr = strings.ReplaceAll(exit.Stderr, p.dir+string(filepath.Separator), "")
	}
	return err
}

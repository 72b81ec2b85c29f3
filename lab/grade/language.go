package grade

import (
	"context"
	_ "embed" // for driver
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	maxSource    = 1_000_000 // bytes in one file
	compileLimit = 30 * time.Second
)

// driver is a Python program that plays the nim.py in its directory.
//
//go:embed driver.py
var driver string

// A language is the way to make a Program of a file.
type language struct {
	name, file, sound string                     // a file that is known to compile
	compiler          func(file string) []string // the command
	program           func(dir string) Program
}

var (
	c = &language{
		name: "the C compiler ($CC, or else cc)", file: "sound.c",
		sound: "#include <math.h>\n#include <stdio.h>\nint main(void) { return 0; }\n",
		compiler: func(file string) []string {
			cc := strings.Fields(os.Getenv("CC"))
			if len(cc) == 0 {
				cc = []string{"cc"}
			}
			return append(cc, "-o", "program.exe", file, "-lm")
		},
		program: func(dir string) Program { return commandIn(dir, filepath.Join(dir, "program.exe")) },
	}
	python = &language{
		name: "python3", file: "sound.py", sound: "pass\n",
		compiler: func(file string) []string { return []string{"python3", "-I", "-m", "py_compile", file} },
		program:  func(dir string) Program { return commandIn(dir, "python3", "-c", driver, "{sticks}") },
	}
)

func languageOf(q Question) *language {
	if q == Nim {
		return python
	}
	return c
}

// check compiles a sound file in dir, so that no student is blamed for a
// compiler that does not work.
func (l *language) check(ctx context.Context, dir string) error {
	if err := os.WriteFile(filepath.Join(dir, l.file), []byte(l.sound), 0o666); err != nil {
		return err
	}
	r, err := l.compile(ctx, dir, l.file)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		return fmt.Errorf("%s is needed: %w", l.name, err)
	case r.err != nil:
		return fmt.Errorf("%s fails on a sound program: %q", l.name, complaint(r))
	}
	return nil
}

// build returns h as a Program in a new folder in temp, or else nil and the
// finding that says why not.
func (l *language) build(ctx context.Context, h handIn, temp string) (Program, Finding, error) {
	dir, err := os.MkdirTemp(temp, "")
	if err != nil {
		return nil, Finding{}, err
	}
	for _, name := range h.names {
		if !slices.Contains([]string{".c", ".h", ".py"}, filepath.Ext(name)) {
			continue
		}
		source, err := readSource(filepath.Join(h.dir, name))
		if err != nil && name == h.file() {
			return nil, Finding{Rule: ruleText[ruleBuild], Detail: err.Error()}, nil
		} else if err != nil {
			continue // the compiler will say so, if it is needed
		}
		if err := os.WriteFile(filepath.Join(dir, name), source, 0o666); err != nil {
			return nil, Finding{}, err
		}
	}
	r, err := l.compile(ctx, dir, h.file())
	if err != nil || r.err != nil {
		return nil, Finding{Rule: ruleText[ruleBuild], Detail: complaint(r), Output: someLines(r.output, 0, 8)}, err
	}
	return l.program(dir), Finding{}, nil
}

// readSource refuses what is too large, and what may never end, such as a pipe.
func readSource(path string) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a plain file", info.Name())
	case info.Size() > maxSource:
		return nil, fmt.Errorf("%s has %d bytes, want at most 1 MB", info.Name(), info.Size())
	}
	return os.ReadFile(path)
}

// compile returns the compiler's run, which has an error if file is refused.
func (l *language) compile(ctx context.Context, dir, file string) (run, error) {
	args := l.compiler(file)
	return runOnce(ctx, func(ctx context.Context, _ int, _ io.Reader, out io.Writer) error {
		cmd := exec.CommandContext(ctx, args[0], args[1:]...)
		cmd.Dir = dir
		cmd.Env = append(cmd.Environ(), "TMPDIR="+dir) // for what a killed compiler leaves
		if err := execute(ctx, cmd, out, out); cmd.ProcessState == nil {
			return err
		}
		if !cmd.ProcessState.Success() {
			return errors.New(cmd.ProcessState.String())
		}
		return nil
	}, 0, "", compileLimit)
}

// complaint returns the line of a failed compilation that says most.
func complaint(r run) string {
	for line := range strings.Lines(r.output) {
		if lower := strings.ToLower(line); strings.Contains(lower, "error:") || strings.Contains(lower, "undefined") {
			return strings.TrimSpace(someLines(line, 0, 1))
		}
	}
	return fmt.Sprint("the compiler stopped: ", r.err)
}

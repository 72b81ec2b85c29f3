// Package toolchain makes a program of a student's source files.
package toolchain

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/sticks/sticks/lab/grade/internal/proc"
)

// The limits of a compiler.
const (
	compileLimit = 15 * time.Second // for one hand-in
	maxCompiled  = 8 << 20          // bytes in a file that it writes
)

// A Language is the way to make a Program of a file.
type Language struct {
	toolName      string   // for an error, such as "a C compiler"
	variable      string   // the environment variable that may hold the tool's command
	usual         []string // the commands to try, in turn, when that is not set
	pathVariables []string // the environment variables that list folders for it to search

	// These are arguments with which the tool prints folders, each on a line of its own.
	listsInstalled  []string // some that came with it
	listsSearchPath []string // all that it searches

	// prepare tries the tool on a sound program.
	prepare func(context.Context, *Tool) (proc.Run, error)

	// compile compiles the sources in the program's folder, and sets its command.
	compile func(context.Context, *Program, Sources) (proc.Run, error)
}

// A Tool is a language's compiler, found and known to work. Goroutines may share it.
type Tool struct {
	*Language

	// Unconfined says why the tool and its programs are in no jail. It is nil if they are
	// in one, or if Find was told to trust them.
	Unconfined error

	// LeftOut says why a folder that the user has named is not in the jail, or is empty.
	LeftOut string

	name  string   // one of the usual commands, for advice to a student
	words []string // the command, with its own flags
	dir   string   // holds its programs' folders, and the files that they share

	env      []string // the environment that it and its programs start from
	isJailed bool
	readable []string // in the jail
	handIns  []string // the folders that students' work came from, resolved

	// For C.
	flagsAt int      // the index in words at which our own flags go
	dialect []string // the flag of the first try
}

// Find returns the language's tool, which will work in the absolute folder temp.
// It tries the tool first, so that no student is blamed for one that does not work.
// With trust, the tool and its programs get no jail. Otherwise their jail leaves out handIns,
// which are the folders that students' work lies in.
func (l *Language) Find(ctx context.Context, temp string, trust bool, handIns ...string) (*Tool, error) {
	commands := l.usual
	if command := strings.TrimSpace(os.Getenv(l.variable)); command != "" {
		commands = []string{command}
	}
	var firstFailure error
	for _, command := range commands {
		words := splitCommand(command)
		path, err := exec.LookPath(words[0])
		if err != nil {
			continue
		}
		words[0], err = filepath.Abs(path) // it will be run in other folders
		if err != nil {
			return nil, err
		}
		t := &Tool{Language: l, name: l.usual[0], words: words, dir: temp}
		for _, dir := range handIns {
			t.handIns = append(t.handIns, resolved(dir))
		}
		if slices.Contains(l.usual, command) {
			t.name = command
		}
		err = t.confine(ctx, trust)
		if err == nil {
			return t, nil
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		firstFailure = cmp.Or(firstFailure, fmt.Errorf("%s, %s, %w; set %s to one that works",
			l.toolName, command, err, l.variable))
	}
	if firstFailure != nil {
		return nil, firstFailure
	}
	return nil, fmt.Errorf("%s is needed: cannot run %s; install one, or set %s to its command",
		l.toolName, splitCommand(commands[0])[0], l.variable)
}

// try returns an error if t does not work.
func (t *Tool) try(ctx context.Context) error {
	r, err := t.prepare(ctx, t)
	if err != nil {
		return fmt.Errorf("cannot be used: %w", err)
	}
	if r.Err != nil {
		return fmt.Errorf("fails on a sound program: %q", complaint(r))
	}
	return nil
}

var (
	commandWord = regexp.MustCompile(`(?:"[^"]*"|'[^']*'|\S)+`)
	quotedPart  = regexp.MustCompile(`"([^"]*)"|'([^']*)'`)
)

// splitCommand returns the words of command, without their quotes. The path of a
// program is one word, even if it has spaces.
func splitCommand(command string) []string {
	if _, err := exec.LookPath(command); err == nil {
		return []string{command}
	}
	words := commandWord.FindAllString(command, -1)
	for i, word := range words {
		words[i] = quotedPart.ReplaceAllString(word, "$1$2")
	}
	return words
}

// ownNames gives back their names to the functions that seed.c stands in for.
var ownNames = strings.NewReplacer("grade_srand", "srand", "grade_system", "system")

// runCompiler runs args in dir. The output that it returns does not name dir, so
// that it is the same in every grading.
func (t *Tool) runCompiler(ctx context.Context, dir string, limit time.Duration, args []string) (proc.Run, error) {
	c := proc.Command{
		Args:   proc.Limited(args, maxCompiled),
		Dir:    dir,
		Env:    []string{"CCACHE_DISABLE=1"}, // its cache is outside dir, and the students would share it
		Joined: true,
	}
	r, err := t.runOnce(ctx, c, limit)

	pathInDir := regexp.MustCompile(regexp.QuoteMeta(dir) + `[^\s:]*`)
	r.Output = pathInDir.ReplaceAllString(r.Output, "program")
	r.Output = ownNames.Replace(r.Output)
	return r, err
}

// runOnce runs c with no input, and with the reach of t.
func (t *Tool) runOnce(ctx context.Context, c proc.Command, limit time.Duration) (proc.Run, error) {
	c.Env = append(t.environmentIn(c.Dir), c.Env...)
	c.Jail = t.newJail(c.Dir)
	defer c.Jail.Close()
	run := func(ctx context.Context, out io.Writer) error { return c.Run(ctx, nil, out) }
	return proc.Once(ctx, run, limit)
}

// errorLine matches a line that names an error. It matches none of the source lines
// that a compiler quotes, because those are indented or have no line number.
var errorLine = regexp.MustCompile(`(?m)^(` + compilerError + `|` + pythonError + `|` + linkerError + `)$`)

const (
	compilerError = `\S+:\d+(:\d+)?: (fatal )?error: .*`
	pythonError   = `\w+Error: .*`
	linkerError   = `(\S.*)?(: undefined reference|[Uu]ndefined symbol|: multiple definition).*`
)

// complaint returns the most useful line of a failed compilation.
func complaint(r proc.Run) string {
	if line := errorLine.FindString(r.Output); line != "" {
		return line
	}
	text := fmt.Sprint("it stopped with ", r.Err)
	if first, _, _ := strings.Cut(strings.TrimSpace(r.Output), "\n"); first != "" {
		text += ": " + first
	}
	return text
}

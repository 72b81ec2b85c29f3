package toolchain

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sticks/sticks/lab/grade/internal/proc"
)

// C is built with $CC, or else the first usual command that works.
var C = &Language{
	toolName: "a C compiler",
	variable: "CC",
	usual:    []string{"cc", "gcc", "clang"},
	prepare:  prepareC,
	compile:  compileC,

	pathVariables:   []string{"CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "LD_LIBRARY_PATH"},
	listsInstalled:  []string{"-print-file-name=include"},
	listsSearchPath: []string{"-E", "-v", "-x", "c", os.DevNull},
}

//go:embed embed/seed.c
var seedSource []byte

// soundSource needs all that a hand-in does: the seed file, and the library of mathematics.
const soundSource = `#include <math.h>
#include <stdlib.h>
int main(void)
{
	srand(1);
	return sqrt(rand()) < 0;
}
`

// dialects has the flags for the dialect of a first try, the best first. The last is for a
// compiler that knows none of the others.
var dialects = [][]string{{"-std=gnu17"}, {"-std=gnu11"}, nil}

// MaxSeeds is the most calls of srand that [Program.Seeds] reports.
const MaxSeeds = 10

// lenient has the flags with which a current compiler accepts what an older one does,
// such as the handout's prototypes, which have no return type.
var lenient = []string{
	"-Wno-implicit-int",
	"-Wno-implicit-function-declaration",
	"-Wno-return-mismatch",
	"-Wno-error=return-type",
	"-Wno-error=int-conversion",
	"-Wno-error=incompatible-pointer-types",
	"-Wformat",
}

// cc returns the compiler's command, with our flags in their place.
func (t *Tool) cc(flags []string, args ...string) []string {
	return slices.Concat(t.words[:t.flagsAt], flags, t.words[t.flagsAt:], args)
}

// placesForFlags returns the index of each flag in t.words, and then their end.
func (t *Tool) placesForFlags() []int {
	var places []int
	for i, word := range t.words {
		if strings.HasPrefix(word, "-") {
			places = append(places, i)
		}
	}
	return append(places, len(t.words))
}

// prepareC builds a sound program, and runs it.
func prepareC(ctx context.Context, t *Tool) (proc.Run, error) {
	r, err := buildSound(ctx, t)
	if err != nil || r.Err != nil {
		return r, err
	}
	c := proc.Command{Args: []string{filepath.Join(t.dir, "sound.exe")}, Dir: t.dir}
	return t.runOnce(ctx, c, compileLimit)
}

// buildSound compiles the seed file, once for a whole class. It then finds a dialect in which
// a sound program builds.
func buildSound(ctx context.Context, t *Tool) (proc.Run, error) {
	for name, source := range (Sources{"seed.c": seedSource, "sound.c": []byte(soundSource)}) {
		if err := os.WriteFile(filepath.Join(t.dir, name), source, 0o666); err != nil {
			return proc.Run{}, err
		}
	}
	r, err := compileSeed(ctx, t)
	if err != nil || r.Err != nil {
		return r, err
	}
	t.readable = append(t.readable, filepath.Join(t.dir, "seed.o"))
	for _, dialect := range dialects {
		t.dialect = dialect
		r, err = t.runCompiler(ctx, t.dir, compileLimit, t.link(dialect, "sound.c", "seed.o", "sound.exe"))
		if err != nil || r.Err == nil {
			break
		}
	}
	return r, err
}

// compileSeed compiles the seed file, and so finds the place for our flags. They go as early as
// they can, so that the user's prevail. A wrapper refuses them, so in "nice -n 5 gcc -O2" the
// first place that works is after gcc.
func compileSeed(ctx context.Context, t *Tool) (r proc.Run, err error) {
	limits := []string{
		fmt.Sprint("-DMAX_LOGGED=", MaxSeeds),
		fmt.Sprint("-DMAX_FILES=", proc.MaxFiles),
		fmt.Sprint("-DMAX_DATA=", proc.MaxData),
	}
	for _, place := range t.placesForFlags() {
		t.flagsAt = place
		r, err = t.runCompiler(ctx, t.dir, compileLimit, t.cc(limits, "-w", "-c", "seed.c"))
		if err != nil || r.Err == nil {
			break
		}
	}
	return r, err
}

// link returns the command that makes the program exe of a source and the seed file.
func (t *Tool) link(dialect []string, source, seed, exe string) []string {
	args := []string{"-Dsrand=grade_srand", "-Dsystem=grade_system", "-o", exe, source, seed, "-lm"}
	if runtime.GOOS == "windows" {
		args = append(args, "-Wl,--allow-multiple-definition") // seed.c says why
	}
	return t.cc(slices.Concat(dialect, lenient), args...)
}

var (
	// crashWarning matches the kinds of warning that often explain a crash.
	crashWarning = regexp.MustCompile(
		`(?m)^\S+:\d+(:\d+)?: warning: .*\[-W(format|int-conversion|incompatible-pointer|div).*$`)

	// aboutOurFlags matches what a compiler says of a lenient flag that it does not know.
	aboutOurFlags = regexp.MustCompile(
		`(?m)^(cc1(.exe)?: \w+: unrecognized|warning: unknown warning option|At top level:).*\n`)
)

func compileC(ctx context.Context, p *Program, sources Sources) (proc.Run, error) {
	r, err := p.runCC(ctx, p.tool.dialect...)
	if err == nil && r.Err != nil && !r.Stopped() {
		// The file may be in the compiler's own dialect, as with a bool that no header defines.
		if again, err := p.runCC(ctx); err != nil || again.Err == nil {
			r = again
		}
	}
	p.scan(sources)
	p.Warning = crashWarning.FindString(r.Output)
	p.command = p.commandC
	return r, cmp.Or(err, ctx.Err())
}

// runCC compiles and links p, with the flag for a dialect if there is one.
func (p *Program) runCC(ctx context.Context, dialect ...string) (proc.Run, error) {
	args := p.tool.link(dialect, p.file, filepath.Join("..", "seed.o"), p.exe())
	r, err := p.tool.runCompiler(ctx, p.dir, compileLimit-p.Took, args)
	p.Took += r.Took
	r.Output = aboutOurFlags.ReplaceAllString(r.Output, "")
	return r, err
}

var (
	comment   = regexp.MustCompile(`//.*|(?s:/\*.*?\*/)`)
	srandCall = regexp.MustCompile(`\bsrand\s*\(`)
	clockCall = regexp.MustCompile(`\b(time|clock|gettimeofday|clock_gettime|timespec_get|srand48|srandom)\s*\(`)

	randCall      = regexp.MustCompile(`\brand\s*\(\s*\)`)
	randRemainder = regexp.MustCompile(randCall.String() + `[\s)]*[%&]`)
)

// scan sets what p's file and the headers show of its clock and its draws.
func (p *Program) scan(sources Sources) {
	var code []byte
	for name, source := range sources {
		if name == p.file || filepath.Ext(name) == ".h" {
			code = append(code, comment.ReplaceAll(source, nil)...)
		}
	}
	count := func(call *regexp.Regexp) int { return len(call.FindAllIndex(code, -1)) }
	p.OtherClock = count(clockCall) > count(srandCall)
	p.ScalesRand = count(randCall) > count(randRemainder)
}

func (p *Program) exe() string     { return filepath.Join(p.dir, "program.exe") }
func (p *Program) seedLog() string { return filepath.Join(p.dir, "seeds.log") }

// commandC starts a new log of seeds, and returns the command for a run. The
// variables are read by seed.c.
func (p *Program) commandC(s Setup) proc.Command {
	os.Remove(p.seedLog())
	env := []string{
		fmt.Sprint("GRADE_SEED=", s.Seed),
		fmt.Sprint("GRADE_NOW=", uint32(time.Now().Unix())),
		"GRADE_LOG=" + p.seedLog(),
	}
	if s.Unbuffered {
		env = append(env, "GRADE_UNBUFFERED=1")
	}
	return proc.Command{Args: []string{p.exe()}, Env: env}
}

// Chosen stands for a seed that came from the clock, and was replaced by the grader's.
const Chosen = -1

// Seeds returns what the latest run passed to srand, up to MaxSeeds.
func (p *Program) Seeds() []int64 {
	log, _ := os.ReadFile(p.seedLog()) // there is none if it never called srand
	var seeds []int64
	for line := range strings.FieldsSeq(string(log)) {
		seed, _ := strconv.ParseInt(line, 10, 64)
		seeds = append(seeds, seed)
	}
	return seeds
}

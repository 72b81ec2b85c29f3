package build

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sticks/sticks/lab/grade/internal/proc"
)

// C is built with $CC, or else cc.
var C = &Language{name: "a C compiler", variable: "CC", command: "cc", prepare: prepareC, compile: compileC}

//go:embed embed/seed.c
var seedSource []byte

// MaxSeeds is the most calls of srand that [Program.Seeds] tells of.
const MaxSeeds = 10

// lenient are the flags with which a current compiler takes what an older one does,
// such as the handout's prototypes, which have no return type.
var lenient = []string{
	"-Wno-implicit-int", "-Wno-implicit-function-declaration", "-Wno-return-mismatch", "-Wno-error=return-type",
	"-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types", "-Wformat",
}

// cc returns the compiler's command, with flags before its own, so that its own
// prevail. Words such as the gcc of "ccache gcc" stay first.
func (t *Tool) cc(flags []string, args ...string) []string {
	own := slices.IndexFunc(t.words, func(w string) bool { return strings.HasPrefix(w, "-") })
	if own < 0 {
		own = len(t.words)
	}
	return slices.Concat(t.words[:own], flags, t.words[own:], args)
}

// prepareC compiles the seed file, once for a whole class, and links it.
func prepareC(ctx context.Context, t *Tool) (proc.Run, error) {
	for name, source := range map[string][]byte{"seed.c": seedSource, "sound.c": []byte("#include <math.h>\nint main(void) { return 0; }\n")} {
		if err := os.WriteFile(filepath.Join(t.dir, name), source, 0o666); err != nil {
			return proc.Run{}, err
		}
	}
	limits := strings.Fields(fmt.Sprintf("-DMAX_LOGGED=%d -DMAX_FILES=%d -DMAX_DATA=%d", MaxSeeds, proc.MaxFiles, proc.MaxData))
	r, err := run(ctx, t.dir, compileLimit, t.cc(limits, "-w", "-c", "seed.c"))
	if err != nil || r.Err != nil {
		return r, err
	}
	return run(ctx, t.dir, compileLimit, t.cc(nil, "-w", "-o", "sound.exe", "sound.c", "seed.o", "-lm"))
}

var (
	warningLine = regexp.MustCompile(`(?m)^\S+:\d+(:\d+)?: warning: .*\[-W(format|int-conversion|incompatible-pointer|div).*$`)
	aboutFlags  = regexp.MustCompile(`(?m)^(cc1: note: unrecognized|warning: unknown warning option|At top level:).*\n`)
	comment     = regexp.MustCompile(`//.*|(?s:/\*.*?\*/)`)
	srandCall   = regexp.MustCompile(`\bsrand\s*\(`)
	clockCall   = regexp.MustCompile(`\b(time|clock|gettimeofday|clock_gettime|timespec_get|srand48|srandom)\s*\(`)
)

func compileC(ctx context.Context, p *Program, sources map[string][]byte) (proc.Run, error) {
	exe := filepath.Join(p.dir, "program.exe")
	compile := func(dialect ...string) (proc.Run, error) {
		args := p.tool.cc(slices.Concat(dialect, lenient), "-Dsrand=grade_srand", "-o", exe, p.file, filepath.Join("..", "seed.o"), "-lm")
		r, err := run(ctx, p.dir, compileLimit-p.Took, args)
		p.Took, r.Output = p.Took+r.Took, aboutFlags.ReplaceAllString(r.Output, "")
		return r, err
	}
	r, err := compile("-std=gnu17")
	if err == nil && r.Err != nil && !r.Stopped() {
		// It may be in the compiler's own dialect, as with a bool that no header defines.
		if again, err := compile(); err != nil || again.Err == nil {
			r = again
		}
	}

	var code []byte
	for name, source := range sources {
		if name == p.file || filepath.Ext(name) == ".h" {
			code = append(code, comment.ReplaceAll(source, nil)...)
		}
	}
	p.OtherClock = len(clockCall.FindAllIndex(code, -1)) > len(srandCall.FindAllIndex(code, -1))
	p.Warning = warningLine.FindString(r.Output)
	p.command = func(s Setup) proc.Command {
		os.Remove(p.log())
		env := []string{fmt.Sprint("GRADE_SEED=", s.Seed), fmt.Sprint("GRADE_NOW=", uint32(time.Now().Unix())), "GRADE_LOG=" + p.log()}
		if s.Unbuffered {
			env = append(env, "GRADE_UNBUFFERED=1")
		}
		return proc.Command{Args: []string{exe}, Env: env}
	}
	return r, cmp.Or(err, ctx.Err())
}

func (p *Program) log() string { return filepath.Join(p.dir, "seeds.log") }

// Chosen stands for a seed that came from the clock, and was replaced.
const Chosen = -1

// Seeds returns what the latest run passed to srand, up to MaxSeeds.
func (p *Program) Seeds() (seeds []int64) {
	log, _ := os.ReadFile(p.log()) // there is none if it never called srand
	for line := range strings.FieldsSeq(string(log)) {
		seed, _ := strconv.ParseInt(line, 10, 64)
		seeds = append(seeds, seed)
	}
	return seeds
}

// Versus times four Go programs beside the same jobs in plain C, as whole
// processes on one core and in alternating rounds, and prints the ratios.
// It needs gcc, and the module's root as its directory:
//
//	go run ./internal/versus [-trials 10000000] [-rounds 11]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const testdata = "./internal/versus/testdata/"

// sources has the arguments from which each program is built.
var sources = map[string][]string{
	"q4":        {"./examples/q4"},
	"stranger":  {testdata + "stranger"},
	"strangers": {testdata + "strangers"},
	"squares":   {testdata + "squares"},
	"q4.c":      {testdata + "q4.c"},
	"inlined.c": {testdata + "q4.c", "-DSAMPLE_RAND"},
	"squares.c": {testdata + "squares.c"},
}

// races says which program is timed against which, and whose output it must match.
var races = []struct {
	name, program, baseline, twin string
	runs                          int // in each round
}{
	{"q4, on the fast path", "q4", "q4.c", "inlined.c", 1},
	{"q4 with an unknown player against Random", "stranger", "q4.c", "inlined.c", 1},
	{"q4 with two unknown players, in the general loop", "strangers", "q4.c", "inlined.c", 1},
	{"q4 in C, with its generator inlined", "inlined.c", "q4.c", "q4", 1},
	{"the solver, on the squares at pile 10^6", "squares", "squares.c", "squares.c", 50},
}

func main() {
	log.SetFlags(0)
	trials := flag.Int("trials", 10_000_000, "the `number` of trials in each run of question 4")
	rounds := flag.Int("rounds", 11, "the `number` of rounds")
	flag.Parse()
	if flag.NArg() > 0 || *trials < 1 || *rounds < 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := compare(fmt.Sprintln(*trials, 1), *rounds); err != nil {
		log.Fatal(err)
	}
}

func compare(input string, rounds int) error {
	dir, err := os.MkdirTemp("", "versus")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	path := func(name string) string { return filepath.Join(dir, name+".exe") }
	for name, args := range sources {
		build := slices.Concat([]string{"go", "build", "-o", path(name)}, args)
		if filepath.Ext(name) == ".c" {
			build = slices.Concat([]string{"gcc", "-O2", "-o", path(name)}, args, []string{"-lm"})
		}
		if out, err := exec.Command(build[0], build[1:]...).CombinedOutput(); err != nil {
			return fmt.Errorf("building %s: %w\n%s", name, err, out)
		}
	}

	for _, r := range races {
		_, want, err := run(path(r.twin), input, 1)
		if err != nil {
			return err
		}
		var ratios, baselines []float64
		for range rounds {
			c, _, err := run(path(r.baseline), input, r.runs)
			if err != nil {
				return err
			}
			ours, got, err := run(path(r.program), input, r.runs)
			if err != nil {
				return err
			}
			if got != want {
				return fmt.Errorf("%s wrote %q, but %s wrote %q", r.program, got, r.twin, want)
			}
			ratios, baselines = append(ratios, ours/c), append(baselines, c)
		}
		fmt.Printf("%s: %.2f of plain C's %.1f ms (rounds from %.2f to %.2f)\n",
			r.name, median(ratios), 1000*median(baselines), slices.Min(ratios), slices.Max(ratios))
	}
	return nil
}

// run returns the mean time of some runs of program, and its output.
func run(program, input string, runs int) (seconds float64, output string, err error) {
	start := time.Now()
	for range runs {
		cmd := exec.Command(program)
		cmd.Stdin, cmd.Env = strings.NewReader(input), append(os.Environ(), "GOMAXPROCS=1")
		out, err := cmd.Output()
		if err != nil {
			return 0, "", fmt.Errorf("running %s: %w", filepath.Base(program), err)
		}
		output = string(out)
	}
	return time.Since(start).Seconds() / float64(runs), output, nil
}

func median(xs []float64) float64 {
	xs = slices.Sorted(slices.Values(xs))
	return (xs[(len(xs)-1)/2] + xs[len(xs)/2]) / 2
}

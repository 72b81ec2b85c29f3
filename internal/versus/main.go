// Versus times examples/q4 beside the same program in C, in alternating rounds,
// and prints the ratios. It needs gcc, and the module's root as its directory:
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

const source = "internal/versus/testdata/q4.c"

func main() {
	log.SetFlags(0)
	trials := flag.Int("trials", 10_000_000, "the `number` of trials in each run")
	rounds := flag.Int("rounds", 11, "the `number` of runs of each program")
	flag.Parse()
	if flag.NArg() > 0 || *trials < 1 || *rounds < 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := compare(*trials, *rounds); err != nil {
		log.Fatal(err)
	}
}

func compare(trials, rounds int) error {
	dir, err := os.MkdirTemp("", "versus")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	c, q4, floor := filepath.Join(dir, "c.exe"), filepath.Join(dir, "q4.exe"), filepath.Join(dir, "floor.exe")
	for _, build := range [][]string{
		{"gcc", "-O2", "-o", c, source, "-lm"},
		{"go", "build", "-o", q4, "./examples/q4"},
		{"gcc", "-O2", "-DSAMPLE_RAND", "-o", floor, source, "-lm"},
	} {
		if out, err := exec.Command(build[0], build[1:]...).CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", build[0], err, out)
		}
	}

	var q4Ratios, floorRatios []float64
	fmt.Println("round       C      q4   floor    q4/C")
	for round := 1; round <= rounds; round++ {
		var seconds [3]float64
		var outputs [3]string
		for i, program := range []string{c, q4, floor} {
			if seconds[i], outputs[i], err = run(program, trials); err != nil {
				return err
			}
		}
		if outputs[1] != outputs[2] {
			return fmt.Errorf("q4 wrote %q, but C with the same generator wrote %q", outputs[1], outputs[2])
		}
		q4Ratios, floorRatios = append(q4Ratios, seconds[1]/seconds[0]), append(floorRatios, seconds[2]/seconds[0])
		fmt.Printf("%5d %6.2fs %6.2fs %6.2fs %7.2f\n", round, seconds[0], seconds[1], seconds[2], seconds[1]/seconds[0])
	}
	fmt.Println("q4/C:   ", summary(q4Ratios))
	fmt.Println("floor/C:", summary(floorRatios))
	return nil
}

// run times one run of program, on one core.
func run(program string, trials int) (seconds float64, output string, err error) {
	cmd := exec.Command(program)
	cmd.Stdin, cmd.Env = strings.NewReader(fmt.Sprintln(trials, 1)), append(os.Environ(), "GOMAXPROCS=1")
	start := time.Now()
	out, err := cmd.Output()
	return time.Since(start).Seconds(), string(out), err
}

func summary(ratios []float64) string {
	slices.Sort(ratios)
	n := len(ratios)
	return fmt.Sprintf("median %.2f, from %.2f to %.2f", (ratios[(n-1)/2]+ratios[n/2])/2, ratios[0], ratios[n-1])
}

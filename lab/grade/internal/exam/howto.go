package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

// This file words Finding.Repeat. Its commands hold only numbers and our own words.

// howToReplay says how to play g again, with the same starter and the same draws.
func (e *exam) howToReplay(g *played) string {
	match := fmt.Sprintf("player %d starts", g.Starter)
	if g.script.Second == judge.Random {
		match += " and the computer's draws lead to the same place"
	}
	switch isChosen := slices.Equal(g.run.seeds, []int64{toolchain.Chosen}); {
	case isChosen && g.Starter != 0:
		return e.howToRun(g.run, fmt.Sprintf("set SEED to %d (with another C library, to a seed with which %s), and run", g.run.seed, match))
	case isChosen:
		return e.howToRun(g.run, fmt.Sprintf("set SEED to %d, and run", g.run.seed))
	case g.script.Lab21 || g.Starter == 0:
		return e.howToRun(g.run, "run")
	}
	return e.howToRun(g.run, "run this, a second apart, until "+match)
}

// howToRun returns the advice, and a command that pipes the input of r to the program.
func (e *exam) howToRun(r run, advice string) string {
	if e.python.Trimmed {
		advice = "take out the lines that ask for input or exit when nim.py is imported, and " + advice
	}
	input := `printf '%s\n' ` + strings.Join(strings.Fields(r.input), " ")
	if first, ones := cutOnes(r.input); ones > 20 {
		input = fmt.Sprintf(`{ printf '%%s\n' %s; yes 1 | head -n %d; }`, first, ones)
	}
	return fmt.Sprintf("%s:\n%s | %s", advice, input, e.command(r.sticks))
}

// howToRunAgain says how to see whether r changes with the clock.
func (e *exam) howToRunAgain(r run) string {
	return e.howToRun(r, "run this a few times, a second apart")
}

// howToRunSeeds says how to run question 4 with the seeds from 1 to n.
func (e *exam) howToRunSeeds(n int) string {
	return fmt.Sprintf("run:\nfor seed in $(seq %d); do printf '%%s\\n' %d $seed | %s; done", n, trials, e.command(0))
}

// command returns how a student would start the program.
func (e *exam) command(sticks int) string {
	switch {
	case e.built == nil && sticks > 0:
		return fmt.Sprint("./your-program ", sticks)
	case e.built == nil:
		return "./your-program"
	case e.question.language == toolchain.Python:
		return fmt.Sprintf("python3 -c 'import nim; nim.%s(%d)' %[2]d", cmp.Or(e.python.Game, "play_nim"), sticks)
	}
	return "./a.out"
}

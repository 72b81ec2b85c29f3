package exam

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

// A howTo words a finding's Repeat: a line of advice, and then a command. The commands
// hold only numbers and our own words.
type howTo struct {
	first   string                  // what the student must do before any advice
	command func(sticks int) string // starts the program
}

// onWindows means that the shell may be cmd or PowerShell. They share no way to pipe
// several lines, so there the student is told what to type. A test changes it.
var onWindows = runtime.GOOS == "windows"

func (e *exam) defaultHowTo() howTo {
	built, other := "./a.out", "./your-program"
	if onWindows {
		built, other = `.\a.exe`, `.\your-program`
	}
	return howTo{command: func(sticks int) string {
		switch {
		case e.built != nil:
			return built
		case sticks > 0:
			return fmt.Sprint(other, " ", sticks)
		}
		return other
	}}
}

// pythonHowTo returns the howTo for a nim.py, where python is the name of the interpreter.
func pythonHowTo(python string, file toolchain.Description) howTo {
	game := cmp.Or(file.Game, "play_nim")
	quote := "'"
	if onWindows {
		quote = `"`
	}
	h := howTo{command: func(sticks int) string {
		code := fmt.Sprintf("import nim; nim.%s(%d)", game, sticks)
		return fmt.Sprintf("%s -c %s %d", python, quote+code+quote, sticks)
	}}
	if file.Trimmed {
		h.first = "take out the lines that ask for input or exit when nim.py is imported, " +
			"take out any later line that then raises an exception, and "
	}
	return h
}

// replay says how to play g again, with the same starter and the same draws.
func (h howTo) replay(g *played) string {
	alike := fmt.Sprintf("player %d starts", g.Starter)
	if g.script.Second == judge.Random {
		alike += " and the computer's draws lead to the same place"
	}
	usedOurSeed := slices.Equal(g.run.seeds, []int64{toolchain.Chosen})
	const setSeed = "give srand the number %d, in place of SEED or the time"
	var advice string
	switch {
	case usedOurSeed && g.Starter != 0:
		advice = fmt.Sprintf(setSeed+" (on another computer, try numbers until %s), and run", g.run.seed, alike)
	case usedOurSeed:
		advice = fmt.Sprintf(setSeed+", and run", g.run.seed)
	case g.script.Lab21 || g.Starter == 0:
		advice = "run"
	default:
		advice = "run this, a second apart, until " + alike
	}
	return h.run(g.run, advice)
}

// run returns the advice, and a command that pipes the input of r to the program.
func (h howTo) run(r run, advice string) string {
	if onWindows {
		return fmt.Sprintf("%s%s, typing these answers one a line (%s):\n%s",
			h.first, advice, Typed(r.input), h.command(r.sticks))
	}
	const mostOnes = 20 // that are written out
	input := `printf '%s\n' ` + strings.Join(strings.Fields(r.input), " ")
	if first, ones := cutOnes(r.input); ones > mostOnes {
		input = fmt.Sprintf(`{ printf '%%s\n' %s; yes 1 | head -n %d; }`, first, ones)
	}
	return fmt.Sprintf("%s%s:\n%s | %s", h.first, advice, input, h.command(r.sticks))
}

// runAgain says how to see whether r changes with the clock.
func (h howTo) runAgain(r run) string { return h.run(r, "run this a few times, a second apart") }

// runSeeds says how to run question 4 with the seeds from 1 to n.
func (h howTo) runSeeds(n int) string {
	if onWindows {
		return fmt.Sprintf("run this for each seed from 1 to %d, typing %d and then the seed:\n%s", n, trials,
			h.command(0))
	}
	return fmt.Sprintf("run:\nfor seed in $(seq %d); do printf '%%s\\n' %d $seed | %s; done", n, trials, h.command(0))
}

// Typed returns the answers of input on one line, as a person would say them.
func Typed(input string) string {
	const mostOnes = 3 // that are written out
	if first, ones := cutOnes(input); ones > mostOnes {
		return fmt.Sprintf("%s, and then %d ones", first, ones)
	}
	return strings.Join(strings.Fields(input), " ")
}

// cutOnes returns the answers of input on one line, without the ones that end it, and
// how many of those there are.
func cutOnes(input string) (first string, ones int) {
	answers := strings.Fields(input)
	n := len(answers)
	for n > 1 && answers[n-1] == "1" {
		n--
	}
	return strings.Join(answers[:n], " "), len(answers) - n
}

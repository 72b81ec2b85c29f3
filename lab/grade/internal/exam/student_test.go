package exam_test

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/sticks/sticks/lab/grade"
)

// A student is an answer to Lab 7, written as a student would and with no help
// from the library. The zero student is sound, and each field plants a fault.
type student struct {
	starter  func() int
	most     func(n int) int // the bound on M
	accepts  func(take, m int) bool
	checks   int                 // if not 0, how many answers of a turn are checked
	lax      func(turn int) bool // whether the answer of that turn, from 0, goes unchecked
	forfeit  bool                // a refusal costs the turn
	trueTop  bool                // a refusal names the takes that the pile allows
	lastTurn int                 // is added to the pile at which the game stops
	sameTurn bool
	miscount int // is added to the count shown
	winner   bool
	computer func(r *rand.Rand, n, m int) int
	hook     func(ctx context.Context, out io.Writer, n, m int) error // runs before each turn
}

func randomPlay(r *rand.Rand, n, m int) int { return 1 + r.IntN(min(m, n-1)) }
func smartPlay(_ *rand.Rand, n, m int) int  { return max((n-1)%(m+1), 1) }

// as returns s as the answer to question 1, 2 or 3.
func (s student) as(q grade.Question) grade.Program {
	r := rand.New(rand.NewPCG(1, 2))
	if s.starter == nil {
		s.starter = func() int { return 1 + r.IntN(2) }
	}
	if s.most == nil {
		s.most = func(n int) int { return int(math.Sqrt(float64(n))) }
	}
	if s.accepts == nil {
		s.accepts = func(take, m int) bool { return 1 <= take && take <= m }
	}
	if s.computer == nil {
		s.computer = map[grade.Question]func(*rand.Rand, int, int) int{grade.Q2: randomPlay, grade.Q3: smartPlay}[q]
	}
	return func(ctx context.Context, _ int, in io.Reader, out io.Writer) error {
		return s.playGame(ctx, r, bufio.NewReader(in), out)
	}
}

func (s student) playGame(ctx context.Context, r *rand.Rand, in io.Reader, out io.Writer) error {
	var n, m int
	fmt.Fprint(out, "Number of sticks (>= 10): ")
	fmt.Fscan(in, &n)
	fmt.Fprintf(out, "Maximum sticks to pick up (2 to %d): ", s.most(n))
	fmt.Fscan(in, &m)
	turn := s.starter()
	accepts := s.accepts
	for i := 0; n > 1+s.lastTurn; i++ {
		s.accepts = func(take, m int) bool { return accepts(take, m) || (s.lax != nil && s.lax(i)) }
		if s.hook != nil {
			if err := s.hook(ctx, out, n, m); err != nil {
				return err
			}
		}
		var take int
		if turn == 2 && s.computer != nil {
			take = s.computer(r, n, m)
			fmt.Fprintf(out, "Player #2: How many sticks to pick (1 to %d): %d\n", m, take)
		} else {
			take = s.humanPlay(in, out, turn, n, m)
		}
		if take == lostTurn {
			turn = 3 - turn
			continue
		}
		n -= take
		if _, err := fmt.Fprintf(out, "%d sticks remaining.\n", n+s.miscount); err != nil {
			return err
		}
		if !s.sameTurn {
			turn = 3 - turn
		}
	}
	if s.winner {
		turn = 3 - turn
	}
	fmt.Fprintf(out, "Player #%d loses.\n", turn)
	return nil
}

const lostTurn = math.MinInt

func (s student) humanPlay(in io.Reader, out io.Writer, turn, n, m int) int {
	for refused := 0; ; refused++ {
		take := 1
		fmt.Fprintf(out, "Player #%d: How many sticks to pick (1 to %d): ", turn, m)
		fmt.Fscan(in, &take)
		top := m
		if s.trueTop {
			top = min(m, n-1)
		}
		unchecked := s.checks > 0 && refused == s.checks
		if s.accepts(take, top) || unchecked {
			return take
		}
		_, err := fmt.Fprintf(out, "Player #%d: You can only pick (1 to %d) sticks!\n", turn, top)
		if err != nil || s.forfeit {
			return lostTurn
		}
	}
}

// A simulation is an answer to question 4. The zero simulation is sound.
type simulation struct {
	seed      func(typed, trial uint64) (seed uint64, now bool)
	starter   int    // if not 0, who always starts
	once      string // "starter" or "deal", if that is drawn only for the first trial
	wholePile bool   // the random take is drawn from the whole pile, and cut down to M
	extra     int    // trials beyond those asked for
	smallList bool   // it crashes on more trials than the handout shows
	figure    func(wins, trials int) string
}

func (s simulation) program(_ context.Context, _ int, in io.Reader, out io.Writer) error {
	var trials int
	var typed uint64
	fmt.Fprint(out, "Number of trials: ")
	fmt.Fscan(in, &trials)
	fmt.Fprint(out, "Enter seed: ")
	fmt.Fscan(in, &typed)
	if s.smallList && trials > 10_000 {
		return crash(out)
	}
	src := rand.NewPCG(typed, 0)
	draw := func(n int) int { return int(src.Uint64() >> 32 * uint64(n) >> 32) } // quicker than a rand.Rand
	wins := 0
	var n0, m, starter int
	for trial := range trials + s.extra {
		if s.seed != nil {
			if seed, now := s.seed(typed, uint64(trial)); now {
				src.Seed(seed, 0)
			}
		}
		if trial == 0 || s.once != "deal" {
			n0 = 10 + draw(91)
			m = 2 + draw(int(math.Sqrt(float64(n0)))-1)
		}
		if trial == 0 || s.once != "starter" {
			starter = cmp.Or(s.starter, 1+draw(2))
		}
		n, turn := n0, starter
		// Random wins only if it starts on a won pile, or Smart on a lost one,
		// and it then never slips. So the game is played only until it does.
		if turn == 2 && (n-1)%(m+1) == 0 {
			n, turn = n-1, 1
		}
		for turn == 1 && n > 1 {
			take := 1 + draw(min(m, n-1))
			if s.wholePile {
				take = min(1+draw(n-1), m)
			}
			n -= take
			if (n-1)%(m+1) != 0 {
				turn = 2
			}
			n--
		}
		if turn == 2 {
			wins++
		}
	}
	figure := fmt.Sprintf("%.3f", 100*float64(wins)/float64(trials))
	if s.figure != nil {
		figure = s.figure(wins, trials)
	}
	fmt.Fprintf(out, "Percentage win of smart player: %s%%\n", figure)
	return nil
}

// A nimStudent is an answer to Lab 21. The zero nimStudent is sound.
type nimStudent struct {
	sticks   int // if not 0, in place of the argument
	extra    int // is added to the largest take accepted
	leftOnly bool
	loser    bool // it names the loser as the winner
	stop     int  // the sticks at which it stops
	zero     bool // it accepts 0

	// overshoot is what it does with a take of more than is left: "asks", "crashes" or
	// "plays on". Otherwise it takes what is left.
	overshoot string
}

func (s nimStudent) accepts(take, left int) bool {
	if take > left && s.overshoot == "asks" {
		return false
	}
	return (1 <= take && take <= 3+s.extra) || (take == 0 && s.zero)
}

func (s nimStudent) program(_ context.Context, n int, in io.Reader, out io.Writer) error {
	n, in = cmp.Or(s.sticks, n), bufio.NewReader(in)
	left, right, turn := 0, 0, 1
	for {
		fmt.Fprintln(out, strings.Repeat("_", left)+strings.Repeat("|", n)+strings.Repeat("_", right))
		if n <= s.stop {
			break
		}
		take := -1
		for !s.accepts(take, n) {
			fmt.Fprintf(out, "Player %d, enter a number of sticks (1-3): ", turn)
			if _, err := fmt.Fscan(in, &take); err != nil {
				return err
			}
		}
		if take > n && s.overshoot == "crashes" {
			return errors.New("no such stick")
		}
		if take > n && s.overshoot == "plays on" {
			n = 1000
		}
		take = min(take, n)
		if turn == 1 || s.leftOnly {
			left += take
		} else {
			right += take
		}
		n, turn = n-take, 3-turn
	}
	if s.loser {
		turn = 3 - turn
	}
	fmt.Fprintf(out, "Player %d wins!\n", turn)
	return nil
}

// rewritten returns p, with edit applied to all that it writes.
func rewritten(p grade.Program, edit func(string) string) grade.Program {
	return func(ctx context.Context, sticks int, in io.Reader, out io.Writer) error {
		var b strings.Builder
		err := p(ctx, sticks, in, &b)
		io.WriteString(out, edit(b.String()))
		return err
	}
}

// replacing is rewritten, with the pairs of a strings.Replacer.
func replacing(p grade.Program, oldnew ...string) grade.Program {
	return rewritten(p, strings.NewReplacer(oldnew...).Replace)
}

// These tests examine programs through package grade, as its users do.
package exam_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
	"github.com/sticks/sticks/lab/grade/internal/proc"
)

// Reading so many games makes much garbage, and keeps little.
func init() { debug.SetGCPercent(800) }

// quick never waits for the clock, and never hurries a sound program.
var quick = grade.Grader{Timeout: time.Minute, Patience: time.Nanosecond}

// checkReport checks that r has the result and one finding for each of wants, in
// order. A want is a pattern for the finding's "rule: detail".
func checkReport(t *testing.T, r grade.Report, result grade.Result, wants ...string) {
	t.Helper()
	ok := r.Result == result && len(r.Findings) == len(wants)
	for i := 0; ok && i < len(wants); i++ {
		ok = regexp.MustCompile(wants[i]).MatchString(r.Findings[i].Rule + ": " + r.Findings[i].Detail)
	}
	if !ok {
		t.Errorf("the report is\n%v\nwant %s, with findings %q", r, result, wants)
	}
}

// A handIn is a row of a test: a program, and the findings that it must get.
type handIn struct {
	reason  string
	q       grade.Question
	program grade.Program
	wants   []string
}

func row(reason string, q grade.Question, p grade.Program, wants ...string) handIn {
	return handIn{reason, q, p, wants}
}

func (s student) row(reason string, q grade.Question, wants ...string) handIn {
	return row(reason, q, s.as(q), wants...)
}

// onFalseClock runs f with no real waits, if this version of Go can.
var onFalseClock = func(t *testing.T, f func(*testing.T)) { f(t) }

func checkHandIns(t *testing.T, g grade.Grader, result grade.Result, tests ...handIn) {
	expect.Long(t)
	t.Parallel()
	for _, tt := range tests {
		t.Run(tt.reason, func(t *testing.T) {
			t.Parallel()
			onFalseClock(t, func(t *testing.T) {
				r, err := g.Program(t.Context(), tt.q, tt.program)
				if err != nil {
					t.Fatalf("Program(%s): %v", tt.q, err)
				}
				checkReport(t, r, result, tt.wants...)
				if result != grade.Fail && r.Review != "" {
					t.Errorf("a right program needs review:\n%v", r)
				}
			})
		})
	}
}

func sound(q grade.Question) grade.Program { return student{}.as(q) }

func TestSound(t *testing.T) {
	redraw := func(r *rand.Rand, n, m int) int {
		for {
			if take := 1 + r.IntN(m); take < n {
				return take
			}
		}
	}
	cutDown := func(r *rand.Rand, n, m int) int { return min(1+r.IntN(m), n-1) }
	wholePile := func(r *rand.Rand, n, m int) int { return min(1+r.IntN(n-1), m) }
	checkHandIns(t, quick, grade.Pass,
		student{}.row("q1", grade.Q1),
		student{}.row("q2", grade.Q2),
		student{}.row("q3", grade.Q3),
		row("q4", grade.Q4, simulation{}.program),
		row("nim", grade.Nim, nimStudent{}.program),
		student{trueTop: true}.row("refuses with the true range", grade.Q3),
		student{computer: redraw}.row("redraws a suicidal take", grade.Q2),
		student{computer: cutDown}.row("cuts one down", grade.Q2),
		student{computer: wholePile}.row("draws from the whole pile", grade.Q2),
		row("and in q4", grade.Q4, simulation{wholePile: true}.program),
		row("room for only 10,000 trials", grade.Q4, simulation{smallList: true}.program),
		row("asks again after too large a take", grade.Nim, nimStudent{overshoot: "asks"}.program),
		row("CRLF", grade.Q2, replacing(sound(grade.Q2), "\n", "\r\n")),
	)
}

func TestFormat(t *testing.T) {
	checkHandIns(t, quick, grade.Format,
		row("a blank line first", grade.Q1, rewritten(sound(grade.Q1), func(s string) string { return "\n" + s }),
			`"\\n" where the handout has "Number`),
		row("a blank line last", grade.Q2, replacing(sound(grade.Q2), "loses.\n", "loses.\n\n"),
			`"\\n" after the handout's last line`),
		row("a singular", grade.Q3, replacing(sound(grade.Q3), "\n1 sticks", "\n1 stick"),
			`"1 stick remaining.\\n" where the handout has "1 sticks remaining.\\n"`),
		row("no full stop", grade.Q1, replacing(sound(grade.Q1), "remaining.", "remaining"),
			`"9 sticks remaining\\n" where`),
		row("a refusal's mark", grade.Q1, replacing(sound(grade.Q1), "!", "."), `sticks.\\n" where`),
		row("no spaces or capitals", grade.Q3, rewritten(replacing(sound(grade.Q3), " ", ""), strings.ToLower),
			`"numberofsticks`),
		row("no last line break", grade.Q4, rewritten(simulation{}.program, strings.TrimSpace), `%" where`),
		row("a row spaced out", grade.Nim, replacing(nimStudent{}.program, "|", "| ", "1-3", "1 -3"), `"\| \| `),
		row("other words", grade.Q1, replacing(sound(grade.Q1), "remaining", "left"),
			`"9 sticks left.\\n" where the handout has "9 sticks remaining`),
		row("debugging lines", grade.Q3, replacing(sound(grade.Q3), "remaining.\n", "remaining.\n[n is 7]\n"),
			`n is 7`),
		row("a farewell", grade.Q1, replacing(sound(grade.Q1), "loses.\n", "loses.\nBye\n"),
			`"Bye\\n" after the handout's last line`),
		row("no last count", grade.Q3, replacing(sound(grade.Q3), "\n1 sticks remaining.", ""),
			`has "1 sticks remaining`),
		row("all in other words", grade.Q2, replacing(sound(grade.Q2), "Player #2: How many sticks to pick", "Computer",
			"remaining", "to go", "loses", "has lost"), "to the byte"),
	)
}

// afterwards returns p, followed by a question, if there is one, and then by more.
func afterwards(p grade.Program, question string, more func(out io.Writer) error) grade.Program {
	return func(ctx context.Context, n int, in io.Reader, out io.Writer) error {
		if err := p(ctx, n, in, out); err != nil {
			return err
		}
		io.WriteString(out, question)
		return more(out)
	}
}

func crash(io.Writer) error { return errors.New("oops") }

func TestNothingAfterItsOwnQuestionCounts(t *testing.T) {
	stopped := func(io.Writer) error { return proc.ErrMemory }
	flooded := func(io.Writer) error { return proc.ErrFlood }
	checkHandIns(t, quick, grade.Format,
		row("a crash", grade.Nim, afterwards(nimStudent{}.program, "Again? (y/n) ", crash), "Again"),
		row("a run that is stopped", grade.Q1, afterwards(sound(grade.Q1), "Type 1 for more: ", stopped), "Type 1"),
		row("one that prints for ever", grade.Nim, afterwards(nimStudent{}.program, "Again? ", flooded), "Again"),
		row("in q4", grade.Q4, afterwards(simulation{}.program, "Again? ", crash), "Again"),
	)
}

func TestDialogueFaults(t *testing.T) {
	between := func(lo, extra int) func(int, int) bool {
		return func(take, m int) bool { return lo <= take && take <= m+extra }
	}
	notZero := func(take, m int) bool { return take != 0 && take <= m }
	roundedRoot := func(n int) int { return int(math.Round(math.Sqrt(float64(n)))) }
	asText := func(take, m int) bool { return take > 0 && (take <= m || fmt.Sprint(take) <= fmt.Sprint(m)) }
	checkHandIns(t, quick, grade.Fail,
		student{accepts: between(0, 0)}.row("accepts 0", grade.Q1, "must be refused: .* typed 0 with 12 left"),
		student{accepts: notZero}.row("accepts -1", grade.Q2, "must be refused: .* typed -1"),
		student{accepts: between(1, 1)}.row("accepts M+1", grade.Q3, "must be refused: .*M = 3, player 1 typed 4"),
		student{accepts: between(1, -1)}.row("refuses M", grade.Q1,
			"must be accepted: with N = 10 and M = 2, player . typed 2"),
		student{checks: 1}.row("checks once", grade.Q2, "every answer must be checked"),
		student{forfeit: true}.row("a refusal costs the turn", grade.Q1, "must not cost the turn"),
		student{forfeit: true}.row("and the computer moves", grade.Q3, "must not cost the turn"),
		student{winner: true}.row("the wrong loser", grade.Q2, `must lose: .*"Player #2 loses.", but player 1 loses`),
		student{lastTurn: -1}.row("plays on at one stick", grade.Q1, "must end .*played on with 1 left"),
		student{lastTurn: 1}.row("stops at two", grade.Q1, "must end .*from 2 sticks"),
		student{sameTurn: true}.row("one player has every turn", grade.Q1, "take turns"),
		student{miscount: 1}.row("a wrong count", grade.Q3, "that remain must be right: with N = 10 and M = 2"),
		student{most: roundedRoot}.row("a rounded root", grade.Q1, `bounds: with N = 13 .*2 to 4.*2 to 3`),
		row("a wrong bound for one M", grade.Q2, replacing(sound(grade.Q2), "(1 to 7):", "(1 to 6):"),
			"bounds: with N = 49 and M = 7"),
		student{starter: func() int { return 2 }}.row("a fixed starter", grade.Q1,
			"at random: .*player 2 started every time"),
		student{accepts: asText}.row("compares text", grade.Q1, "must be refused: .*typed 12"),
		student{lax: func(turn int) bool { return turn > 2 }}.row("checks only the first turns", grade.Q1,
			"must be refused: .*typed 4 with 6 left"),
		row("another language", grade.Q3,
			rewritten(sound(grade.Q3), func(string) string { return "Wie viele?\nZehn\n" }), "show the game"),
		row("the loser wins", grade.Q1, replacing(sound(grade.Q1), "loses", "wins"), "must lose"),
		row("q1 as q2", grade.Q2, sound(grade.Q1), "show the game: .*does it read player 2's takes", "to the byte"),
		row("no output", grade.Q2, rewritten(sound(grade.Q2), func(string) string { return "" }),
			"show the game: .*output ended"),
		row("q2 as q1", grade.Q1, sound(grade.Q2), "show the game: .*for player 2, whose takes are typed",
			"to the byte"),
	)
}

func TestComputerFaults(t *testing.T) {
	// except is smartPlay, but for the take where wrong holds.
	except := func(take int, wrong func(n, m int) bool) student {
		return student{computer: func(r *rand.Rand, n, m int) int {
			if wrong(n, m) {
				return take
			}
			return smartPlay(r, n, m)
		}}
	}
	random := func(f func(r *rand.Rand, n, m int) int) student { return student{computer: f} }
	// With one seed, every run of a game is the same.
	var fixed *rand.Rand
	seed123 := student{
		starter: func() int {
			fixed = rand.New(rand.NewPCG(123, 0))
			return 1 + fixed.IntN(2)
		},
		computer: func(_ *rand.Rand, n, m int) int { return randomPlay(fixed, n, m) },
	}
	checkHandIns(t, quick, grade.Fail,
		random(func(r *rand.Rand, n, m int) int { return 1 + r.IntN(min(m, n)) }).row("random takes the last stick",
			grade.Q2, "suicidal: .*the computer took (2 with 2|3 with 3) left"),
		random(func(r *rand.Rand, n, m int) int { return randomPlay(r, n, m+1) }).row("random takes M+1", grade.Q2,
			"1 to M .*M = ., the computer took [34] with"),
		random(func(r *rand.Rand, n, m int) int { return randomPlay(r, n, m-1) }).row("random never takes M", grade.Q2,
			"every take: .*M = ., the computer never took [3-9]"),
		random(func(r *rand.Rand, n, m int) int { return randomPlay(r, n, min(m, 9)) }).row("random never takes 10",
			grade.Q2, "never took 10"),
		random(func(_ *rand.Rand, n, m int) int { return min(1+n*n/7%m, n-1) }).row("a take from the pile's size",
			grade.Q2, "each take at random: .*same takes"),
		seed123.row("the seed left at 123", grade.Q2, "at random"),
		random(randomPlay).row("q2 as q3", grade.Q3, "winning take", "cannot win"),
		except(1, func(n, m int) bool { return n == 57 && m == 8 }).row("wrong at one pile", grade.Q3,
			"M = 8, the computer took 1 with 57 left; to win it must take 2"),
		except(1, func(n, m int) bool { return n > 150 }).row("wrong only far above 100", grade.Q3, "N = 200 .*to win"),
		except(1, func(n, m int) bool { return n > 151 && m == 2 }).row("wrong only after 50 rounds", grade.Q3,
			"N = 1000 and M = 2.*to win"),
		except(3, func(n, m int) bool { return m == 3 && n%4 == 1 }).row("takes M when lost", grade.Q3,
			"M = 3, the computer took 3 with [59] left; from a lost pile it must take 1"),
		except(0, func(n, m int) bool { return (n-1)%(m+1) == 0 }).row("takes none when lost", grade.Q3,
			"the computer took 0 with .* left; from a lost"),
	)
}

func TestOneFaultHidesNoOther(t *testing.T) {
	many := student{
		starter:  func() int { return 1 },
		winner:   true,
		most:     func(n int) int { return min(int(math.Sqrt(float64(n))), 9) },
		accepts:  func(take, m int) bool { return 0 <= take && take <= m },
		computer: func(r *rand.Rand, n, m int) int { return min(smartPlay(r, n, m), 9) },
	}
	greedy := student{checks: 1, computer: func(r *rand.Rand, n, m int) int { return min(m, n-1) }}
	take := regexp.MustCompile(`(#2: .*: )\d+\n`)
	hideTakes := func(s string) string { return take.ReplaceAllString(s, "$1") }
	checkHandIns(t, quick, grade.Fail,
		row("six at once", grade.Q3, replacing(many.as(grade.Q3), "Number", "number"), "at random", "bounds",
			"must be refused", "must lose", "winning take", "to the byte"),
		row("behind other words", grade.Q3, replacing(greedy.as(grade.Q3), "Number of", "Enter the", "loses",
			"has lost"), "every answer", "winning take", "cannot win", "to the byte"),
		row("behind a count in other words", grade.Q1, replacing(student{lastTurn: -1}.as(grade.Q1), "Number of",
			"Enter the", "remaining", "left"), "must end", "to the byte"),
		row("behind a take not shown", grade.Q3, rewritten(student{computer: greedy.computer}.as(grade.Q3), hideTakes),
			"winning take", "cannot win", "to the byte"),
		row("the figure behind other words", grade.Q4,
			replacing(simulation{starter: 2}.program, "Percentage win of", "Rate of the"), "as often", "to the byte"),
	)
}

func TestSmartIsAskedAtEveryPile(t *testing.T) {
	t.Parallel()
	asked := map[[2]int]bool{}
	s := student{computer: func(r *rand.Rand, n, m int) int {
		asked[[2]int{n, m}] = true
		return smartPlay(r, n, m)
	}}
	if _, err := quick.Program(t.Context(), grade.Q3, s.as(grade.Q3)); err != nil {
		t.Fatal(err)
	}
	for m := 2; m <= 10; m++ {
		for n := 2; n <= 100; n++ {
			if !asked[[2]int{n, m}] {
				t.Errorf("Program(q3) never had the computer move with %d left and M = %d", n, m)
			}
		}
	}
}

func TestSimulationFaults(t *testing.T) {
	// The ways to seed.
	var runs atomic.Uint64
	eachTrialAlike := func(typed, _ uint64) (uint64, bool) { return typed, true }
	eachTrialAnew := func(typed, trial uint64) (uint64, bool) { return typed + trial, true }
	fixed := func(_, trial uint64) (uint64, bool) { return 1, trial == 0 }
	byRun := func(_, trial uint64) (uint64, bool) {
		if trial > 0 {
			return 0, false
		}
		return runs.Add(1), true
	}
	// The ways to give the figure.
	format := func(verb string) func(int, int) string {
		return func(wins, trials int) string { return fmt.Sprintf(verb, 100*float64(wins)/float64(trials)) }
	}
	whole := func(wins, trials int) string { return fmt.Sprint(100*wins/trials, ".000") }
	dividedFirst := func(wins, trials int) string { return fmt.Sprint(wins/trials*100, ".000") }
	losses := func(wins, trials int) string { return format("%.3f")(trials-wins, trials) }
	share := func(wins, trials int) string { return format("%.3f")(wins, 100*trials) }

	q4 := func(reason string, s simulation, wants ...string) handIn {
		return row(reason, grade.Q4, s.program, wants...)
	}
	checkHandIns(t, quick, grade.Fail,
		q4("reseeds each trial", simulation{seed: eachTrialAlike}, "seeded once"),
		q4("seeds each trial anew", simulation{seed: eachTrialAnew}, "seeded once"),
		q4("ignores the seed", simulation{seed: fixed}, "seed typed: .*the same for seeds 2 to 10"),
		q4("seeds by something else", simulation{seed: byRun}, "seed typed: .*at another time"),
		q4("divides whole numbers", simulation{figure: whole}, "its fraction"),
		q4("divides them first", simulation{figure: dividedFirst}, "its fraction"),
		q4("smart always starts", simulation{starter: 2},
			`as often .*a mean of 99.8[34].%; .* gives 99.810%`),
		q4("random always starts", simulation{starter: 1}, "as often"),
		q4("counts the losses", simulation{figure: losses}, "as often"),
		q4("draws the starter once", simulation{once: "starter"}, "its own N, M and starter"),
		q4("draws N and M once", simulation{once: "deal"}, "its own N"),
		q4("forgets the 100", simulation{figure: share}, "factor of 100"),
		q4("two decimals", simulation{figure: format("%.2f")}, "three decimal places"),
		q4("six decimals", simulation{figure: format("%f")}, "three decimal places"),
		q4("a trial too many", simulation{extra: 1}, "trials asked for: .*200.000%"),
		q4("a trial too few", simulation{extra: -1}, "trials asked for: .*no trial"),
	)
}

func TestNimFaults(t *testing.T) {
	checkHandIns(t, quick, grade.Fail,
		row("the wrong side", grade.Nim, nimStudent{leftOnly: true}.program,
			`from the right: .*"_____\|\|\|\|\|" where the handout has "___\|\|\|\|\|__"`),
		row("accepts 4", grade.Nim, nimStudent{extra: 1}.program, "must be refused: .*typed 4"),
		row("refuses 3", grade.Nim, nimStudent{extra: -1}.program, "must be accepted: .*typed 3"),
		row("the wrong winner", grade.Nim, nimStudent{loser: true}.program, "must lose"),
		row("ignores its argument", grade.Nim, nimStudent{sticks: 10}.program, "num_sticks sticks: in a game of 11"),
		row("overshoots for ever", grade.Nim, nimStudent{overshoot: "plays on"}.program, "must end .*with 1 left"),
		row("crashes on overshooting", grade.Nim, nimStudent{overshoot: "crashes"}.program,
			"crash: in a game of 10 sticks where 3 is typed with 1 left"),
		row("accepts 0 in other words", grade.Nim, replacing(nimStudent{zero: true}.program, " (1-3)", ""),
			"must be refused: .*is 0 accepted", "to the byte"),
		row("stops at one stick", grade.Nim, nimStudent{stop: 1}.program, "must end"),
	)
}

// at7 returns a student that does something else when M is 7.
func at7(f func(ctx context.Context, out io.Writer) error) student {
	return student{hook: func(ctx context.Context, out io.Writer, _, m int) error {
		if m != 7 {
			return nil
		}
		return f(ctx, out)
	}}
}

func TestRunFaults(t *testing.T) {
	flood := at7(func(_ context.Context, out io.Writer) (err error) {
		for err == nil {
			_, err = io.WriteString(out, strings.Repeat("again\n", 1000))
		}
		return err
	})
	floodAndLoser := flood
	floodAndLoser.winner = true
	exits := at7(func(context.Context, io.Writer) error {
		runtime.Goexit()
		return nil
	})
	checkHandIns(t, quick, grade.Fail,
		row("a crash straight after the verdict", grade.Nim, afterwards(nimStudent{}.program, "", crash), "crash"),
		flood.row("prints for ever", grade.Q1, "for ever: with N = 49 and M = 7, it printed more than 1 MB"),
		floodAndLoser.row("and has another fault", grade.Q3, "for ever", "must lose"),
		at7(func(context.Context, io.Writer) error { panic("oops") }).row("panics", grade.Q2,
			"crash: with N = 49 and M = 7, .*panic: oops"),
		at7(func(context.Context, io.Writer) error { return errors.New("oops") }).row("gives up", grade.Q3,
			"crash: .*oops"),
		exits.row("exits", grade.Q1, "crash: .*exited"),
	)
}

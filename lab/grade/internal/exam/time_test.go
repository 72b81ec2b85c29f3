//go:build go1.25

// These tests run on a false clock, which moves only when every goroutine waits. None
// is parallel, so none waits for a core.

package exam_test

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

func init() { onFalseClock = synctest.Test }

// timed grades p with the default limits, and checks that a minute is enough.
func timed(t *testing.T, q grade.Question, p grade.Program) (r grade.Report, runs int) {
	t.Helper()
	expect.Long(t)
	synctest.Test(t, func(t *testing.T) {
		start, counted := time.Now(), make(chan struct{}, 1e4)
		var err error
		r, err = grade.Grader{}.Program(t.Context(), q,
			func(ctx context.Context, n int, in io.Reader, out io.Writer) error {
				counted <- struct{}{}
				return p(context.WithValue(ctx, testEnded{}, t.Context().Done()), n, in, out)
			})
		expect.OK(t, err)
		runs = len(counted)
		if time.Since(start) > time.Minute {
			t.Errorf("grading took %v of false time", time.Since(start))
		}
	})
	return r, runs
}

type testEnded struct{}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err()
}

// byClock returns a generator as srand(time(NULL)) leaves it.
func byClock() *rand.Rand { return rand.New(rand.NewPCG(uint64(time.Now().Unix()), 0)) }

func TestHangsAreCutOff(t *testing.T) {
	r, runs := timed(t, grade.Q4, func(ctx context.Context, _ int, _ io.Reader, _ io.Writer) error {
		<-ctx.Done()
		return nil
	})
	checkReport(t, r, grade.Fail, "in time: .*after 6s.*-timeout")
	expect.Equal(t, runs, 1, "the runs of a program that always hangs")

	r, _ = timed(t, grade.Nim, func(ctx context.Context, _ int, _ io.Reader, _ io.Writer) error {
		<-ctx.Value(testEnded{}).(<-chan struct{})
		return nil
	})
	checkReport(t, r, grade.Fail, "in time")

	hangs := 0
	hangsAt7 := at7(func(ctx context.Context, _ io.Writer) error {
		hangs++
		<-ctx.Done()
		return ctx.Err()
	})
	r, _ = timed(t, grade.Q3, hangsAt7.as(grade.Q3))
	checkReport(t, r, grade.Fail, "in time: with N = 49 and M = 7")
	expect.Equal(t, r.Review, "", "the review of a program that hangs when M is 7")
	expect.Equal(t, hangs, 3, "its hangs, of which one is made twice")
}

// TestABusySpellNeedsReview slows every run that starts in a spell, of any length.
func TestABusySpellNeedsReview(t *testing.T) {
	for _, spell := range []time.Duration{time.Second, 3 * time.Second, 5 * time.Second, 9 * time.Second} {
		runs := 0
		var end time.Time
		r, _ := timed(t, grade.Nim, func(ctx context.Context, n int, in io.Reader, out io.Writer) error {
			runs++
			if runs == 5 {
				end = time.Now().Add(spell)
			}
			if time.Now().Before(end) && sleep(ctx, 3*time.Second) != nil {
				return ctx.Err()
			}
			return nimStudent{}.program(ctx, n, in, out)
		})
		if !strings.Contains(r.Review, "the machine may have been busy") {
			t.Errorf("after a spell of %v, the report is\n%v", spell, r)
		}
	}
}

func TestSlowProgramsAreJudgedOnWhatFits(t *testing.T) {
	eachMove := func(ctx context.Context, _ io.Writer, _, _ int) error { return sleep(ctx, 300*time.Millisecond) }
	atExit := func(p grade.Program) grade.Program {
		return func(ctx context.Context, n int, in io.Reader, out io.Writer) error {
			defer sleep(ctx, time.Second)
			return p(ctx, n, in, out)
		}
	}
	tooLow := func(wins, trials int) string { return fmt.Sprintf("%.3f", 99.7*float64(wins)/float64(trials)) }
	for _, tt := range []handIn{
		student{hook: eachMove}.row("a sleep at each move", grade.Q2),
		row("a sleep at the end", grade.Q3, atExit(sound(grade.Q3))),
		row("in q4", grade.Q4, atExit(simulation{}.program)),
		student{hook: eachMove, checks: 1}.row("a fault behind the sleep", grade.Q3, "every answer"),
		row("a fixed starter behind it", grade.Q1, atExit(student{starter: func() int { return 1 }}.as(grade.Q1)),
			"at random"),
		row("a wrong rate behind it", grade.Q4, atExit(simulation{figure: tooLow}.program), "as often"),
	} {
		t.Run(tt.reason, func(t *testing.T) {
			r, _ := timed(t, tt.q, tt.program)
			if tt.wants != nil {
				checkReport(t, r, grade.Fail, tt.wants...)
				return
			}
			checkReport(t, r, grade.Pass)
			if !strings.Contains(r.Review, "runs fitted in the time") {
				t.Errorf("the report needs no review:\n%v", r)
			}
		})
	}
}

func TestAHangAfterItsOwnQuestionLeavesTheExamUnfinished(t *testing.T) {
	play := sound(grade.Q3)
	r, _ := timed(t, grade.Q3, func(ctx context.Context, n int, in io.Reader, out io.Writer) error {
		hang := func(io.Writer) error { return sleep(ctx, time.Hour) }
		return afterwards(play, "Again? ", hang)(ctx, n, in, out)
	})
	checkReport(t, r, grade.Format, "Again")
	expect.Equal(t, strings.Contains(r.Review, "runs fitted"), true, "whether it needs review:\n%v\n", r)
}

func TestSeededByTheClock(t *testing.T) {
	var r *rand.Rand
	toss := func() int {
		r = byClock()
		return 1 + r.IntN(2)
	}
	computer := func(f func(n, m int) int) student {
		return student{starter: toss, computer: func(_ *rand.Rand, n, m int) int { return f(n, m) }}
	}
	drawn := 0
	once := computer(func(n, m int) int { return min(1+drawn%m, n-1) })
	once.starter = func() int {
		starter := toss()
		drawn = r.IntN(1000)
		return starter
	}
	plusTime := simulation{seed: func(typed, trial uint64) (uint64, bool) {
		return typed + uint64(time.Now().Unix()), trial == 0
	}}
	for _, tt := range []handIn{
		student{starter: func() int { return 1 + int(time.Now().Unix()%2) }}.row("a starter a second", grade.Q1),
		student{starter: toss}.row("q3", grade.Q3),
		computer(func(n, m int) int { return randomPlay(r, n, m) }).row("once a run", grade.Q2),
		computer(func(n, m int) int { return randomPlay(byClock(), n, m) }).row("before every move", grade.Q2),
		computer(func(n, m int) int { return min(randomPlay(r, n, n), m) }).row("from the whole pile", grade.Q2),
		computer(func(n, m int) int { return randomPlay(r, n, min(m, 9)) }).row("never takes 10", grade.Q2,
			"never took 10"),
		student{computer: smartPlay}.row("q3 as q2", grade.Q2, "each take at random"),
		once.row("draws once", grade.Q2, "each take at random: .*drawn once a game"),
		student{starter: func() int { return 2 }}.row("a fixed starter", grade.Q1,
			"player 2 started every time in 20s"),
		row("the seed plus the time", grade.Q4, plusTime.program, "seed typed: .*at another time"),
	} {
		t.Run(tt.reason, func(t *testing.T) {
			result := grade.Pass
			if tt.wants != nil {
				result = grade.Fail
			}
			r, _ := timed(t, tt.q, tt.program)
			checkReport(t, r, result, tt.wants...)
			if result == grade.Pass && r.Review != "" {
				t.Errorf("a sound program needs review:\n%v", r)
			}
		})
	}
}

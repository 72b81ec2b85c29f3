package grade_test

import (
	"context"
	"errors"
	"flag"
	"io"
	"runtime/debug"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/internal/guard"
	"github.com/sticks/sticks/lab"
	"github.com/sticks/sticks/lab/grade"
	"github.com/sticks/sticks/lab/grade/internal/proc"
)

// Marking so many classes makes much garbage, and keeps little.
func TestMain(m *testing.M) {
	flag.Parse()
	if flag.Lookup("test.bench").Value.String() == "" {
		debug.SetGCPercent(800)
	}
	m.Run()
}

// quick never waits for the clock, and never hurries a sound program. It marks a class on
// any system.
var quick = grade.Grader{Timeout: time.Minute, Patience: time.Nanosecond, Trust: proc.CanJail() != nil}

// soundNim is the library's own answer to Lab 21.
func soundNim(_ context.Context, n int, in io.Reader, out io.Writer) error {
	game, err := sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: n, Turn: sticks.Player1})
	if err != nil {
		return err
	}
	console := lab.Lab21{In: in, Out: out}
	_, err = console.Play(game, console.Human(), console.Human())
	return err
}

// nimWith returns soundNim, with new in place of old in what it writes.
func nimWith(old, new string) grade.Program {
	return func(ctx context.Context, n int, in io.Reader, out io.Writer) error {
		var b strings.Builder
		err := soundNim(ctx, n, in, &b)
		io.WriteString(out, strings.ReplaceAll(b.String(), old, new))
		return err
	}
}

func TestResults(t *testing.T) {
	for want, program := range map[grade.Result]grade.Program{
		grade.Pass:   soundNim,
		grade.Format: nimWith("!", "."),
		grade.Fail:   nimWith("wins", "loses"),
	} {
		r, err := quick.Program(t.Context(), grade.Nim, program)
		expect.OK(t, err)
		expect.Equal(t, r.Result, want, "the result in\n%v\n", r)
	}
}

func TestCommand(t *testing.T) {
	expect.Tool(t, "echo")
	var out strings.Builder
	expect.OK(t, grade.Command("echo", "-{sticks}-", "$HOME;")(t.Context(), 12, nil, &out))
	expect.Equal(t, out.String(), "-12- $HOME;\n", "the output of Command(echo -{sticks}- $HOME;)")
}

// TestOneRunACore fills the cores, and then gives one more program a chance to run.
func TestOneRunACore(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	running, ended := make(chan struct{}), make(chan struct{})
	for range guard.Cores() {
		go func() {
			quick.Program(ctx, grade.Nim, func(ctx context.Context, _ int, _ io.Reader, _ io.Writer) error {
				running <- struct{}{}
				<-ctx.Done()
				return nil
			})
			ended <- struct{}{}
		}()
		<-running
	}
	soon, stop := context.WithTimeout(ctx, 50*time.Millisecond)
	defer stop()
	quick.Program(soon, grade.Nim, func(context.Context, int, io.Reader, io.Writer) error {
		t.Error("a program ran while every core was taken")
		return nil
	})
	t.Run("Mark", func(t *testing.T) {
		grade.StandIns(t)
		soon, stop := context.WithCancel(ctx)
		defer stop()
		late := grade.HandIn{Name: "late", Files: fstest.MapFS{"lab7q1.c": {Data: []byte(utf16)}}}
		for reports := range quick.Mark(soon, grade.HandIn{}, late) {
			time.AfterFunc(50*time.Millisecond, stop)
			if reports != nil && reports[0].Folder == late.Name {
				t.Error("a file was marked while every core was taken")
			}
		}
	})
	cancel()
	for range guard.Cores() {
		<-ended
	}
}

func TestProgress(t *testing.T) {
	t.Parallel()
	g := quick
	last, all := 0, 0
	g.Progress = func(done, total int) {
		if done <= last || done > total {
			t.Errorf("Progress(%d, %d) after %d", done, total, last)
		}
		last, all = done, total
	}
	if _, err := g.Program(t.Context(), grade.Nim, soundNim); err != nil || last != all || all == 0 {
		t.Errorf("Program(nim) = %v, and its last Progress was %d of %d", err, last, all)
	}
}

func TestGradersOwnTrouble(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	quitter := func(context.Context, int, io.Reader, io.Writer) error {
		cancel()
		return errors.New("no fault of its own")
	}
	tests := []struct {
		g     grade.Grader
		ctx   context.Context
		q     grade.Question
		p     grade.Program
		want  error
		names string
	}{
		{quick, t.Context(), "q5", soundNim, sticks.ErrInvalid, `"q5"`},
		{quick, t.Context(), grade.Q1, nil, sticks.ErrInvalid, "nil Program"},
		{quick, nil, grade.Q1, soundNim, sticks.ErrInvalid, "nil context"},
		{grade.Grader{Timeout: -1}, t.Context(), grade.Q1, soundNim, sticks.ErrInvalid, "Timeout"},
		{grade.Grader{Patience: -1}, t.Context(), grade.Q1, soundNim, sticks.ErrInvalid, "Patience"},
		{quick, ctx, grade.Q1, quitter, context.Canceled, ""},
		{quick, t.Context(), grade.Q1, grade.Command("./no-such-program"), nil, "cannot run ./no-such-program"},
	}
	for _, tt := range tests {
		_, err := tt.g.Program(tt.ctx, tt.q, tt.p)
		expect.Error(t, err, tt.want, tt.names, "%+v.Program(%s)", tt.g, tt.q)
	}
}

package proc

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/sticks/sticks/internal/expect"
)

func TestOnce(t *testing.T) {
	write := func(text string, err error) Func {
		return func(_ context.Context, out io.Writer) error {
			io.WriteString(out, text)
			return err
		}
	}
	full := strings.Repeat("x", MaxOutput)
	tests := []struct {
		reason         string
		f              Func
		output         string
		err            error
		broke, stopped bool
	}{
		{"CRLF", write("a\r\nb\r\r\n", nil), "a\nb\n", nil, false, false},
		{"an error of its own", write("a", expect.ErrBroken), "a", expect.ErrBroken, true, false},
		{"all that it may print", write(full, nil), full, nil, false, false},
		{"a byte more", write(full+"x", nil), full, ErrFlood, true, true},
	}
	for _, tt := range tests {
		r, err := Once(t.Context(), tt.f, time.Hour)
		expect.OK(t, err)
		if r.Output != tt.output || !errors.Is(r.Err, tt.err) {
			t.Errorf("%s: Once gives %.20q, %v, want %.20q, %v", tt.reason, r.Output, r.Err, tt.output, tt.err)
		}
		expect.Equal(t, r.Broke(), tt.broke, "%s: Broke()", tt.reason)
		expect.Equal(t, r.Stopped(), tt.stopped, "%s: Stopped()", tt.reason)
	}
}

func TestOnceStopsAHang(t *testing.T) {
	hang := func(ctx context.Context, _ io.Writer) error {
		<-ctx.Done()
		return nil
	}
	r, err := Once(t.Context(), hang, time.Millisecond)
	expect.OK(t, err)
	expect.Error(t, r.Err, ErrTimeout, "", "a run that hangs")
}

func TestOnceTriesAgainAfterPassingTrouble(t *testing.T) {
	for _, trouble := range []error{errUnread, ErrStart} {
		errs := []error{trouble, nil}
		r, err := Once(t.Context(), func(context.Context, io.Writer) error {
			err := errs[0]
			errs = errs[1:]
			return err
		}, time.Hour)
		expect.OK(t, errors.Join(err, r.Err))
	}
}

func TestACommandThatCannotStartIsTheGradersTrouble(t *testing.T) {
	c := Command{Args: []string{"./no-such-program"}}
	_, err := Once(t.Context(), func(ctx context.Context, out io.Writer) error { return c.Run(ctx, nil, out) },
		time.Hour)
	expect.Error(t, err, ErrStart, "no-such-program", "Once")
}

func TestIsWindowsFault(t *testing.T) {
	for status, want := range map[uint32]bool{0xC0000005: true, 0xC00000FD: true, 1: false, 0xFFFFFFFF: false} {
		expect.Equal(t, isWindowsFault(int(status)), want, "isWindowsFault(%#x)", status)
	}
}

func TestCoreIsNotHeldAfterAnError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for range 100 { // a free core and the end of ctx are equally ready
		var c Core
		expect.Error(t, c.Take(ctx), context.Canceled, "", "Take")
	}
	expect.Equal(t, len(cores), 0, "the cores held")
}

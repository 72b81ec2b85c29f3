package arena

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/clock"
	"github.com/sticks/sticks/internal/quote"
)

// This file has the errors that tell of a player's fault. None of them asks the
// player's own error for its text until it is asked itself.

var errExited = errors.New("exited its goroutine")

// A placed is an error, and where it arose.
type placed struct {
	where string
	err   error
}

func (p *placed) Error() string { return fmt.Sprintf("%s: %v", p.where, p.err) }
func (p *placed) Unwrap() error { return p.err }

// at returns err, with the position where it arose.
func at(p sticks.Position, err error) error {
	return &placed{fmt.Sprintf("%v with %d left under %s", p.Turn, p.Left, quote.Short(p.Rules.String())), err}
}

// panicked returns a recovered value as an error.
func panicked(value any) error { return &placed{"panic", &untrusted{value}} }

// An untrusted is a player's error, or the value of its panic. Its Error or String
// method is the player's code too, and may block, panic or exit.
type untrusted struct{ value any }

func (u *untrusted) Error() string {
	text, done := make(chan string, 1), make(chan struct{})
	go func() {
		defer close(done)
		defer func() { recover() }() // from a panic that Sprint cannot print either
		text <- fmt.Sprint(u.value)
	}()
	if clock.Wait(context.Background(), done, time.Second); len(text) == 0 {
		return fmt.Sprintf("a %T that does not give its text", u.value)
	}
	return <-text
}

func (u *untrusted) Unwrap() error {
	err, _ := u.value.(error)
	return err
}

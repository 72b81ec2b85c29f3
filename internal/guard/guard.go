// Package guard runs other people's Go code, which may panic, exit its goroutine
// or never return, and times it fairly.
package guard

import (
	"context"
	"errors"
	"fmt"
	"time"
)

var errExited = errors.New("exited its goroutine")

// Call returns the error of f, or one that tells of its panic.
func Call(f func() error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = &untrusted{"panic: ", value}
		}
	}()
	return f()
}

// Go is Call on a new goroutine. However f ends, even by exiting that goroutine,
// done is then called there with the error.
func Go(f func() error, done func(error)) {
	go func() {
		err := errExited
		defer func() { done(err) }()
		err = Call(f)
	}()
}

// Error wraps an error whose Error method may misbehave too.
func Error(err error) error { return &untrusted{"", err} }

// An untrusted asks its value for text only when it is asked itself.
type untrusted struct {
	prefix string
	value  any
}

func (u *untrusted) Error() string {
	text := make(chan string, 1)
	done := make(chan struct{})
	ask := func() error {
		text <- fmt.Sprint(u.value)
		return nil
	}
	Go(ask, func(error) { close(done) })
	Wait(context.Background(), done, time.Second)
	if len(text) == 0 {
		return fmt.Sprintf("%sa %T that does not give its text", u.prefix, u.value)
	}
	return u.prefix + <-text
}

func (u *untrusted) Unwrap() error {
	err, _ := u.value.(error)
	return err
}

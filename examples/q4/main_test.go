package main

import (
	"testing"

	"github.com/sticks/sticks/lab"
)

func TestDealIsLabsDeal(t *testing.T) {
	ours, theirs := lab.NewCRand(1), lab.NewCRand(1)
	for i := range 100_000 {
		if got, want := deal(ours), lab.Deal(theirs); got != want {
			t.Fatalf("deal %d is %v, and lab.Deal gives %v", i+1, got, want)
		}
	}
}

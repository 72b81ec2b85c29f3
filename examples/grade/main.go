// Grade checks hand-ins for Lab 7 and Lab 21 against the handouts. It takes
// folders of lab7q1.c to lab7q4.c or nim.py, or any command as the answer to one
// question. It is no sandbox: use a container for code that you do not trust.
//
//	go run ./examples/grade hand-in/
//	go run ./examples/grade -csv class/*
//	go run ./examples/grade -q q3 ./a.out
//	go run ./examples/grade -q nim ./nim -sticks {sticks}
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/lab/grade"
)

const usage = `Usage: grade [flags] [--] folder...
       grade [flags] -q question command [argument...]

The exit status is 0 if all pass, 1 if not, and 2 if they could not be graded.
This is no sandbox: a hand-in can do all that you can. Use a container for code
that you do not trust.
`

func main() {
	log.SetFlags(0)
	grader := grade.Grader{Progress: arena.Meter(os.Stderr)}
	question := flag.String("q", "", "grade a command as the answer to this `question`: q1 to q4, or nim, with {sticks} in an argument")
	csv := flag.Bool("csv", false, "write a row for each folder and question")
	flag.DurationVar(&grader.Timeout, "timeout", 2*time.Second, "the `time` allowed for one run")
	flag.DurationVar(&grader.Patience, "patience", 20*time.Second, "the `time` to wait for the starter to change")
	flag.Usage = func() { log.Print(usage); flag.PrintDefaults() }
	flag.Parse()
	if flag.NArg() == 0 {
		flag.Usage()
		os.Exit(2)
	}

	reports, err := mark(grader, grade.Question(*question), flag.Args())
	grader.Progress(0, 0) // erases the meter
	if err == nil && *csv {
		err = reports.WriteCSV(os.Stdout)
	} else if err == nil {
		_, err = fmt.Print(reports)
	}
	if err != nil {
		log.Print(err)
		os.Exit(2)
	}
	if slices.ContainsFunc(reports, func(r grade.Report) bool { return r.Result != grade.Pass }) {
		os.Exit(1)
	}
}

func mark(grader grade.Grader, q grade.Question, args []string) (grade.Reports, error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if q == "" {
		return grader.Folders(ctx, args...)
	}
	report, err := grader.Program(ctx, q, grade.Command(args[0], args[1:]...))
	return grade.Reports{report}, err
}

// Grade checks hand-ins for Lab 7 and Lab 21 against the handouts, and marks a class.
//
//	go run ./examples/grade ~/lab7/lab7q1.c                    # a file, a folder or a zip
//	go run ./examples/grade -class -out marks submissions.zip  # a course site's download
//	go run ./examples/grade -out final -set 4711:q2=format marks/reports.json
//	go run ./examples/grade -q q3 ./a.out                      # any command
//	go run ./examples/grade -q nim ./nim -sticks {sticks}
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/lab/grade"
)

var meter = arena.Meter(os.Stderr)

func main() {
	log.SetFlags(0)
	grader.Progress = meter
	reports, err := run(parseFlags())
	if err != nil {
		log.Print(err)
		os.Exit(2)
	}
	if slices.ContainsFunc(reports, func(r grade.Report) bool { return r.Result != grade.Pass }) {
		os.Exit(1)
	}
}

// run marks args, and writes the marks. After an error in the marking, such as Ctrl-C, it
// still writes those that it has.
func run(args []string) (grade.Reports, error) {
	if _, err := os.Lstat(*out); err != nil {
		defer os.Remove(*out) // which leaves the new folder, unless nothing was written there
	}
	ctx, stop := untilSignal()
	defer stop()
	handIns, err := prepare(args)
	if err != nil {
		return nil, err
	}
	reports, markErr := mark(ctx, args, handIns)
	if len(reports) == 0 {
		return nil, markErr
	}
	reports, settleErr := settle(reports)
	if settleErr != nil && !slices.ContainsFunc(handIns, hasFiles) {
		return nil, errors.Join(markErr, settleErr) // no marking is lost
	}
	var dirErr error
	if *out != "" {
		dirErr = reports.WriteDir(*out, nil)
	}
	stop() // no signal has cut the files short, but one may end a print that is stuck
	printErr := printAll(reports, reports.Changes(handIns...))
	return reports, errors.Join(settleErr, cmp.Or(dirErr, printErr, markErr))
}

func hasFiles(h grade.HandIn) bool { return h.Files != nil }

// prepare returns the hand-ins, or none for a command. It finds what it can of the errors
// that would otherwise come only after the marking.
func prepare(args []string) (handIns []grade.HandIn, err error) {
	if !isCommand(args) {
		handIns, err = open(args)
		if err != nil {
			return nil, err
		}
		if _, err := settle(standIns(handIns)); err != nil {
			return nil, err
		}
	}
	if *out == "" {
		return handIns, nil
	}
	return handIns, grade.PrepareDir(*out)
}

// standIns returns reports on which to try the flags. A student who is yet to be marked or merged
// has one for each question that -set names. Any other hand-in has its stored reports.
func standIns(handIns []grade.HandIn) grade.Reports {
	var questions []grade.Question
	for _, r := range rulings {
		if !slices.Contains(questions, r.question) {
			questions = append(questions, r.question)
		}
	}
	var reports grade.Reports
	for _, h := range handIns {
		if !hasFiles(h) && !replacesAnswers(h) {
			reports = append(reports, h.Reports...)
			continue
		}
		for _, q := range questions {
			reports = append(reports, grade.Report{Folder: h.Name, StudentID: h.ID, Question: q})
		}
	}
	return reports
}

// replacesAnswers reports whether h takes the place of files, or of a report on some question.
func replacesAnswers(h grade.HandIn) bool {
	isOnAQuestion := func(r grade.Report) bool { return r.Question != "" }
	for old := h.Replaces; old != nil; old = old.Replaces {
		if hasFiles(*old) || slices.ContainsFunc(old.Reports, isOnAQuestion) {
			return true
		}
	}
	return false
}

// untilSignal returns a context that ends at Ctrl-C, or when the terminal is closed.
func untilSignal() (context.Context, context.CancelFunc) {
	const hangUp, brokenPipe = syscall.Signal(1), syscall.Signal(13) // not every system names them
	signal.Notify(make(chan os.Signal, 1), brokenPipe)               // a closed pipe is then only an error
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(hangUp) { // as it is under nohup
		signals = append(signals, hangUp)
	}
	return signal.NotifyContext(context.Background(), signals...)
}

func mark(ctx context.Context, args []string, handIns []grade.HandIn) (grade.Reports, error) {
	if handIns == nil {
		report, err := grader.Program(ctx, grade.Question(*question), grade.Command(args[0], args[1:]...))
		if err != nil {
			return nil, err
		}
		reports := grade.Reports{report}
		return reports, show(reports)
	}
	var all grade.Reports
	for reports, err := range grader.Mark(ctx, handIns...) {
		if err != nil {
			return all, err
		}
		all = append(all, reports...)
		if err := show(reports); err != nil {
			return all, err
		}
	}
	return all, nil
}

func open(paths []string) ([]grade.HandIn, error) {
	openAll := grade.OpenAll
	if *class {
		openAll = grade.OpenClass
	}
	handIns, err := openAll(paths...)
	if err != nil {
		return nil, err
	}
	if *gradescope && len(handIns) > 1 {
		return nil, fmt.Errorf("-gradescope is for one hand-in, and %q holds %d", paths[0], len(handIns))
	}
	if *question != "" {
		for i := range handIns {
			handIns[i].Questions = []grade.Question{grade.Question(*question)}
		}
	}
	lacksScale := func(h grade.HandIn) bool { return h.Reports != nil && h.Reports[0].Points == nil }
	scaleIsGiven := grader.Points != nil || grader.Worth != nil
	if needsScale() && !scaleIsGiven && slices.ContainsFunc(handIns, lacksScale) {
		log.Print("warning: the stored reports do not say their scale; " +
			"if it was not the default, give -points or -worth")
	}
	return handIns, nil
}

func needsScale() bool { return *out != "" || *gradescope }

// settle applies -set, -points and -worth. With an error, it has applied those that it could.
func settle(reports grade.Reports) (grade.Reports, error) {
	var errs []error
	for _, r := range rulings {
		overruled, err := reports.Overrule(r.student, r.question, r.result)
		if err != nil {
			errs = append(errs, fmt.Errorf("-set: %w", err))
			continue
		}
		reports = overruled
	}
	if needsScale() {
		scaled, err := reports.WithScale(grader.Points, grader.Worth)
		if err != nil {
			return reports, errors.Join(append(errs, err)...)
		}
		reports = scaled
	}
	return reports, errors.Join(errs...)
}

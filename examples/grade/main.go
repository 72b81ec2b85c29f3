// Grade checks hand-ins for Lab 7 and Lab 21 against the handouts, and marks a class.
// It is no sandbox: use a container for code that you do not trust.
//
//	go run ./examples/grade ~/lab7/lab7q1.c                    # a file, a folder or a zip
//	go run ./examples/grade -class -out marks submissions.zip  # a course site's download
//	go run ./examples/grade -q q3 ./a.out                      # any command
//	go run ./examples/grade -q nim ./nim -sticks {sticks}
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/lab/grade"
)

const usage = `Usage: grade [flags] [--] hand-in...             each a file, a folder or a zip
       grade [flags] -class download...          a folder or a zip, as from a course site
       grade [flags] -q question command [argument...]

The exit status is 0 if all pass, 1 if not, and 2 if they could not be graded.
This is no sandbox: a hand-in can do all that you can. Use a container for code
that you do not trust.
`

var (
	question   = flag.String("q", "", "grade only this `question`: q1 to q4, or nim; a command for nim has {sticks} in an argument")
	class      = flag.Bool("class", false, "the argument is a whole class")
	out        = flag.String("out", "", "write marks.csv, reports.json and feedback in this `folder`, and print only a summary")
	csv        = flag.Bool("csv", false, "print a row for each hand-in and question")
	json       = flag.Bool("json", false, "print the reports as JSON")
	gradescope = flag.Bool("gradescope", false, "print Gradescope's results.json for one hand-in")
	points     grade.Points
)

func main() {
	log.SetFlags(0)
	grader := grade.Grader{Progress: arena.Meter(os.Stderr)}
	flag.TextVar(&points, "points", points, "the `scale` for -out and -gradescope")
	flag.DurationVar(&grader.Timeout, "timeout", 2*time.Second, "the `time` allowed for one run")
	flag.DurationVar(&grader.Patience, "patience", 20*time.Second, "the `time` to wait for the starter to change, where the grader cannot choose the seed")
	flag.Usage = func() { log.Print(usage); flag.PrintDefaults() }
	flag.Parse()
	if flag.NArg() == 0 || *csv && *json || *gradescope && (*csv || *json || *class || flag.NArg() > 1 && !isCommand(flag.Args())) {
		flag.Usage()
		os.Exit(2)
	}

	// After an error, such as Ctrl-C, the reports that were finished are still written.
	reports, err := mark(grader, flag.Args())
	if len(reports) > 0 {
		err = cmp.Or(write(reports), err)
	}
	if err != nil {
		log.Print(err)
		os.Exit(2)
	}
	if slices.ContainsFunc(reports, func(r grade.Report) bool { return r.Result != grade.Pass }) {
		os.Exit(1)
	}
}

// isCommand reports whether args are a command to grade, and not hand-ins.
func isCommand(args []string) bool {
	info, statErr := os.Stat(args[0])
	_, runErr := exec.LookPath(args[0])
	ext := filepath.Ext(args[0])
	isHandIn := statErr == nil && (ext == ".c" || ext == ".zip" || filepath.Base(args[0]) == "nim.py" && len(args) == 1 ||
		runErr != nil && (info.IsDir() || ext == ".py"))
	return *question != "" && !*class && !isHandIn
}

func mark(grader grade.Grader, args []string) (all grade.Reports, err error) {
	const hangUp, brokenPipe = syscall.Signal(1), syscall.Signal(13) // not every system names them
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, hangUp}
	ctx, stop := signal.NotifyContext(context.Background(), slices.DeleteFunc(signals, func(s os.Signal) bool { return s == hangUp && signal.Ignored(s) })...)
	defer stop()
	signal.Notify(make(chan os.Signal, 1), brokenPipe) // so that a closed pipe is an error, and we clean up

	var handIns []grade.HandIn
	if !isCommand(args) {
		handIns, err = open(args)
	}
	if err == nil && *out != "" {
		err = grade.PrepareDir(*out)
	}
	if err != nil {
		return nil, err
	}
	if handIns == nil {
		report, err := grader.Program(ctx, grade.Question(*question), grade.Command(args[0], args[1:]...))
		if err != nil {
			return nil, err
		}
		return grade.Reports{report}, show(grade.Reports{report})
	}
	left := len(handIns)
	for reports, err := range grader.Mark(ctx, handIns...) {
		if err == nil {
			all, left, err = append(all, reports...), left-1, show(reports)
		}
		if err != nil && (ctx.Err() != nil || left > 0 && len(all) > 0) {
			err = fmt.Errorf("%w; %d of %d hand-ins are not marked", err, left, len(handIns))
		}
		if err != nil {
			return all, err
		}
	}
	return all, nil
}

func open(paths []string) (all []grade.HandIn, err error) {
	for _, path := range paths {
		h, err := grade.Open(path)
		found := []grade.HandIn{h}
		if err == nil && *class {
			found, err = grade.Class(h.Files)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, found...)
	}
	for i := 0; i < len(all) && *question != ""; i++ {
		all[i].Questions = []grade.Question{grade.Question(*question)}
	}
	return all, nil
}

// show prints reports as they come, unless another form is asked for.
func show(reports grade.Reports) error {
	if *csv || *json || *gradescope || *out != "" {
		return nil
	}
	if info, err := os.Stderr.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		fmt.Fprintf(os.Stderr, "\r%40s\r", "") // the meter moves down, below the reports
	}
	_, err := fmt.Print(reports)
	return err
}

// write writes what takes all the reports.
func write(reports grade.Reports) (err error) {
	var dirErr error
	if *out != "" {
		dirErr = reports.WriteDir(*out, points)
	}
	switch {
	case *csv:
		err = reports.WriteCSV(os.Stdout)
	case *json:
		err = reports.WriteJSON(os.Stdout)
	case *gradescope:
		err = reports.WriteGradescope(os.Stdout, points)
	case *class || *out != "":
		_, err = fmt.Print(reports.Summary())
	}
	return cmp.Or(dirErr, err)
}

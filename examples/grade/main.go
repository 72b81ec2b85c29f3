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
	question = flag.String("q", "",
		"grade only this `question`: q1 to q4, or nim; a command for nim has {sticks} in an argument")
	class = flag.Bool("class", false, "the argument is a whole class")
	out   = flag.String("out", "",
		"write marks.csv, reports.json and feedback in this `folder`, and print only a summary")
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
	flag.DurationVar(&grader.Patience, "patience", 20*time.Second,
		"the `time` to wait for the starter to change, where the grader cannot choose the seed")
	flag.Usage = func() {
		log.Print(usage)
		flag.PrintDefaults()
	}
	flag.Parse()
	args := flag.Args()
	if len(args) == 0 || flagsClash(args) {
		flag.Usage()
		os.Exit(2)
	}

	// After an error, such as Ctrl-C, the reports that were finished are still written.
	reports, err := mark(grader, args)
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

// flagsClash reports whether the flags ask for two forms of output, or for one that does
// not suit args.
func flagsClash(args []string) bool {
	if !*gradescope {
		return *csv && *json
	}
	isOneHandIn := len(args) == 1 || isCommand(args)
	return *csv || *json || *class || !isOneHandIn
}

// isCommand reports whether args are a command to grade, and not hand-ins.
func isCommand(args []string) bool {
	if *question == "" || *class {
		return false
	}
	info, err := os.Stat(args[0])
	if err != nil {
		return true
	}
	_, err = exec.LookPath(args[0])
	canRun := err == nil
	switch ext := filepath.Ext(args[0]); {
	case ext == ".c" || ext == ".zip":
		return false
	case filepath.Base(args[0]) == "nim.py" && len(args) == 1:
		return false
	case ext == ".py" || info.IsDir():
		return canRun
	}
	return true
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

func mark(grader grade.Grader, args []string) (grade.Reports, error) {
	ctx, stop := untilSignal()
	defer stop()
	if isCommand(args) {
		return markCommand(ctx, grader, args)
	}
	handIns, err := open(args)
	if err != nil {
		return nil, err
	}
	return markHandIns(ctx, grader, handIns)
}

func markCommand(ctx context.Context, grader grade.Grader, args []string) (grade.Reports, error) {
	if err := prepareOut(); err != nil {
		return nil, err
	}
	report, err := grader.Program(ctx, grade.Question(*question), grade.Command(args[0], args[1:]...))
	if err != nil {
		return nil, err
	}
	reports := grade.Reports{report}
	return reports, show(reports)
}

func markHandIns(ctx context.Context, grader grade.Grader, handIns []grade.HandIn) (grade.Reports, error) {
	if err := prepareOut(); err != nil {
		return nil, err
	}
	var all grade.Reports
	left := len(handIns)
	for reports, err := range grader.Mark(ctx, handIns...) {
		if err == nil {
			all = append(all, reports...)
			left--
			err = show(reports)
		}
		if err == nil {
			continue
		}
		stoppedMidway := len(all) > 0 && left > 0
		if stoppedMidway || ctx.Err() != nil {
			err = fmt.Errorf("%w; %d of %d hand-ins are not marked", err, left, len(handIns))
		}
		return all, err
	}
	return all, nil
}

func prepareOut() error {
	if *out == "" {
		return nil
	}
	return grade.PrepareDir(*out)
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
	if *question != "" {
		for i := range all {
			all[i].Questions = []grade.Question{grade.Question(*question)}
		}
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

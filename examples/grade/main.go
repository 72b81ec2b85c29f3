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
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/lab/grade"
)

const usage = `Usage: grade [flags] [--] hand-in...             each a file, a folder or a zip
       grade [flags] -class download...          a folder or a zip, as from a course site
       grade [flags] -q question command [argument...]

In place of a hand-in or a download, give the reports.json of an earlier -out.
Where two arguments hold the same student, the later counts.

The exit status is 0 if all pass, 1 if not, and 2 if they could not be graded.
On Linux a hand-in is confined to its own folder. Where it cannot be, a class
needs -trust. A command is never confined.
`

var (
	question = flag.String("q", "",
		"grade only this `question`: q1 to q4, nim, lab7 or lab21; a command for nim has {sticks} in an argument")
	class = flag.Bool("class", false, "the argument is a whole class")
	out   = flag.String("out", "",
		"write the marks, the feedback and the site's upload in this `folder`, and print only a summary")
	csv        = flag.Bool("csv", false, "print a row for each hand-in and question")
	json       = flag.Bool("json", false, "print the reports as JSON")
	gradescope = flag.Bool("gradescope", false, "print Gradescope's results.json for one hand-in")
	hold       = flag.Bool("hold", false, "with -gradescope, hold the results back until they are published")

	points      grade.Points
	namesFormat bool // -points says what a format gets
	worth       grade.Worth
	rulings     []ruling
)

var meter = arena.Meter(os.Stderr)

// A ruling is one -set.
type ruling struct {
	student  string
	question grade.Question
	result   grade.Result
}

var rulingText = regexp.MustCompile(`(?s)^(.+):\s*(\w+)\s*=\s*(\w+)\s*$`)

func addRuling(text string) error {
	m := rulingText.FindStringSubmatch(text)
	if m == nil {
		return errors.New("want STUDENT:QUESTION=RESULT, as in 4711:q2=format")
	}
	question, result := strings.ToLower(m[2]), strings.ToLower(m[3])
	rulings = append(rulings, ruling{m[1], grade.Question(question), grade.Result(result)})
	return nil
}

func setPoints(text string) error {
	namesFormat = namesFormat || strings.Contains(strings.ToLower(text), string(grade.Format))
	return points.UnmarshalText([]byte(text))
}

func main() {
	log.SetFlags(0)
	grader := grade.Grader{Progress: meter}
	flag.Func("points", "the `scale` for -out and -gradescope (default pass=10,format=9,fail=0)", setPoints)
	flag.TextVar(&worth, "worth", worth, "stretch the scale to these `points` a question: 25, or q1=10,q2=20")
	flag.Func("set", "overrule a mark, as `student:question=result`, with a name or an ID; it may repeat", addRuling)
	flag.BoolVar(&grader.Trust, "trust", false, "run hand-ins unconfined, with all of your rights")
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
	if points != nil && points[grade.Pass] != 10 && !namesFormat {
		log.Printf("warning: a format still gets %v of %v; to stretch the whole scale, use -worth %[2]v",
			points[grade.Format], points[grade.Pass])
	}

	reports, err := run(grader, args)
	if err != nil {
		log.Print(err)
		os.Exit(2)
	}
	if slices.ContainsFunc(reports, func(r grade.Report) bool { return r.Result != grade.Pass }) {
		os.Exit(1)
	}
}

// run marks args, and writes the marks. After an error in the marking, such as Ctrl-C, it
// still writes those that were finished.
func run(grader grade.Grader, args []string) (grade.Reports, error) {
	if _, err := os.Lstat(*out); err != nil {
		defer os.Remove(*out) // which leaves the new folder, unless nothing was written there
	}
	reports, markErr := mark(grader, args)
	if len(reports) == 0 {
		return nil, markErr
	}
	reports, err := settle(reports)
	if err != nil {
		return nil, errors.Join(markErr, err)
	}
	return reports, cmp.Or(write(reports), markErr)
}

// flagsClash reports whether the flags ask for two forms of output, or for one that does
// not suit args.
func flagsClash(args []string) bool {
	if !*gradescope {
		return *hold || (*csv && *json)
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
	case info.IsDir(): // a command may have the same name, as in "go run ."
		return canRun && slices.ContainsFunc(args, isNoHandIn)
	case ext == ".py":
		isNim := filepath.Base(args[0]) == "nim.py" && len(args) == 1
		return canRun && !isNim
	}
	return isNoHandIn(args[0])
}

// isNoHandIn reports whether path is no folder, zip, C file or file of reports.
func isNoHandIn(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return true
	}
	return !info.IsDir() && !slices.Contains([]string{".c", ".zip", ".json"}, filepath.Ext(path))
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
	scaleIsGiven := points != nil || worth != nil
	if needsScale() && !scaleIsGiven && slices.ContainsFunc(handIns, lacksScale) {
		log.Print("warning: the stored reports do not say their scale; " +
			"if it was not the default, give -points or -worth")
	}
	return handIns, nil
}

func needsScale() bool { return *out != "" || *gradescope }

// settle applies -set, -points and -worth.
func settle(reports grade.Reports) (grade.Reports, error) {
	for _, r := range rulings {
		var err error
		reports, err = reports.Overrule(r.student, r.question, r.result)
		if err != nil {
			return nil, fmt.Errorf("-set: %w", err)
		}
	}
	if !needsScale() {
		return reports, nil
	}
	return reports.WithScale(points, worth)
}

// printsReports reports whether the reports are printed as text.
func printsReports() bool { return !*csv && !*json && !*gradescope && *out == "" }

// show prints reports as they come, unless they are yet to be overruled.
func show(reports grade.Reports) error {
	if !printsReports() || rulings != nil {
		return nil
	}
	meter(0, 0) // erases its line, to come back below the reports
	_, err := fmt.Print(reports)
	return err
}

// write writes what takes all the reports.
func write(reports grade.Reports) error {
	var dirErr error
	if *out != "" {
		dirErr = reports.WriteDir(*out, nil)
	}
	return cmp.Or(dirErr, printAll(reports))
}

func printAll(reports grade.Reports) error {
	switch {
	case *csv:
		return reports.WriteCSV(os.Stdout)
	case *json:
		return reports.WriteJSON(os.Stdout)
	case *hold:
		return reports.WriteGradescopeHeld(os.Stdout, nil)
	case *gradescope:
		return reports.WriteGradescope(os.Stdout, nil)
	}
	text := ""
	if printsReports() && rulings != nil {
		text += reports.String()
	}
	if *class || *out != "" {
		text += reports.Summary()
	}
	_, err := io.WriteString(os.Stdout, text)
	return err
}

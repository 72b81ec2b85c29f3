package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/sticks/sticks/lab/grade"
)

const usage = `Usage: grade [flags] [--] hand-in...             each a file, a folder or a zip
       grade [flags] -class download...          a folder or a zip, as from a course site
       grade [flags] -q question command [argument...]

In place of a hand-in or a download, give the reports.json of an earlier -out.
Where two arguments hold the same student, the one that is given last counts.
Unchanged work keeps its report, and so does a question that is left out.
Work that would lower a mark needs review.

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
	asCSV      = flag.Bool("csv", false, "print a row for each hand-in and question")
	asJSON     = flag.Bool("json", false, "print the reports as JSON")
	gradescope = flag.Bool("gradescope", false, "print Gradescope's results.json for one hand-in")
	hold       = flag.Bool("hold", false, "with -gradescope, hold the results back until they are published")

	grader      grade.Grader
	namesFormat bool // -points says what a format gets
	rulings     []ruling
)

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

const useWorth = "give format too, or use -worth to stretch the whole scale"

func setPoints(text string) error {
	namesFormat = namesFormat || strings.Contains(strings.ToLower(text), string(grade.Format))
	err := grader.Points.UnmarshalText([]byte(text))
	if err != nil && !namesFormat {
		return fmt.Errorf("%w; with a new pass, %s", err, useWorth)
	}
	return err
}

// parseFlags returns the arguments after the flags. After a wrong call, it exits.
func parseFlags() []string {
	flag.Func("points", "the `scale` for -out and -gradescope (default pass=10,format=9,fail=0)", setPoints)
	flag.TextVar(&grader.Worth, "worth", grader.Worth,
		"stretch the scale to these `points` a question: 25, or q1=10,q2=20")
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
	if err := findSlip(args); err != nil {
		log.Print(err)
		os.Exit(2)
	}
	return args
}

// findSlip returns an error for a call that is valid, but cannot be what was meant.
func findSlip(args []string) error {
	const usualPass = 10
	points := grader.Points
	if points != nil && points[grade.Pass] != usualPass && !namesFormat {
		return fmt.Errorf("-points would leave a format at %v of %v; %s", points[grade.Format], points[grade.Pass], useWorth)
	}
	if strings.HasPrefix(*out, "-") {
		return fmt.Errorf("-out needs a folder, and got %q", *out)
	}
	if isCommand(args) {
		return nil // its flags are its own
	}
	for _, arg := range args[1:] {
		if _, err := os.Lstat(arg); err != nil && strings.HasPrefix(arg, "-") {
			return fmt.Errorf("the flag %q comes after an argument; put every flag before the first argument", arg)
		}
	}
	return nil
}

// flagsClash reports whether the flags ask for two forms of output, or for one that does
// not suit args.
func flagsClash(args []string) bool {
	if !*gradescope {
		return *hold || (*asCSV && *asJSON)
	}
	isOneHandIn := len(args) == 1 || isCommand(args)
	return *asCSV || *asJSON || *class || !isOneHandIn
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

package grade_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

// A course is a made-up class, and what its teacher has stored.
type course struct {
	t       *testing.T
	rng     *rand.Rand
	uploads map[string]map[string]string // what the site has, by student and file
	stored  []grade.Reports              // each marking so far
}

var (
	roster    = []string{"Al", "Bo", "Cy", "Di"}
	bestFirst = []grade.Result{grade.Pass, grade.Format, grade.Fail, grade.Missing}
)

func pick[T any](rng *rand.Rand, from ...T) T { return from[rng.IntN(len(from))] }

// handIn changes one of a student's files. Each source ends in the name of its author.
func (c *course) handIn(name string) {
	if c.uploads[name] == nil || c.rng.IntN(6) == 0 {
		c.uploads[name] = make(map[string]string)
	}
	file := pick(c.rng, "lab7q1.c", "lab7q1.c", "lab7q2.c", "lab7q2.c", "Lab7Q2.c", "a.pdf")
	c.uploads[name][file] = fmt.Sprint(pick(c.rng, "pass", "format", "fail", "guess"), " ", c.rng.IntN(2), " by ", name)
}

func moodleFolder(name string) string {
	return fmt.Sprintf("%s_%d_assignsubmission_file/", name, 1+slices.Index(roster, name))
}

// download returns a folder of those students' work.
func (c *course) download(names []string) string {
	var files []string
	for _, name := range names {
		for file, text := range c.uploads[name] {
			files = append(files, moodleFolder(name)+file, text)
		}
	}
	return tree(c.t, files...)
}

// A call is one use of the grader.
type call struct {
	from    []grade.Reports // the stored reports that it starts from
	late    []string        // the paths that come after those
	rulings []string
}

// next returns what the teacher does next.
func (c *course) next() call {
	last := c.stored[len(c.stored)-1]
	next := call{from: []grade.Reports{last}}
	name := pick(c.rng, roster...)
	switch c.rng.IntN(10) {
	case 0: // everything again
		c.handIn(name)
		next.late = paths(c.download(roster))
	case 1: // late work
		c.handIn(name)
		next.late = paths(c.download([]string{name}))
	case 2: // by mail
		file := pick(c.rng, "/lab7q1.c", "/lab7q2.c")
		next.late = paths(tree(c.t, name+file, pick(c.rng, "pass", "format", "fail", "guess")+" by "+name))
	case 3: // Ctrl-C. No other work is new, so it does not matter how far the marking gets.
		next.late = paths(tree(c.t, moodleFolder(name)+"lab7q1.c", "stop"))
	case 4, 5, 6: // other assistants' marks
		for range 1 + c.rng.IntN(2) {
			next.from = append(next.from, c.assistants())
		}
		c.rng.Shuffle(len(next.from), func(i, j int) { next.from[i], next.from[j] = next.from[j], next.from[i] })
	default:
		r := pick(c.rng, last...)
		q := cmp.Or(r.Question, grade.Q1)
		next.rulings = []string{fmt.Sprintf("%s:%s=%s", r.Folder, q, pick(c.rng, bestFirst...))}
	}
	return next
}

// assistants returns some earlier marks, which an assistant may have made in a way of their own.
func (c *course) assistants() grade.Reports {
	reports := slices.Clone(pick(c.rng, c.stored...))
	r := &reports[c.rng.IntN(min(len(reports), 2))] // so that they often meet
	var err error
	switch c.rng.IntN(8) {
	case 0: // on one question
		q := pick(c.rng, grade.Q1, grade.Q2)
		reports = slices.DeleteFunc(reports, func(r grade.Report) bool { return r.Question != q && r.Question != "" })
	case 1: // on a scale
		reports, err = reports.WithScale(nil, grade.Worth{"": pick(c.rng, 25.0, 25, 5)})
	case 2: // on a busy machine, or with another compiler
		if r.Result != grade.Missing && r.Review == "" && !isOverruled(*r) {
			r.Result, r.Review = pick(c.rng, bestFirst[:3]...), pick(c.rng, "", "a busy machine")
		}
	case 3, 4, 5:
		reports, err = reports.Overrule(r.Folder, cmp.Or(r.Question, grade.Q1), pick(c.rng, bestFirst...))
	}
	expect.OK(c.t, err)
	return reports
}

func isOverruled(r grade.Report) bool {
	return slices.ContainsFunc(r.Notes, func(note string) bool { return strings.HasPrefix(note, "the teacher set") })
}

// find returns a student's report for q, or for the whole hand-in.
func find(reports grade.Reports, name string, q grade.Question) (grade.Report, bool) {
	i := slices.IndexFunc(reports, func(r grade.Report) bool {
		return r.Folder == name && (r.Question == q || r.Question == "" || q == "")
	})
	if i < 0 {
		return grade.Report{}, false
	}
	return reports[i], true
}

// given returns the stored reports of the call for r's student and question, with those that they hold.
func (c call) given(r grade.Report) grade.Reports {
	var all grade.Reports
	for _, reports := range c.from {
		if old, ok := find(reports, r.Folder, r.Question); ok {
			for held := &old; held != nil; held = held.Earlier {
				all = append(all, *held)
			}
		}
	}
	return all
}

// checkLosses returns what r, which is a result of the call, has lost with no review.
func (c call) checkLosses(r grade.Report) string {
	isSet := c.rulings != nil && strings.HasPrefix(c.rulings[0], r.Folder+":"+string(r.Question))
	if r.Review != "" || isSet {
		return ""
	}
	given := c.given(r)
	for _, old := range given {
		// A guess gives way to any sure report on the same work, and the grader to the teacher.
		settles := func(other grade.Report) bool {
			isSure := other.Review == "" || strings.HasPrefix(other.Review, "another hand-in") ||
				strings.Contains(other.Review, "the teacher set") || strings.Contains(other.Review, "two ways")
			isGuess := old.Review == "a guess" || old.Review == "a busy machine" || old.Result == grade.Missing
			return other.Hash == old.Hash && !isOverruled(old) && (isOverruled(other) || isGuess && isSure)
		}
		switch {
		case settles(r) || slices.ContainsFunc(given, settles):
		case isOverruled(old) && (!isOverruled(r) || r.Result != old.Result):
			return "an overrule has gone"
		case slices.Index(bestFirst, r.Result) > slices.Index(bestFirst, old.Result):
			return "it is lower"
		case old.Review != "" && r.Result != grade.Pass && r.Hash != old.Hash:
			return "a review has ended"
		}
	}
	return ""
}

func hasLine(changes string, r grade.Report) bool {
	return slices.ContainsFunc(strings.Split(changes, "\n"), func(line string) bool {
		isTheirs := strings.HasPrefix(line, "  "+r.Folder) || strings.HasPrefix(line, "  everyone")
		return isTheirs && strings.Contains(line, " "+string(r.Question)+": ")
	})
}

// worths returns the different ones that the reports have.
func worths(all ...grade.Reports) []float64 {
	var worths []float64
	for _, r := range slices.Concat(all...) {
		if r.Worth != nil {
			worths = append(worths, r.Worth[""])
		}
	}
	slices.Sort(worths)
	return slices.Compact(worths)
}

// check makes the call, and returns its reports. If it is rightly refused, it returns none.
func (c call) check(t *testing.T) grade.Reports {
	var stored []string
	for _, reports := range c.from {
		stored = append(stored, store(t, reports))
	}
	args := slices.Concat(stored, c.late)
	if len(worths(c.from...)) > 1 {
		handIns, err := grade.OpenClass(args...)
		expect.OK(t, err)
		_, err = markWith(t, quick, handIns...)
		expect.Error(t, err, sticks.ErrInvalid, "-worth", "a merge of different scales")
		return nil
	}
	reports, changes := step(t, args, c.rulings...)
	expect.Equal(t, worths(reports), worths(c.from...), "the scale")
	expect.Equal(t, strings.Count(marks(t, reports), "\n") <= 1+len(roster), true, "whether each has one row")
	for _, old := range slices.Concat(c.from...) {
		r, ok := find(reports, old.Folder, old.Question)
		if !ok || r.Result != old.Result && !hasLine(changes, r) {
			t.Fatalf("this has gone or changed, with no line:\n%v\n%s", old, changes)
		}
	}
	for _, r := range reports {
		if problem := c.checkLosses(r); problem != "" {
			t.Fatalf("%s; of\n%vcame\n%v", problem, c.given(r), r)
		}
		if text := r.String(); strings.Contains(text, " by ") && !strings.Contains(text, " by "+r.Folder) {
			t.Fatalf("this is another student's work:\n%v", r)
		}
	}

	if c.rulings == nil {
		again, _ := step(t, append(paths(store(t, reports)), args...))
		if again.String() != reports.String() {
			t.Fatalf("the same arguments again change\n%v\nto\n%v", reports, again)
		}
	}
	if len(stored) > 1 {
		slices.Reverse(stored)
		reversed, _ := step(t, stored)
		c.checkOrder(t, reports, reversed)
	}
	return reports
}

// checkOrder compares the results of two orders, wherever the stored files hold the same work.
func (c call) checkOrder(t *testing.T, reports, reversed grade.Reports) {
	for _, r := range reports {
		isOnOtherWork := func(stored grade.Reports) bool {
			old, ok := find(stored, r.Folder, r.Question)
			return ok && old.Hash != r.Hash
		}
		other, _ := find(reversed, r.Folder, r.Question)
		if !slices.ContainsFunc(c.from, isOnOtherWork) && (r.Review == "") != (other.Review == "") {
			t.Fatalf("one order gives\n%v\nand another\n%v", r, other)
		}
	}
}

func TestNoMarkIsLostOrChangedInSilence(t *testing.T) {
	grade.StandIns(t)
	courses, steps := 20, 15
	if testing.Short() {
		courses = 4
	}
	heldTwo := false
	for seed := range uint64(courses) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			c := &course{t: t, rng: rand.New(rand.NewPCG(seed, 0)), uploads: make(map[string]map[string]string)}
			for _, name := range slices.Repeat(roster[:3], 3) {
				c.handIn(name)
			}
			first, _ := step(t, paths(c.download(roster)))
			c.stored = append(c.stored, first)
			for range steps {
				reports := c.next().check(t)
				if reports != nil {
					c.stored = append(c.stored, reports)
				}
				for _, r := range reports {
					heldTwo = heldTwo || r.Earlier != nil && r.Earlier.Earlier != nil
				}
			}
		})
	}
	if !heldTwo {
		t.Error("no report held two others, so this proves little")
	}
}

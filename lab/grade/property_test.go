package grade_test

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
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
	stored  []*marking                   // each so far
}

// A marking is a file of reports, with the test's own record of how it came about. That record is
// never read from what the grader keeps in Settled.
type marking struct {
	reports grade.Reports
	from    []*marking    // the files that it was made from
	handIns grade.Reports // what each late path of its call gives when it is marked alone
	set     *ruling       // the decision that made it, or nil
}

// A ruling is one -set.
type ruling struct {
	name   string
	q      grade.Question
	result grade.Result
}

func (d ruling) String() string { return fmt.Sprintf("%s:%s=%s", d.name, d.q, d.result) }

// lineage returns m and every file that its report for a student's question was made from.
func (m *marking) lineage(name string, q grade.Question) []*marking {
	all := []*marking{m}
	for i := 0; i < len(all); i++ {
		for _, source := range all[i].from {
			if _, ok := find(source.reports, name, q); ok && !slices.Contains(all, source) {
				all = append(all, source)
			}
		}
	}
	return all
}

// hasSettled reports whether the teacher, in a step that led to m, gave r its result after old had been given.
func (m *marking) hasSettled(r, old grade.Report) bool {
	isOld := func(seen grade.Report) bool {
		return seen.Hash == old.Hash && (!isOverruled(old) || isOverruled(seen) && seen.Result == old.Result)
	}
	hasOld := func(source *marking) bool {
		return slices.ContainsFunc(reportsFor(r, source.reports), isOld) || slices.ContainsFunc(source.handIns, isOld)
	}
	for _, step := range m.lineage(r.Folder, r.Question) {
		isDecision := step.set != nil && *step.set == ruling{r.Folder, r.Question, r.Result}
		if isDecision && slices.ContainsFunc(step.lineage(r.Folder, r.Question), hasOld) {
			return isOverruled(r)
		}
	}
	return false
}

var (
	roster    = []string{"Al", "Bo", "Cy", "Di"}
	bestFirst = []grade.Result{grade.Pass, grade.Format, grade.Fail, grade.Missing}
)

// oddNames are names that a student may give to a fix of question 1.
var oddNames = []string{"main.c", "q1_fixed.c", "lab7q1.c.txt", "new/sticks.cpp"}

func pick[T any](rng *rand.Rand, from ...T) T { return from[rng.IntN(len(from))] }

// handIn changes one of a student's files. Each source has the name of its author.
func (c *course) handIn(name string) {
	if c.uploads[name] == nil || c.rng.IntN(6) == 0 {
		c.uploads[name] = make(map[string]string)
	}
	file := pick(c.rng, "lab7q1.c", "lab7q1.c", "lab7q2.c", "lab7q2.c", "Lab7Q2.c", "a.pdf", "fixed/lab7q1.c", "lab7q2 (1).c",
		pick(c.rng, oddNames...), pick(c.rng, "lab7q1.c", "lab7q2.c"))
	c.uploads[name][file] = fmt.Sprint(pick(c.rng, "pass", "format", "fail", "guess"), " ", c.rng.IntN(2), " by ", name, asks)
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
	from []*marking // the stored reports that it starts from
	late []string   // the paths that come after those
	set  *ruling
}

// next returns what the teacher does next.
func (c *course) next() call {
	last := c.stored[len(c.stored)-1]
	next := call{from: []*marking{last}}
	name := pick(c.rng, roster...)
	decides := c.rng.IntN(4) == 0 // in the same call
	switch c.rng.IntN(10) {
	case 0: // everything again
		c.handIn(name)
		next.late = paths(c.download(roster))
	case 1: // late work
		c.handIn(name)
		next.late = paths(c.download([]string{name}))
	case 2: // by mail, perhaps after a new download
		file := pick(c.rng, "/lab7q1.c", "/lab7q2.c")
		mail := tree(c.t, name+file, pick(c.rng, "pass", "format", "fail", "guess")+" by "+name+asks)
		next.late = pick(c.rng, paths(mail), paths(c.download(roster), mail))
	case 3: // Ctrl-C. No other work is new, so it does not matter how far the marking gets.
		next.late = paths(tree(c.t, moodleFolder(name)+"lab7q1.c", "stop"))
		decides = false
	case 4, 5, 6: // other assistants' marks
		for range 1 + c.rng.IntN(2) {
			next.from = append(next.from, c.assistants())
		}
		c.rng.Shuffle(len(next.from), func(i, j int) { next.from[i], next.from[j] = next.from[j], next.from[i] })
	default:
		decides = true
	}
	if decides {
		next.set = c.decide(pick(c.rng, worthDeciding(last.reports)...))
	}
	return next
}

// worthDeciding returns the reports, with those that need review several times over.
func worthDeciding(reports grade.Reports) grade.Reports {
	all := slices.Clone(reports)
	for _, r := range reports {
		if r.Review != "" {
			all = append(all, r, r, r)
		}
	}
	return all
}

func (c *course) decide(r grade.Report) *ruling {
	return &ruling{r.Folder, cmp.Or(r.Question, grade.Q1), pick(c.rng, bestFirst...)}
}

// assistants returns some earlier marks, which an assistant may have made in a way of their own.
func (c *course) assistants() *marking {
	shared := pick(c.rng, c.stored...)
	m := &marking{reports: slices.Clone(shared.reports), from: []*marking{shared}}
	r := &m.reports[c.rng.IntN(min(len(m.reports), 2))] // so that they often meet
	var err error
	switch c.rng.IntN(8) {
	case 0: // on one question
		q := pick(c.rng, grade.Q1, grade.Q2)
		m.reports = slices.DeleteFunc(m.reports, func(r grade.Report) bool { return r.Question != q && r.Question != "" })
	case 1: // on a scale
		m.reports, err = m.reports.WithScale(nil, grade.Worth{"": pick(c.rng, 25.0, 25, 5)})
	case 2: // on a busy machine, or with another compiler
		if r.Result != grade.Missing && r.Review == "" && !isOverruled(*r) {
			r.Result, r.Review = pick(c.rng, bestFirst[:3]...), pick(c.rng, "", "a busy machine")
		}
	case 3, 4, 5:
		m.set = c.decide(*r)
		m.reports, err = m.reports.Overrule(m.set.name, m.set.q, m.set.result)
	}
	expect.OK(c.t, err)
	return m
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

// reportsFor returns the report of each file for r's student and question, with those that it holds.
func reportsFor(r grade.Report, files ...grade.Reports) grade.Reports {
	var all grade.Reports
	for _, reports := range files {
		if old, ok := find(reports, r.Folder, r.Question); ok {
			for held := &old; held != nil; held = held.Earlier {
				all = append(all, *held)
			}
		}
	}
	return all
}

// files returns the stored reports that the call starts from.
func (c call) files() []grade.Reports {
	var files []grade.Reports
	for _, m := range c.from {
		files = append(files, m.reports)
	}
	return files
}

// checkLosses returns what r, which is in the call's result m, has lost with no review.
func (c call) checkLosses(m *marking, r grade.Report) string {
	if r.Review != "" {
		return ""
	}
	given := reportsFor(r, c.files()...)
	for _, old := range given {
		// A guess gives way to any sure report on the same work, and the grader to the teacher.
		settles := func(other grade.Report) bool {
			isSure := other.Review == "" || strings.HasPrefix(other.Review, "another hand-in") ||
				strings.Contains(other.Review, "the teacher set") || strings.Contains(other.Review, "two ways")
			isGuess := old.Review == "a guess" || old.Review == "a busy machine" || old.Result == grade.Missing
			return other.Hash == old.Hash && !isOverruled(old) && (isOverruled(other) || isGuess && isSure)
		}
		switch {
		case settles(r) || slices.ContainsFunc(given, settles) || m.hasSettled(r, old):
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

// check makes the call, and returns its result. If it is rightly refused, it returns nil.
func (c call) check(t *testing.T, rng *rand.Rand) *marking {
	var stored []string
	for _, reports := range c.files() {
		stored = append(stored, store(t, reports))
	}
	args := slices.Concat(stored, c.late)
	if len(worths(c.files()...)) > 1 {
		handIns, err := grade.OpenClass(args...)
		expect.OK(t, err)
		_, err = markWith(t, quick, handIns...)
		expect.Error(t, err, sticks.ErrInvalid, "-worth", "a merge of different scales")
		return nil
	}
	var rulings []string
	if c.set != nil {
		rulings = []string{c.set.String()}
	}
	reports, changes := step(t, args, rulings...)
	m := &marking{reports: reports, from: c.from, set: c.set}
	for _, path := range c.late {
		alone, _ := step(t, paths(path))
		m.handIns = append(m.handIns, alone...)
		checkOddNames(t, path, alone)
	}
	if c.late != nil && c.set == nil {
		m.checkUntouchedCopy(t)
	}
	expect.Equal(t, worths(reports), worths(c.files()...), "the scale")
	expect.Equal(t, strings.Count(marks(t, reports), "\n") <= 1+len(roster), true, "whether each has one row")
	for _, old := range slices.Concat(c.files()...) {
		r, ok := find(reports, old.Folder, old.Question)
		if !ok || r.Result != old.Result && !hasLine(changes, r) {
			t.Fatalf("this has gone or changed, with no line:\n%v\n%s", old, changes)
		}
	}
	for _, r := range reports {
		if problem := c.checkLosses(m, r); problem != "" {
			t.Fatalf("%s; of\n%vcame\n%v", problem, reportsFor(r, c.files()...), r)
		}
		if text := r.String(); strings.Contains(text, " by ") && !strings.Contains(text, " by "+r.Folder) {
			t.Fatalf("this is another student's work:\n%v", r)
		}
	}

	again, _ := step(t, append(paths(store(t, reports)), args...))
	if c.set != nil {
		c.set.checkStands(t, again, "the same arguments again")
		m.checkDecisionStands(t, rng)
		return m
	}
	if again.String() != reports.String() {
		t.Fatalf("the same arguments again change\n%v\nto\n%v", reports, again)
	}
	if len(stored) > 1 {
		slices.Reverse(stored)
		reversed, _ := step(t, stored)
		c.checkOrder(t, reports, reversed)
	}
	return m
}

// checkOddNames checks that the reports of a download pass over no file of an odd name, unless it is a copy.
func checkOddNames(t *testing.T, download string, reports grade.Reports) {
	for _, r := range reports {
		read := func(file string) string {
			text, _ := os.ReadFile(filepath.Join(download, moodleFolder(r.Folder), file))
			return string(text)
		}
		for _, file := range oddNames {
			isNew := !slices.Contains([]string{"", read("lab7q1.c"), read("lab7q2.c"), read("fixed/lab7q1.c")}, read(file))
			if isNew && r.Question == grade.Q1 && r.Result != grade.Pass && r.Review == "" {
				t.Fatalf("%s was passed over:\n%v", file, r)
			}
		}
	}
}

// checkUntouchedCopy merges m, which has late work, with the file that it was made from. Where new
// work has taken the place of a sure report with no review, it must do so in both orders.
func (m *marking) checkUntouchedCopy(t *testing.T) {
	before := m.from[0]
	late, untouched := store(t, m.reports), store(t, before.reports)
	for _, order := range [][]string{{late, untouched}, {untouched, late}} {
		merged, _ := step(t, order)
		for _, r := range m.reports {
			old, _ := find(before.reports, r.Folder, r.Question)
			if r.Review != "" || old.Review != "" || isOverruled(old) || before.hasSeen(r) {
				continue
			}
			if got, _ := find(merged, r.Folder, r.Question); got.Hash != r.Hash || got.Result != r.Result || got.Review != "" {
				t.Fatalf("late work gave\n%v\nand a merge with the untouched copy gives\n%v", r, got)
			}
		}
	}
}

// hasSeen reports whether the work of r was given in a step that led to m.
func (m *marking) hasSeen(r grade.Report) bool {
	isSame := func(seen grade.Report) bool { return seen.Hash == r.Hash }
	return slices.ContainsFunc(m.lineage(r.Folder, r.Question), func(source *marking) bool {
		return slices.ContainsFunc(reportsFor(r, source.reports), isSame) || slices.ContainsFunc(source.handIns, isSame)
	})
}

// checkDecisionStands merges m with some of the files that its decision was made from, in any order.
func (m *marking) checkDecisionStands(t *testing.T, rng *rand.Rand) {
	lineage := m.lineage(m.set.name, m.set.q)
	var files []string
	for _, file := range []*marking{m, pick(rng, m.from...), pick(rng, lineage...)} {
		reports, err := file.reports.WithScale(nil, grade.Worth{"": 10})
		expect.OK(t, err)
		files = append(files, store(t, reports))
	}
	rng.Shuffle(len(files), func(i, j int) { files[i], files[j] = files[j], files[i] })
	for range 2 {
		merged, _ := step(t, files)
		m.set.checkStands(t, merged, "a merge with what it was made from")
		slices.Reverse(files)
	}
}

// checkStands checks that the reports have the result of d, with no review, and that it is uploaded.
func (d ruling) checkStands(t *testing.T, reports grade.Reports, after string) {
	r, _ := find(reports, d.name, d.q)
	if r.Result != d.result || r.Review != "" {
		t.Fatalf("after -set %v, and then %s:\n%v", d, after, r)
	}
	if r.StudentID != "" {
		points := map[grade.Result]string{grade.Pass: "25", grade.Format: "22.5"}
		row := fmt.Sprintf("\n%s,%s,%s,", r.StudentID, d.name, cmp.Or(points[d.result], "0.000001"))
		checkContains(t, "the upload of that question", upload(t, grade.Reports{r}), row)
	}
}

// checkOrder compares the results of two orders, wherever the stored files hold the same work.
func (c call) checkOrder(t *testing.T, reports, reversed grade.Reports) {
	for _, r := range reports {
		isOnOtherWork := func(stored grade.Reports) bool {
			old, ok := find(stored, r.Folder, r.Question)
			return ok && old.Hash != r.Hash
		}
		other, _ := find(reversed, r.Folder, r.Question)
		if !slices.ContainsFunc(c.files(), isOnOtherWork) && (r.Review == "") != (other.Review == "") {
			t.Fatalf("one order gives\n%v\nand another\n%v", r, other)
		}
	}
}

var courses = flag.Uint64("courses", 40, "the `number` of made-up courses in the property test")

func TestNoMarkIsLostOrChangedInSilence(t *testing.T) {
	grade.StandIns(t)
	courses, steps := *courses, 15
	if testing.Short() {
		courses = 4
	}
	var heldTwo atomic.Bool
	t.Cleanup(func() {
		if !heldTwo.Load() {
			t.Error("no report held two others, so this proves little")
		}
	})
	for seed := range courses {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			c := &course{t: t, rng: rand.New(rand.NewPCG(seed, 0)), uploads: make(map[string]map[string]string)}
			for _, name := range slices.Repeat(roster[:3], 3) {
				c.handIn(name)
			}
			first, _ := step(t, paths(c.download(roster)))
			c.stored = append(c.stored, &marking{reports: first})
			for range steps {
				m := c.next().check(t, c.rng)
				if m == nil {
					continue
				}
				c.stored = append(c.stored, m)
				for _, r := range m.reports {
					if r.Earlier != nil && r.Earlier.Earlier != nil {
						heldTwo.Store(true)
					}
				}
			}
		})
	}
}

package grade_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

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

// next takes a step. It returns the stored reports that it starts from, its other paths, and its rulings.
func (c *course) next() (from []grade.Reports, late, rulings []string) {
	from = []grade.Reports{c.stored[len(c.stored)-1]}
	name := pick(c.rng, roster...)
	switch c.rng.IntN(7) {
	case 0: // everything again
		c.handIn(name)
		late = paths(c.download(roster))
	case 1: // late work
		c.handIn(name)
		late = paths(c.download([]string{name}))
	case 2: // by mail
		late = paths(tree(c.t, name+"/lab7q1.c", pick(c.rng, "pass", "fail")+" by "+name))
	case 3: // Ctrl-C. No other work is new, so it does not matter how far the marking gets.
		late = paths(tree(c.t, moodleFolder(name)+"lab7q1.c", "stop"))
	case 4: // another assistant's marks
		from = append(from, pick(c.rng, c.stored...))
		c.rng.Shuffle(2, func(i, j int) { from[i], from[j] = from[j], from[i] })
	default:
		r := pick(c.rng, from[0]...)
		rulings = []string{fmt.Sprintf("%s:%s=%s", r.Folder, pick(c.rng, "q1", "q2"), pick(c.rng, bestFirst...))}
	}
	return from, late, rulings
}

func isOverruled(r grade.Report) bool { return strings.Contains(r.String(), "note: the teacher set") }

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

// checkStep returns what is wrong with r, which has come of old.
func checkStep(old, r grade.Report, changes string, isSet bool) string {
	hasLine := func(who string) bool {
		return slices.ContainsFunc(strings.Split(changes, "\n"), func(line string) bool {
			return strings.HasPrefix(line, "  "+who) && strings.Contains(line, " "+string(r.Question)+": ")
		})
	}
	if r.Result != old.Result && !hasLine(r.Folder) && !hasLine("everyone") {
		return "its change has no line"
	}
	if r.Review != "" || isSet {
		return ""
	}
	if old.Earlier != nil && !isOverruled(r) { // old was never accepted
		old = *old.Earlier
	}
	switch {
	case isOverruled(old) && (!isOverruled(r) || r.Result != old.Result) && old.Review == "":
		return "its overrule has gone"
	case slices.Index(bestFirst, r.Result) > slices.Index(bestFirst, old.Result) && !isOverruled(r):
		return "it is lower"
	}
	return ""
}

func TestNoMarkIsLostOrChangedInSilence(t *testing.T) {
	grade.StandIns(t)
	courses, steps := 40, 15
	if testing.Short() {
		courses = 4
	}
	held := 0
	for seed := range uint64(courses) {
		c := &course{t: t, rng: rand.New(rand.NewPCG(seed, 0)), uploads: make(map[string]map[string]string)}
		for _, name := range slices.Repeat(roster[:3], 3) {
			c.handIn(name)
		}
		first, _ := step(t, paths(c.download(roster)))
		c.stored = append(c.stored, first)
		for i := range steps {
			from, late, rulings := c.next()
			var all []string
			for _, reports := range from {
				all = append(all, store(t, reports))
			}
			reports, changes := step(t, append(all, late...), rulings...)
			c.stored = append(c.stored, reports)

			for _, old := range slices.Concat(from...) {
				r, ok := find(reports, old.Folder, old.Question)
				isSet := rulings != nil && strings.HasPrefix(rulings[0], r.Folder+":"+string(r.Question))
				problem := checkStep(old, r, changes, isSet)
				if !ok {
					problem = "it has gone"
				}
				if problem != "" {
					t.Fatalf("seed %d, step %d: %s; it was\n%v\nand is\n%v\n%s", seed, i, problem, old, r, changes)
				}
			}
			for _, r := range reports {
				if text := r.String(); strings.Contains(text, " by ") && !strings.Contains(text, " by "+r.Folder) {
					t.Fatalf("seed %d, step %d: this is another student's work:\n%v", seed, i, r)
				}
				if r.Earlier != nil {
					held++
				}
			}
			expect.Equal(t, strings.Count(marks(t, reports), "\n") <= 1+len(roster), true, "whether each has one row")
		}
	}
	if held == 0 {
		t.Error("no step would have lowered a mark, so this proves little")
	}
}

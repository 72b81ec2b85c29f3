package handin

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
)

// A madeUp is one upload of a made-up student.
type madeUp struct {
	words   []string // of the student's name
	id      int
	attempt int // the later is higher
	file    string
}

func (m madeUp) name(gap string) string { return strings.Join(m.words, gap) }

// canvasName is the name as Canvas has it: in lower case, with no number between two words.
func (m madeUp) canvasName() string {
	words := slices.Clone(m.words)
	for i := 1; i < len(words)-1; i++ {
		if isNumber(words[i]) {
			words[i] = "-" + words[i] + "-"
		}
	}
	return strings.ToLower(strings.Join(words, "_"))
}

// attachment is in the order of a student's attempts, and differs between students.
func (m madeUp) attachment() int { return 700_000 + 50_000*m.attempt + m.id }

// namers give the entry of an upload in each layout.
var namers = map[string]func(madeUp) string{
	"Canvas": func(m madeUp) string {
		late := strings.Repeat("LATE_", m.id%2)
		return fmt.Sprintf("%s_%s%d_%d_%s", m.canvasName(), late, m.id, m.attachment(), m.file)
	},
	"Canvas, anonymous": func(m madeUp) string { return fmt.Sprintf("anon_x%d_%d_%s", m.id, m.attachment(), m.file) },
	"a Canvas quiz": func(m madeUp) string {
		return fmt.Sprintf("%s%d_question_5_%d_%s", m.canvasName(), m.id, m.attachment(), m.file)
	},
	"Moodle": func(m madeUp) string {
		return fmt.Sprintf("%s_%d_assignsubmission_file/%s", m.name(" "), m.id, m.file)
	},
	"Moodle, flat": func(m madeUp) string {
		return fmt.Sprintf("%s_%d_assignsubmission_file_%s", m.name("_"), m.id, m.file)
	},
	"Blackboard": func(m madeUp) string {
		return fmt.Sprintf("Lab_7_%s%d_Versuch_2026-10-0%d-09-00-00_%s", m.name("_"), m.id, m.attempt, m.file)
	},
	"Brightspace": func(m madeUp) string {
		return fmt.Sprintf("%d-77 - %s - Sep %d, 2024 926 PM/%s", m.id, m.name(" "), 8+m.attempt, m.file)
	},
	"folders": func(m madeUp) string { return m.name("_") + "/" + m.file },
	"zips":    func(m madeUp) string { return m.name("_") + ".zip" },
}

// madeUpClass returns the entries of a download, in which each source file holds its
// student's ID, and the number of students.
func madeUpClass(rng *rand.Rand, layout string) (entries []string, size int) {
	words := strings.Fields("ann bo lab team zoë LATE question attempt 1 2 7 01 21 1001 1002 2026")
	files := []string{"lab7q1.c", "7_lab7q2.c", "2026_10_01_work.zip", "lab.zip"}
	taken := make(map[string]bool)
	size = 2 + rng.IntN(4)
	start := words[:0]
	if layout == "zips" && rng.IntN(2) == 0 {
		start = []string{"lab", "7"} // as a teacher might ask for
	}
	for id := 1000; len(taken) < size; id++ {
		m := madeUp{words: slices.Clone(start), id: id}
		for range 1 + rng.IntN(4) {
			m.words = append(m.words, words[rng.IntN(len(words))])
		}
		if taken[m.name("_")] {
			continue
		}
		taken[m.name("_")] = true
		uploads := 1 + rng.IntN(2)
		for i, file := range rng.Perm(len(files))[:uploads] {
			m.attempt, m.file = 1+i, files[file]
			name, content := namers[layout](m), fmt.Sprint(id)
			if isZip(name) {
				content = zipped("lab7q3.c=" + content)
			}
			entries = append(entries, name+"="+content)
		}
	}
	return entries, size
}

// owners returns the IDs that are in a student's source files.
func owners(t *testing.T, s Student) []string {
	l := List(s.Files, "")
	defer l.Close()
	var ids []string
	for _, f := range l.Files {
		id, err := f.Read()
		expect.OK(t, err)
		ids = append(ids, string(id))
	}
	return slices.Compact(slices.Sorted(slices.Values(ids)))
}

// TestEachStudentKeepsTheirOwnRow checks that a row with no doubt has one student's files,
// and that no other such row has any of them.
func TestEachStudentKeepsTheirOwnRow(t *testing.T) {
	const classes = 80
	for layout := range namers {
		rng := rand.New(rand.NewPCG(1, 2))
		doubtful := 0
		for range classes {
			entries, size := madeUpClass(rng, layout)
			students, err := Class(tree(entries...), "")
			expect.OK(t, err)
			rows := make(map[string]int)
			isSure := true
			for _, s := range students {
				if s.Files == nil || doubt(s) != "" { // each is sent for review
					isSure = false
					continue
				}
				ids := owners(t, s)
				rows[strings.Join(ids, " ")]++
				if len(ids) != 1 || rows[ids[0]] > 1 {
					t.Fatalf("%s: %q has the files of %v, in %q", layout, s.Name, ids, names(entries))
				}
			}
			if !isSure {
				doubtful++
			} else if len(rows) != size {
				t.Fatalf("%s: %d rows for %d students, in %q", layout, len(rows), size, names(entries))
			}
		}
		if doubtful > classes/2 {
			t.Errorf("%s: %d of %d classes have a doubt, so this proves little", layout, doubtful, classes)
		}
	}
}

func names(entries []string) []string {
	var names []string
	for _, e := range entries {
		name, _, _ := strings.Cut(e, "=")
		names = append(names, name)
	}
	return names
}

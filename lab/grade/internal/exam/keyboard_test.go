//go:build unix

package exam_test

import (
	"testing"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
	"github.com/sticks/sticks/lab/grade/internal/exam"
)

const stalls = "needs review: the program stalled when its answers were typed"

// checkSure checks that none of the sources needs review.
func checkSure(t *testing.T, g grade.Grader, sources ...source) {
	t.Helper()
	for _, r := range checkSources(t, g, sources...) {
		expect.Equal(t, r.Review, "", "the review of %q", r.Folder)
	}
}

// Each program that stalls takes the usual timeout.
func TestKeyboardInC(t *testing.T) {
	expect.Tool(t, "cc")
	exam.PlayFewer(t)
	const take, verdict = `scanf("%d", &take)`, `printf("Player #%d loses.\n", turn);`
	checkSources(t, grade.Grader{},
		source{"a line break after each take", "sound", grade.Q1, []string{take, `scanf("%d\n", &take)`}, grade.Pass,
			stalls + `.*after the %d of a scanf`},
		source{"in words of its own", "sound", grade.Q2, []string{take, `scanf("%d ", &take)`, "remaining", "left"},
			grade.Format, stalls},
		source{"only after N", "sound", grade.Q3, []string{`"%d", &n`, `"%d\n", &n`}, grade.Pass, stalls},
		source{"only after a refusal", "sound", grade.Q1, []string{take, `scanf(take ? "%d\n" : "%d", &take)`}, grade.Pass, stalls},
		source{"only after N, with a refusal in its own words", "sound", grade.Q1,
			[]string{`"%d", &n`, `"%d\n", &n`, "sticks!", "sticks."}, grade.Format, stalls},
		source{"after the seed", "sound", grade.Q4, []string{`"%d", &seed`, `"%d ", &seed`}, grade.Pass, stalls},
	)
	checkSure(t, grade.Grader{},
		source{"a pause, and then a farewell", "sound", grade.Q1,
			[]string{verdict, verdict + `getchar(); getchar(); puts("Bye.");`}, grade.Format, ""},
		source{"the same after the figure", "sound", grade.Q4,
			[]string{"return 0;", `getchar(); getchar(); puts("Bye.");`}, grade.Format, ""},
	)
	checkSure(t, patient,
		source{"a space before the take", "sound", grade.Q3, []string{take, `scanf(" %d", &take)`}, grade.Pass, ""},
		source{"drops the rest of the line", "sound", grade.Q2, []string{take, take + `; while (getchar() != '\n')`}, grade.Pass, ""},
		source{"a last pause", "sound", grade.Q1, []string{verdict, verdict + "getchar(); getchar();"}, grade.Pass, ""},
		source{"draws that cannot be repeated", "sound", grade.Q2,
			[]string{"srand(time(NULL));", `unsigned seed; fread(&seed, 4, 1, fopen("/dev/urandom", "r")); srand(seed);`},
			grade.Pass, ""},
		source{"a fail stays sure", "sound", grade.Q1, []string{take, `scanf("%d\n", &take)`, "take <= m", "take <= m + 1"},
			grade.Fail, ""},
	)
}

func TestKeyboardInPython(t *testing.T) {
	expect.Tool(t, "python3")
	usePython(t)
	exam.PlayOnly(t, exam.Plain10)
	const start = "    row, player = \"|\""
	checkSources(t, grade.Grader{},
		source{"reads all of its input first", "sound", grade.Nim, []string{start,
			"    import io, sys; sys.stdin = io.StringIO(sys.stdin.read())\n" + start}, grade.Pass, stalls},
		source{"reads 72 bytes at a time", "sound", grade.Nim, []string{"def remove_sticks",
			"import codecs, sys\nsys.stdin = codecs.getreader('utf-8')(sys.stdin.buffer)\ndef remove_sticks"}, grade.Pass, stalls},
	)
	checkSure(t, patient,
		source{"wraps its streams", "sound", grade.Nim, []string{"def remove_sticks",
			"import io, sys\nsys.stdin = open(0)\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\ndef remove_sticks"}, grade.Pass, ""},
		source{"plays again", "sound", grade.Nim, []string{`wins!")`, `wins!"); input("Play again? ")`}, grade.Format, ""},
	)
}

package toolchain

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade/internal/proc"
)

const headers = "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n"

func TestC(t *testing.T) {
	tool := find(t, C, "cc")

	t.Run("seeds", func(t *testing.T) {
		p := mustBuild(t, tool, "a.c", headers+`int main(void) {
			srand(time(NULL));
			int first = rand();
			srand(42);
			printf("%d", first == rand());
		}`)
		expect.Equal(t, output(t, p, Setup{Seed: 42}, ""), "1", "whether the clock gave 42's draw")
		expect.Equal(t, output(t, p, Setup{Seed: 43}, ""), "0", "the same with another seed")
		expect.Equal(t, p.Seeds(), []int64{Chosen, 42}, "the seeds of the latest run")
		expect.Equal(t, p.OtherClock, false, "OtherClock")
	})

	t.Run("each run has an empty folder", func(t *testing.T) {
		p := mustBuild(t, tool, "a.c", headers+`int main(void) {
			printf(fopen("note", "r") ? "found" : "empty");
			fclose(fopen("note", "w"));
			time(NULL);
		}`)
		expect.Equal(t, output(t, p, Setup{}, "")+output(t, p, Setup{}, ""), "emptyempty", "two runs")
		expect.Equal(t, p.OtherClock, true, "OtherClock")
	})

	t.Run("the compiler's own dialect is tried too", func(t *testing.T) {
		// This stands for a file that only the first dialect refuses.
		spoiled := *tool
		spoiled.dialect = []string{"-DSPOILED"}
		mustBuild(t, &spoiled, "a.c", "#ifdef SPOILED\n#error\n#endif\nint main(void) { return 0; }")
	})

	t.Run("the streams are as at a terminal", func(t *testing.T) {
		p := mustBuild(t, tool, "a.c", headers+`#include <unistd.h>
			int main(void) {
				char second = 0;
				getchar();
				read(0, &second, 1); /* it is still in the pipe, where fflush(stdin) cannot drop it */
				printf("%c%d", second, system("pause"));
				system("echo last");
			}`)
		expect.Equal(t, output(t, p, Setup{}, "12"), "20last\n", "the output")
	})

	t.Run("a link error", func(t *testing.T) {
		if got := refusal(t, tool, "a.c", "int main(void) { return play(); }"); !strings.Contains(got, "ndefined") {
			t.Errorf("the reason is %q, want one that says what is undefined", got)
		}
	})
}

// TestLinksForWindows builds a hand-in with the cross compiler that .ci/run names.
func TestLinksForWindows(t *testing.T) {
	cc := os.Getenv("WINDOWS_CC")
	if cc == "" {
		t.Skip("WINDOWS_CC names no cross compiler")
	}
	tool := &Tool{Language: C, words: []string{cc}, dir: t.TempDir(), env: os.Environ()}
	r, err := buildSound(t.Context(), tool) // Find would also try to run it
	expect.OK(t, errors.Join(err, r.Err))
	mustBuild(t, tool, "a.c", headers+"#include <unistd.h>\nint main(void) { srand(time(NULL)); sleep(1); }")
}

func TestScan(t *testing.T) {
	tests := []struct {
		reason, source, header string
		otherClock, scalesRand bool
	}{
		{"the clock only to seed", "srand(time(0));", "", false, false},
		{"a second call", "srand(time(0)); turn = time(0) % 2;", "", true, false},
		{"in a header", "srand(time(0));", "clock() rand()", true, true},
		{"in a comment", "srand(time(0)); /* time() */ // time() rand()", "", false, false},
		{"remainders", "rand() % 2 + (rand( ))%m + (rand() & 1)", "", false, false},
		{"a share of the range", "rand() % 2 + rand() / 32768.0", "", false, true},
	}
	for _, tt := range tests {
		p := Program{file: "a.c"}
		p.scan(Sources{"a.c": []byte(tt.source), "a.h": []byte(tt.header), "other.c": []byte("time() rand()")})
		expect.Equal(t, p.OtherClock, tt.otherClock, "%s: OtherClock", tt.reason)
		expect.Equal(t, p.ScalesRand, tt.scalesRand, "%s: ScalesRand", tt.reason)
	}
}

func TestComplaint(t *testing.T) {
	const apple = "Undefined symbols for architecture arm64:"
	for output, want := range map[string]string{
		"a.c:1:1: warning: odd\n" + apple + "\n  \"_play\", referenced from:\n": apple,
		"a.c:1:1: warning: odd\na.c:2:1: error: wrong\n":                        "a.c:2:1: error: wrong",
		"\ncc: no room\nat all\n":                                               "it stopped with broken on purpose: cc: no room",
	} {
		expect.Equal(t, complaint(proc.Run{Output: output, Err: expect.ErrBroken}), want, "the complaint in %q", output)
	}
}

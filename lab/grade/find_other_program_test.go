package grade_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

// compiled is like a program that gcc has made, with -g.
const compiled = "\x7fELF\x02\x01\x01\x00 scanf(\"%d\", &n)"

// project has the names and the texts of what tools leave beside lab7q1.c and nim.py.
var project = []string{
	"lab7q1", compiled,
	"lab7q1.obj", compiled,
	"lab7q1.pdb", strings.Repeat("scanf(", 400_000),
	"lab7q1.log", "lab7q1.c(9,5): warning C4996: 'scanf': This function may be unsafe. Consider using scanf_s instead.",
	"lab7q1.cbp", `<Add directory="/usr/include"/>`,
	"lab7q1.vcxproj", `<ClCompile Include="lab7q1.c" /><Import Project="$(VCTargetsPath)\Microsoft.Cpp.targets" />`,
	"lab7q1.c~", "pass" + asks,
	"lab7q1_output.txt", "Number of sticks (>= 10): 10\nMaximum sticks to pick up (2 to 3): 3\n",
	"main.c", "#include <stdio.h>\nint main() { printf(\"Hello world!\"); }",
	"nim.pyproj", `<Compile Include="nim.py" />`,
	"play.py", "import nim\nnim.play_nim(10)",
	"venv/bin/activate_this.py", "import os\nimport site\nimport sys\n",
}

// inFolder returns files, which are names and texts, with the folder before each name.
func inFolder(folder string, files ...string) []string {
	files = slices.Clone(files)
	for i := 0; i < len(files); i += 2 {
		files[i] = folder + files[i]
	}
	return files
}

// markProject returns the first report of a project folder that also has those files.
func markProject(t *testing.T, files ...string) grade.Report {
	return markClass(t, tree(t, inFolder(al, slices.Concat(project, files)...)...))[0]
}

func TestAProjectFolderIsSure(t *testing.T) {
	grade.StandIns(t)
	for _, answer := range [][]string{{"lab7q1.c", "format"}, {"nim.py", "fail"}} {
		got := markProject(t, answer...)
		expect.Equal(t, got.Review, "", "the review of %s", answer[0])
		expect.Equal(t, strings.Contains(got.Hash, "+"), false, "whether the hash of %s covers the tools' files", answer[0])
	}
}

func TestAProgramInAProjectFolderIsNamedFirst(t *testing.T) {
	grade.StandIns(t)
	const program = `pass scanf("%d", &n);`
	for _, tt := range []struct{ reason, answer, name, text string }{
		{"Visual Studio's name", "lab7q1.c", "Source.c", `pass scanf_s("%d", &n);`},
		{"a text file", "lab7q1.c", "lab7q1.txt", program},
		{"no extension", "lab7q1.c", "lab7q1_v2", "pass fgets (line, 80, stdin);"},
		{"scanf under another name", "lab7q1.c", "try.c", "#define rd scanf\n"},
		{"C++", "lab7q1.c", "game.cpp", "pass std::cin >> n;"},
		{"UTF-16", "lab7q1.c", "Source.c", "\xff\xfep\x00"},
		{"too large to read", "lab7q1.c", "Source.c", strings.Repeat(" ", 1_000_001)},
		{"a header of its own", "lab7q1.c", "try.c", `pass #include "my.h"`},
		{"a source of nearly the name, with any text", "lab7q1.c", "z/Lab7Q1.c", ""},
		{"Python", "nim.py", "lab21.py", "pass int(input())"},
		{"Python's stream", "nim.py", "lab21.py", "pass next(sys.stdin)"},
		{"a helper that reads for it", "nim.py", "lab21.py", "from a import ask"},
		{"a mended helper, with any text", "nim.py", "new/a.py", "mended"},
	} {
		review := markProject(t, tt.answer, "fail \nimport a", "a.py", "old", tt.name, tt.text).Review
		expect.Equal(t, review, fmt.Sprintf("%q was handed in too, and differs from the file marked", tt.name), "%s", tt.reason)
	}
}

func TestOnlySomeFilesAreRead(t *testing.T) {
	grade.StandIns(t)
	files := []string{"lab7q1.c", "fail"}
	for i := range 100 {
		files = append(files, fmt.Sprintf("a%02d.c", i), "", fmt.Sprintf("lab7q1.%d.c~", i), "")
	}
	review := func(more ...string) string { return reviewOf(t, inFolder(al, slices.Concat(files, more)...)...) }
	expect.Equal(t, review(), "", "the review at the limit")
	expect.Equal(t, review("b.c", "", "z/lab7q1.c", "pass"),
		`"z/lab7q1.c" was handed in too, and differs from the file marked; see also "b.c"`, "the review past it")
}

func TestAnotherQuestionsBuildEndsNoOverrule(t *testing.T) {
	grade.StandIns(t)
	download := func(q2 string) string {
		return tree(t, inFolder(al, "lab7q1.c", "fail", "lab7q1", compiled, "lab7q2.c", q2, "lab7q2", compiled+q2)...)
	}
	overruled := saved(t, paths(download("fail")), "Al:q1=format")
	expect.Equal(t, results(markClass(t, overruled, download("pass"))), "Al format pass", "the results")
}

// BenchmarkOtherFiles marks a folder with many source files that cannot play. Its time should
// grow no faster than their number.
func BenchmarkOtherFiles(b *testing.B) {
	grade.StandIns(b)
	for _, size := range []struct{ files, lines int }{{4000, 10}, {40_000, 10}, {100, 50_000}} {
		files := fstest.MapFS{"lab7q1.c": {Data: []byte("fail")}}
		source := &fstest.MapFile{Data: []byte(strings.Repeat("int count = 1 + 2;\n", size.lines))}
		for i := range size.files {
			files[fmt.Sprintf("other/%d.c", i)] = source
		}
		b.Run(fmt.Sprintf("%d files of %d lines", size.files, size.lines), func(b *testing.B) {
			for b.Loop() {
				markAll(b, grade.HandIn{Files: files, Questions: []grade.Question{grade.Q1}})
			}
		})
	}
}

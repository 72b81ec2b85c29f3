package grade_test

import (
	"encoding"
	"slices"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

// A textPointer points to a T that has a text.
type textPointer[T any] interface {
	*T
	encoding.TextMarshaler
	encoding.TextUnmarshaler
}

// checkText reads each key as a T. A good one must be written back as its value. A bad one
// must get an error that names its value, and leave the T as it was.
func checkText[T any, P textPointer[T]](t *testing.T, good, bad map[string]string) {
	t.Helper()
	for text, want := range good {
		var v T
		expect.OK(t, P(&v).UnmarshalText([]byte(text)))
		got, err := P(&v).MarshalText()
		expect.OK(t, err)
		expect.Equal(t, string(got), want, "the text of a %T read from %q", v, text)
	}
	for text, names := range bad {
		var v, zero T
		expect.Error(t, P(&v).UnmarshalText([]byte(text)), sticks.ErrInvalid, names, "UnmarshalText(%q)", text)
		expect.Equal(t, v, zero, "the %T after UnmarshalText(%q)", v, text)
	}
}

func TestPointsText(t *testing.T) {
	good := map[string]string{
		"pass=10,format=9,fail=0": "pass=10,format=9,fail=0",
		" Format = 7.5":           "pass=10,format=7.5,fail=0",
		"fail=-0,missing=0":       "pass=10,format=9,fail=0,missing=0",
	}
	bad := map[string]string{
		"":              "as in",
		"pass=9,5":      `"5"`,
		"pass=1":        "format=9",
		"fail=-1":       "0 to",
		"pass=NaN":      "0 to",
		"late=1":        "late",
		"fail=1,fail=2": "once",
	}
	checkText[grade.Points](t, good, bad)
}

func TestWorthText(t *testing.T) {
	good := map[string]string{" 25": "25", "2.5": "2.5", "Q2 = 20, q1=0": "q1=0,q2=20"}
	bad := map[string]string{
		"":          "as in",
		"2,5":       `"2"`,
		"q1=2,5":    `"5"`,
		"=5":        `"=5"`,
		"-1":        "0 to",
		"q1=Inf":    "0 to",
		"q5=1":      `"q5"`,
		"q1=1,q1=2": "once",
	}
	checkText[grade.Worth](t, good, bad)
}

func TestWithScale(t *testing.T) {
	steps := []struct {
		reason string
		points grade.Points
		worth  grade.Worth
		want   string
	}{
		{"one worth for all", nil, grade.Worth{"": 25}, "22.5,25,47.5"},
		{"nothing new", nil, nil, "22.5,25,47.5"},
		{"new points keep the worth", grade.Points{grade.Pass: 2, grade.Format: 1}, nil, "12.5,25,37.5"},
		{"a new worth keeps the points", nil, grade.Worth{grade.Q1: 40}, "20,2,22"},
	}
	first := marked("", "al", "", "q1=format q2=pass")
	reports := first
	for _, step := range steps {
		scaled, err := reports.WithScale(step.points, step.worth)
		expect.OK(t, err)
		reports = stored(t, scaled)
		expect.Equal(t, marks(t, reports), "Student,ID,Section,q1,q2,Total\nal,,,"+step.want+"\n", "%s", step.reason)
	}
	checkContains(t, "the summary", reports.Summary(),
		"Scale: out of 42, by -points pass=2,format=1,fail=0,missing=0 -worth q1=40\n")
	expect.Equal(t, first, marked("", "al", "", "q1=format q2=pass"), "the reports that were given a scale")
}

func TestWriteDirStoresTheScaleThatItUses(t *testing.T) {
	reports, err := marked("", "al", "", "q1=format").WithScale(nil, nil)
	expect.OK(t, err)
	dir := t.TempDir()
	expect.OK(t, reports.WriteDir(dir, grade.Points{grade.Pass: 4, grade.Format: 3}))
	checkContains(t, "reports.json", string(expect.ReadFile(t, dir, "reports.json")), `"pass=4,format=3,`)
}

func TestScalesThatMakeNoSense(t *testing.T) {
	with := func(p grade.Points, w grade.Worth) grade.Reports {
		reports, err := marked("", "al", "", "q1=pass").WithScale(p, w)
		expect.OK(t, err)
		return reports
	}
	plain, ofOne := with(nil, nil), grade.Points{grade.Pass: 1}
	tests := []struct {
		reports grade.Reports
		points  grade.Points
		worth   grade.Worth
		names   string
	}{
		{slices.Concat(plain, with(ofOne, nil)), nil, grade.Worth{"": 5}, "different points"},
		{slices.Concat(plain, with(nil, grade.Worth{"": 5})), ofOne, nil, "different worths"},
		{plain, grade.Points{}, grade.Worth{"": 5}, "pass=0"},
		{plain, nil, grade.Worth{"": 5, grade.Q1: 5}, `question ""`},
	}
	for _, tt := range tests {
		_, err := tt.reports.WithScale(tt.points, tt.worth)
		expect.Error(t, err, sticks.ErrInvalid, tt.names, "WithScale(%v, %v)", tt.points, tt.worth)
	}
}

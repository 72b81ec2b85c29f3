package grade

import (
	"cmp"
	"io"
)

type gradescopeResults struct {
	Visibility string           `json:"visibility,omitempty"`
	Tests      []gradescopeTest `json:"tests"`
}

type gradescopeTest struct {
	Name         string  `json:"name"`
	Score        float64 `json:"score"`
	MaxScore     float64 `json:"max_score"`
	Status       string  `json:"status"`
	Output       string  `json:"output"`
	OutputFormat string  `json:"output_format"`
}

// WriteGradescope writes one student's reports as Gradescope's results.json, with a
// test for each. Only a [Pass] has the status "passed". The student sees them at once.
func (rs Reports) WriteGradescope(w io.Writer, p Points) error { return rs.writeGradescope(w, p, "") }

// WriteGradescopeHeld is like [Reports.WriteGradescope], but Gradescope holds the results
// back until the teacher publishes them.
func (rs Reports) WriteGradescopeHeld(w io.Writer, p Points) error {
	return rs.writeGradescope(w, p, "after_published")
}

func (rs Reports) writeGradescope(w io.Writer, p Points, visibility string) error {
	scale, err := rs.scale(p, nil)
	if err != nil {
		return err
	}
	out := gradescopeResults{Visibility: visibility, Tests: []gradescopeTest{}}
	for _, r := range rs {
		r.Folder, r.StudentID = "", ""
		test := gradescopeTest{
			Name:         cmp.Or(string(r.Question), "hand-in"),
			Score:        scale.of(r.Question, r.Result),
			MaxScore:     scale.of(r.Question, Pass),
			Status:       "failed",
			Output:       r.String(),
			OutputFormat: "text",
		}
		if r.Result == Pass {
			test.Status = "passed"
		}
		out.Tests = append(out.Tests, test)
	}
	return writeJSON(w, out)
}

package grade

import (
	"cmp"
	"io"
)

type gradescopeResults struct {
	Tests []gradescopeTest `json:"tests"`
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
// test for each. Only a [Pass] has the status "passed".
func (rs Reports) WriteGradescope(w io.Writer, p Points) error {
	scale, err := p.scale()
	if err != nil {
		return err
	}
	out := gradescopeResults{Tests: []gradescopeTest{}}
	for _, r := range rs {
		r.Folder, r.StudentID = "", ""
		test := gradescopeTest{
			Name:         cmp.Or(string(r.Question), "hand-in"),
			Score:        scale[r.Result],
			MaxScore:     scale[Pass],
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

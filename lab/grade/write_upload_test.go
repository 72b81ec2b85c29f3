package grade_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

func upload(t *testing.T, students ...grade.Reports) string {
	reports, err := slices.Concat(students...).WithScale(nil, grade.Worth{"": 25})
	expect.OK(t, err)
	var b strings.Builder
	expect.OK(t, reports.WriteUpload(&b, nil))
	return b.String()
}

func TestUploadForMoodle(t *testing.T) {
	got := upload(t,
		marked("Moodle", `=Al;+1</pre>"`, "Participant 9", "q1=format"),
		marked("Moodle", "Bo", "Participant 10", "q1=format?"),
		marked("folders", "Cy", "", "q1=pass"),
	)
	const want = `Identifier,Full name,Grade,Last modified (grade),Feedback comments
Participant 9,"'=Al;'+1</pre>""",22.5,-,"<pre style=""white-space: pre-wrap""><span class=""nolink"">&#61;Al;&#43;1&lt;/pre&gt;&#34; (Participant 9)

q1: 22.5 of 25
Total: 22.5 of 25

q1: format
</span></pre>"
`
	expect.Equal(t, got, want, "the upload")
}

func TestUploadForCanvas(t *testing.T) {
	got := upload(t,
		marked("Canvas", "@al", "1", "q1=format q2=pass"),
		marked("Canvas quiz", "bo", "2", "q1=fail q2=pass"),
		marked("", "stored", "3", "q1=pass q2=pass"),
		marked("Canvas", "guessed", "4", "q1=pass q2=fail?"),
		marked("Canvas", "anon", "5", "q1=pass"),
		marked("Canvas", "twin", "6", "q1=pass"),
		marked("Brightspace", "twin", "6", "q1=pass"),
	)
	expect.Equal(t, got, "Student,ID,Section,Lab 7\n'@al,1,,47.5\nbo,2,,25\nstored,3,,50\n", "the upload")
	expect.Equal(t, upload(t, marked("Canvas", "al", "1", "nim=pass")), "Student,ID,Section,Lab 21\nal,1,,25\n",
		"the upload for Lab 21")
}

func TestHalfOfAClassIsEnough(t *testing.T) {
	got := upload(t, marked("Canvas", "al", "1", "q1=pass"), marked("folders", "bo", "", "q1=pass"))
	expect.Equal(t, got, "Student,ID,Section,Lab 7\nal,1,,25\n", "the upload")
}

func TestNoUpload(t *testing.T) {
	canvas := marked("Canvas", "al", "1", "q1=pass")
	for reason, reports := range map[string]grade.Reports{
		"folders":              marked("folders", "al", "", "q1=pass"),
		"Brightspace":          marked("Brightspace", "al", "1", "q1=pass"),
		"Blackboard, stored":   marked("", "1234", "1234", "q1=pass"),
		"anonymous":            marked("Canvas", "anon", "3aB9x", "q1=pass"),
		"groups":               marked("Moodle groups", "Team", "Participant 1", "q1=pass"),
		"two sites":            slices.Concat(canvas, marked("Moodle", "Bo", "Participant 1", "q1=pass")),
		"a few from elsewhere": slices.Concat(canvas, marked("", "b", "", "q1=pass"), marked("", "c", "", "q1=pass")),
	} {
		expect.Error(t, reports.WriteUpload(&expect.Writer{}, nil), sticks.ErrInvalid, "Moodle or Canvas", "%s", reason)
	}
	checkContains(t, "the summary", marked("Canvas", "anon", "3aB9x", "q1=pass").Summary(), "No upload.csv")
}

func TestAZeroForMoodle(t *testing.T) {
	moodle := marked("Moodle", "Al", "Participant 1", "q1=fail")
	checkContains(t, "Moodle's upload", upload(t, moodle), "\nParticipant 1,Al,0.000001,-,", "Total: 0 of 25")
	checkContains(t, "marks.csv", marks(t, moodle), "\nAl,Participant 1,,0,0\n")
	checkContains(t, "Canvas's upload", upload(t, marked("Canvas", "al", "1", "q1=fail")), "\nal,1,,0\n")
}

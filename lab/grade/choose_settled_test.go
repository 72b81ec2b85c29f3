package grade_test

import (
	"testing"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

func TestADecisionStands(t *testing.T) {
	grade.StandIns(t)
	site := func(source string) string { return tree(t, al+"lab7q1.c", source) }
	set := func(result string, args ...string) string { return saved(t, args, "1:q1="+result) }
	mail := tree(t, "Al/lab7q1.c", "format")

	broken, sound := site("guess"), site("pass")
	setFail := set("fail", broken)
	mendedByMail := set("format", setFail, mail)
	first := saved(t, paths(sound))
	pending := saved(t, paths(first, mail))
	accepted := set("format", pending)
	returned := saved(t, paths(accepted, sound))
	changed := set("pass", setFail)
	renamed := tree(t, "Ed_1_assignsubmission_file/lab7q1.c", "pass")

	// Two assistants give the same result, and each has settled other work.
	better := site("pass again")
	alsoAccepted := set("format", better, mail)

	tests := []struct {
		reason string
		paths  []string
		want   string
	}{
		{"a mailed fix for a file that was set to fail", paths(mendedByMail, broken, mail), "Al format"},
		{"and that once more", paths(saved(t, paths(mendedByMail, broken, mail)), broken, mail), "Al format"},
		{"mailed work that is lower than the site's", paths(accepted, sound, mail), "Al format"},
		{"work that was dropped before the result was lowered",
			paths(set("fail", site("format first"), mail), site("format first"), mail), "Al fail"},
		{"another name for the ID", paths(set("pass", first, renamed), first, renamed), "Ed pass"},
		{"two that agree pool what they have settled", paths(accepted, alsoAccepted, sound, better, mail), "Al format"},

		{"new work reopens it", paths(accepted, site("format anew")), "Al format?"},
		{"so does a return to the old work", paths(accepted, sound), "Al pass?"},
		{"and that return, stored", paths(accepted, returned), "Al pass?"},
		{"other work that it has not settled", paths(accepted, better, mail), "Al format?"},
		{"a decision on the old work that it has not seen", paths(set("fail", first), accepted), "Al format?"},
	}
	for _, tt := range tests {
		expect.Equal(t, results(markClass(t, tt.paths...)[:1]), tt.want, "%s", tt.reason)
	}

	merges := []struct {
		reason     string
		one, other string
		want       string // or "" for a review
	}{
		{"one assistant settles a review, and another leaves it", accepted, pending, "Al format"},
		{"another still has the file from before the mail", accepted, first, "Al format"},
		{"one changes an overrule, and another leaves it", changed, setFail, "Al pass"},
		{"it is changed back", set("fail", changed), changed, "Al fail"},
		{"and the first file comes again", set("fail", changed), setFail, "Al fail"},
		{"a dispute that has been settled", set("format", changed, set("missing", setFail)), changed, "Al format"},
		{"two change it, and neither knows of the other", changed, set("format", setFail), ""},
		{"one changes it back, and the other changes it on", set("fail", changed), set("format", changed), ""},
	}
	for _, tt := range merges {
		for _, order := range [][]string{{tt.one, tt.other}, {tt.other, tt.one}} {
			reports := markClass(t, order...)[:1]
			if tt.want == "" {
				expect.Equal(t, reports[0].Review, "it has been overruled in two ways", "%s: the review", tt.reason)
			} else {
				expect.Equal(t, results(reports), tt.want, "%s", tt.reason)
			}
		}
	}
}

func TestTheSameResultAgainEndsAReview(t *testing.T) {
	pending, err := marked("folders", "al", "", "q1=fail").Overrule("al", grade.Q1, grade.Pass)
	expect.OK(t, err)
	pending[0].Review = "q2 was marked before, and no longer counts"
	before := store(t, pending)
	after := saved(t, paths(before), "al:q1=pass")
	for _, order := range [][]string{{before, after}, {after, before}} {
		expect.Equal(t, results(markClass(t, order...)), "al pass", "the results")
	}
}

func TestAChangedDecisionHasNotSeenALaterSecondFile(t *testing.T) {
	grade.StandIns(t)
	shared := saved(t, paths(tree(t, al+"lab7q1.c", "fail")), "Al:q1=pass")
	changed := saved(t, paths(shared), "Al:q1=fail")
	downloaded := saved(t, paths(shared, tree(t, al+"lab7q1.c", "fail", al+"fixed/lab7q1.c", "pass")))
	expect.Equal(t, results(markClass(t, changed, downloaded)[:1]), "Al pass?", "the results")
	expect.Equal(t, results(markClass(t, downloaded, changed)[:1]), "Al fail?", "the results in the other order")
}

func TestLateWorkAndAnUntouchedCopy(t *testing.T) {
	grade.StandIns(t)
	download := tree(t, al+"lab7q1.c", "fail", bo+"lab7q1.c", "fail")
	shared := saved(t, paths(download))
	ann := saved(t, paths(shared, tree(t, "Al/lab7q1.c", "format")))
	ben := saved(t, paths(shared), "Bo:q1=pass")
	for _, order := range [][]string{{ann, ben}, {ben, ann}} {
		expect.Equal(t, results(markClass(t, order...)), "Al format missing Bo pass missing", "the results")
	}

	returned := saved(t, paths(ann, download))
	for _, args := range [][]string{{returned}, {ann, returned}} {
		expect.Equal(t, results(markClass(t, args...)[:1]), "Al fail?", "the results after a return to the old work")
	}
}

// Otherwise the later of Ben's decisions would not know all that the merge has of the earlier.
func TestAReportLearnsNoDecisionThatItDrops(t *testing.T) {
	grade.StandIns(t)
	annFirst := saved(t, paths(tree(t, al+"lab7q1.c", "fail")), "Al:q1=pass")
	annAgain := saved(t, paths(annFirst), "Al:q1=missing")
	benFirst := saved(t, paths(tree(t, al+"lab7q1.c", "fail anew")), "Al:q1=format")
	benAgain := saved(t, paths(benFirst), "Al:q1=fail")

	r := markClass(t, saved(t, paths(annFirst, annAgain, benFirst)), benAgain)[0]
	if r.Result != grade.Fail || r.Earlier.Result != grade.Missing || r.Earlier.Earlier != nil {
		t.Errorf("the report is\n%v\nwant Ben's last decision, which holds only Ann's last", r)
	}
}
